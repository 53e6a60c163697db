"""How easily luck alone would give a result."""

from collections.abc import Sequence
from functools import lru_cache
from math import exp, lgamma, log

from fantan_edu.progress.advice import SLIPS
from fantan_edu.progress.problems import Mistake, ProblemRecord
from fantan_edu.tutor.ladder import Slip

CARELESS_SHARE = 0.05  # of steps, that anyone gets wrong with a stray tap
LEAST_SHARE = 1 / 3  # of a guesser's wrong answers, that may well look like one slip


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


def of_doing_so_well(problems: Sequence[ProblemRecord]) -> float:
    """The chance that a guesser gets as many first answers right."""
    tries, right = sum(p.tries for p in problems), sum(p.right for p in problems)
    return at_least(right, tries, sum(p.chance for p in problems) / max(tries, 1))


def of_doing_so_badly(problems: Sequence[ProblemRecord]) -> float:
    """The chance that a guesser gets as many first answers wrong."""
    tries, wrong = sum(p.tries for p in problems), sum(len(p.mistakes) for p in problems)
    return at_least(wrong, tries, 1 - sum(p.blind_chance for p in problems) / max(tries, 1))


def of_bunching(slip: str, mistakes: Sequence[Mistake]) -> float:
    """The chance that as many of a guesser's wrong answers look like this slip."""
    shares = [mistake.share for mistake in mistakes if mistake.slip == slip]
    return at_least(len(shares), len(mistakes), max(sum(shares) / len(shares), LEAST_SHARE))


def of_carelessness(slip: Slip, problems: Sequence[ProblemRecord]) -> float:
    """The chance that stray taps show this slip in as many of the problems."""
    shares = [m.share for problem in problems for m in problem.mistakes if m.slip == slip]
    steps = SLIPS[slip].occasions or sum(p.tries for p in problems) / len(problems)
    in_one_problem = 1 - (1 - CARELESS_SHARE * sum(shares) / len(shares)) ** steps
    return at_least(sum(p.shows(slip) for p in problems), len(problems), in_one_problem)
