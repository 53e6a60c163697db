"""Lesson 04: hops going down the staircase, and mirrored with hops going up."""

from matplotlib.axes import Axes

from fantan_edu.charts.alt_text import titled
from fantan_edu.charts.colours import INK
from fantan_edu.charts.counting import A_STAIRCASE, TOP, draw_hops, hops_one_way, staircase
from fantan_edu.charts.style import describe
from fantan_edu.engine.rules import check_number
from fantan_edu.tutor.phrases import (
    say,
    say_plural,
)


def hops_down(start: int = 10, hops: int = 2, ax: Axes | None = None) -> Axes:
    """The cards landed on when counting back from `start`."""
    start = check_number("start", start, 1, TOP)
    hops = check_number("hops", hops, 0, start - 1)
    title = say_plural(
        "{count} hop down from {start}", "{count} hops down from {start}", count=hops, start=start
    )
    return hops_one_way(ax, start, range(start - 1, start - hops - 1, -1), title)


def mirror_hops(hops: int = 1, start: int = 7, ax: Axes | None = None) -> Axes:
    """The same number of hops both ways from `start`."""
    start = check_number("start", start, 1, TOP)
    hops = check_number("hops", hops, 0, min(start - 1, TOP - start))
    low, high = start - hops, start + hops
    ax = staircase(ax, start, range(low, high + 1))
    ax.axvline(start, color=INK, lw=1.5, ls=(0, (4, 4)), zorder=0)
    draw_hops(ax, start, low)
    draw_hops(ax, start, high)
    title = say_plural(
        "{count} hop each way from {start}",
        "{count} hops each way from {start}",
        count=hops,
        start=start,
    )
    ends = say("The hops go down to {low}, and up to {high}.", low=low, high=high)
    return describe(ax, title, A_STAIRCASE + titled(title) + ends)
