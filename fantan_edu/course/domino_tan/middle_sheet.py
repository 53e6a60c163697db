"""Lesson 08 on paper, for older children: the middle card has the fewest hops in all."""

from collections.abc import Sequence
from random import Random

from fantan_edu.engine import SUITS, Card
from fantan_edu.engine.cards import KING
from fantan_edu.engine.chance import between, pick, shuffled
from fantan_edu.practice.paper import Face, Gap, Piece, PieceRow, PieceTable, SheetItem, Worksheet
from fantan_edu.tutor.phrases import say

TITLE = say("The best lead")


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
            say(
                "Circle the best lead without adding. Why is it best? "
                "A is 1, J is 11, Q is 12 and K is 13."
            ),
            say(
                "In order, {best} is in the middle, with 3 cards on each side. "
                "One step away from it brings 3 cards closer, but takes 4 farther.",
                best=best,
            ),
        ),
        SheetItem(
            ask=say(
                "Make up five cards whose best lead is {best}. How many hops is that in all?",
                best=between(rng, 9, 11),
            ),
            reason="",
            role="own",
        ),
    ]
    return Worksheet(
        "write",
        say(
            "Each table is for a few cards. For each lead, write the hops to every card, and add "
            "them. The best lead has the fewest hops in all."
        ),
        items,
        "standard",
    )


def _ranks(rng: Random, count: int) -> list[int]:
    """Different numbers in order. The middle one is not 7, which a child might choose by habit."""
    while True:
        ranks = sorted(shuffled(rng, range(1, KING + 1))[:count])
        if ranks[count // 2] != 7 and ranks[-1] - ranks[0] >= 7:
            return ranks


def _table(ranks: Sequence[int], leads: Sequence[int]) -> PieceRow:
    head = [say("Lead"), *(say("Hops to {rank}", rank=n) for n in ranks), say("Total")]
    hops = {lead: [abs(rank - lead) for rank in ranks] for lead in leads}
    rows: list[list[Piece]] = [[lead, *map(Gap, own), Gap(sum(own))] for lead, own in hops.items()]
    table = PieceTable(head, rows, [126 / len(head)] * len(head), 9)
    best = min(leads, key=lambda lead: sum(hops[lead]))
    return PieceRow([table, say("Best lead:"), Gap(best, 13)], 3)
