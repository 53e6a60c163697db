"""Lesson 07 on paper, for older children: totals of pips on graphs scaled in fives and tens."""

from collections.abc import Sequence
from itertools import product
from random import Random

from fantan_edu.engine import Game, Rules
from fantan_edu.engine.chance import between
from fantan_edu.players.playing import played_out
from fantan_edu.practice.paper import (
    Bars,
    Gap,
    Picture,
    Piece,
    PieceRow,
    PieceTable,
    SheetItem,
    Worksheet,
)
from fantan_edu.tutor.phrases import say, say_in_context, say_plural
from fantan_edu.tutor.picture_names import PICTURE_NAMES

TITLE = say("Graphs with a scale")
_PLAYERS = ("fox", "owl", "cat", "fish")
_RULES = Rules(scoring="pips")
_SQUARES = 10

Scores = Sequence[tuple[int, ...]]  # everyone's score in each deal


def worksheet(rng: Random) -> Worksheet:
    example, fives, tens = _match(rng, 3, 5), _match(rng, 3, 5), _match(rng, 4, 10)
    items = [
        SheetItem(_graph(example, 5), role="worked"),
        SheetItem(
            _graph(fives, 5),
            say_plural(
                "One square stands for {count} point.",
                "One square stands for {count} points.",
                count=5,
            ),
        ),
        SheetItem(_one_step(_totals(fives))),
        SheetItem(
            _graph(tens, 10),
            say_plural(
                "One square stands for {count} point.",
                "One square stands for {count} points.",
                count=10,
            ),
        ),
        SheetItem(_two_steps(_totals(tens))),
        SheetItem(
            ask=say("Make up a question about one of your graphs, and answer it."),
            reason="",
            role="own",
        ),
    ]
    return Worksheet(
        "shade",
        say(
            "Add each player's points. Shade a bar for each total, and look carefully at the "
            "scale. Then use each graph to answer the question under it."
        ),
        items,
    )


def _totals(scores: Scores) -> list[int]:
    return [sum(own) for own in zip(*scores, strict=True)]


def _match(rng: Random, deals: int, scale: int) -> Scores:
    """Real deals, one by each dealer in turn, whose totals are different multiples of five.

    Such totals are rare, so each new deal is tried with every mixture of the others' old ones.
    """
    played: list[list[tuple[int, ...]]] = [[] for _ in range(deals)]
    while True:
        for dealer in range(deals):
            game = Game.deal(len(_PLAYERS), _RULES, seed=between(rng, 0, 10**6), dealer=dealer)
            new = played_out(game, rng=rng).scores
            played[dealer].append(new)
            for scores in product(*played[:dealer], [new], *played[dealer + 1 :]):
                if _suits_the_graph(_totals(scores), scale * _SQUARES):
                    return scores


def _suits_the_graph(totals: list[int], most: int) -> bool:
    different = {total for total in totals if total and total % 5 == 0}
    return len(different) == len(totals) and most / 2 < max(totals) <= most


def _graph(scores: Scores, scale: int) -> PieceRow:
    players, totals = [Picture(name, 6.5) for name in _PLAYERS], _totals(scores)
    deals = [
        say_in_context("on a score sheet", "Deal {number}", number=n + 1)
        for n in range(len(scores))
    ]
    rows: list[list[Piece]] = [
        [player, *own, Gap(total)]
        for player, total, *own in zip(players, totals, *scores, strict=True)
    ]
    table = PieceTable(["", *deals, say("Total")], rows, [10, *[16] * len(scores), 13], 8.5)
    return PieceRow([table, Bars(players, totals, _SQUARES, scale, 7.5)], 3)


def _one_step(totals: list[int]) -> PieceRow:
    low, _, _, high = sorted(zip(totals, _PLAYERS, strict=True))
    # Translators: {low} and {high} are names, such as Fox.
    asked = say(
        "How many fewer points does {low} have than {high}?",
        low=PICTURE_NAMES[low[1]],
        high=PICTURE_NAMES[high[1]],
    )
    return PieceRow([asked, Gap(high[0] - low[0], 11)], 4)


def _two_steps(totals: list[int]) -> PieceRow:
    _, low, middle, high = sorted(zip(totals, _PLAYERS, strict=True))
    first, second, other = (PICTURE_NAMES[name] for _, name in (low, high, middle))
    # Translators: All three values are names, such as Fox.
    asked = say(
        "How many more points do {first} and {second} have together than {other}?",
        first=first,
        second=second,
        other=other,
    )
    return PieceRow([asked, Gap(low[0] + high[0] - middle[0], 11)], 4)
