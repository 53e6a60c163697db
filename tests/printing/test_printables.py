import pytest

from fantan_edu import Game, Rules
from fantan_edu.art.cards import FACES, card_svg, pip_layout
from fantan_edu.commands.main import main
from fantan_edu.printing import cutouts
from fantan_edu.printing.catalogue import Options, everything, find
from fantan_edu.tutor.phrases import Translator
from fantan_edu.units.reading import UNIT_NAMES, find_unit
from fantan_edu.units.sheets import every_sheet
from tests.support.paper import fits_both_papers, pages


def test_no_name_asks_for_everything_and_each_name_finds_its_own_printable():
    names = [printable.name for printable in everything()]
    assert [printable.name for printable in find([])] == names
    assert {printable.name for printable in find(names[::3])} == set(names[::3])
    assert {sheet.printable for sheet in every_sheet()} <= set(names)


def test_one_of_each_kind_is_printed_and_no_sheet_spills_over(tmp_path):
    # US Letter is the shorter paper, and Spanish the longer language.
    folder, chosen = tmp_path / "new folder", Options("letter", 1, "es")
    names = ["check observation-grid-grades-3-5 sheet-12-2 worksheet-16 deck-shapes sorting-mats"]
    names += ["fan-mat card-holder rule-cards score-sheet placement-check letters my-rule"]
    command = ["print", *names, "--out", str(folder), "--paper", "letter", "--language", "es"]
    assert main(command) == 0
    for printable in find(names):
        found, sheets = pages(folder / printable.file_name(chosen)), printable.sheets(chosen)
        assert {round(side) for page in found for side in page.mediabox[2:]} == {612, 792}
        extra = 3 if printable.name == "rule-cards" else 0  # cards run on
        assert len(found) == len(sheets) + extra, printable.name
        assert all(fits_both_papers(sheet) for sheet in sheets), printable.name


def test_the_widest_pages_fit_a4():
    for printable in find(["worksheet-16", "deck-learner", "fan-mat", "placement-check"]):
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
        (["week-1"], [f"week-1-{unit}" for unit in UNIT_NAMES]),
        (["Kindergarten", "week", "1"], ["week-1-kindergarten"]),
        (["week 1 grades 1-2"], ["week-1-grades-1-2"]),
        (["week_02_grades_3_5.pdf"], ["week-2-grades-3-5"]),
        (["grades", "1", "2", "week", "4"], ["week-4-grades-1-2"]),
        (["grade 2 week 3"], ["week-3-grades-1-2"]),
        (["week 2 of 7th grade"], ["week-2-grades-6-8"]),
        (["K", "week1", "first grade week 2"], ["week-1-kindergarten", "week-2-grades-1-2"]),
        (["grade 4 period 2 and the check"], ["period-2-grades-3-5", "check-grades-3-5"]),
        (["kindergarten"], [f"week-{n}-kindergarten" for n in find_unit("kindergarten").weeks]),
        (
            ["check-grades-1-2 grid"],
            ["check-grades-1-2", *(f"observation-grid-{it}" for it in UNIT_NAMES)],
        ),
        (["observation-grid"], [f"observation-grid-{unit}" for unit in UNIT_NAMES]),
        (["placement check", "sheet 3.1"], ["placement-check", "sheet-3-1"]),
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
        ("week-7", "no week 7. Each unit counts its own weeks from 1"),
        ("five-days", "such as `kindergarten week 1`"),
        ("sheet-3-9", "no such sheet. It has sheet-3-1, sheet-3-2"),
        ("grade 9", "No one unit is for grade 9"),
        ("grades 2-3", "No one unit is for grades 2-3"),
        ("kindergarten period 40", "no period 40"),
        ("99", "no lesson"),
        ("lesson-99", "no lesson"),
        ("100-200-0108", "digits in that deal code"),
    ],
)
def test_an_unknown_request_says_why_and_writes_nothing(tmp_path, capsys, word, message):
    assert main(["print", word, "--out", str(tmp_path / "out")]) == 1
    assert message in capsys.readouterr().err
    assert not (tmp_path / "out").exists()
