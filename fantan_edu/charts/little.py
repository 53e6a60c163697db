"""Lesson 05: three rows filling, and how long each card has to wait."""

from matplotlib.axes import Axes
from matplotlib.patches import Rectangle

from fantan_edu.activities.table.computer import played_out
from fantan_edu.charts.style import GOLD, INK, axes, describe, draw_card
from fantan_edu.engine import Card, Game, Rules
from fantan_edu.engine.rules import check_number
from fantan_edu.tutor.phrases import Suit, Voice

_RULES = Rules.little(together=True)
_RANKS = range(1, _RULES.top_rank + 1)


def rows_filling(cards: int = 8, deal: int = 1, ax: Axes | None = None) -> Axes:
    """The table when two computer players, playing together, have laid this many cards."""
    game = played_out(Game.deal(2, _RULES, seed=deal))
    order = [move.cards[0] for move in game.moves if move.cards]
    laid = order[: check_number("cards", cards, 0, len(order))]
    ax, rows = axes(ax, 8, 3.7, bare=True), []
    for row, suit in enumerate(_RULES.suits):
        for rank in _RANKS:
            card, y = Card(rank, suit), -1.3 * row
            if card in laid[-1:]:
                ax.add_patch(Rectangle((rank - 0.51, y - 0.64), 1.02, 1.28, fc=GOLD, ec="none"))
            draw_card(ax, card if card in laid else None, rank, y, 19)
        ranks, name = [card.rank for card in laid if card.suit == suit], Voice()(Suit(suit))
        rows.append(f"{name} from {min(ranks)} to {max(ranks)}" if ranks else f"no {name}")
    ax.set(xlim=(0.4, 10.6), ylim=(-3.3, 0.7))
    title = f"{len(laid)} of {len(order)} cards laid"
    return describe(ax, title, f"{title}: {'; '.join(rows)}.")


def waiting_cards(start: int = 5, ax: Axes | None = None) -> Axes:
    """Above each card, a tower of the cards that must go down before it."""
    start = check_number("start", start, 1, _RULES.top_rank)
    ax = axes(ax, 8, 3.9, bare=True)
    for rank in _RANKS:
        draw_card(ax, Card(rank, "H"), rank, -0.65, 16)
        for height, before in enumerate(range(start, rank, 1 if rank > start else -1)):
            colour = "#ffe08f" if rank > start else "#a9d3f2"
            ax.add_patch(Rectangle((rank - 0.4, height * 0.5), 0.8, 0.45, fc=colour, ec="none"))
            ax.text(rank, height * 0.5 + 0.21, str(before), size=12, color=INK, ha="center",
                    va="center")  # fmt: skip
    waits = [abs(rank - start) for rank in _RANKS]
    ax.set(xlim=(0.4, 10.6), ylim=(-1.3, max(waits) * 0.5 + 0.1))
    alt = f"Cards 1 to 10 wait for this many others: {', '.join(map(str, waits))}."
    return describe(ax, "Who has to come first?", alt)
