"""Lesson 15: orders as paths, Pascal's triangle, and the cards that always fit."""

from collections import Counter
from collections.abc import Sequence
from functools import lru_cache
from math import ceil, sqrt

from matplotlib.axes import Axes
from matplotlib.collections import LineCollection, PatchCollection
from matplotlib.patches import RegularPolygon

from fantan_edu.analysis import paths
from fantan_edu.art.cards import rank_symbol
from fantan_edu.charts.alt_text import titled
from fantan_edu.charts.colours import BLUE, GOLD, GREY, INK, ON_WHITE, PALE, RED
from fantan_edu.charts.style import (
    axes,
    canvas,
    describe,
    hide_y_axis,
    name_axes,
    write,
)
from fantan_edu.course.how_many_ways.grid import Grid
from fantan_edu.engine import Card
from fantan_edu.engine.rules import check_number
from fantan_edu.stage.board import symbol
from fantan_edu.tutor.phrases import (
    say,
    say_plural,
)

_MOST_NUMBERED_ROWS = 13


def path_of_a_fan(deal: int = 7, cards_down: int = 13, ax: Axes | None = None) -> Axes:
    """The order in which one game laid its hearts, as a path across a grid."""
    order = paths.order_laid(paths.full_game(check_number("deal", deal, 0, 10**6)), "H")
    order = order[: check_number("cards_down", cards_down, 1, 13)]
    ax = canvas(ax, 4.4)
    ax.hlines(range(0, -7, -1), 0, 6, color=PALE, lw=2)
    ax.vlines(range(7), -6, 0, color=PALE, lw=2)
    points = _points(order)
    ax.plot(*zip(*points, strict=True), color=INK, lw=3.5)
    names = [rank_symbol(rank, "standard") for rank in order]
    frame = {"boxstyle": "round", "fc": "white", "ec": INK}
    for name, point in zip(names, points, strict=True):
        write(ax, *point, name, 13, RED, weight="bold", bbox=frame)
    for step in range(7):
        write(ax, step, 0.7, symbol(Card(7 + step, "H")), color=GREY)
        write(ax, -0.8, -step, symbol(Card(7 - step, "H")), color=GREY)
    write(ax, 7, 0.7, say("highest heart down"), color=GREY, room=1.7, ha="left")
    write(ax, -1.5, -3, say("lowest heart down"), color=GREY, room=1.05, ha="right")
    ax.set(xlim=(-4, 10.5), ylim=(-6.5, 1.1))
    laid = " ".join(names)
    alt = say("Hearts were laid {order}.", order=laid)
    alt += say("The path steps right for a high card and down for a low one.")
    return describe(ax, say("Hearts in deal {number}:  {order}", number=deal, order=laid), alt)


