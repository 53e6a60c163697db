"""The staircase of cards that lessons 03 and 04 draw their pictures on."""

from collections.abc import Collection

from matplotlib.axes import Axes
from matplotlib.patches import FancyArrowPatch, Rectangle

from fantan_edu.charts.style import BLUE, GOLD, INK, axes, draw_card
from fantan_edu.engine import Card

TOP = 13
_RISE, _CARD_HEIGHT = 0.3, 1.2
_BLOCK, _LIT = "#dcebe3", {1: "#ffe08f", -1: "#a9d3f2", 0: "#8fc7aa"}


def staircase(ax: Axes | None, start: int, reached: Collection[int], top: int = TOP) -> Axes:
    """Steps from 1 to `top`, with cards on the start and on the ranks reached from it."""
    ax = axes(ax, 8, 4.1, bare=True)
    for rank in range(1, top + 1):
        shown = rank == start or rank in reached
        colour = _LIT[(rank > start) - (rank < start)] if shown else _BLOCK
        for block in range(rank):
            corner = rank - 0.46, block * _RISE
            ax.add_patch(Rectangle(corner, 0.92, _RISE, fc=colour, ec="white", lw=1.5))
        card = Card(rank, "H") if shown else None
        draw_card(ax, card, rank, rank * _RISE + _CARD_HEIGHT / 2, 16)
    ax.set(xlim=(0.4, top + 0.6), ylim=(0, top * _RISE + 2.1))
    return ax


def draw_hops(ax: Axes, start: int, end: int) -> None:
    """A numbered arrow for each hop from one step to another."""
    way = 1 if end > start else -1
    colour = GOLD if way == 1 else BLUE
    for number, rank in enumerate(range(start, end, way), 1):
        tail, head = (
            (step + inward, step * _RISE + _CARD_HEIGHT)
            for step, inward in ((rank, 0.08 * way), (rank + way, -0.08 * way))
        )
        curve = f"arc3,rad={-0.7 * way}"
        arrow = FancyArrowPatch(tail, head, connectionstyle=curve, arrowstyle="-|>", lw=2.2)
        arrow.set(color=colour, mutation_scale=14)
        ax.add_patch(arrow)
        x, y = rank + way / 2 - 0.12, (tail[1] + head[1]) / 2 + 0.68
        badge = {"boxstyle": "circle,pad=0.22", "fc": _LIT[way], "ec": "none"}
        ax.text(x, y, str(number), size=12, weight="bold", color=INK, ha="center", va="center",
                bbox=badge)  # fmt: skip


def hops_text(hops: int) -> str:
    """`1 hop` or `3 hops`."""
    return f"{hops} hop" + "s" * (hops != 1)
