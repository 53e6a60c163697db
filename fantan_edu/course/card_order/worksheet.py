"""Lesson 02 on paper: from pips to a numeral, and then cards into order."""

from random import Random

from fantan_edu.art.cards import rank_symbol
from fantan_edu.engine import SUITS, Card
from fantan_edu.engine.chance import pick, shuffled
from fantan_edu.practice.paper import (
    Face,
    Gap,
    Numeral,
    Picture,
    PieceRow,
    Worksheet,
    blank_cards,
    practice,
)
from fantan_edu.tutor.phrases import say

_COUNTS = range(1, 7)
_THEN = Picture("next", 8)


def worksheet(level: int, rng: Random) -> Worksheet:
    if level == 1:
        few = shuffled(rng, (1, 2, 3))
        counts = [*few, *(4 + count % 3 for count in few)]  # then 4, 5 and 6, in another order
        rows = [_how_many(Card(count, pick(rng, SUITS))) for count in counts]
        own = PieceRow([*blank_cards(1), _THEN, *map(Numeral, _COUNTS)], 6)
        return Worksheet(
            "ring",
            say("Count the shapes, and circle the number. In the last row, draw your own card."),
            practice(rows, own),
        )
    faces = "learner" if level == 2 else "standard"
    if level == 2:
        lows = [1, *sorted(shuffled(rng, range(2, 8))[:5])]
        hands = [list(range(low, low + (3 if n < 3 else 4))) for n, low in enumerate(lows)]
    else:
        hands = [[1, 2, 3, 4], [8, 9, 10, 11], [10, 11, 12, 13]]
        # Then cards with gaps between them, each hand with its own picture card.
        for court in shuffled(rng, (11, 12, 13)):
            hands.append([*sorted(shuffled(rng, range(1, 11))[:3]), court])
    rows = [_put_in_order(rng, ranks, faces) for ranks in hands]
    own = PieceRow([*blank_cards(4), _THEN, *blank_cards(4)], 0.5)
    return Worksheet(
        "write",
        say("Write the cards in order, smallest first. In the last row, choose your own."),
        practice(rows, own),
        faces,
    )


def _how_many(card: Card) -> PieceRow:
    numerals = [Numeral(count, count == card.rank) for count in _COUNTS]
    return PieceRow([Face(card, numbered=False), _THEN, *numerals], 6)


def _put_in_order(rng: Random, ranks: list[int], faces: str) -> PieceRow:
    suit, mixed = pick(rng, SUITS), ranks
    while mixed == ranks:
        mixed = shuffled(rng, ranks)
    gaps = [Gap(rank_symbol(rank, faces), 17, "card") for rank in ranks]
    return PieceRow([*(Face(Card(rank, suit)) for rank in mixed), _THEN, *gaps], 0.5)
