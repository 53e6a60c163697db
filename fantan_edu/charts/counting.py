"""The staircase of cards that lessons 03 and 04 draw their pictures on."""

from collections.abc import Collection

from matplotlib.axes import Axes
from matplotlib.patches import Rectangle

from fantan_edu.charts.alt_text import titled
from fantan_edu.charts.cards import draw_card, draw_hop
from fantan_edu.charts.colours import BLUE, GOLD
from fantan_edu.charts.style import canvas, describe, write
from fantan_edu.engine import Card
from fantan_edu.tutor.phrases import (
    Phrase,
    say,
)

TOP = 13
A_STAIRCASE = say("A staircase of cards.")
_RISE, _CARD_HEIGHT = 0.3, 1.2
_BLOCK, _START, _ABOVE, _BELOW = "#dcebe3", "#8fc7aa", "#ffe08f", "#a9d3f2"


def staircase(ax: Axes | None, start: int, reached: Collection[int]) -> Axes:
    """Steps from 1 to TOP, with cards on the start and on the ranks reached from it."""
    ax = canvas(ax, 4.1)
    for rank in range(1, TOP + 1):
        shown = rank == start or rank in reached
        colour = _colour(rank, start) if shown else _BLOCK
        for block in range(rank):
            corner = rank - 0.46, block * _RISE
            ax.add_patch(Rectangle(corner, 0.92, _RISE, fc=colour, ec="white", lw=1.5))
        card = Card(rank, "H") if shown else None
        draw_card(ax, card, rank, rank * _RISE + _CARD_HEIGHT / 2, 16)
    ax.set(xlim=(0.4, TOP + 0.6), ylim=(0, TOP * _RISE + 2.1))
    return ax


def draw_hops(ax: Axes, start: int, end: int) -> None:
    """A numbered arrow for each hop from one step to another."""
    way = 1 if end > start else -1
    colour = GOLD if end > start else BLUE
    badge = {"boxstyle": "circle,pad=0.22", "fc": _colour(end, start), "ec": "none"}
    for number, rank in enumerate(range(start, end, way), 1):
        tail = rank + 0.08 * way, rank * _RISE + _CARD_HEIGHT
        head = rank + 0.92 * way, (rank + way) * _RISE + _CARD_HEIGHT
        draw_hop(ax, tail, head, color=colour, lw=2.2, mutation_scale=14)
        x, y = rank + way / 2 - 0.12, (tail[1] + head[1]) / 2 + 0.68
        write(ax, x, y, number, weight="bold", bbox=badge)


def hops_one_way(ax: Axes | None, start: int, landings: range, title: Phrase) -> Axes:
    """The whole chart of counting up or down from `start`."""
    ax = staircase(ax, start, landings)
    draw_hops(ax, start, landings[-1] if landings else start)
    if landings:
        landed = say("The hops land on {numbers}.", numbers=list(landings))
    else:
        landed = say("No other card is reached.")
    return describe(ax, title, A_STAIRCASE + titled(title) + landed)


def _colour(rank: int, start: int) -> str:
    if rank == start:
        return _START
    return _ABOVE if rank > start else _BELOW
