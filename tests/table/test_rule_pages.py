"""The Rules button, and the pages behind it."""

from itertools import product
from xml.etree import ElementTree

import pytest

from fantan_edu import Card, Rules
from fantan_edu.engine import Fans, Move
from fantan_edu.engine.position import Position
from fantan_edu.engine.rules import OPENINGS, STYLES
from fantan_edu.printing.figures import figure_svg
from fantan_edu.stage.stage import SHAPES
from fantan_edu.table.rule_pages import rule_pages
from fantan_edu.table.sketches import Sketch
from fantan_edu.tutor.languages import LANGUAGES
from fantan_edu.tutor.phrases import Translator
from tests.support.scenes import check_scene
from tests.support.tables import make_move, sit

NINE = [Rules(opening, style) for opening, style in product(OPENINGS, STYLES)]
EVERY_HOUSE_RULE = Rules(aces="high", wrap=True, passes=2, scoring="pips")
ODD = [
    EVERY_HOUSE_RULE,
    Rules.little(2, together=True),
    Rules(decks=2, start=13, style="crazy"),
    Rules("domino", "trumps", suits="CD", top_rank=3, wrap=True),
    Rules(suits="S", top_rank=2, start=1, wrap=True),
]


@pytest.mark.parametrize("rules", NINE + ODD, ids=lambda rules: rules.summary)
def test_pages_are_drawn_and_told_with_no_table(rules):
    pages = rule_pages(rules)
    assert len(pages) == 4 + len(rules.house) + (rules.decks == 2)
    for page, language, tall in product(pages, LANGUAGES, (False, True)):
        translator = Translator(language, tall=tall)
        assert ("column" if not tall else " row") not in translator(page.words)
        assert len(ElementTree.fromstring(figure_svg(page.figure(translator)))[0]) > 2


@pytest.mark.parametrize("rules", NINE + ODD, ids=lambda rules: rules.summary)
def test_every_arrow_in_a_picture_is_a_legal_move(rules):
    for page in rule_pages(rules):
        sketch = page.picture
        if not isinstance(sketch, Sketch) or page.topic in ("aces", "wrap", "together"):
            continue  # those show only the far end of a fan
        fans = Fans.empty(rules, rules.decks or 1)
        laid = [(card, Card(card.rank, line.suit)) for line in sketch.lines for card in line.laid]
        if rules.opening == "domino" and page.topic == "run":
            lead = min(sketch.plays)._replace(suit="C")
            laid = [(lead, lead)]
        for card, place in laid:
            fans = fans.lay(card, place)
        trumps = [Card(13, line.suit) for line in sketch.lines if line.trumps]
        position = Position.of(fans, sketch.plays, [], naming_card=next(iter(trumps), None))
        if page.topic in ("run", "parallel"):
            assert position.broken_rule(Move(tuple(sketch.plays))) is None
            continue
        for card, line in sketch.plays.items():
            suit = card.suit if line is None else sketch.lines[line].suit
            legal = Move((card,), None if suit == card.suit else suit) in position.legal_moves()
            assert legal == (page.topic != "pass")


@pytest.mark.parametrize("shape", SHAPES)
@pytest.mark.parametrize("rules", [*NINE[:3], EVERY_HOUSE_RULE], ids=lambda rules: rules.summary)
def test_each_page_is_spoken_and_the_turn_waits(shape, rules):
    child = sit(4, rules).turn(shape).tap("start")
    card = str(child.activity.game.hands[0][0])
    child.tap(card, "rules")
    for number, page in enumerate(rule_pages(rules)):
        if number:
            said = child.scene["said"]
            assert child.tap(f"rule:{number}").scene["said"] > said
        check_scene(child.scene)
        translator = Translator(tall=shape == "tall", aces_high=rules.aces == "high")
        assert child.caption == translator(page.words)
    assert child.tap("close").items[card]["chosen"]


def test_the_computers_wait_while_she_reads():
    child = sit().tap("start")
    make_move(child, child.activity.game.legal_moves()[0])
    assert child.tap("rules").scene["tick"] is None
    assert child.tap("close").scene["tick"]
