"""Equations on paper, with boxes to fill in, and the number track that helps to solve them."""

from collections.abc import Sequence
from random import Random

from fantan_edu.engine.cards import KING
from fantan_edu.engine.chance import pick
from fantan_edu.practice.paper import Gap, Hops, Numeral, Piece, PieceRow, SheetItem, practice

START, SIGN, CHANGE, END = range(4)
_BOX, _CIRCLE = 12, 9


def equation(start: int, change: int, *hidden: int) -> PieceRow:
    """Such as 9 − 3 = 6, for a change of −3. Each `hidden` part is a gap."""
    values: list[int | str] = [start, "+" if change > 0 else "−", abs(change), start + change]
    return _written([_gap(at, it) if at in hidden else it for at, it in enumerate(values)])


def blank_equation(sign: str = "") -> PieceRow:
    """One for the child to make up. With no `sign`, the child chooses that too."""
    return _written([sign if at == SIGN and sign else _gap(at, "") for at in range(4)])


def track(start: int, end: int | None = None, flagged: bool = False) -> Hops:
    """Frog on the numbers from 1 to 13, for the child to draw the hops to `end`."""
    numbers = [Numeral(number, size=4.7) for number in range(1, KING + 1)]
    return Hops(numbers, start - 1, [] if end is None else [end - 1], True, flagged)


def landing_items(rng: Random, changes: Sequence[int], own_start: int) -> list[SheetItem]:
    """For each change, a track to hop along and an equation whose result is missing."""
    rows = [
        PieceRow([track(start, start + change), equation(start, change, END)], 8)
        for start, change in journeys(rng, changes)
    ]
    sign = "+" if changes[0] > 0 else "−"
    own = _written([own_start, sign, _gap(CHANGE, ""), _gap(END, "")])
    return practice(rows, PieceRow([track(own_start), own], 8))


def journeys(rng: Random, changes: Sequence[int]) -> list[tuple[int, int]]:
    """A start for each change, within 2 to 13. No two start or end on the same number."""
    while True:
        starts = [pick(rng, _starts(change)) for change in changes]
        chosen = list(zip(starts, changes, strict=True))
        if len(set(starts)) == len(set(map(sum, chosen))) == len(changes):
            return chosen


def _starts(change: int) -> list[int]:
    """No number comes twice in an equation, so that an answer cannot be copied."""
    numbers = [number for number in range(2, KING + 1) if number != abs(change)]
    return [start for start in numbers if start + change in numbers]


def _gap(part: int, answer: int | str) -> Gap:
    return Gap(answer, _CIRCLE, "circle") if part == SIGN else Gap(answer, _BOX)


def _written(parts: Sequence[Piece]) -> PieceRow:
    return PieceRow([*parts[:END], "=", parts[END]], 1.2)
