"""Lesson 07 on paper: bar graphs from cards, from tallies and from a match's totals."""

from collections.abc import Sequence
from itertools import product
from random import Random

from fantan_edu.engine import Game, Rules
from fantan_edu.engine.chance import between, shuffled
from fantan_edu.players.playing import played_out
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
from fantan_edu.tutor.phrases import say, say_in_context

_PLAYERS = ("cat", "fish", "rabbit", "snail")
_DEALS = 3
_BACK, _MOST_BACKS = 5.7, 7


def worksheet(level: int, rng: Random) -> Worksheet:
    players = [Picture(name, 9) for name in _PLAYERS[: 4 if level == 2 else 3]]
    if level == 3:
        # Even totals first, and then odd ones, which end half way along a square.
        matches = [_match(rng, most, odd) for most, odd in ((8, 0), (12, 0), (15, 1))]
        rows = [_totals(players, scores) for scores in matches]
        own = _totals(players, [[None] * _DEALS] * len(players))
        return Worksheet(
            "shade",
            say(
                "Add each player's scores. Shade one square for every 2. The lowest total wins: "
                "how many more has the highest? Last, make your own."
            ),
            practice(rows, own),
        )
    rows = []
    for most in (3, between(rng, 4, 5), 6, 7) if level == 1 else (between(rng, 5, 6), 7, 8):
        counts = _deal_leaving(rng, len(players), most, least=between(rng, 1, min(most // 2, 3)))
        rows.append(_cards_left(players, [_left(n, level == 2) for n in counts], counts))
    own = _cards_left(players, [""] * len(players), [0] * len(players))
    instruction = (
        say(
            "The star marks the winner, who has no cards left. Shade one square for each card "
            "left. Then compare two bars. Last, make up your own game."
        )
        if level == 1
        else say(
            "Each tally mark is a card left. The star marks the winner. "
            "Shade one square for each mark. Then compare two bars. Last, make up your own game."
        )
    )
    return Worksheet("shade", instruction, practice(rows, own))


def _played(rng: Random, players: int, dealer: int) -> tuple[int, ...]:
    """The scores of a little game that the computer plays out.

    A fair shuffle seldom leaves enough cards to graph, so some hands lean to the rows' ends.
    """
    rules, lean = Rules.little(players), rng.random()
    deck = sorted(
        rules.deck(players),
        key=lambda card: rng.random() + lean * rules.row.hops(rules.start, card.rank),
    )
    size = len(deck) // players
    hands = shuffled(rng, (deck[first : first + size] for first in range(0, len(deck), size)))
    return played_out(Game.from_hands(hands, rules, dealer), rng=rng).scores


def _deal_leaving(rng: Random, players: int, most: int, least: int) -> tuple[int, ...]:
    """A deal whose highest score is `most`, and whose next is lower but at least `least`."""
    while True:
        scores = _played(rng, players, dealer=players - 1)
        *_, second, highest = sorted(scores)
        if least <= second < highest == most:
            return scores


def _left(count: int, tallied: bool) -> Piece:
    if not count:
        return Picture("star", 8)
    if tallied:
        return Tally(count)
    # The space after the cards keeps every player's first card in one column.
    cards = PieceRow([Picture("back", _BACK - 0.7)] * count, 0.7)
    return PieceRow([cards, ""], (_MOST_BACKS - count) * _BACK)


def _cards_left(
    players: Sequence[Picture], shown: Sequence[Piece], counts: Sequence[int]
) -> PieceRow:
    tallied = len(players) == 4
    rows = list(zip(players, shown, strict=True))
    table = PieceTable((), rows, (11, 26 if tallied else 42), 10)
    graph = Bars(players, counts, 9 if tallied else _MOST_BACKS, cell=8)
    return PieceRow([table, graph, _how_many_more(players, counts)], 4)


def _how_many_more(players: Sequence[Picture], counts: Sequence[int]) -> Stack:
    """The longest bar less the next, with a box for each. In a blank graph, she chooses."""
    labels: Sequence[Piece] = ["", ""]
    answers: Sequence[int | str] = ["", "", ""]
    if any(counts):
        *_, fewer, most = sorted(counts)
        labels = [players[counts.index(count)] for count in (most, fewer)]
        answers = [most, fewer, most - fewer]
    first, second, result = (Gap(answer, 11) for answer in answers)
    parts: list[Piece] = [first, "−", second, "=", result]
    columns = zip([labels[0], "", labels[1], "", ""], parts, strict=True)
    # An empty label is 4 mm shorter than a picture, so a wider gap keeps the boxes level.
    equation = PieceRow([Stack([label, part], 1 if label else 5) for label, part in columns], 0.3)
    return Stack([say("How many more?"), equation], 1)


def _compare(players: Sequence[Picture], counts: Sequence[int]) -> Stack:
    """How many more the highest total is than the lowest. In a blank graph, she chooses."""
    most, fewest = (players[counts.index(end(counts))] for end in (max, min))
    if not any(counts):
        return Stack([PieceRow([Gap("", 9), "−", Gap("", 9)], 1), Gap()], 2)
    return Stack([PieceRow([most, "−", fewest], 1), Gap(max(counts) - min(counts))], 2)


def _match(rng: Random, most: int, odd: int) -> list[tuple[int, ...]]:
    """Each player's scores, when everyone has dealt once. No totals tie, and none is 0."""
    dealt: list[list[tuple[int, ...]]] = [[] for _ in range(_DEALS)]
    while True:
        for number, deals in enumerate(dealt):
            deals.append(_played(rng, _DEALS, dealer=(number - 1) % _DEALS))
        for match in product(*dealt):
            scores = list(zip(*match, strict=True))
            totals = set(map(sum, scores)) - {0}
            if len(totals) == _DEALS and max(totals) == most and max(n % 2 for n in totals) == odd:
                return scores


def _totals(players: Sequence[Picture], scores: Sequence[Sequence[int | None]]) -> PieceRow:
    totals = [sum(score or 0 for score in row) for row in scores]
    head: list[Piece] = [
        "",
        *(say_in_context("on a score sheet", "Deal {number}", number=n + 1) for n in range(_DEALS)),
        say("Total"),
    ]
    rows = [
        [player, *(Gap() if n is None else n for n in row), Gap(total if any(totals) else "")]
        for player, row, total in zip(players, scores, totals, strict=True)
    ]
    graph = Bars(players, totals, 8, scale=2, cell=7.6)
    return PieceRow(
        [PieceTable(head, rows, (11, 16.5, 16.5, 16.5, 12), 12), graph, _compare(players, totals)],
        2.5,
    )
