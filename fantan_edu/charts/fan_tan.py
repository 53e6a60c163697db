"""Lesson 06: the fans growing both ways."""

from matplotlib.axes import Axes

from fantan_edu.activities.table.computer import played_out
from fantan_edu.charts.style import axes, describe, draw_card
from fantan_edu.engine import Card, Game


def growing_fans(turns: int = 16, deal: int = 1, ax: Axes | None = None) -> Axes:
    """The table after some turns of a game among four computer players."""
    positions = list(played_out(Game.deal(4, seed=deal)).replay())
    game = positions[max(0, min(turns, len(positions) - 1))]
    ax = axes(ax, 8, 3.7, bare=True)
    for row, suit in enumerate(game.rules.suits):
        for rank in range(1, game.rules.top_rank + 1):
            place = Card(rank, suit)
            draw_card(ax, place if game.fans.at(place) else None, rank, -1.3 * row)
    names = {"C": "clubs", "D": "diamonds", "H": "hearts", "S": "spades"}
    rows = [
        f"{name} from {ends[0]} to {ends[1]}" if (ends := game.fans.ends(suit)) else f"no {name}"
        for suit, name in names.items()
    ]
    title = f"The table after {len(game.moves)} turns"
    return describe(ax, title, f"{title}: {'; '.join(rows)}.")
