"""Lesson 07 on paper: bar graphs from cards, from tallies and from a match's totals."""

from collections.abc import Sequence
from random import Random

from fantan_edu.engine.chance import between, shuffled
from fantan_edu.practice.paper import (
    Bars,
    Gap,
    Picture,
    Piece,
    PieceRow,
    PieceTable,
    Stack,
    Tally,
    Worksheet,
    practice,
)
from fantan_edu.tutor.phrases import say

_PLAYERS = ("cat", "fish", "rabbit", "snail")
_DEALS = 3


def worksheet(level: int, rng: Random) -> Worksheet:
    players = [Picture(name, 9) for name in _PLAYERS[: 4 if level == 2 else 3]]
    if level == 3:
        # Even totals first, and then odd ones, which end half way along a square.
        matches = [_match(rng, most, odd) for most, odd in ((8, 0), (12, 0), (16, 1))]
        rows = [_totals(players, scores) for scores in matches]
        own = _totals(players, [[None] * _DEALS] * len(players))
        return Worksheet("shade", say("paper.graph_totals"), practice(rows, own))
    rows = []
    for most in (3, 4, 6, 7) if level == 1 else (6, 8, 10):
        counts = shuffled(rng, [most, *shuffled(rng, range(1, most))[: len(players) - 1]])
        shown = [
            Tally(n) if level == 2 else PieceRow([Picture("back", 5.5)] * n, 1) for n in counts
        ]
        rows.append(_cards_left(players, shown, counts))
    own = _cards_left(players, [""] * len(players), [0] * len(players))
    instruction = say("paper.graph_cards" if level == 1 else "paper.graph_tallies")
    return Worksheet("shade", instruction, practice(rows, own))


def _cards_left(players: Sequence[Picture], shown: Sequence[Piece], counts: list[int]) -> PieceRow:
    tallied = len(players) == 4
    rows = list(zip(players, shown, strict=True))
    table = PieceTable((), rows, (11, 30 if tallied else 49), 10)
    return PieceRow(
        [table, Bars(players, counts, 10 if tallied else 7, cell=8.5), _compare(players, counts)], 4
    )


def _compare(players: Sequence[Picture], counts: Sequence[int]) -> Stack:
    """How many more the longest bar has than the shortest. In a blank graph, she chooses."""
    most, fewest = (players[counts.index(end(counts))] for end in (max, min))
    if not any(counts):
        return Stack([PieceRow([players[0], "−", players[1]], 1), Gap()], 2)
    return Stack([PieceRow([most, "−", fewest], 1), Gap(max(counts) - min(counts))], 2)


def _match(rng: Random, most: int, odd: int) -> list[list[int | None]]:
    """Each player's scores. One player goes out in each deal, and no totals tie."""
    while True:
        winners = [between(rng, 0, 2) for _ in range(_DEALS)]
        scores = [
            [0 if out == seat else between(rng, 1, 8) for out in winners] for seat in range(3)
        ]
        totals = set(map(sum, scores))
        if len(totals) == 3 and max(totals) == most and max(total % 2 for total in totals) == odd:
            return [list(row) for row in scores]


def _totals(players: Sequence[Picture], scores: Sequence[Sequence[int | None]]) -> PieceRow:
    totals = [sum(score or 0 for score in row) for row in scores]
    head: list[Piece] = [
        "",
        *(say("paper.deal", number=n + 1) for n in range(_DEALS)),
        say("paper.total"),
    ]
    rows = [
        [player, *(Gap() if n is None else n for n in row), Gap(total if any(totals) else "")]
        for player, row, total in zip(players, scores, totals, strict=True)
    ]
    graph = Bars(players, totals, 8, scale=2, cell=7.6)
    return PieceRow(
        [PieceTable(head, rows, (11, 16, 16, 16, 12), 12), graph, _compare(players, totals)], 1.5
    )
