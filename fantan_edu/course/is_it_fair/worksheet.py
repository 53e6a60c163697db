"""Lesson 13 on paper: plot what luck does, say how rare a result is, and draw error bars."""

from random import Random

from fantan_edu.engine.chance import between, pick, shuffled
from fantan_edu.practice.paper import (
    Gap,
    NumberLine,
    Piece,
    PieceRow,
    PieceTable,
    SheetItem,
    Stack,
    Worksheet,
)
from fantan_edu.tutor.old_keys import say_key
from fantan_edu.tutor.phrases import Phrase, say

_GAMES, _PLAYERS = 20, 4
_WINS = range(16)
_RARE = 5  # percent


def worksheet(level: int, rng: Random) -> Worksheet:
    items = {1: _plotting, 2: _rarity, 3: _error_bars}[level](rng)
    own = SheetItem(ask=_say(f"own_{level}"), reason="", role="own")
    return Worksheet("write", _say(f"level_{level}"), [*items, own])


def _say(name: str, **values: object) -> Phrase:
    return say_key(f"fair_sheet.{name}", **values)


def _samples(rng: Random, count: int, tallest: int) -> list[int]:
    """One player's wins in fair games, drawn again if the plot would not fit the page."""
    while True:
        wins = [sum(rng.random() < 1 / _PLAYERS for _ in range(_GAMES)) for _ in range(count)]
        if max(map(wins.count, wins)) <= tallest and 8 <= max(wins) <= 10:
            return wins


def _plotting(rng: Random) -> list[SheetItem]:
    wins = _samples(rng, 16, 5)
    usual, strange = pick(rng, (6, 7)), between(rng, 14, 15)
    spread = {"low": min(wins), "high": max(wins)}
    return [
        SheetItem(
            NumberLine(_WINS, plotted=(4, 6, 4)), _say("plot", wins=[4, 6, 4]), role="worked"
        ),
        SheetItem(NumberLine(_WINS, plotted=wins), _say("plot", wins=wins)),
        SheetItem(ask=_say("judge", wins=usual), reason=_say("luck_key", wins=usual, **spread)),
        SheetItem(ask=_say("judge", wins=strange), reason=_say("real_key", wins=strange, **spread)),
    ]


def _rarity(rng: Random) -> list[SheetItem]:
    wins = _samples(rng, 50, 13)
    results = [*sorted(shuffled(rng, (5, 6, 8))[:2]), *shuffled(rng, (9, 10))[:1], 12]

    def table(results: list[int]) -> PieceTable:
        rows: list[list[Piece]] = []
        for result in results:
            count = sum(sample >= result for sample in wins)
            percent = 100 * count // len(wins)
            verdict = say("Yes") if percent < _RARE else say("No")
            rows.append([result, Gap(count), Gap(f"{percent}%"), Gap(verdict)])
        head = [_say(name) for name in ("result", "as_many", "percent", "rare")]
        return PieceTable(head, rows, (28, 56, 40, 50), 8)

    return [
        SheetItem(Stack([NumberLine(_WINS, wins), table([7])]), role="worked"),
        SheetItem(table(results)),
        SheetItem(ask=_say("proof"), reason=_say("proof_key")),
    ]


def _error_bars(rng: Random) -> list[SheetItem]:
    # For a share near a quarter, two standard errors come to about 87 / √games points.
    sizes = [(300, 5), (500, 4), (800, 3), (2000, 2)]
    items: list[SheetItem] = []
    for (games, reach), real in zip(
        sizes, [False, *shuffled(rng, (True, True, False))], strict=True
    ):
        away = reach + between(rng, 1, 2) if real else between(rng, 1, reach - 1)
        share = 25 + away * pick(rng, (-1, 1))
        ask = _say("won", wins=games * share // 100, games=games, reach=reach)
        verdict = Gap(say("No") if real else say("Yes"), 14)
        answers = PieceRow([_say("share"), Gap(f"{share}%", 14), _say("could_be_luck"), verdict])
        line = NumberLine(range(15, 36), bar=(share - reach, share + reach))
        items.append(SheetItem(Stack([line, answers], 2), ask, role="to do" if items else "worked"))
    return items
