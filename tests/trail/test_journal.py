"""Her journal: what is kept, whose it is, and where it can be read."""

import json
import re
from base64 import b64decode
from datetime import timedelta
from pathlib import Path

import pytest

from fantan_edu import journal
from fantan_edu.commands.main import main
from fantan_edu.course.catalogue import LESSONS
from fantan_edu.course.outline import outline
from fantan_edu.course.parts import PART_TYPE, Part, PartKind
from fantan_edu.course.typed_questions import questions_of
from fantan_edu.progress.page import Page
from fantan_edu.records.folder_store import FolderStore, workspace
from fantan_edu.records.journal import MAX_CHARACTERS
from fantan_edu.records.store import MemoryStore
from fantan_edu.report.opening import open_register
from fantan_edu.shipped import NOTEBOOKS
from fantan_edu.trail.journal_boxes import LoneBox, box_name
from fantan_edu.web.report_page import ReportPage
from fantan_edu.web.site.browser_report import BrowserReport
from tests.support.learner import Learner
from tests.support.records import findings_of
from tests.support.trail import Walker

SAMPLE = Path(__file__).parents[1] / "samples" / "journal-v4.jsonl"
GUESS = Part(PartKind.JOURNAL, "ways.guess", {})
QUESTION = Part(PartKind.QUESTION, "ace last", {"topic": "ways"})
ASKS = re.compile(r"\b[Gg]uess\b(?! anything)|Write (a list|down|your|why)|own words|Decide\b")


def page(store, picture="fox", lesson=15):
    return Walker(f"lesson.{lesson}", store=store).choose(picture)


def cell(part, store):
    """A box in a notebook, whose learner is the device's last."""
    return Learner(LoneBox(part), store=store)


def saved_file(store):
    return b64decode(BrowserReport(store).answer({"action": "save"})["download"]["content"])


def texts(places=()):
    return {c.name: c.journal.text("ways.guess") for c in open_register(places).read()[0]}


@pytest.mark.parametrize("lesson", LESSONS[6:], ids=lambda lesson: lesson.topic)
def test_every_heading_has_its_place_in_the_lesson_and_every_guess_has_a_box(lesson):
    cells = json.loads((NOTEBOOKS / f"{lesson.stem}.ipynb").read_text(encoding="utf-8"))["cells"]
    stored = [out["data"] for cell in cells for out in cell.get("outputs", ()) if "data" in out]
    parts = [Part.from_data(data[PART_TYPE]) for data in stored if PART_TYPE in data]
    boxes = [box_name(part) for part in parts if part.kind in (PartKind.JOURNAL, PartKind.QUESTION)]
    others = {*lesson.journal} - {*lesson.makers, "fair.design"}
    assert boxes == [name for name in lesson.journal if name in others]
    assert questions_of(lesson).keys() <= others
    # The experiments that begin with a guess of their own keep it themselves.
    for step in outline(str(lesson.number)).steps:
        prose = [it for it in (*step.lead, *step.after) if isinstance(it, str)]
        asks = ASKS.search(" ".join(it for it in prose if not it.startswith("<details")))
        elsewhere = step.name in ("start", "printables", "chances_deal", "invent_workshop")
        assert step.boxes or elsewhere or not asks, step.name


def test_the_notebook_and_the_page_show_one_journal_and_each_child_has_her_own():
    store = MemoryStore()
    fox = page(store).go_to("path_of_a_fan")
    notebook = cell(GUESS, store).write("ways.guess", "a thousand")
    assert fox.send(type="hello").boxes[0]["text"] == "a thousand"
    fox.write("ways.guess", "a million")
    assert notebook.send(type="hello").boxes[0]["text"] == "a million"
    assert [text for _, text in fox.go_to("every_path").boxes[0]["beside"]] == ["a million"]
    assert page(store, "owl").go_to("path_of_a_fan").boxes[0]["text"] == ""
    assert findings_of(store, "Fox").attempts == 0


def test_an_answer_keeps_its_verdict_and_ticks_its_step_on_the_page():
    store = MemoryStore()
    fox = page(store)
    cell(QUESTION, store).send(type="tap", id="check:ways.ace_last", text="462")
    (box,) = fox.go_to("ace_last").boxes
    assert (box["text"], box["checked"], box["verdict"][:5]) == ("462", "462", "✓ Yes")
    assert fox.outer.at in fox.scene["lesson"]["done"]
    (box,) = fox.write("ways.ace_last", "46").reloaded().boxes
    assert (box["text"], box["checked"]) == ("46", "462")


def test_an_answer_typed_before_she_says_who_she_is_is_checked_for_her():
    child = Learner(LoneBox(QUESTION), tab="")
    child.send(type="tap", id="check:ways.ace_last", text="462").tap("who:cat")
    assert cell(QUESTION, child.store).boxes[0]["verdict"].startswith("✓ Yes")


def test_a_guest_picks_a_picture_and_is_then_at_the_box_that_she_tapped():
    child = Walker("lesson.15").go_to("path_of_a_fan")
    assert child.scene["journal"]["guest"]
    assert child.write("ways.guess", "ten").scene["written"] is None
    child.send(type="tap", id="write:ways.guess")
    assert "Pick your picture" in child.caption
    assert child.tap("who:").scene["journal"]["guest"]
    child.send(type="tap", id="write:ways.guess").tap("who:fox")
    assert child.write("ways.guess", "ten").boxes[0]["text"] == "ten"


