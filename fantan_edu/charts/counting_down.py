"""Lesson 04: hops going down the staircase, and mirrored with hops going up."""

from matplotlib.axes import Axes

from fantan_edu.charts.counting import TOP, draw_hops, hops_text, staircase
from fantan_edu.charts.style import INK, describe
from fantan_edu.engine.rules import check_number


def hops_down(start: int = 10, hops: int = 2, ax: Axes | None = None) -> Axes:
    """The cards landed on when counting back from `start`."""
    start = check_number("start", start, 1, TOP)
    hops = check_number("hops", hops, 0, start - 1)
    landings = range(start - 1, start - hops - 1, -1)
    ax = staircase(ax, start, landings)
    draw_hops(ax, start, start - hops)
    said = ", ".join(map(str, landings)) or "no other card"
    title = f"{hops_text(hops)} down from {start}"
    return describe(ax, title, f"A staircase of cards. {title}, landing on {said}.")


def mirror_hops(hops: int = 1, start: int = 7, ax: Axes | None = None) -> Axes:
    """The same number of hops both ways from `start`."""
    start = check_number("start", start, 1, TOP)
    hops = check_number("hops", hops, 0, min(start - 1, TOP - start))
    low, high = start - hops, start + hops
    ax = staircase(ax, start, range(low, high + 1))
    ax.axvline(start, color=INK, lw=1.5, ls=(0, (4, 4)), zorder=0)
    draw_hops(ax, start, low)
    draw_hops(ax, start, high)
    title = f"{hops_text(hops)} each way from {start}"
    return describe(ax, title, f"A staircase of cards. {title}: down to {low}, and up to {high}.")
