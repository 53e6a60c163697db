"""A match's totals within 100: add the tens, add the ones, and find the champion."""

from collections.abc import Sequence
from random import Random

from fantan_edu.course.keeping_score.short_games import PLAYERS, match_scores
from fantan_edu.course.keeping_score.tens import TEN
from fantan_edu.practice.paper import Gap, Picture, Piece, PieceTable, SheetItem, Worksheet
from fantan_edu.tutor.phrases import say, say_in_context
from fantan_edu.tutor.picture_names import PICTURE_NAMES

TITLE = say("Match totals")
_NAMES = ("fox", "owl", "cat")


def worksheet(rng: Random) -> Worksheet:
    easy, hard = _match(rng, regroups=False), _match(rng, regroups=True)
    example = next(row for row in _match(rng, regroups=True) if _ones(row) > TEN)
    totals = sorted(map(sum, hard))
    champion = PICTURE_NAMES[_NAMES[hard.index(min(hard, key=sum))]]
    gap = totals[1] - totals[0]
    blank: list[Piece] = [Picture("frog", 10), *[Gap()] * (PLAYERS + 3)]
    items = [
        SheetItem(_table([_row("rabbit", example)]), role="worked"),
        SheetItem(_table([*map(_row, _NAMES, easy)])),
        SheetItem(_table([*map(_row, _NAMES, hard)])),
        SheetItem(
            # Translators: "b" is the letter of an exercise on the sheet.
            ask=say(
                "The lowest total is champion. Who is champion in b? "
                "How far behind is second place?"
            ),
            reason=say(
                "{who}, with {low}. Second place is {gap} behind: {next} − {low} = {gap}.",
                who=champion,
                low=totals[0],
                next=totals[1],
                gap=gap,
            ),
        ),
        SheetItem(_table([blank]), say("Make up three scores with a total of 50."), role="own"),
    ]
    return Worksheet(
        "write",
        say(
            "Add the tens of each player's scores. Add the ones. "
            "Put them together to get the total."
        ),
        items,
    )


def _ones(scores: Sequence[int]) -> int:
    return sum(score % TEN for score in scores)


def _match(rng: Random, regroups: bool) -> list[list[int]]:
    """Three different totals below 100. The ones make a ten in most rows, or in at most one."""
    while True:
        scores = match_scores(rng)
        totals, carried = sorted(map(sum, scores)), sum(_ones(row) > TEN for row in scores)
        if totals[0] + 3 < totals[1] < totals[2] < 100 and (carried > 1) == regroups:
            return scores


def _row(name: str, scores: Sequence[int]) -> list[Piece]:
    total, ones = sum(scores), _ones(scores)
    return [Picture(name, 10), *scores, Gap(total - ones), Gap(ones), Gap(total)]


def _table(rows: Sequence[Sequence[Piece]]) -> PieceTable:
    deals = [
        say_in_context("on a score sheet", "Deal {number}", number=number + 1)
        for number in range(PLAYERS)
    ]
    sums = [say("The tens make"), say("The ones make"), say("Total")]
    return PieceTable(["", *deals, *sums], rows, [14, 20, 20, 20, 36, 38, 24], 15)
