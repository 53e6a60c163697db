"""Lesson 04 on paper: the numbers before and after a card, within 10."""

from random import Random

from fantan_edu.engine import SUITS, Card
from fantan_edu.engine.chance import pick, shuffled
from fantan_edu.practice.paper import Face, Gap, Hops, Piece, Worksheet, blank_cards, practice
from fantan_edu.tutor.phrases import say

TITLE = say("Before and after")
_WIDTH = 16


def worksheet(rng: Random) -> Worksheet:
    near = [5, *shuffled(rng, (2, 3, 4))[:2], *shuffled(rng, (6, 7, 8, 9))]
    rows = [_both_ways(Card(rank, pick(rng, SUITS)), 1, _WIDTH) for rank in near[:6]]
    far = [pick(rng, (3, 4)), pick(rng, (5, 6)), pick(rng, (7, 8))]
    rows += [_both_ways(Card(rank, pick(rng, SUITS)), 2, 13.4) for rank in far]
    own = Hops(blank_cards(3, _WIDTH), 1, [0, 2])
    return Worksheet(
        "write",
        say(
            "Frog hops down and up. Write the numbers before and after. "
            "In the last one, choose where Frog starts."
        ),
        practice(rows, own),
        columns=2,
    )


def _both_ways(middle: Card, hops: int, width: float) -> Hops:
    ranks = range(middle.rank - hops, middle.rank + hops + 1)
    places: list[Piece] = [Gap(rank, width, "card") for rank in ranks]
    places[hops] = Face(middle, width=width)
    return Hops(places, hops, [0, 2 * hops])
