"""Lesson 10: rows against columns, and the staircase 1 + 2 + 3 + …"""

from itertools import accumulate

from matplotlib.axes import Axes
from matplotlib.patches import FancyBboxPatch, Rectangle

from fantan_edu.charts.style import BLUE, GOLD, INK, RED, axes, describe, draw_card
from fantan_edu.engine import SUITS, Card, Game, Rules
from fantan_edu.engine.rules import MAX_PLAYERS, check_number

_MOST_STEPS = 20


def one_turn(suits: int = 1, numbers: int = 3, ax: Axes | None = None) -> Axes:
    """The cards of one turn, laid next to the sevens: a row, a column or a rectangle."""
    suits = check_number("suits", suits, 1, len(SUITS))
    numbers = check_number("numbers", numbers, 1, 6)
    ax = axes(ax, 8, 3.7, bare=True)
    shape = "round,pad=0,rounding_size=0.15"
    corner, height = (7.5, 0.66 - 1.32 * suits), 1.32 * suits
    ax.add_patch(FancyBboxPatch(corner, numbers, height, shape, fc=GOLD, ec=INK, linewidth=2))
    for row, suit in enumerate(SUITS):
        for rank in range(1, 14):
            laid = rank == 7 or (row < suits and 7 < rank <= 7 + numbers)
            draw_card(ax, Card(rank, suit) if laid else None, rank, -1.32 * row)
    name = {
        (False, False): "One card",
        (False, True): f"A run of {numbers}",
        (True, False): f"{suits} parallel cards",
        (True, True): f"Parallel runs: {suits} × {numbers} = {suits * numbers} cards",
    }[suits > 1, numbers > 1]
    return describe(ax, name, f"{name}, beside the sevens: {suits} high and {numbers} wide.")


def staircase(stuck: int = 4, doubled: bool = False, ax: Axes | None = None) -> Axes:
    """What stuck players draw. Doubled, a second staircase turns it into a rectangle."""
    stuck = check_number("stuck", stuck, 1, _MOST_STEPS)
    total, steps = stuck * (stuck + 1) // 2, range(1, stuck + 1)
    ax = axes(ax, 8, 4.2, bare=True)
    size = min(15, 130 / stuck)
    for step in steps:
        for level in range(step):
            ax.add_patch(Rectangle((step - 1, level), 1, 1, fc=BLUE, ec="white", linewidth=2))
        for level in range(step, stuck + 1 if doubled else 0):
            copy = Rectangle((step - 1, level), 1, 1, fc=GOLD, ec="white", linewidth=2, hatch="/")
            ax.add_patch(copy)
        ax.text(step - 0.5, -0.15, str(step), size=size, color=INK, ha="center", va="top")
    terms = list(map(str, steps))
    added = " + ".join(terms if stuck <= 8 else [*terms[:3], "…", terms[-1]])
    title = f"{added} = {total}"
    alt = f"A staircase of {stuck} steps, each one card higher than the last: {total} cards in all."
    frame = max(stuck + 1, 5)
    if doubled:
        words = f"{stuck} × {stuck + 1} = {2 * total}\n\nHalf of {2 * total}\nis {total}"
        ax.text(stuck + frame / 12, (stuck + 1) / 2, words, size=15, color=INK, va="center")
        alt += f" A copy upside down on top makes a rectangle, {stuck} by {stuck + 1}."
    ax.set(xlim=(stuck / 2 - frame, stuck / 2 + frame * 1.2), ylim=(-frame / 10, frame + 0.1))
    return describe(ax, title, alt)


def emptying_pile(players: int = 4, ax: Axes | None = None) -> Axes:
    """The draw pile after each stuck turn in a row, until it is empty."""
    players = check_number("players", players, 2, MAX_PLAYERS)
    pile = len(Game.deal(players, Rules(style="crazy"), seed=0).pile)
    drawn = [total for total in accumulate(range(pile)) if total < pile]
    left = [pile - total for total in drawn] + [0]
    ax = axes(ax, 8, 3.6)
    ax.bar_label(ax.bar(range(len(left)), left, 0.7, color=BLUE), size=14, weight="bold", color=INK)
    for turn in range(1, len(left)):
        lost = f"−{left[turn - 1] - left[turn]}"
        ax.annotate(
            lost, (turn, left[turn]), (0, 22), textcoords="offset points", size=12, color=RED,
            ha="center",
        )  # fmt: skip
    ax.set(xticks=range(len(left)), xlabel="Stuck turns in a row", ylabel="Cards in the pile")
    ax.set(ylim=(0, pile * 1.25), yticks=[])
    title = f"{players} players: a pile of {pile} is empty after {len(drawn)} stuck turns"
    return describe(ax, title, f"{title}. It holds {', '.join(map(str, left))} cards.")
