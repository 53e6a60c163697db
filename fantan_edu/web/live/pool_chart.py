"""Where everything goes on the chart of a class's experiment. Its panels share one upright axis."""

from collections import defaultdict
from collections.abc import Iterable, Sequence
from itertools import count
from math import ceil, floor, log10
from typing import NamedTuple

from fantan_edu.practice.pooled import FIRST_FEW
from fantan_edu.web.live.pool_results import Point

WIDTH, HEIGHT = 1248, 490
TOP, BOTTOM = 100, 430  # of the axis
_RADII = (11, 9, 7, 6, 5)  # A dot is as large as its crowd allows.
_GOLDEN_RATIO = 1.618034
_MOST_STEPS = 6
_FEWEST_DECADES = 2


class ChartPanel(NamedTuple):
    left: float
    width: float

    @property
    def middle(self) -> float:
        return self.left + self.width / 2

    @property
    def right(self) -> float:
        return self.left + self.width


GUESSES, FIRSTS, WHOLES, TOTAL = (
    ChartPanel(0, 240),
    ChartPanel(320, 250),
    ChartPanel(580, 250),
    ChartPanel(840, 408),
)


class Dot(NamedTuple):
    x: float
    y: float
    radius: float


class Axis(NamedTuple):
    """The upright axis, by the values that are marked on it."""

    marks: list[float]

    @staticmethod
    def for_shares(values: Iterable[float]) -> "Axis":
        """From 0% to at least 60%, as in the lessons' charts."""
        top = max(60, 20 * ceil(max(values, default=0) / 20))
        return Axis([*range(0, top + 1, 10 if top == 60 else 20)])

    @staticmethod
    def for_differences(values: Iterable[float]) -> "Axis":
        """Round numbers that take in these and zero.

        >>> Axis.for_differences([-3.2, 0.5]).marks
        [-4, -3, -2, -1, 0, 1]
        """
        low, *_, high = sorted([-1, 1, *values])
        steps = (digit * 10**power for power in count() for digit in (1, 2, 5))
        spans = (range(floor(low / it) * it, ceil(high / it) * it + 1, it) for it in steps)
        return Axis([*next(span for span in spans if len(span) <= _MOST_STEPS + 1)])

    def y(self, value: float) -> float:
        low, high = self.marks[0], self.marks[-1]
        return round(BOTTOM - (BOTTOM - TOP) * (value - low) / (high - low), 1)

    def heights(self, values: Iterable[float]) -> list[float]:
        return [*map(self.y, values)]


class SizeAxis(NamedTuple):
    """The total's level axis, on which each mark is ten times the one before."""

    marks: list[int]

    @staticmethod
    def up_to(size: int) -> "SizeAxis":
        decades = max(_FEWEST_DECADES, ceil(log10(size / FIRST_FEW)))
        return SizeAxis([FIRST_FEW * 10**power for power in range(decades + 1)])

    def x(self, size: int) -> float:
        along = log10(max(size, FIRST_FEW) / FIRST_FEW) / (len(self.marks) - 1)
        return round(TOTAL.left + 20 + (TOTAL.width - 70) * along, 1)

    def line(self, points: Sequence[Point], axis: Axis) -> str:
        """The points of an SVG polyline."""
        return " ".join(f"{self.x(point.size)},{axis.y(point.value)}" for point in points)


def dots_at(heights: Sequence[float], panel: ChartPanel) -> list[Dot]:
    """A dot at each height. Those that would touch stand side by side, and overlap if they must."""
    room = panel.width - 8
    for radius in _RADII:
        rows = defaultdict(list)
        for y in heights:
            rows[round(y / (2 * radius))].append(y)
        if all(2 * radius * len(row) <= room for row in rows.values()):
            break
    dots = []
    for row in rows.values():
        gap = min(2 * radius, (room - 2 * radius) / max(1, len(row) - 1))
        first = panel.middle - gap * (len(row) - 1) / 2
        # A row that rose from left to right would look like a trend.
        mixed = sorted(enumerate(row), key=lambda dot: dot[0] * _GOLDEN_RATIO % 1)
        dots += [Dot(round(first + gap * at, 1), y, radius) for at, (_, y) in enumerate(mixed)]
    return dots


def piles(counts: Sequence[int], panel: ChartPanel) -> list[tuple[float, list[Dot]]]:
    """Heaps of dots, one above another from the bottom up, each with the height of its label."""
    height, label = (BOTTOM - TOP + 24) / len(counts), 34
    for radius in _RADII:
        across = int((panel.width - 16) / (2 * radius))
        if 2 * radius * ceil(max(counts) / across) <= height - label:
            break
    heaps = []
    for at, size in enumerate(counts):
        top = BOTTOM + 12 - height * (at + 1)
        places = (divmod(number, across) for number in range(size))
        x, y = panel.left + 8 + radius, top + label + radius
        dots = [Dot(x + 2 * radius * at, y + 2 * radius * row, radius) for row, at in places]
        heaps.append((top + label - 8, dots))
    return heaps
