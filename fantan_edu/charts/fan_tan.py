"""Lesson 06: the fans growing both ways."""

from matplotlib.axes import Axes

from fantan_edu.charts.alt_text import titled
from fantan_edu.charts.cards import draw_table, part_way
from fantan_edu.charts.style import canvas, describe
from fantan_edu.engine import Game
from fantan_edu.tutor.phrases import (
    say_plural,
)


def growing_fans(turns: int = 16, deal: int = 1, ax: Axes | None = None) -> Axes:
    """The table after some turns of a game among four computer players."""
    game = part_way(Game.deal(4, seed=deal), turns)
    ax = canvas(ax, 3.7)
    rows = draw_table(ax, game.rules, [card for move in game.moves for card in move.cards])
    title = say_plural(
        "The table after {count} turn", "The table after {count} turns", count=len(game.moves)
    )
    return describe(ax, title, titled(title) + rows)