def test_a_lesson_that_was_opened_from_the_map_has_the_same_journal():
    child = Walker("trail").tap("lesson:15", "!whole", "step:1")
    child.send(type="tap", id="write:ways.guess").tap("who:fox").write("ways.guess", "ten")
    assert child.boxes[0]["text"] == "ten"
    assert "<p>ten</p>" in child.tap("!print_journal").scene["printout"]


def test_writing_is_kept_behind_a_dialog_makes_no_tap_stale_and_never_goes_to_the_next_child():
    child = page(MemoryStore()).go_to("path_of_a_fan").tap("!who")
    fox, revision = child.scene["writer"], child.scene["revision"]
    assert child.write("ways.guess", "mine").scene["revision"] == revision
    child.tap("who:owl").send(type="write", id="ways.guess", text="late", writer=fox)
    assert child.go_to("path_of_a_fan").boxes[0]["text"] == ""
    assert child.choose("fox").boxes[0]["text"] == "mine"


def test_too_much_or_an_unknown_box_is_refused_and_what_she_had_stays():
    child = page(MemoryStore()).go_to("path_of_a_fan").write("ways.guess", "🂡" * MAX_CHARACTERS)
    assert "1000 characters" in child.write("ways.guess", "x" * 1001).scene["notice"]
    assert child.write("../ways.guess", "x").scene["written"] is None
    assert child.reloaded().boxes[0]["text"] == "🂡" * MAX_CHARACTERS
    with pytest.raises(ValueError, match=r"Nearest: ways\.guess"):
        journal("ways.gues")


def test_her_latest_words_stand_when_the_clock_has_been_put_back(monkeypatch):
    child = page(MemoryStore()).go_to("path_of_a_fan").write("ways.guess", "first")
    earlier = child.page.now() - timedelta(days=2)
    monkeypatch.setattr(Page, "now", lambda self: earlier)
    assert child.write("ways.guess", "second").reloaded().boxes[0]["text"] == "second"


def test_her_words_stay_text_on_paper_in_the_report_and_in_a_terminal(capsys):
    child = page(FolderStore()).go_to("path_of_a_fan")
    child.write("ways.guess", '<script>x</script> {"a"}\x1b[2J\ud83d\nline two')
    printout = child.tap("!language", "!print_journal").scene["printout"]
    assert "Mi diario. Lección 15" in printout
    assert not child.send(type="hello").scene["printout"]
    for html in (printout, ReportPage(open_register()).answer({})["html"]):
        assert "<p>&lt;script&gt;x&lt;/script&gt; {&quot;a&quot;}[2J</p><p>line two</p>" in html
    assert main(["report"]) == 0
    assert '<script>x</script> {"a"}[2J\n' in capsys.readouterr().out


def test_a_tablets_file_brings_her_latest_words_and_none_that_she_rubbed_out(tmp_path):
    tablet = MemoryStore()
    fox = page(tablet).write("ways.guess", "rubbed out").write("ways.guess", "Monday")
    page(tablet, "owl").write("ways.guess", "Owl's")
    monday = saved_file(tablet)
    assert b"rubbed out" not in monday
    open_register().import_files([("monday.jsonl", monday)])
    open_register().rename("Fox", "Ivy")
    fox.write("ways.guess", "Tuesday")
    files = [("tuesday.jsonl", saved_file(tablet)), ("monday.jsonl", monday)]
    open_register().import_files(files)
    assert texts() == texts([workspace() / "classes"]) == {"Ivy": "Tuesday", "Owl": "Owl's"}
    html = ReportPage(open_register()).answer({})["html"]
    assert "Lesson 15 (How many ways?): <button" in html
    assert "Not started" not in html

    (folder := tmp_path / "handed in").mkdir()
    (folder / "tuesday.jsonl").write_bytes(files[0][1])
    assert texts([folder]) == {"Fox": "Tuesday", "Owl": "Owl's"}
    assert main(["report", str(folder), "--delete", "Fox", "--yes"]) == 0
    assert main(["report", "--delete", "Ivy", "--yes"]) == 0
    left = [path for place in (folder, workspace()) for path in place.rglob("*") if path.is_file()]
    assert not any(b"Tuesday" in path.read_bytes() for path in left)
    assert texts() == texts([folder]) == {"Owl": "Owl's"}


def test_two_names_that_are_joined_have_one_journal():
    page(FolderStore(), "owl").write("ways.guess", "as Owl")
    fox = page(FolderStore()).go_to("path_of_a_fan")
    open_register().join("Fox", "Owl")
    assert fox.send(type="hello").boxes[0]["text"] == "as Owl"
    assert texts() == {"Fox": "as Owl"}


def test_the_sample_opens_with_a_box_that_no_lesson_has():
    open_register().import_files([(SAMPLE.name, SAMPLE.read_bytes())])
    html = ReportPage(open_register()).answer({})["html"]
    for words in ("About a thousand", "460 (not yet)", "462 (✓ right)", "A. The seat", "Gone box"):
        assert words in html
