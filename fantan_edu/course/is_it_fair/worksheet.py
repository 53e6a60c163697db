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
from fantan_edu.tutor.phrases import say, say_plural

_GAMES, _PLAYERS = 20, 4
_WINS = range(16)
_RARE = 5  # percent
_INSTRUCTIONS = {
    1: say(
        "How far can luck go? Four equal players play 20 fair games, and we count one player's "
        "wins. Then they do it again, and again."
    ),
    2: say(
        "How rare is a result? Each of the 50 dots is one player's wins in 20 fair games for "
        "four. Count the dots that did at least as well as each result."
    ),
    3: say(
        "Among four players, a fair share is 25%. Work out each share, mark it, and draw its "
        "error bar. If the bar reaches 25, the difference could easily be luck."
    ),
}
_OWN_TASKS = {
    1: say("Make up a result that would leave you unsure. What would you do next?"),
    2: say('Choose your own line for "rare". What goes wrong if it is too strict, or too easy?'),
    3: say("Make up two results with the same share, of which only one could easily be luck."),
}


def worksheet(level: int, rng: Random) -> Worksheet:
    items = {1: _plotting, 2: _rarity, 3: _error_bars}[level](rng)
    own = SheetItem(ask=_OWN_TASKS[level], reason="", role="own")
    return Worksheet("write", _INSTRUCTIONS[level], [*items, own])


def _samples(rng: Random, count: int, tallest: int) -> list[int]:
    """One player's wins in fair games, drawn again if the plot would not fit the page."""
    while True:
        wins = [sum(rng.random() < 1 / _PLAYERS for _ in range(_GAMES)) for _ in range(count)]
        if max(map(wins.count, wins)) <= tallest and 8 <= max(wins) <= 10:
            return wins


def _plotting(rng: Random) -> list[SheetItem]:
    wins = _samples(rng, 16, 5)
    usual, strange = pick(rng, (6, 7)), between(rng, 14, 15)
    # Translators: {wins} is a list of numbers.
    plot = say("Draw a dot for each number of wins: {wins}.")
    judge = say(
        "Under a new rule, a player wins {wins} of 20. Could that easily be luck? Use your plot."
    )
    luck = say(
        "Yes. Luck alone gave from {low} to {high}, and {wins} is among those.",
        wins=usual,
        low=min(wins),
        high=max(wins),
    )
    real = say(
        "No. Luck alone gave from {low} to {high}, and {wins} is far beyond.",
        wins=strange,
        low=min(wins),
        high=max(wins),
    )
    return [
        SheetItem(NumberLine(_WINS, plotted=(4, 6, 4)), plot.fill(wins=[4, 6, 4]), role="worked"),
        SheetItem(NumberLine(_WINS, plotted=wins), plot.fill(wins=wins)),
        SheetItem(ask=judge.fill(wins=usual), reason=luck),
        SheetItem(ask=judge.fill(wins=strange), reason=real),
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
        head = [
            say("Wins"),
            say("Dots at this number or more"),
            say("Percent of dots"),
            say("Rare (under 5%)?"),
        ]
        return PieceTable(head, rows, (28, 56, 40, 50), 8)

    return [
        SheetItem(Stack([NumberLine(_WINS, wins), table([7])]), role="worked"),
        SheetItem(table(results)),
        SheetItem(
            ask=say("Does a rare result prove that a game is unfair? What would you do next?"),
            reason=say(
                "No: rare things happen in fair games too. "
                "Play many more games, and see whether it lasts."
            ),
        ),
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
        won = say_plural(
            "{count} win in {games} games.",
            "{count} wins in {games} games.",
            count=games * share // 100,
            games=games,
        )
        ask = won + say_plural(
            "The error bar reaches {count} point each way.",
            "The error bar reaches {count} points each way.",
            count=reach,
        )
        verdict = Gap(say("No") if real else say("Yes"), 14)
        # Translators: Beside a gap for the percentage of games won.
        label = say("Share")
        answers = PieceRow([label, Gap(f"{share}%", 14), say("Could it easily be luck?"), verdict])
        line = NumberLine(range(15, 36), bar=(share - reach, share + reach))
        items.append(SheetItem(Stack([line, answers], 2), ask, role="to do" if items else "worked"))
    return items
