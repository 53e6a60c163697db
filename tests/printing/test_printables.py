import pytest

from fantan_edu import Game, Rules
from fantan_edu.art.cards import FACES, card_svg, pip_layout
from fantan_edu.commands.main import main
from fantan_edu.printing import cutouts
from fantan_edu.printing.catalogue import Options, everything, find
from fantan_edu.tutor.phrases import Translator
from tests.support.paper import pages


def test_with_no_name_everything_is_printed_and_no_sheet_spills_over(tmp_path):
    # US Letter is the shorter paper, and Spanish the longer language.
    folder, chosen = tmp_path / "new folder", Options("letter", 1, "es")
    assert main(["print", "--out", str(folder), "--paper", "letter", "--language", "es"]) == 0
    for printable in everything():
        found = pages(folder / f"{printable.name}.pdf")
        assert {round(side) for page in found for side in page.mediabox[2:]} == {612, 792}
        extra = 3 if printable.name in ("rule-cards", "starter-pack") else 0  # cards run on
        assert len(found) == len(printable.sheets(chosen)) + extra, printable.name


def test_the_widest_pages_fit_a4():
    for printable in find(["lesson-16", "deck-learner", "fan-mat", "placement-check"]):
        sheets = printable.sheets(Options())
        for sheet, page in zip(sheets, pages(printable.pdf(Options())), strict=True):
            assert {round(side) for side in page.mediabox[2:]} == {595, 842}
            assert not sheet.drawing or sheet.drawing["width"] < (290 if sheet.landscape else 200)


def cards_drawn(sheets, faces="learner"):
    drawn = "".join(sheet.drawing["svg"] for sheet in sheets)
    spots = {card: drawn.find(card_svg(*card, faces)[5:]) for card in Rules().deck(2)}
    return sorted((card for card in spots if spots[card] >= 0), key=spots.get)


@pytest.mark.parametrize("faces", ["learner", "standard", "shapes"])
@pytest.mark.parametrize("mini", [False, True])
def test_a_deck_has_every_card(faces, mini):
    assert cards_drawn(cutouts.deck(faces, mini, Translator()), faces) == list(Rules().deck(2))


@pytest.mark.parametrize("style", ["classic", "trumps", "crazy"])
def test_a_deal_code_prints_the_screens_hands(style):
    game = Game.deal(3, Rules(style=style), seed=5)
    (printable,) = find(game.code.split("-"))
    in_order = [card for cards in (*game.hands, game.face_up, game.pile) for card in cards]
    assert cards_drawn(printable.sheets(Options())) == in_order
    assert game.code in pages(printable.pdf(Options()))[0].extract_text()


def test_the_mini_cards_fit_the_mats_52_places():
    assert all(card < cell - 1.6 for card, cell in zip(cutouts.MINI, cutouts.MAT_CELL, strict=True))
    assert sum(sheet.drawing["svg"].count("<rect") for sheet in cutouts.fan_mat(Translator())) == 52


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
        (["lesson-3", "Lesson-03.pdf"], ["lesson-3"]),
        (["Week", "1", "week_10.pdf", "week02"], ["week-1", "week-10", "week-2"]),
        (["letters"], ["letter-home-en", "letter-home-es"]),
        (
            ["lesson", "2"],
            ["lesson-2", "plan-02", "worksheet-02", "deck-learner", "deck-learner-mini"],
        ),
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
        ("week-13", "no week 13"),
        ("99", "no lesson"),
        ("lesson-99", "no lesson"),
        ("100-200-0108", "digits in that deal code"),
    ],
)
def test_an_unknown_request_says_why_and_writes_nothing(tmp_path, capsys, word, message):
    assert main(["print", word, "--out", str(tmp_path / "out")]) == 1
    assert message in capsys.readouterr().err
    assert not (tmp_path / "out").exists()
