"""Every slip, from the attempt to its diagnosis."""

import pytest

from fantan_edu import Card, Rules
from fantan_edu.engine import Move
from fantan_edu.stage.board import fans_with
from fantan_edu.tutor import diagnosis
from fantan_edu.tutor.ladder import Help, Rung, Slip
from fantan_edu.tutor.languages import LANGUAGES
from fantan_edu.tutor.phrases import Translator


def ladder(hearts, card, place, **options):
    fans = fans_with(Rules(), **({"H": hearts} if hearts else {}))
    return diagnosis.placement_ladder(fans, Card.parse(card), Card(place, "H"), **options)


@pytest.mark.parametrize(
    ("hearts", "card", "place", "slip", "asks"),
    [
        ((7, 7), "6D", 6, Slip.COLOUR, "Are the shapes the same?"),
        ((7, 7), "6C", 6, Slip.NUMBER_ONLY, "Which shape lives in this row?"),
        ((7, 7), "8H", 6, Slip.SWAPPED, "counts down: 7"),
        ((6, 7), "4H", 5, Slip.SKIPPED, "who lives here?"),
        ((6, 7), "4H", 4, Slip.TOO_EARLY, "Who has to come first?"),
        ((7, 7), "9H", 6, Slip.SIX_NINE, "How many shapes"),
        ((6, 7), "9H", 6, Slip.SIX_NINE, "How many shapes"),
        ((7, 13), "AH", 14, Slip.CONVENTION, "ace stands for 1"),
        ((7, 10), "JH", 12, Slip.CONVENTION, "jack stands for 11"),
        (None, "8H", 8, Slip.NOT_OPEN, "Which card opens a row?"),
        ((7, 7), "2H", 11, None, "Count along"),
        (None, "7H", 3, None, "Count the places"),
    ],
)
def test_a_placement_is_diagnosed(hearts, card, place, slip, asks):
    found = ladder(hearts, card, place)
    assert found.slip is slip
    assert asks in Translator()(found.question)


def test_colour_is_not_blamed_on_a_four_colour_deck():
    assert ladder((7, 7), "6D", 6, two_colours=False).slip is Slip.NUMBER_ONLY


@pytest.mark.parametrize(
    ("hearts", "card", "place", "meanings"),
    [
        ((7, 8), "9H", 6, {6: Slip.SIX_NINE, 9: Slip.SWAPPED}),
        ((7, 11), "KH", 12, {12: Slip.CONVENTION, 13: Slip.SKIPPED}),
    ],
)
def test_an_attempt_that_fits_two_slips_gets_a_question_not_a_guess(hearts, card, place, meanings):
    found = ladder(hearts, card, place)
    assert found.slip is None
    assert {choice.shown: choice.ladder.slip for choice in found.choices} == meanings
    assert Help().climb(found) == (Rung.NONE, found)
    assert Help(Rung.QUESTION).climb(found).ladder.slip is None


def test_a_pass_with_a_card_that_fits():
    found = diagnosis.move_ladder(fans_with(Rules(), H=(6, 8)), Move.parse("5H"), Slip.ONE_END)
    assert "both ends of hearts" in Translator()(found.question)


@pytest.mark.parametrize(("start", "end"), [(7, 10), (9, 6)])
def test_counting_the_starting_card(start, end):
    assert diagnosis.hops_ladder(start, end, 4).slip is Slip.COUNTS_START
    assert diagnosis.hops_ladder(start, end, 2).slip is None


def test_sorting_by_the_old_rule():
    assert diagnosis.sorting_slips(Card(3, "C"), "H", fits_old_rule=True) == (Slip.OLD_RULE,)
    assert diagnosis.sorting_slips(Card(3, "D"), "H", True) == (Slip.COLOUR, Slip.OLD_RULE)


def test_every_wrong_placement_has_three_different_rungs_in_both_languages():
    fans = fans_with(Rules(), H=(5, 10), S=(7, 7))
    for card in [card for card in Rules().deck(2) if card.suit != "C" and not fans.at(card)]:
        for place in (Card(rank, "H") for rank in range(15)):
            if card == place and place in fans.open:
                continue
            first = diagnosis.placement_ladder(fans, card, place)
            for found in [choice.ladder for choice in first.choices] or [first]:
                for translator in map(Translator, LANGUAGES):
                    assert len({translator(found.words(rung)) for rung in (1, 2, 3)}) == 3
                    assert "?" in translator(found.question)
