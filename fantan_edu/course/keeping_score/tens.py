"""Which cards of a hand make ten, and hands in which it pays to look for them."""

from collections.abc import Sequence
from itertools import combinations
from random import Random

from fantan_edu.engine import SUITS, Card, Rules
from fantan_edu.engine.chance import between, shuffled

TEN = 10
_BY_PIPS = Rules(scoring="pips")
_DECK = [Card(rank, suit) for suit in SUITS for rank in range(1, TEN + 1)]


def pips(cards: Sequence[Card]) -> int:
    """What these cards score when a game is scored by pips."""
    return sum(map(_BY_PIPS.points, cards))


def tens_in(cards: Sequence[Card]) -> list[tuple[Card, ...]]:
    """Every group of these cards that makes ten, from the smallest groups up."""
    groups = (group for size in range(len(cards)) for group in combinations(cards, size + 1))
    return [group for group in groups if pips(group) == TEN]


def hand_with_tens(rng: Random, level: int) -> list[Card]:
    """Three cards with one ten at level 1; otherwise five or six, with two or three tens."""
    size, tens = (3, 1) if level == 1 else (between(rng, 5, 6), between(rng, 2, 3))
    deck = [card for card in _DECK if level > 1 or card.rank < TEN]
    while True:
        hand = shuffled(rng, deck)[:size]
        if pips(hand) // TEN == tens and _has_no_dead_end(hand):
            return hand


def _has_no_dead_end(cards: Sequence[Card]) -> bool:
    """Whichever tens are taken, do one or two cards make another, until under ten is left?"""
    if pips(cards) < TEN:
        return True
    tens = tens_in(cards)
    rests = ([card for card in cards if card not in ten] for ten in tens)
    return bool(tens) and len(tens[0]) <= 2 and all(map(_has_no_dead_end, rests))
