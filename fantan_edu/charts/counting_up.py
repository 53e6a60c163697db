"""Lesson 03: numbered hops going up the staircase."""

from matplotlib.axes import Axes

from fantan_edu.charts.counting import TOP, hops_one_way
from fantan_edu.engine.rules import check_number
from fantan_edu.tutor.phrases import (
    say_plural,
)


def hops_up(start: int = 3, hops: int = 2, ax: Axes | None = None) -> Axes:
    """The cards landed on when counting on from `start`."""
    start = check_number("start", start, 1, TOP)
    hops = check_number("hops", hops, 0, TOP - start)
    title = say_plural(
        "{count} hop up from {start}", "{count} hops up from {start}", count=hops, start=start
    )
    return hops_one_way(ax, start, range(start + 1, start + hops + 1), title)
