"""Lesson 02: the staircase of pips."""

from matplotlib.axes import Axes

from fantan_edu.charts.cards import draw_pip, draw_pip_card, draw_tile
from fantan_edu.charts.colours import GOLD, INK
from fantan_edu.charts.style import canvas, describe
from fantan_edu.engine import Card
from fantan_edu.engine.cards import KING, read_suit
from fantan_edu.engine.rules import check_number
from fantan_edu.tutor.phrases import (
    Suit,
    say,
)

_BLOCK, _UPSIDE_DOWN = "#cfe8fa", "#ffe9ad"
_RISE = 0.5
# The steps from left to right. Each puzzle has one neighbouring pair, or 6 and 9, changed over.
MUDDLES = (
    (1, 2, 4, 3, 5),
    (2, 1, 3, 4, 5, 6),
    (1, 2, 3, 4, 5, 7, 6, 8),
    (1, 2, 3, 4, 5, 9, 7, 8, 6, 10),
)


def staircase(cards: int = 3, suit: str = "hearts", ax: Axes | None = None) -> Axes:
    """The first cards of a suit in order, each under a tower of its pips."""
    top, letter = check_number("cards", cards, 1, KING), read_suit(suit)
    if letter is None:
        raise ValueError(f"There is no suit {suit[:40]!r}. Use clubs, diamonds, hearts, spades.")
    ax = _draw_stairs(ax, tuple(range(1, top + 1)), letter, room=max(top, 5))
    alt = say(
        "The cards of {suit} from 1 to {top} in a row, each under a tower of its pips.",
        suit=Suit(letter),
        top=top,
    )
    return describe(ax, say("A staircase of pips"), alt)


def muddled_stairs(puzzle: int = 1, ax: Axes | None = None) -> Axes:
    """A staircase in which two cards have changed places."""
    steps = MUDDLES[check_number("puzzle", puzzle, 1, len(MUDDLES)) - 1]
    ax = _draw_stairs(ax, steps, "C", room=len(steps))
    alt = say("Cards and their towers, from left to right: {numbers}.", numbers=steps)
    return describe(ax, say("Which two cards changed places?"), alt)


def two_staircases(cards: int = 4, ax: Axes | None = None) -> Axes:
    """A second staircase, upside down, fills the first one out to a flat wall."""
    top = check_number("cards", cards, 1, 9)
    ax = _draw_stairs(ax, tuple(range(1, top + 1)), "H", room=max(top, 5), above=1.9)
    for rank in range(1, top + 1):
        partner = top + 1 - rank
        _draw_tower(ax, "S", rank, range(rank, top + 1), _UPSIDE_DOWN, GOLD)
        draw_pip_card(ax, Card(partner, "S"), rank, _RISE * (top + 1) + 0.7, 0.92)
    # Translators: The two numbers in one column, such as "1 and 4".
    column = say("{below} and {above}")
    pairs = [column.fill(below=rank, above=top + 1 - rank) for rank in range(1, top + 1)]
    alt = say("Hearts going up under spades going down. The columns hold {pairs}.", pairs=pairs)
    return describe(ax, say("Two staircases"), alt)


def _draw_stairs(
    ax: Axes | None, steps: tuple[int, ...], suit: str, room: int, above: float = 0
) -> Axes:
    ax = canvas(ax, 4.4 + above / 2)
    height = _RISE * room + above + 1.5
    # The same shape whatever the size, so that the title and the picture hold still.
    margin = max(0.0, (height * 7.9 / (3.9 + above / 2) - room) / 2)
    ax.set(xlim=(0.5 - margin, room + 0.5 + margin), ylim=(-1.4, height - 1.4))
    for place, rank in enumerate(steps, 1):
        draw_pip_card(ax, Card(rank, suit), place, -0.7, 0.92)
        _draw_tower(ax, suit, place, range(rank), _BLOCK, INK + "40")
    return ax


def _draw_tower(ax: Axes, suit: str, x: float, blocks: range, fill: str, edge: str) -> None:
    for block in blocks:
        draw_tile(ax, x, _RISE * (block + 0.5), 0.92, _RISE - 0.05, fill, edge, in_layout=False)
        draw_pip(ax, suit, x, _RISE * (block + 0.5), 0.32)
