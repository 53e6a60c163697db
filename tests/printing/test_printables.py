import io
import re

import pytest
from pypdf import PdfReader

from fantan_edu import Game, Rules
from fantan_edu.activities.catalogue import LESSONS
from fantan_edu.art.cards import FACES, card_svg, pip_layout
from fantan_edu.cli import main
from fantan_edu.printing import cutouts
from fantan_edu.printing.catalogue import Options, everything, find
from fantan_edu.printing.worksheets import exercises
from tests.support.learner import Learner


def pages(pdf):
    return PdfReader(io.BytesIO(pdf) if isinstance(pdf, bytes) else pdf).pages


def squeezed(text):
    return re.sub(r"\s", "", text)


@pytest.mark.parametrize(("paper", "points"), [("a4", {595, 842}), ("letter", {612, 792})])
def test_with_no_name_everything_is_printed_and_no_sheet_spills_over(tmp_path, paper, points):
    assert main(["print", "--out", str(tmp_path / "new folder"), "--paper", paper]) == 0
    for printable in everything():
        found = pages(tmp_path / "new folder" / f"{printable.name}.pdf")
        assert {round(side) for page in found for side in page.mediabox[2:]} == points
        extra = printable.name in ("rule-cards", "starter-pack")  # six rule cards take two pages
        assert len(found) == len(printable.sheets(1)) + extra, printable.name


@pytest.mark.parametrize("lesson", LESSONS, ids=lambda lesson: lesson.stem)
def test_a_worksheet_and_its_key_hold_the_screens_problems(lesson):
    *sheets, key = pages(find([f"worksheet-{lesson.number}"])[0].pdf(Options(seed=7)))
    for level, sheet in enumerate(sheets, 1):
        problems = exercises(lesson, level, 7)
        assert len(problems) == 3
        for problem in problems:
            assert squeezed(problem.question) in squeezed(sheet.extract_text())
            assert squeezed(problem.answer) in squeezed(key.extract_text())
        child = Learner(next(iter(lesson.makers)), level, seed=7).tap("!start", "!skip")
        assert child.task.on_paper(child.activity.new_stage())[:2] == problems[0][:2]


def cards_drawn(sheets, faces="learner"):
    drawn = "".join(sheet.drawing["svg"] for sheet in sheets)
    spots = {card: drawn.find(card_svg(*card, faces)[5:]) for card in Rules().deck(2)}
    return sorted((card for card in spots if spots[card] >= 0), key=spots.get)


@pytest.mark.parametrize("faces", ["learner", "standard", "shapes"])
@pytest.mark.parametrize("mini", [False, True])
def test_a_deck_has_every_card(faces, mini):
    assert cards_drawn(cutouts.deck(faces, mini), faces) == list(Rules().deck(2))


@pytest.mark.parametrize("style", ["classic", "trumps", "crazy"])
def test_a_deal_code_prints_the_screens_hands(style):
    game = Game.deal(3, Rules(style=style), seed=5)
    (printable,) = find(game.code.split("-"))
    in_order = [card for cards in (*game.hands, game.face_up, game.pile) for card in cards]
    assert cards_drawn(printable.sheets(1)) == in_order
    assert game.code in pages(printable.pdf(Options()))[0].extract_text()


def test_the_mini_cards_fit_the_mats_52_places():
    assert all(card < cell - 1.6 for card, cell in zip(cutouts.MINI, cutouts.MAT_CELL, strict=True))
    assert sum(sheet.drawing["svg"].count("<rect") for sheet in cutouts.fan_mat()) == 52


@pytest.mark.parametrize("faces", FACES)
def test_cards_are_paths_with_the_right_pips_and_underlined_six_and_nine(faces):
    for rank in range(1, 14):
        picture = card_svg(rank, "H", faces)
        assert len(pip_layout(rank, faces)) == (0 if rank > 10 and "standard" in faces else rank)
        assert "<text" not in picture
        assert ("M2 38H18" in picture) == (rank in (6, 9))


@pytest.mark.parametrize(
    ("words", "names"),
    [
        (["Fan Mat"], ["fan-mat"]),
        (["plan_3.pdf", "score-sheet"], ["plan-03", "score-sheet"]),
        (["letters"], ["letter-home-en", "letter-home-es"]),
        (["lesson", "2"], ["plan-02", "worksheet-02", "deck-learner", "deck-learner-mini"]),
        (["worksheet", "3", "rule", "cards"], ["worksheet-03", "rule-cards"]),
        (["100", "200", "0107", "plan", "1"], ["deal-100-200-0107", "plan-01"]),
    ],
)
def test_names_are_read_as_people_type_them(words, names):
    assert [printable.name for printable in find(words)] == names


@pytest.mark.parametrize(
    ("word", "message"),
    [
        ("fanmatt", "Nearest: fan-mat"),
        ("16", "no lesson"),
        ("100-200-0108", "digits in that deal code"),
    ],
)
def test_an_unknown_request_says_why_and_writes_nothing(tmp_path, capsys, word, message):
    assert main(["print", word, "--out", str(tmp_path / "out")]) == 1
    assert message in capsys.readouterr().err
    assert not (tmp_path / "out").exists()
