"""Lesson 01 on paper: find Owl's rule from three cards that she keeps, and use it."""

from random import Random

from fantan_edu.course.sorting_by_suit.groups import Attribute
from fantan_edu.engine import SUITS, Card
from fantan_edu.engine.chance import pick, shuffled
from fantan_edu.practice.paper import (
    Face,
    Gap,
    Picture,
    Piece,
    PieceRow,
    Worksheet,
    blank_cards,
    practice,
)
from fantan_edu.tutor.phrases import say

TITLE = say("Owl's secret")
_RANKS = range(1, 11)
_WIDTH = 16


def worksheet(rng: Random) -> Worksheet:
    suits, ranks = shuffled(rng, SUITS), shuffled(rng, range(2, 9))
    later = [_by_shape(rng, suits[2]), _by_number(rng, ranks[1]), _by_number(rng, ranks[2])]
    first = [_by_shape(rng, suits[0]), _by_shape(rng, suits[1]), _by_number(rng, ranks[0])]
    own = _row(blank_cards(3, _WIDTH), blank_cards(4, _WIDTH))
    items = practice([*first, *shuffled(rng, later)], own)
    return Worksheet(
        "ring",
        say(
            "Owl's three cards have the same shape or the same number. "
            "Circle the cards that go with them. In the last row, make your own secret."
        ),
        items,
    )


def _by_shape(rng: Random, suit: str) -> PieceRow:
    """The wrong cards have the other colour, so "all red" gives the same answer as "hearts"."""
    mine = [Card(rank, suit) for rank in shuffled(rng, _RANKS)]
    colour = Attribute.COLOUR.of
    others = [Card(card.rank, other) for card in mine[:3] for other in SUITS]
    wrong = shuffled(rng, [card for card in others if colour(card) != colour(mine[0])])
    return _puzzle(rng, mine[:3], mine[3:5], wrong[:2])


def _by_number(rng: Random, rank: int) -> PieceRow:
    *kept, last = (Card(rank, suit) for suit in shuffled(rng, SUITS))
    others = shuffled(rng, [other for other in _RANKS if other != rank])[:3]
    return _puzzle(rng, kept, [last], [Card(other, pick(rng, SUITS)) for other in others])


def _puzzle(rng: Random, kept: list[Card], right: list[Card], wrong: list[Card]) -> PieceRow:
    offered = [Face(card, card in right, _WIDTH) for card in shuffled(rng, right + wrong)]
    return _row([Face(card, width=_WIDTH) for card in kept], offered)


def _row(kept: list[Face] | list[Gap], offered: list[Face] | list[Gap]) -> PieceRow:
    parts: list[Piece] = [Picture("owl", 14), PieceRow(kept, -2), Picture("next", 9)]
    return PieceRow([*parts, PieceRow(offered, 1)], 4)
