"""The rules to try, what is measured, and error bars for an average and for a difference."""

from collections import Counter
from collections.abc import Iterable, Mapping
from itertools import islice
from math import hypot, sqrt
from typing import NamedTuple

from fantan_edu.engine import Rules
from fantan_edu.players import contests, easy
from fantan_edu.players.playing import computer_move
from fantan_edu.practice.experiment import check_counts
from fantan_edu.tutor.numerals import decimal
from fantan_edu.tutor.phrases import Phrase, say

PLAYERS = 4
HOUSE_RULES = {
    "wrap": Rules(wrap=True),
    "aces": Rules(aces="high"),
    "passes": Rules(passes=3),
    "pips": Rules(scoring="pips"),
}
MEASURES = ("turns", "stuck", "lead")
FEWEST_GAMES = 50  # with fewer, two standard errors are too short for a 95% error bar

Pairs = Iterable[tuple[int, int]]


class Average(NamedTuple):
    """An average, and how far its error bar reaches on each side.

    >>> Average(55, 4).minus(Average(52, 3))
    Average(value=3, reach=5.0)
    """

    value: float
    reach: float

    @staticmethod
    def of(tally: Counter[int]) -> "Average":
        """From how many games gave each number."""
        games = tally.total()
        mean = sum(number * count for number, count in tally.items()) / games
        squares = sum((number - mean) ** 2 * count for number, count in tally.items())
        return Average(mean, 2 * sqrt(squares / (games - 1) / games))

    def minus(self, other: "Average") -> "Average":
        """The difference from an average of other games."""
        return Average(self.value - other.value, hypot(self.reach, other.reach))

    @property
    def verdict(self) -> str:
        """For a difference: "more", "less", or "unclear" if its error bar reaches zero."""
        if abs(self.value) <= self.reach:
            return "unclear"
        return "more" if self.value > 0 else "less"

    def written(self, sign: str = "", with_reach: bool = True) -> Phrase | str:
        """`52.21 ± 0.20`, to a precision that suits the reach. A `sign` of "+" is always shown."""
        places = 1 if self.reach >= 1 else 2
        value, reach = decimal(self.value, places, sign), decimal(self.reach, places)
        # Translators: An average, and how far its error bar reaches on each side.
        return say("{value} ± {reach}", value=value, reach=reach) if with_reach else value


def lead(winner: int | None) -> int:
    """One game's part in the first seat's lead over the last, in wins for each 100 games."""
    if winner == 0:
        return 100
    return -100 if winner == PLAYERS - 1 else 0


class RuleSample:
    """Games of random play under one set of rules, tallied by each measure."""

    def __init__(self, rules: Rules, seed: int, stored: Mapping[str, Pairs] | None = None) -> None:
        self.tallies = {it: Counter(dict(stored[it] if stored else ())) for it in MEASURES}
        if len({check_counts(tally.values()) for tally in self.tallies.values()}) > 1:
            raise ValueError("the tallies are of different games")
        self._deals = contests.deals(PLAYERS, rules, seed, skip=self.games)

    def record(self) -> dict[str, list[list[int]]]:
        """Each measure's numbers, with how many games gave each."""
        return {measure: [*map(list, tally.items())] for measure, tally in self.tallies.items()}

    @property
    def games(self) -> int:
        return self.tallies["turns"].total()

    def play(self, games: int) -> None:
        """Add some games."""
        for dealt, rng in islice(self._deals, games):
            game, stuck = dealt, 0
            while not game.over:
                stuck += not game.legal_moves()[0].cards
                game = game.play(computer_move(game, easy, rng))
            self.tallies["turns"][len(game.moves)] += 1
            self.tallies["stuck"][stuck] += 1
            self.tallies["lead"][lead(game.winner)] += 1
