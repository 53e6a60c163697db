from pathlib import Path
from xml.etree import ElementTree

import pytest

from fantan_edu import Card
from fantan_edu.art.cards import card_svg
from fantan_edu.table.mat.arrangement import arrangement_svg, parse

SAMPLE = (Path(__file__).parents[1] / "samples/arrangement-v1.txt").read_text(encoding="utf-8")


def test_the_first_version_opens():
    mat = parse(SAMPLE)
    assert [(str(piece.card), *piece.at, piece.faces, piece.side) for piece in mat.pieces] == [
        ("5H", 0, 0, "learner", "up"),
        ("6H", 1, 0, "learner", "up"),
        ("7H", 2, 0, "learner", "up"),
        ("9H", 5, 0, "learner", "down"),
        ("10H", 6, 0, "learner", "cup"),
        ("2C", 0, 1, "shapes", "up"),
        ("3C", 1, 1, "shapes", "up"),
        ("QS", 0, 2, "standard", "up"),
        ("KD", 1.5, 2.4, "standard", "up"),
    ]
    assert mat.gaps == {(3, 0), (0, 2)}
    assert mat.rings == ((0, 1, 1, 1), (2, 1, 3, 1), (0, 1, 1, 2))


@pytest.mark.parametrize(
    "typed",
    [
        "7h,8h,?/(as)",
        " 7♥\ufe0f  8♥ ___\r\n( A♠ )\n",
        "7H 8H _ /\n(1S).",
        "`7H–8H _ / (AS)`",
        "\ufeffH7;\u00a0H8 _ / (AS",
        "V1 LEARNER 7H 8H _ . / (AS) /",
    ],
)
def test_text_as_people_type_it(typed):
    assert str(parse(typed)) == "7H 8H _ / (AS)"


@pytest.mark.parametrize(
    "text",
    [
        "",
        "shapes",
        "KS QS / . / . ^JS",
        "(. . .) (_ _)",
        "7H 8H / 7S ring@1:1-2:2",
        "7H 8H 9H ring@1:1-2:1 ring@2:1-3:1",
        "7H@1.5:1 8H@2:1 8H@2:1",
        "shapes 3C standard 3C _@1:1 learner",
    ],
)
def test_it_is_written_as_it_was_read(text):
    assert str(parse(text)) == text


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("7H 14H", "“14H” is not a card"),
        ("7 H", "“7” is not a card"),
        ("~", "“~” is not a card"),
        ("@1:1", "is not a card"),
        ("5H-9S", "two suits"),
        ("7H@0:1", "from 1 to 13"),
        ("7H@nan:1", "from 1 to 13"),
        ("ring", "ring@1:1-4:2"),
        ("7H)", "no \\( has opened"),
        ("()", "something inside"),
        ("AH-KH 2S", "6 rows of 13"),
        ("AH-KH@2:1", "6 rows of 13"),
        ("7H/" * 7, "6 rows of 13"),
        ("7H@1:1 " * 79, "at most 78"),
        ("ring@1:1 " * 13, "12 rings"),
        ("v2 7H", "newer"),
        (" " * 4001, "too long"),
        (["7H"], "as text"),
    ],
    ids=lambda value: str(value)[:16],
)
def test_bad_text_names_its_cause(text, cause):
    with pytest.raises(ValueError, match=cause):
        parse(text)


def test_the_picture_stands_alone_and_gives_no_hidden_card_away():
    picture = arrangement_svg("7H ~8H ^9H / shapes (3C _)", "es")
    assert "var(" not in picture
    assert ElementTree.fromstring(picture).get("aria-label") == (
        "El 7 de corazones, una carta boca abajo, un vaso. En un aro: el 3 de triángulos, un hueco."
    )
    drawn = [
        card_svg(*Card.parse(card)).partition(">")[2] in picture for card in ("7H", "8H", "9H")
    ]
    assert drawn == [True, False, False]
