"""Lesson 09: arrays with leftovers, and trumps standing in."""

from typing import Any

from matplotlib.axes import Axes
from matplotlib.patches import FancyBboxPatch
from matplotlib.ticker import MaxNLocator

from fantan_edu.activities.board import symbol
from fantan_edu.activities.table.computer import played_out
from fantan_edu.art.glyphs import SYMBOLS
from fantan_edu.charts.style import BLUE, GOLD, GREEN, GREY, INK, axes, describe, draw_card
from fantan_edu.engine import Card, Game, Rules
from fantan_edu.engine.rules import MAX_PLAYERS, check_number
from fantan_edu.tutor.phrases import Suit, Voice

_MOST_CARDS = 156


def fair_shares(players: int = 5, cards: int = 36, ax: Axes | None = None) -> Axes:
    """A deal as an array: a row for each player, and the leftovers in a column of their own."""
    players = check_number("players", players, 2, MAX_PLAYERS)
    cards = check_number("cards", cards, players, _MOST_CARDS)
    each, left = divmod(cards, players)
    ax = axes(ax, 8, 4, bare=True)
    for seat in range(players):
        for column in range(each):
            _back(ax, column, seat, fc=BLUE, ec=BLUE)
        if seat < left:
            _back(ax, each + 0.7, seat, fc=GOLD, ec=INK, hatch="///")
        elif left:
            _back(ax, each + 0.7, seat, fc="white", ec=GREY, ls=":")
    middle = -1.25 * (players - 1) / 2
    words: dict[str, Any] = {"size": 13, "color": INK, "textcoords": "offset points"}
    ax.annotate(f"{players} players", (-0.5, middle), (-8, 0), ha="right", va="center", **words)
    ax.annotate(f"{each} each", ((each - 1) / 2, 0.6), (0, 6), ha="center", **words)
    if left:
        spot = (each + 1.2, -1.25 * (left - 1) / 2)
        ax.annotate(f"{left} left over", spot, (8, 0), va="center", weight="bold", **words)
    # The frame keeps one shape, so that the picture does not jump as a slider moves.
    width = max(1.6 * (each + 2), 3.2 * players, 16)
    ax.set(xlim=(each / 2 - width / 2, each / 2 + width / 2))
    ax.set(ylim=(middle - width / 4.6, middle + width / 4.6 + width / 50))
    rest = f"{left} left over" if left else "none left over"
    alt = f"{cards} cards in an array of {players} rows of {each}, with {rest}."
    return describe(ax, f"{cards} = {players} × {each} + {left}", alt)


def what_is_left(cards: int = 52, ax: Axes | None = None) -> Axes:
    """The leftovers for every number of players, as stacks of cards."""
    cards = check_number("cards", cards, MAX_PLAYERS, _MOST_CARDS)
    tables = range(2, MAX_PLAYERS + 1)
    ax = axes(ax, 8, 3.8)
    ax.bar(tables, [cards % players for players in tables], 0.7, color=GOLD, edgecolor=INK)
    for players in tables:
        left = cards % players
        ax.hlines(range(1, left), players - 0.35, players + 0.35, color=INK, linewidth=0.8)
        label, ink = (str(left), INK) if left else ("✓", GREEN)
        ax.text(players, left + 0.2, label, size=15, weight="bold", color=ink, ha="center")
    ax.set(xticks=tables, xlabel="Players", ylabel="Cards left over")
    ax.set_ylim(0, max(8, *(cards % players for players in tables)) + 1.4)
    ax.yaxis.set_major_locator(MaxNLocator(integer=True))
    told = "; ".join(f"{players} players leave {cards % players}" for players in tables)
    return describe(ax, f"Sharing {cards} cards (✓ comes out even)", f"Of {cards} cards, {told}.")


def stand_ins(moves: int = 30, deal: int = 1, ax: Axes | None = None) -> Axes:
    """A game of Trumps part-way through, with an arrow from each stand-in to the trump row."""
    positions = list(played_out(Game.deal(5, Rules(style="trumps"), deal)).replay())
    game = positions[max(0, min(moves, len(positions) - 1))]
    trump, fans = game.trump or "", game.fans
    first, *others = (suit for suit in game.rules.suits if suit != trump)
    heights = {suit: -1.9 * row for row, suit in enumerate([first, trump, *others])}
    ax = axes(ax, 8, 4.7, bare=True)
    ax.axhspan(heights[trump] - 0.72, heights[trump] + 0.72, color="#fff1c7", zorder=0)
    swaps = []
    for suit, y in heights.items():
        ax.text(0, y, SYMBOLS[suit], size=18, color=GREY, ha="center", va="center")
        for rank in range(1, game.rules.top_rank + 1):
            place = Card(rank, suit)
            card = next(iter(fans.at(place)), None)
            draw_card(ax, card, rank, y, 12)
            if card and card.suit == trump != suit:
                _arrow(ax, rank, y, heights[trump])
                swaps.append(f"{symbol(card)} stands in for {symbol(place)}")
                if not fans.at(card):
                    name = f"{rank}\n{SYMBOLS[suit]}"
                    ax.text(rank, heights[trump], name, color=GREY, ha="center", va="center")
    ax.set_xlim(-0.5, 13.7)
    title = f"After {len(game.moves)} moves, with {Voice()(Suit(trump))} as trumps"
    return describe(ax, title, f"{title}: {'; '.join(swaps) or 'no trump has stood in yet'}.")


def _back(ax: Axes, column: float, seat: int, **look: str) -> None:
    shape = "round,pad=0,rounding_size=0.12"
    patch = FancyBboxPatch((column - 0.41, -1.25 * seat - 0.53), 0.82, 1.06, shape)
    patch.update(look)
    ax.add_patch(patch)


def _arrow(ax: Axes, rank: int, start: float, end: float) -> None:
    """From the edge of one card to the edge of another, running between any cards on the way."""
    edge = 0.57 if end > start else -0.57
    far = abs(end - start) > 2
    x = rank + 0.3 * far
    look = {"arrowstyle": "-|>", "color": BLUE, "linewidth": 2, "shrinkA": 0, "shrinkB": 0}
    bend = f"arc3,rad={0.16 * far}"
    ax.annotate("", (x, end - edge), (x, start + edge), arrowprops=look | {"connectionstyle": bend})
