"""Lesson 10: rows against columns, and the staircase 1 + 2 + 3 + …"""

from itertools import accumulate

from matplotlib.axes import Axes
from matplotlib.patches import Rectangle

from fantan_edu.charts.alt_text import titled
from fantan_edu.charts.cards import draw_row, draw_tile
from fantan_edu.charts.colours import BLUE, GOLD, INK, RED
from fantan_edu.charts.style import (
    axes,
    canvas,
    describe,
    name_axes,
    write,
    write_beside,
)
from fantan_edu.charts.wording import Lines
from fantan_edu.engine import SUITS, Game, Rules
from fantan_edu.engine.rules import MAX_PLAYERS, check_number
from fantan_edu.tutor.phrases import (
    say,
    say_plural,
)

_MOST_STEPS = 20


def one_turn(suits: int = 1, numbers: int = 3, ax: Axes | None = None) -> Axes:
    """The cards of one turn, laid next to the sevens: a row, a column or a rectangle."""
    suits = check_number("suits", suits, 1, len(SUITS))
    numbers = check_number("numbers", numbers, 1, 6)
    ax = canvas(ax, 3.7)
    height = 1.32 * suits
    x, y = 7.5 + numbers / 2, 0.66 - height / 2
    draw_tile(ax, x, y, numbers, height, GOLD, INK, radius=0.15, lw=2)
    ax.update_datalim([(x, 0.66), (x, 0.66 - height)])
    for row, suit in enumerate(SUITS):
        draw_row(ax, suit, range(7, 8 + numbers) if row < suits else [7], -1.32 * row)
    if suits == numbers == 1:
        name = say("One card")
    elif suits == 1:
        # Translators: A run is cards of one suit, one after another, such as 8, 9 and 10.
        name = say("A run of {length}", length=numbers)
    elif numbers == 1:
        # Translators: Parallel cards have the same number, in different suits.
        name = say_plural("{count} parallel card", "{count} parallel cards", count=suits)
    else:
        name = say_plural(
            "Parallel runs: {product} = {count} card",
            "Parallel runs: {product} = {count} cards",
            product=f"{suits} × {numbers}",
            count=suits * numbers,
        )
    alt = say("Beside the sevens is a block {high} high and {wide} wide.", high=suits, wide=numbers)
    return describe(ax, name, titled(name) + alt)


def staircase(stuck: int = 4, doubled: bool = False, ax: Axes | None = None) -> Axes:
    """What stuck players draw. Doubled, a second staircase turns it into a rectangle."""
    stuck = check_number("stuck", stuck, 1, _MOST_STEPS)
    total, steps = stuck * (stuck + 1) // 2, range(1, stuck + 1)
    ax = canvas(ax, 4.2)
    size = min(15, 130 / stuck)
    for step in steps:
        for level in range(stuck + 1 if doubled else step):
            fill, hatch = (BLUE, "") if level < step else (GOLD, "/")
            ax.add_patch(Rectangle((step - 1, level), 1, 1, fc=fill, ec="white", lw=2, hatch=hatch))
        write(ax, step - 0.5, -0.15, step, size, va="top")
    terms = list(map(str, steps))
    added = " + ".join(terms if stuck <= 8 else [*terms[:3], "…", terms[-1]])
    title = f"{added} = {total}"
    alt = say_plural(
        "A staircase of {count} step, which is one card high.",
        "A staircase of {count} steps, each one card higher than the last.",
        count=stuck,
    ) + say_plural("It has {count} card in all.", "It has {count} cards in all.", count=total)
    frame = max(stuck + 1, 5)
    if doubled:
        half = say("Half of {whole} is {half}", whole=2 * total, half=total)
        words = Lines(f"{stuck} × {stuck + 1} = {2 * total}\n", half)
        write(ax, stuck + frame / 12, (stuck + 1) / 2, words, 15, room=1.75, ha="left")
        alt += say(
            "A copy upside down on top makes a rectangle, {wide} by {high}.",
            wide=stuck,
            high=stuck + 1,
        )
    ax.set(xlim=(stuck / 2 - frame, stuck / 2 + frame * 1.2), ylim=(-frame / 10, frame + 0.1))
    return describe(ax, title, alt)


def emptying_pile(players: int = 4, ax: Axes | None = None) -> Axes:
    """The draw pile after each stuck turn in a row, until it is empty."""
    players = check_number("players", players, 2, MAX_PLAYERS)
    pile = len(Game.deal(players, Rules(style="crazy"), seed=0).pile)
    drawn = [total for total in accumulate(range(pile)) if total < pile]
    left = [pile - total for total in drawn] + [0]
    ax = axes(ax, 3.6)
    ax.bar_label(ax.bar(range(len(left)), left, 0.7, color=BLUE), size=14, weight="bold", color=INK)
    for turn in range(1, len(left)):
        lost = f"−{left[turn - 1] - left[turn]}"
        write_beside(ax, (turn, left[turn]), (0, 22), lost, color=RED)
    ax.set(xticks=range(len(left)), ylim=(0, pile * 1.25), yticks=[])
    name_axes(ax, say("Stuck turns in a row"), say("Cards in the pile"))
    title = say_plural(
        "{players} players: a pile of {pile} is empty after {count} stuck turn",
        "{players} players: a pile of {pile} is empty after {count} stuck turns",
        players=players,
        pile=pile,
        count=len(drawn),
    )
    alt = say("The cards in the pile, turn by turn: {counts}.", counts=left)
    return describe(ax, title, titled(title) + alt)
