"""How easily luck alone would give a result."""

from collections.abc import Sequence
from functools import lru_cache
from math import exp, lgamma, log

from fantan_edu.records.attempts import Attempt

_CHANCE_IF_UNKNOWN = 1 / 3
# However many answers there are, a guesser favours a few of them.
_LEAST_CHANCE = 1 / 4


@lru_cache(maxsize=4096)
def at_least(hits: int, tries: int, chance: float) -> float:
    """The probability of this many hits or more, when each try has this chance."""
    if hits <= 0 or chance >= 1:
        return 1.0
    if chance <= 0:
        return 0.0
    hit, miss, orders = log(chance), log(1 - chance), lgamma(tries + 1)
    return sum(
        exp(orders - lgamma(k + 1) - lgamma(tries - k + 1) + k * hit + (tries - k) * miss)
        for k in range(hits, tries + 1)
    )


def at_most(hits: int, tries: int, chance: float) -> float:
    """The probability of this many hits or fewer."""
    return at_least(tries - hits, tries, 1 - chance)


def chance_of_right(attempt: Attempt) -> float:
    """How often a guess would be right at this step."""
    if attempt.choices <= 0:
        return _CHANCE_IF_UNKNOWN
    if attempt.right_choices >= attempt.choices:
        return 1.0
    return max(attempt.right_choices / attempt.choices, _LEAST_CHANCE)


def usual_chance(attempts: Sequence[Attempt]) -> float:
    """How often a guess would be right, over these steps."""
    return sum(map(chance_of_right, attempts)) / len(attempts)
