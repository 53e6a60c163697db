"""Lesson 05: three rows filling, and how long each card has to wait."""

from matplotlib.axes import Axes
from matplotlib.patches import Rectangle

from fantan_edu.charts.alt_text import titled
from fantan_edu.charts.cards import draw_row, draw_table
from fantan_edu.charts.colours import GOLD
from fantan_edu.charts.style import canvas, describe, write
from fantan_edu.engine import Game, Rules
from fantan_edu.engine.rules import check_number
from fantan_edu.players.playing import played_out
from fantan_edu.tutor.phrases import (
    say,
    say_plural,
)

_RULES = Rules.little(together=True)
_RANKS = range(1, _RULES.top_rank + 1)


def rows_filling(cards: int = 8, deal: int = 1, ax: Axes | None = None) -> Axes:
    """The table when two computer players, playing together, have laid this many cards."""
    game = played_out(Game.deal(2, _RULES, seed=deal))
    order = [move.cards[0] for move in game.moves if move.cards]
    laid = order[: check_number("cards", cards, 0, len(order))]
    ax = canvas(ax, 3.7)
    if laid:
        corner = laid[-1].rank - 0.51, -1.3 * _RULES.suits.index(laid[-1].suit) - 0.64
        ax.add_patch(Rectangle(corner, 1.02, 1.28, fc=GOLD, ec="none"))
    rows = draw_table(ax, _RULES, laid, 19)
    ax.set(xlim=(0.4, 10.6), ylim=(-3.3, 0.7))
    title = say_plural(
        "{laid} of {count} card laid",
        "{laid} of {count} cards laid",
        laid=len(laid),
        count=len(order),
    )
    return describe(ax, title, titled(title) + rows)


def waiting_cards(start: int = 5, ax: Axes | None = None) -> Axes:
    """Above each card, a tower of the cards that must go down before it."""
    start = check_number("start", start, 1, _RULES.top_rank)
    ax = canvas(ax, 3.9)
    draw_row(ax, "H", _RANKS, -0.65, 16, _RULES.top_rank)
    for rank in _RANKS:
        for height, before in enumerate(range(start, rank, 1 if rank > start else -1)):
            colour = "#ffe08f" if rank > start else "#a9d3f2"
            ax.add_patch(Rectangle((rank - 0.4, height * 0.5), 0.8, 0.45, fc=colour, ec="none"))
            write(ax, rank, height * 0.5 + 0.21, before)
    waits = [abs(rank - start) for rank in _RANKS]
    ax.set(xlim=(0.4, 10.6), ylim=(-1.3, max(waits) * 0.5 + 0.1))
    alt = say("Cards 1 to 10 wait for this many others: {counts}.", counts=waits)
    return describe(ax, say("Who has to come first?"), alt)
