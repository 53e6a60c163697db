"""The tutor's words stay true when aces are high and when rows wrap."""

from itertools import product

import pytest

from fantan_edu import Card, Rules, cards
from fantan_edu.engine import Fans
from fantan_edu.tutor import diagnosis
from fantan_edu.tutor.ladder import Slip
from fantan_edu.tutor.languages import LANGUAGES
from fantan_edu.tutor.phrases import Translator

SAY = Translator("en", "standard")
HIGH, WRAP = Rules(aces="high"), Rules(wrap=True)
TO_KING = "7H 8H 9H 10H JH QH KH"


def hearts(rules, laid):
    fans = Fans.empty(rules)
    for card in cards(laid):
        fans = fans.lay(card, card)
    return fans


@pytest.mark.parametrize(
    ("rules", "laid", "place", "said"),
    [
        (HIGH, TO_KING, "AH", "king … ace!"),
        (WRAP, TO_KING, "AH", "king … ace!"),
        (WRAP, f"{TO_KING} AH", "2H", "ace … 2!"),
        (WRAP, "7H 6H 5H 4H 3H 2H AH", "KH", "ace … king!"),
    ],
)
def test_counting_aloud(rules, laid, place, said):
    assert SAY(diagnosis.counted_aloud(hearts(rules, laid), Card.parse(place))).lower() == said


@pytest.mark.parametrize(
    ("rules", "laid", "card", "place", "slip", "asks", "answer"),
    [
        (HIGH, "7H 6H 5H 4H", "AH", 2, Slip.CONVENTION, "stands for 14", "wait for the 8"),
        (HIGH, "7H 8H 9H 10H JH QH", "AH", 13, Slip.SKIPPED, "up: queen", "wait for the king"),
        (HIGH, "", "7H", 8, None, "first place is for 2", "goes here"),
        (WRAP, TO_KING, "2H", 1, Slip.SKIPPED, "up: king", "wait for the ace"),
        (WRAP, f"{TO_KING} AH", "6H", 2, Slip.SWAPPED, "counts up: ace", "goes here"),
    ],
)
def test_slips(rules, laid, card, place, slip, asks, answer):
    ladder = diagnosis.placement_ladder(hearts(rules, laid), Card.parse(card), Card(place, "H"))
    assert ladder.slip == slip
    assert asks in SAY(ladder.question)
    assert answer in SAY(ladder.answer)


@pytest.mark.parametrize("rules", [HIGH, WRAP, Rules(aces="high", wrap=True)])
def test_every_misplaced_card_gets_help_and_waits_for_a_place_that_is_open(rules):
    fans = hearts(rules, f"{TO_KING} AH")
    for card, place in product(cards("2H 3H 4H 5H 6H"), cards("2H 3H 4H 5H 6H")):
        ladder = diagnosis.placement_ladder(fans, card, place)
        assert all(Translator(language)(ladder.question) for language in LANGUAGES)
        assert Card(diagnosis.counting_on(fans, card)[1], "H") in fans.open
