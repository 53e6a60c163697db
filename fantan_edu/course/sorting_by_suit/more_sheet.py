"""Lesson 01 on paper: which of two rows has more cards, even when the other is spread out?"""

from random import Random

from fantan_edu.engine.chance import shuffled
from fantan_edu.practice.paper import Gap, Picture, Piece, PieceRow, Stack, Worksheet, practice
from fantan_edu.tutor.phrases import say

TITLE = say("Which has more?")
_CARD, _GAP, _LENGTH = 9, 3, 120


def worksheet(rng: Random) -> Worksheet:
    level = [(4, 2), *shuffled(rng, [(5, 3), (6, 3), (5, 2), (6, 4), (7, 4), (7, 3)])[:1]]
    level += shuffled(rng, [(6, 5), (8, 7), (9, 7), (10, 9), (9, 8), (10, 8)])[:2]
    spread = shuffled(rng, [(4, 3), (5, 4), (7, 5), (7, 6), (8, 6)])[:2]
    on_top = [True, *shuffled(rng, (True, False, False)), *shuffled(rng, (True, False))]
    bodies = [
        two_rows(more, fewer, top, spread=(more, fewer) in spread)
        for (more, fewer), top in zip([*level, *spread], on_top, strict=True)
    ]
    own = Stack([_row(Gap(width=12), 0, _GAP, _LENGTH)] * 2, 2)
    return Worksheet(
        "tick",
        say("Put a ✓ by the row that has more cards. In the last one, draw your own two rows."),
        practice(bodies, own),
    )


def two_rows(
    more: int, fewer: int, more_on_top: bool, spread: bool, length: float = _LENGTH
) -> Stack:
    """Rows that start level, each after a box. With `spread`, the one with fewer is the longer."""
    wide = ((more + 0.5) * (_CARD + _GAP) - fewer * _CARD) / (fewer - 1)
    rows = [
        _row(Gap("✓", 12), more, _GAP, length),
        _row(Gap(width=12), fewer, wide if spread else _GAP, length),
    ]
    return Stack(rows if more_on_top else rows[::-1], 2)


def _row(box: Gap, count: int, gap: float, length: float) -> PieceRow:
    """Blank space makes every row the same length, or the stack would centre them."""
    cards: list[Piece] = [Picture("back", _CARD)] * count
    blank = PieceRow(["", ""], length - count * _CARD - max(count - 1, 0) * gap)
    return PieceRow([box, PieceRow([PieceRow(cards or [""], gap), blank], 0)], 5)
