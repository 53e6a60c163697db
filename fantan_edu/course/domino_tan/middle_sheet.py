"""Lesson 08 on paper, for older children: the middle card has the fewest hops in all."""

from collections.abc import Sequence
from random import Random

from fantan_edu.engine import SUITS, Card
from fantan_edu.engine.cards import KING
from fantan_edu.engine.chance import between, pick, shuffled
from fantan_edu.practice.paper import Face, Gap, Piece, PieceRow, PieceTable, SheetItem, Worksheet
from fantan_edu.tutor.phrases import say

TITLE = say("middle_sheet.title")


def worksheet(rng: Random) -> Worksheet:
    example = three = _ranks(rng, 3)
    while three == example:
        three = _ranks(rng, 3)
    five, seven = _ranks(rng, 5), _ranks(rng, 7)
    best = seven[3]
    held = [Face(Card(rank, pick(rng, SUITS)), rank == best, 12) for rank in shuffled(rng, seven)]
    items = [
        SheetItem(_table(example, example), role="worked"),
        SheetItem(_table(three, shuffled(rng, three))),
        SheetItem(_table(five, pick(rng, (five[:3], five[2:])))),
        SheetItem(
            PieceRow(held, 2),
            say("middle_sheet.seven"),
            say("middle_sheet.seven_key", best=best),
        ),
        SheetItem(ask=say("middle_sheet.own", best=between(rng, 9, 11)), reason="", role="own"),
    ]
    return Worksheet("write", say("middle_sheet.how"), items, "standard")


def _ranks(rng: Random, count: int) -> list[int]:
    """Different numbers in order. The middle one is not 7, which a child might choose by habit."""
    while True:
        ranks = sorted(shuffled(rng, range(1, KING + 1))[:count])
        if ranks[count // 2] != 7 and ranks[-1] - ranks[0] >= 7:
            return ranks


def _table(ranks: Sequence[int], leads: Sequence[int]) -> PieceRow:
    head = [say("paper.lead"), *(say("paper.hops_to", rank=n) for n in ranks), say("paper.total")]
    hops = {lead: [abs(rank - lead) for rank in ranks] for lead in leads}
    rows: list[list[Piece]] = [[lead, *map(Gap, own), Gap(sum(own))] for lead, own in hops.items()]
    table = PieceTable(head, rows, [126 / len(head)] * len(head), 9)
    best = min(leads, key=lambda lead: sum(hops[lead]))
    return PieceRow([table, say("middle_sheet.best"), Gap(best, 13)], 3)
