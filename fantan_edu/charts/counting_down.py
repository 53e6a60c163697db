"""Lesson 04: hops going down the staircase, and mirrored with hops going up."""

from matplotlib.axes import Axes

from fantan_edu.charts.colours import INK
from fantan_edu.charts.counting import TOP, draw_hops, hops_one_way, staircase
from fantan_edu.charts.style import counted, describe
from fantan_edu.engine.rules import check_number


def hops_down(start: int = 10, hops: int = 2, ax: Axes | None = None) -> Axes:
    """The cards landed on when counting back from `start`."""
    start = check_number("start", start, 1, TOP)
    hops = check_number("hops", hops, 0, start - 1)
    return hops_one_way(ax, start, range(start - 1, start - hops - 1, -1), "down")


def mirror_hops(hops: int = 1, start: int = 7, ax: Axes | None = None) -> Axes:
    """The same number of hops both ways from `start`."""
    start = check_number("start", start, 1, TOP)
    hops = check_number("hops", hops, 0, min(start - 1, TOP - start))
    low, high = start - hops, start + hops
    ax = staircase(ax, start, range(low, high + 1))
    ax.axvline(start, color=INK, lw=1.5, ls=(0, (4, 4)), zorder=0)
    draw_hops(ax, start, low)
    draw_hops(ax, start, high)
    title = f"{counted(hops, 'hop')} each way from {start}"
    return describe(ax, title, f"A staircase of cards. {title}: down to {low}, and up to {high}.")
