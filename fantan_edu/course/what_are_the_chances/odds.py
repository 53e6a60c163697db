"""The chance that a hand holds no seven: exactly, and by dealing."""

from fractions import Fraction
from functools import lru_cache
from itertools import accumulate
from math import comb, prod
from random import Random

from fantan_edu.course.what_are_the_chances.experiment import MOST_HANDS, deal_hand
from fantan_edu.engine.rules import MAX_SEED, check_number

_LARGEST_DECK = 104


def misses(hand: int = 13, deck: int = 52, sevens: int = 4) -> list[tuple[int, int]]:
    """For each seven in turn: the free places outside the hand, and all the free places.

    >>> misses()
    [(39, 52), (38, 51), (37, 50), (36, 49)]
    """
    hand, deck, sevens = _checked(hand, deck, sevens)
    return [(max(deck - hand - placed, 0), deck - placed) for placed in range(sevens)]


def no_seven(hand: int = 13, deck: int = 52, sevens: int = 4) -> Fraction:
    """The chance that every seven misses the hand.

    >>> no_seven(hand=2, deck=6, sevens=2)
    Fraction(2, 5)
    """
    return prod((Fraction(*miss) for miss in misses(hand, deck, sevens)), start=Fraction(1))


def seven_chances(hand: int = 13, deck: int = 52, sevens: int = 4) -> list[Fraction]:
    """The chances that the hand holds no seven, one seven, two sevens and so on."""
    hand, deck, sevens = _checked(hand, deck, sevens)
    return [
        Fraction(comb(hand, held) * comb(deck - hand, sevens - held), comb(deck, sevens))
        for held in range(sevens + 1)
    ]


def sevens_dealt(hands: int = 1000, hand: int = 13, seed: int = 1) -> tuple[int, ...]:
    """How many sevens each hand holds, with the deck shuffled afresh for each."""
    return _dealt(
        check_number("hands", hands, 1, MOST_HANDS),
        check_number("hand", hand, 0, 52),
        check_number("seed", seed, 0, MAX_SEED),
    )


def running_share(hands: int = 1000, seed: int = 1) -> list[float]:
    """After each deal of 13 cards, the share of hands so far that held no seven."""
    totals = accumulate(int(sevens == 0) for sevens in sevens_dealt(hands, seed=seed))
    return [total / dealt for dealt, total in enumerate(totals, 1)]


@lru_cache(maxsize=64)
def _dealt(hands: int, hand: int, seed: int) -> tuple[int, ...]:
    rng = Random(seed)
    return tuple(sum(card.rank == 7 for card in deal_hand(rng, hand)) for _ in range(hands))


def _checked(hand: int, deck: int, sevens: int) -> tuple[int, int, int]:
    deck = check_number("deck", deck, 1, _LARGEST_DECK)
    return check_number("hand", hand, 0, deck), deck, check_number("sevens", sevens, 0, deck)
