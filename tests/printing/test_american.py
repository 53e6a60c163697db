"""Letter paper has American words, but never in Spanish or in what a user typed."""

import re

import pytest

from fantan_edu import Game, Rules
from fantan_edu.printing.american import AmericanTranslator, american, american_blocks
from fantan_edu.printing.catalogue import Options, find
from fantan_edu.printing.own_rule_card import own_rule_card
from fantan_edu.printing.portfolio import portfolio_pdf
from fantan_edu.printing.typeset import typeset
from fantan_edu.printing.worksheets import page
from fantan_edu.progress.findings import Findings, Totals
from fantan_edu.tutor.phrases import Translator
from fantan_edu.units.sheets import find_sheet
from tests.support.paper import pages, printed_words

# By their endings where it can, so that it finds words which the product's list does not have.
BRITISH = re.compile(
    r"\b(\w{3,}our(?:s|ed|ing|ite|hood)?|\w+[tb]res?|\w{3,}is(?:e|es|ed|ing|ation)|\w+wards"
    r"|\w{3,}[ae]ll(?:ed|ing)|grey\w*|maths|tick(?:s|ed)?|anticlockwise|squared paper|ringed"
    r"|ring (?:the|each|every)|learnt|whilst|rubbers?|noughts?)\b",
    re.IGNORECASE,
)
ALSO_AMERICAN = re.compile(
    r"(otherw|\w*clockw|likew|surpr|prom|prec|exerc|Den|rev|adv|pra)is\w+|(retell|recall|misspell)\w+",
    re.IGNORECASE,
)


def text(pdf):
    return " ".join(page.extract_text() for page in pages(pdf))


@pytest.mark.parametrize(
    ("british", "expected"),
    [
        ("Colour the grey centre.", "Color the gray center."),
        (
            "Neighbours practise maths, and recognise it.",
            "Neighbors practice math, and recognize it.",
        ),
        ("Tick it on squared paper.", "Check it on grid paper."),
        (
            "Deal the pack anticlockwise, round the table.",
            "Deal the deck counterclockwise, around the table.",
        ),
        ("Count them, and ring the number.", "Count them, and circle the number."),
        ("Ring rounds of one card.", "Circle rounds of one card."),
        (
            "In a ring the ace is next. A ring lacks two.",
            "In a ring the ace is next. A ring lacks two.",
        ),
        ("Pack away the starter pack.", "Pack away the starter pack."),
        ("Four of your hours, a stick and a string.", "Four of your hours, a stick and a string."),
    ],
)
def test_words_change_only_where_they_are_british(british, expected):
    assert american(british) == expected == american(expected)


def test_nothing_british_is_left_on_any_letter_page():
    printed = []
    for printable in find(["weeks", "worksheets", "check", "my-rule", "starter-pack", "sorting"]):
        for sheet in printable.sheets(Options("letter")):
            blocks = american_blocks(sheet.blocks, sheet.as_typed)
            printed.append(printed_words([american(sheet.footer), blocks, sheet.drawing]))
    found = {word.lower() for word in BRITISH.findall(" ".join(printed))}
    assert {word for word in found if not ALSO_AMERICAN.fullmatch(word)} == set()


def test_only_letter_paper_changes():
    (letter,) = find(["letter-home-en"])
    assert "count backwards." in text(letter.pdf(Options("a4")))
    assert "count backward." in text(letter.pdf(Options("letter")))


def test_a_sheet_is_drawn_afresh_for_each_paper():
    sheet = find_sheet("1.1")._replace(title="Colours")
    assert "Colours" in page(sheet, 1, Translator()).ink
    assert "Colors" in page(sheet, 1, AmericanTranslator()).ink


def test_a_name_stays_as_it_was_typed():
    card = own_rule_card("Grey Neighbours", Game.deal(3, Rules(wrap=True), seed=1), Translator())
    printed = text(typeset("Rule card", card, "letter"))
    assert "Grey Neighbours" in printed
    assert "neighbors" in printed
    child = Findings("Honour Grey", Totals(attempts=1))
    printed = text(portfolio_pdf([child], "letter", "Maths Centre", Translator()))
    assert "Honour Grey" in printed
    assert "Maths Centre" in printed


def test_spanish_is_left_alone():
    (sheet,) = find(["score-sheet"])[0].sheets(Options("letter", language="es"))
    sheet.footer = "Que no se centre en el color"
    assert sheet.footer in text(typeset("Puntos", [sheet], "letter"))
