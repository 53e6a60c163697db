"""Seeded chance that comes out the same on every Python and in the browser.

Python promises that only of `Random.random()`, so everything here is built on it.
"""

from collections.abc import Iterable, Sequence
from random import Random, SystemRandom
from typing import TypeVar

T = TypeVar("T")


def between(rng: Random, low: int, high: int) -> int:
    """A whole number from `low` to `high`, both included."""
    return low + int(rng.random() * (high - low + 1))


def pick(rng: Random, choices: Sequence[T]) -> T:
    """One of the choices."""
    return choices[int(rng.random() * len(choices))]


def shuffled(rng: Random, things: Iterable[T]) -> list[T]:
    """The things in a new order (Fisher–Yates)."""
    order = list(things)
    for last in range(len(order) - 1, 0, -1):
        other = int(rng.random() * (last + 1))
        order[last], order[other] = order[other], order[last]
    return order


def fresh_seed(digits: int = 6) -> int:
    """An unpredictable seed, short enough for a deal code."""
    return SystemRandom().randrange(10**digits)
