"""The rule card of a game that has a learner's own rule."""

from io import BytesIO

from pypdf import PdfReader

from fantan_edu import Game, OwnRule, Rules
from fantan_edu.printing.own_rule_card import own_rule_card
from fantan_edu.printing.typeset import typeset
from fantan_edu.tutor.phrases import Translator

NAME = "#import <b>*Ours*</b> $x$"


def again(game, move):
    """A seven gives
    another turn, and #that is all."""


def printed(sheets):
    pages = PdfReader(BytesIO(typeset("", sheets, "letter"))).pages
    return ["".join(page.extract_text().split()) for page in pages]


def test_the_card_has_the_rules_name_its_docstrings_and_the_ruling_and_no_code():
    rules = Rules("domino", "crazy", passes=2, own=OwnRule(NAME, next_seat=again, score=len))
    sheets = own_rule_card("Our game", Game.deal(5, rules, seed=1), Translator())
    (page,) = printed(sheets)
    for words in (NAME, "A seven gives another turn, and #that is all.", "10 turns", "Crazy Tan"):
        assert words.replace(" ", "") in page
    assert not any(words in page for words in ("code", "None", "container"))
    kinds = [block["kind"] for block in sheets[0].blocks[0]["blocks"]]
    assert kinds.count("ruled") == 1


def test_a_docstring_of_any_length_leaves_one_page():
    def allowed(game, move):
        return True

    allowed.__doc__ = "word " * 100_000
    rules = Rules(own=OwnRule("x" * 80, allowed, allowed))
    assert len(printed(own_rule_card("Our game", Game.deal(rules=rules), Translator()))) == 1
