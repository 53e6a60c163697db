"""Lesson 15 on paper: orders as paths, counted by drawing, by adding and in Pascal's triangle."""

from itertools import combinations
from math import comb
from random import Random

from fantan_edu.engine import SUITS, Card
from fantan_edu.engine.chance import between, pick
from fantan_edu.practice.paper import (
    Face,
    Gap,
    Lattice,
    Piece,
    PieceRow,
    PieceTable,
    SheetItem,
    Stack,
    Worksheet,
)
from fantan_edu.tutor.phrases import say, say_plural

_START = 7
_PAIRS_OF_ROWS = [((1, 2), (3, 1)), ((1, 3), (4, 1)), ((2, 1), (1, 3)), ((3, 1), (1, 4))]
_INSTRUCTIONS = {
    1: say(
        "The 7 is down. Draw each order for the other cards as a path from the big dot: "
        "right for a higher card, down for a lower one. Some grids are spare. "
        "Write how many orders."
    ),
    2: say(
        "Start from the 7, at the top left. A step right lays a higher card, and a step down a "
        "lower one. In each circle, write how many paths reach it."
    ),
    3: say(
        "In Domino Tan any card can lead. In how many orders can a short suit go down, after each "
        "lead? Use each row to find the next."
    ),
}
_OWN_TASKS = {
    1: say("Choose a row of your own, and write out its orders."),
    2: say("Cross out one circle, so that no path may use it. How many paths are left?"),
    3: say("Find another pattern in the table, and explain it with cards."),
}


def worksheet(level: int, rng: Random) -> Worksheet:
    # Each row of level 1 is followed by one with another card, on the other side of the 7.
    short, long = pick(rng, _PAIRS_OF_ROWS)
    if level == 1:
        suit = pick(rng, SUITS)
        items = [
            SheetItem(_paths(suit, 1, 1, 2), role="worked"),
            SheetItem(_paths(suit, *short, 6)),
            SheetItem(_paths(suit, *long, 6)),
            SheetItem(_paths(suit, 2, 2, 8)),
            SheetItem(
                ask=say("How do you know that you have every path in the last one?"),
                reason=say(
                    "Three begin by going right and three by going down: "
                    "each half is a smaller puzzle."
                ),
            ),
        ]
    elif level == 2:
        large = pick(rng, ((3, 3), (3, 4), (3, 5), (3, 6), (4, 4), (4, 5), (4, 6)))
        items = [
            SheetItem(_adding(*pick(rng, ((1, 2), (1, 3)))), role="worked"),
            SheetItem(_adding(2, between(rng, 2, 5))),
            SheetItem(_adding(*large)),
            SheetItem(
                ask=say("How do you get each number from its neighbours? Why does that work?"),
                reason=say(
                    "Add the number above to the number on the left. "
                    "Every path arrives from just one of those two."
                ),
            ),
        ]
    else:
        top, cards, lead = between(rng, 8, 9), between(rng, 8, 13), between(rng, 2, 6)
        items = [
            SheetItem(_leads(range(2, 4)), role="worked"),
            SheetItem(_leads(range(4, 8))),
            SheetItem(
                Gap(comb(top - 1, lead - 1)),
                say(
                    "A suit runs from 1 to {top}, and the {lead} leads. How many orders are there?",
                    top=top,
                    lead=lead,
                ),
            ),
            SheetItem(
                ask=say_plural(
                    "What is the total for a suit of {count} card? Why?",
                    "What is the total for a suit of {count} cards? Why?",
                    count=cards,
                ),
                # Translators: {orders} is the answer, a number. {choices} is from 7 to 12.
                reason=say_plural(
                    "{orders}. Pick the {count} card up again, last first: "
                    "either end can go, {choices} times over.",
                    "{orders}. Pick the {count} cards up again, last first: "
                    "either end can go, {choices} times over.",
                    count=cards,
                    orders=2 ** (cards - 1),
                    choices=cards - 1,
                ),
            ),
            SheetItem(
                ask=say(
                    "Every card has been dealt, and some are still in hands. "
                    "Why can somebody always play?"
                ),
                reason=say(
                    "Of the cards still held, take one that is nearest to the lead. "
                    "It waits for nothing, so it fits."
                ),
            ),
        ]
    own = SheetItem(ask=_OWN_TASKS[level], reason="", role="own")
    return Worksheet("write", _INSTRUCTIONS[level], [*items, own], "standard")


def _paths(suit: str, lower: int, higher: int, grids: int) -> PieceRow:
    """Grids to draw every order on, with some spare so as not to give the count away."""
    steps = range(lower + higher)
    paths = [
        "".join("R" if step in rights else "D" for step in steps)
        for rights in combinations(steps, higher)
    ]
    drawn = [Lattice(higher, lower, path) for path in paths + [""] * (grids - len(paths))]
    across = {1: 6, 2: 4, 3: 3, 4: 2}[higher]
    lines = [PieceRow(drawn[first : first + across], 4) for first in range(0, grids, across)]
    ranks = range(_START - lower, _START + higher + 1)
    cards = PieceRow([Face(Card(rank, suit), width=8.4) for rank in ranks], 0)
    return PieceRow([cards, Stack(lines, 4), Gap(len(paths), 12)], 5)


def _adding(lower: int, higher: int) -> PieceRow:
    counts = [
        [comb(down + across, down) for across in range(higher + 1)] for down in range(lower + 1)
    ]
    total = Stack(
        [
            say("Orders for {low} to {high}", low=_START - lower, high=_START + higher),
            Gap(counts[-1][-1], 20),
        ]
    )
    return PieceRow([Lattice(higher, lower, counts=counts), total], 10)


def _leads(lengths: range) -> PieceTable:
    leads = range(1, lengths[-1] + 1)
    rows: list[list[Piece]] = [
        [
            # Translators: A short suit, by the numbers of its lowest and highest cards.
            say("1 to {top}", top=top),
            *(Gap(comb(top - 1, lead - 1)) if lead <= top else "·" for lead in leads),
            Gap(2 ** (top - 1)),
        ]
        for top in lengths
    ]
    # Translators: A narrow column's heading. {rank} is the number of the first card laid.
    led = [say("Lead {rank}", rank=lead) for lead in leads]
    head = [say("Suit"), *led, say("Total")]
    return PieceTable(head, rows, [24, *[18.5] * len(leads), 20], 8.5)
