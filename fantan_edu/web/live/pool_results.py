"""A class's samples, added up. Nothing here tells whose a number is, or which go together."""

from collections.abc import Sequence
from itertools import pairwise
from typing import NamedTuple

from fantan_edu.course.class_questions import ClassQuestion, Sample
from fantan_edu.practice.pooled import FIRST_FEW

_LEAST_GROWTH = 1.02  # from one point of the running total to the next


class Point(NamedTuple):
    """The class's result after so many deals or games."""

    size: int
    value: float


class PoolResults(NamedTuple):
    """The children's guesses and samples for one run of a class's experiment.

    Each list of numbers has one for each child, and is sorted.

    `firsts` are the results of everyone's first few, and `wholes` those of her whole sample.
    """

    firsts: list[float]
    wholes: list[float]
    sizes: list[int]
    running: list[Point]
    error_bar: tuple[float, float] | None

    @property
    def total(self) -> Point:
        return self.running[-1]


def add_up(question: ClassQuestion, samples: Sequence[Sample], measure: int) -> PoolResults | None:
    """The results in one measure; None if nobody has dealt or played yet."""
    samples = [sample for sample in samples if sample.tallies]
    if not samples:
        return None
    firsts = [tally for sample in samples for tally in sample.tallies if tally.size == FIRST_FEW]
    wholes = [sample.tallies[-1] for sample in samples]
    return PoolResults(
        firsts=sorted(tally.totals[measure] / tally.size for tally in firsts),
        wholes=sorted(tally.totals[measure] / tally.size for tally in wholes),
        sizes=sorted(tally.size for tally in wholes),
        running=_running_total(samples, measure),
        error_bar=question.error_bar(samples, measure),
    )


def _running_total(samples: Sequence[Sample], measure: int) -> list[Point]:
    """The class's result as it grew, with every deal or game weighing the same."""
    batches = []
    for sample in samples:
        so_far = [(tally.at, tally.size, tally.totals[measure]) for tally in sample.tallies]
        for (_, size_before, before), (at, size, total) in pairwise([(0, 0, 0), *so_far]):
            batches.append((at, size - size_before, total - before))
    points: list[Point] = []
    size = total = 0
    for _, more, added in sorted(batches):
        size, total = size + more, total + added
        if len(points) > 1 and points[-1].size < _LEAST_GROWTH * points[-2].size:
            points.pop()
        points.append(Point(size, total / size))
    return points
