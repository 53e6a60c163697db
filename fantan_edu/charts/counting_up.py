"""Lesson 03: numbered hops going up the staircase."""

from matplotlib.axes import Axes

from fantan_edu.charts.counting import TOP, draw_hops, hops_text, staircase
from fantan_edu.charts.style import describe
from fantan_edu.engine.rules import check_number


def hops_up(start: int = 3, hops: int = 2, ax: Axes | None = None) -> Axes:
    """The cards landed on when counting on from `start`."""
    start = check_number("start", start, 1, TOP)
    hops = check_number("hops", hops, 0, TOP - start)
    landings = range(start + 1, start + hops + 1)
    ax = staircase(ax, start, landings)
    draw_hops(ax, start, start + hops)
    said = ", ".join(map(str, landings)) or "no other card"
    title = f"{hops_text(hops)} up from {start}"
    return describe(ax, title, f"A staircase of cards. {title}, landing on {said}.")
