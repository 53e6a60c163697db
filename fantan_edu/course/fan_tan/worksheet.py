"""Lesson 06 on paper: both ends of a row, and then of every row."""

from random import Random

from fantan_edu.art.cards import rank_symbol
from fantan_edu.course.little_fan_tan.worksheet import different_tables, what_fits
from fantan_edu.engine import SUITS, Card, Rules
from fantan_edu.engine.chance import pick, shuffled
from fantan_edu.practice.paper import Face, Gap, PieceRow, Worksheet, blank_cards, practice
from fantan_edu.tutor.phrases import say


def worksheet(level: int, rng: Random) -> Worksheet:
    if level == 2:
        tables = different_tables(rng, Rules(), count=7, rows=2, closed=False)
        return what_fits(rng, tables, cards=3, cell=9.2, faces="standard")
    if level == 3:
        tables = different_tables(rng, Rules(), count=5, rows=4, closed=True)
        return what_fits(rng, tables, cards=6, cell=7.9, faces="standard")
    spans = [(7, 7), pick(rng, [(6, 7), (6, 8), (7, 8)]), pick(rng, [(5, 8), (5, 9), (4, 7)])]
    spans += [
        (pick(rng, (5, 6, 7)), 10),
        (2, pick(rng, (7, 8))),
        pick(rng, [(6, 11), (6, 12), (7, 12)]),
    ]
    rows = [_ends(pick(rng, SUITS), *span) for span in spans[:3] + shuffled(rng, spans[3:])]
    own = PieceRow(
        [
            *blank_cards(3, width=16),
            Face(Card(7, pick(rng, SUITS)), width=16),
            *blank_cards(3, width=16),
        ],
        0,
    )
    return Worksheet(
        "write",
        say("Write the card that fits at each end. In the last row, build your own."),
        practice(rows, own),
        "standard",
    )


def _ends(suit: str, low: int, high: int) -> PieceRow:
    below, above = (Gap(rank_symbol(rank, "standard"), 16, "card") for rank in (low - 1, high + 1))
    return PieceRow(
        [below, *(Face(Card(rank, suit), width=16) for rank in range(low, high + 1)), above], 0
    )
