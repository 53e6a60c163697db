"""Estimating a chance on paper: turn dealt hands into percentages, pool them, and predict."""

from collections.abc import Sequence
from random import Random

from fantan_edu.course.what_are_the_chances.odds import sevens_dealt
from fantan_edu.engine.chance import pick
from fantan_edu.practice.paper import Gap, Piece, PieceTable, SheetItem, Worksheet
from fantan_edu.tutor.old_keys import say_key
from fantan_edu.tutor.phrases import Phrase, say

TITLE = say("Estimate by dealing")
_EXAMPLE, _SAMPLES = (10, 40), (5, 20, 25, 50)  # hands dealt by each group


def worksheet(rng: Random) -> Worksheet:
    example = _dealt(rng, _EXAMPLE)
    while 100 * example[-1] % _EXAMPLE[-1]:  # Every percentage on the sheet is whole.
        example = _dealt(rng, _EXAMPLE)
    counts, hands = _dealt(rng, _SAMPLES), pick(rng, (300, 400, 600, 800))
    percent = 100 * sum(counts) // sum(_SAMPLES)
    items = [
        SheetItem(_table(_EXAMPLE, example), role="worked"),
        SheetItem(_table(_SAMPLES, counts)),
        SheetItem(ask=_say("trust"), reason=_say("trust_key", percent=percent)),
        SheetItem(
            ask=_say("predict", hands=hands),
            reason=_say("predict_key", percent=percent, hands=hands, count=percent * hands // 100),
        ),
        SheetItem(ask=_say("due"), reason=_say("due_key")),
        SheetItem(ask=_say("own"), reason="", role="own"),
    ]
    return Worksheet("write", _say("how"), items, "standard")


def _say(name: str, **values: object) -> Phrase:
    return say_key(f"dealing_sheet.{name}", **values)


def _dealt(rng: Random, sizes: Sequence[int]) -> list[int]:
    """How many hands have no seven, in a real sample of each size."""
    return [sevens_dealt(size, seed=rng.getrandbits(20)).count(0) for size in sizes]


def _table(sizes: Sequence[int], counts: Sequence[int]) -> PieceTable:
    def estimate(size: int, count: int) -> list[Gap]:
        return [Gap(f"{count}/{size}"), Gap(f"{100 * count // size}%")]

    rows: list[list[Piece]] = [
        [_say("group", number=number), size, count, *estimate(size, count)]
        for number, (size, count) in enumerate(zip(sizes, counts, strict=True), 1)
    ]
    size, count = sum(sizes), sum(counts)
    rows.append([_say("pooled"), Gap(size), Gap(count), *estimate(size, count)])
    head: list[Piece] = ["", *map(_say, ("hands", "no_seven", "fraction", "percent"))]
    return PieceTable(head, rows, (38, 34, 34, 34, 34), 8)
