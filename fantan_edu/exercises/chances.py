"""The code exercises of lesson 12."""

from fractions import Fraction
from math import comb, perm

from fantan_edu.engine import Hand, cards
from fantan_edu.exercises.checker import Exercise


def _exactly(deck: Hand, size: int, wanted: int) -> int:
    sevens = [card.rank for card in deck].count(7)
    return comb(sevens, wanted) * comb(len(deck) - sevens, size - wanted)


def _at_least(deck: Hand, size: int, wanted: int) -> int:
    return sum(_exactly(deck, size, held) for held in range(wanted, size + 1))


def _all_yours(places: int, yours: int, sevens: int) -> Fraction:
    return Fraction(comb(yours, sevens), comb(places, sevens))


_SIX, _NINE = cards("7H 7S 2C 4D 9H KS"), cards("7C 7D 7H AS 3C 5D 8H 10S QC")
_SEVEN = cards("7C 7D 7H 7S AS 3C 5D")

check_hands_with = Exercise(
    _exactly,
    [
        (_SIX, 2, 1),
        (_SIX, 2, 2),
        (_SIX, 2, 0),
        (_SIX, 3, 1),
        (_NINE, 4, 2),
        (_NINE, 3, 0),
        (_SEVEN, 3, 2),
    ],
    slips={
        _at_least: "You are also counting the hands that have more sevens than that.",
        lambda deck, size, wanted: comb(len(deck), size): "That is every hand, wanted or not.",
    },
    praise="Try `hands_with(deck, 3, 1)`. Keep the hand small: 13 cards would take days.",
)
check_all_yours = Exercise(
    _all_yours,
    [(6, 2, 1), (6, 2, 2), (8, 4, 3), (12, 3, 2), (52, 13, 4)],
    slips={
        lambda places, yours, sevens: Fraction(yours, places) ** sevens: (
            "Each seven that comes to you uses up a place."
        ),
        lambda places, yours, sevens: Fraction(yours**sevens, perm(places, sevens)): (
            "Each seven that comes to you uses up one of your own places."
        ),
        lambda places, yours, sevens: _all_yours(places, places - yours, sevens): (
            "That is the chance that they all miss you."
        ),
    },
    praise="Would all four sevens be twice as likely with twice the cards? Ask your function.",
)
