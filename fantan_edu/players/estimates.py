"""A share of wins, with the error bar that says how far to trust it."""

from collections.abc import Sequence
from math import sqrt
from typing import NamedTuple

_Z = 1.96  # standard errors in a 95% interval


class Estimate(NamedTuple):
    """Wins out of games. In 95 experiments of 100, the true share is from `low` to `high`."""

    wins: int
    games: int
    low: float
    high: float

    @staticmethod
    def of(wins: int, games: int) -> "Estimate":
        """From separate games (the Agresti–Coull interval)."""
        return Estimate(wins, games, *_interval(wins, wins, games))

    @staticmethod
    def by_deal(deals_won: Sequence[int]) -> "Estimate":
        """From deals replayed in every seat: `deals_won[k]` deals brought exactly k wins.

        Replays of one deal are not independent, so the deal is what counts as a sample.
        """
        seats, deals = len(deals_won) - 1, sum(deals_won)
        wins = sum(k * count for k, count in enumerate(deals_won))
        squares = sum(k * k * count for k, count in enumerate(deals_won))
        return Estimate(wins, deals * seats, *_interval(wins / seats, squares / seats**2, deals))

    @property
    def share(self) -> float:
        """The fraction of games won; 0 before any is played."""
        return self.wins / self.games if self.games else 0.0

    def allows(self, share: float) -> bool:
        """Does the error bar reach this share?"""
        return self.low <= share <= self.high

    def beats(self, other: "Estimate") -> bool:
        """Is this error bar wholly above the other?"""
        return self.low > other.high

    def __repr__(self) -> str:
        return f"{self.share:.1%} ({self.low:.1%} to {self.high:.1%})"


def _interval(total: float, squares: float, samples: int) -> tuple[float, float]:
    # About two imagined wins and two imagined losses keep a tiny sample from looking certain.
    pseudo_count = _Z**2 / 2
    count = samples + 2 * pseudo_count
    mean = (total + pseudo_count) / count
    margin = _Z * sqrt(((squares + pseudo_count) / count - mean**2) / count)
    return max(0.0, mean - margin), min(1.0, mean + margin)
