"""A child's own page of the report, in her family's language."""

from random import Random

import pytest

from fantan_edu.commands.main import main
from fantan_edu.course.next_step import STEPS
from fantan_edu.records.attempts import LEVELS
from fantan_edu.records.folder_store import FolderStore
from fantan_edu.report.opening import open_register
from fantan_edu.report.wrong_answers import in_words, recognised
from fantan_edu.tutor.phrases import Translator
from fantan_edu.web.report_page import ReportPage
from tests.support.attempts import Child
from tests.support.learner import Learner
from tests.support.paper import pages
from tests.support.records import logged


def notes_on_wrong_answers(activity, level):
    rng = Random(level)
    child = Learner(activity, level, seed=level).choose("fox").tap("!start", "!skip")
    for _ in range(60):
        if child.wait().activity.problem.finished:
            break
        at_random = rng.random() < 0.5 or "probe:0" in child.targets
        child.tap(rng.choice(child.targets) if at_random else child.next_tap())
    return [it.evidence for it in logged(child.store) if it.evidence and not it.right]


@pytest.mark.parametrize("activity", sorted({step.activity for step in STEPS if step.level}))
def test_every_note_on_a_wrong_answer_can_be_translated(activity):
    notes = [note for level in LEVELS for note in notes_on_wrong_answers(activity, level)]
    assert [note for note in notes if not recognised(note)] == []


@pytest.mark.parametrize(
    ("note", "spanish"),
    [
        (
            "9♥ in place 8 of the ♥ row, with 6♥ to 7♥ down",
            "puso el 9 de corazones en el lugar 8 de la fila de corazones, "
            "que iba del 6 de corazones al 7 de corazones",
        ),
        ("next card: gave nothing for 10", "carta siguiente: respondió ninguna en vez de 10"),
        ("juggled 4♠ over the ♥ row", "juggled the 4 of spades over the hearts row"),
    ],
)
def test_a_stored_note_is_translated_and_an_unknown_one_is_kept(note, spanish):
    assert in_words(note, Translator("es")) == spanish


@pytest.fixture
def folder(tmp_path):
    for name in ("Ana", "Luz"):
        child = Child(name).problems(5, "counting_up.hop", 2, ["skipped", True])
        (tmp_path / f"{name}.jsonl").write_text(child.text, encoding="utf-8")
    return tmp_path


def test_her_page_is_in_the_chosen_language_and_the_classs_is_in_english(folder):
    page = ReportPage(open_register([folder]))
    own, whole = (page.answer({"learner": name, "language": "es"}) for name in ("Ana", ""))
    assert (own["language"], whole["language"]) == ("es", "en")
    assert "Se salta un número" in own["html"]
    assert "Skips a number" in whole["html"]
    assert "language must be one of" in page.answer({"learner": "Ana", "language": "x"})["problem"]


def test_a_pictures_name_and_an_unnamed_class_are_translated_too():
    Learner("counting_up.hop", 1, store=FolderStore()).choose("fox").start().solve()
    page = ReportPage(open_register())
    (sheet,) = page.answer({"action": "portfolio", "language": "es"})["sheets"]
    for html in (page.answer({"language": "es"})["html"], sheet):
        assert "<h2>Zorro</h2>" in html
        assert "Mi clase" in html


def test_the_command_gives_her_report_and_portfolio_in_spanish(folder, capsys):
    pdf = folder / "Ana.pdf"
    options = ["--learner", "Ana", "--language", "Español", "--portfolio", str(pdf)]
    assert main(["report", str(folder), *options]) == 0
    (page,) = pages(pdf)
    assert "Qué hacer ahora" in capsys.readouterr().out
    assert "Semana a semana" in page.extract_text()