def every_path(cards_each_side: int = 3, ax: Axes | None = None) -> Axes:
    """One small path for every order of a fan with this many cards each side of the seven."""
    side = check_number("cards_each_side", cards_each_side, 1, 6)
    routes = [_points(order) for order in paths.orders(side + 1, 2 * side + 1)]
    columns = {1: 2, 2: 3, 3: 5, 4: 10, 5: 21, 6: 42}[side]
    rows, pitch = ceil(len(routes) / columns), side * 1.3
    corners = [(n % columns * pitch, -(n // columns) * pitch) for n in range(len(routes))]
    ax = canvas(ax, 4.7)
    if side <= 4:
        rungs = [[(0, -n), (side, -n)] for n in range(side + 1)]
        rungs += [[(n, 0), (n, -side)] for n in range(side + 1)]
        lattice = [_moved(rung, corner) for corner in corners for rung in rungs]
        ax.add_collection(LineCollection(lattice, colors=PALE, linewidths=1))
    lines = [_moved(path, corner) for path, corner in zip(routes, corners, strict=True)]
    ax.add_collection(LineCollection(lines, colors=BLUE, linewidths=4.3 - 0.56 * side))
    margin = 0.15 * side
    ax.set(xlim=(-margin, columns * pitch - margin), ylim=(margin - rows * pitch, margin))
    low, high = (rank_symbol(rank, "standard") for rank in (7 - side, 7 + side))
    title = say_plural(
        "From {low} to {high}: {count} order",
        "From {low} to {high}: {count} orders",
        low=low,
        high=high,
        count=len(routes),
    )
    alt = say("Each order is drawn as a different path across a square grid.")
    return describe(ax, title, titled(title) + alt)


def orders_by_lead(ax: Axes | None = None) -> Axes:
    """In Domino Tan, how many orders a whole suit has for each rank that may be led."""
    row = paths.triangle(13)[-1]
    ax = axes(ax, 3.5)
    names = [rank_symbol(rank, "standard") for rank in range(1, 14)]
    bars = ax.bar(names, row, color=[GOLD if name == "7" else BLUE for name in names])
    ax.bar_label(bars, size=12, padding=2, color=INK)
    ax.set_ylim(0, max(row) * 1.12)
    name_axes(ax, say("The card that is led"))
    hide_y_axis(ax)
    alt = say("Orders for each lead from ace to king: {counts}.", counts=row)
    return describe(ax, say("Orders for one suit"), alt)


def pascals_triangle(rows: int = 8, multiples_of: int = 2, ax: Axes | None = None) -> Axes:
    """The triangle with the multiples of a number left pale."""
    made = paths.triangle(check_number("rows", rows, 1, paths.LONGEST_SUIT))
    factor = check_number("multiples_of", multiples_of, 2, 12)
    cells = [
        (place - row / 2, -row * sqrt(3) / 2, entry)
        for row, entries in enumerate(made)
        for place, entry in enumerate(entries)
    ]
    ax = canvas(ax, 5.2)
    tiles = [RegularPolygon((x, y), 6, radius=0.55) for x, y, _ in cells]
    colours = [BLUE if entry % factor else PALE for _, _, entry in cells]
    ax.add_collection(PatchCollection(tiles, facecolors=colours, edgecolors="none"))
    if rows <= _MOST_NUMBERED_ROWS:
        for x, y, entry in cells:
            write(ax, x, y, entry, min(16, 135 / rows), "white" if entry % factor else INK)
    ax.set(xlim=(-rows * 0.8, rows * 0.8), ylim=(cells[-1][1] - 0.6, 0.6))
    title = say("Pascal's triangle, with the multiples of {factor} left pale", factor=factor)
    alt = say_plural(
        "That is {pale} of {count} entry.",
        "That is {pale} of {count} entries.",
        pale=colours.count(PALE),
        count=len(cells),
    )
    return describe(ax, title, titled(title) + alt)


def cards_that_fit(games: int = 1, ax: Axes | None = None) -> Axes:
    """How many cards fit at each moment of some games: the last as a line, all as dots."""
    counts = [_fitting(deal) for deal in range(1, check_number("games", games, 1, 200) + 1)]
    seen = Counter(point for game in counts for point in enumerate(game))
    ax = axes(ax, 3.7)
    sizes = [14 + 60 * times / games for times in seen.values()]
    ax.scatter([x for x, _ in seen], [y for _, y in seen], sizes, BLUE, alpha=0.55, lw=0)
    ax.plot(counts[-1], color=INK, lw=1.4)
    ax.fill_between([-1, 51.5], -0.5, 0.45, fc="white", ec=RED, hatch="///", lw=0, alpha=0.5)
    write(ax, 25, -0.03, say("stuck: cards in hand, and none fits"), color=RED, bbox=ON_WHITE)
    ax.set(xlim=(-1, 53), ylim=(-0.5, 8.6), yticks=range(9), xticks=range(0, 53, 13))
    name_axes(ax, say("Cards on the table"), say("Cards that fit"))
    fewest = min(min(game[:-1]) for game in counts)
    title = say_plural(
        "{count} game, played to the last card",
        "{count} games, played to the last card",
        count=games,
    )
    alt = say("While cards were left, the fewest to fit was {fewest}.", fewest=fewest)
    return describe(ax, title, titled(title) + alt)


@lru_cache(maxsize=200)
def _fitting(deal: int) -> tuple[int, ...]:
    return tuple(paths.fitting_counts(paths.full_game(deal)))


def _points(order: Sequence[int]) -> list[tuple[int, int]]:
    lead = order[0]
    return [(high - lead, low - lead) for low, high in Grid(1, lead, 13).path(order[1:])]


def _moved(line: list[tuple[int, int]], by: tuple[float, float]) -> list[tuple[float, float]]:
    return [(x + by[0], y + by[1]) for x, y in line]
