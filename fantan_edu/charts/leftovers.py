"""Lesson 09: arrays with leftovers, and trumps standing in."""

from functools import partial

from matplotlib.axes import Axes
from matplotlib.ticker import MaxNLocator

from fantan_edu.art.glyphs import SYMBOLS
from fantan_edu.charts.alt_text import titled
from fantan_edu.charts.cards import draw_card, draw_tile, part_way
from fantan_edu.charts.colours import BLUE, GOLD, GREEN, GREY, INK
from fantan_edu.charts.style import (
    axes,
    canvas,
    describe,
    name_axes,
    write,
    write_beside,
)
from fantan_edu.engine import Card, Game, Rules
from fantan_edu.engine.rules import MAX_PLAYERS, check_number
from fantan_edu.tutor.phrases import (
    Suit,
    in_turn,
    say,
    say_plural,
)

_MOST_CARDS = 156
_BACK = 0.82, 1.06  # the width and height of a card that is face down


def fair_shares(players: int = 5, cards: int = 36, ax: Axes | None = None) -> Axes:
    """A deal as an array: a row for each player, and the leftovers in a column of their own."""
    players = check_number("players", players, 2, MAX_PLAYERS)
    cards = check_number("cards", cards, players, _MOST_CARDS)
    each, left = divmod(cards, players)
    ax = canvas(ax, 4)
    for seat in range(players):
        y = -1.25 * seat
        for column in range(each):
            draw_tile(ax, column, y, *_BACK, BLUE, BLUE, radius=0.12)
        if seat < left:
            draw_tile(ax, each + 0.7, y, *_BACK, GOLD, INK, radius=0.12, hatch="///")
        elif left:
            draw_tile(ax, each + 0.7, y, *_BACK, "white", GREY, radius=0.12, ls=":")
    middle = -1.25 * (players - 1) / 2
    label = partial(write_beside, ax, size=13)
    seated = say_plural("{count} player", "{count} players", count=players)
    label((-0.5, middle), (-8, 0), seated, room=1.25, ha="right", va="center")
    # Translators: Each player gets this many cards.
    label(((each - 1) / 2, 0.6), (0, 6), say("{number} each", number=each))
    if left:
        spot = (each + 1.2, -1.25 * (left - 1) / 2)
        over = say_plural("{count} left over", "{count} left over", count=left)
        label(spot, (8, 0), over, room=1.2, ha="left", va="center", weight="bold")
    # The frame keeps one shape, so that the picture does not jump as a slider moves.
    width = max(1.6 * (each + 2), 3.2 * players, 16)
    ax.set(xlim=(each / 2 - width / 2, each / 2 + width / 2))
    ax.set(ylim=(middle - width / 4.6, middle + width / 4.6 + width / 50))
    alt = say_plural(
        "An array of {count} card: {rows} rows of {each}.",
        "An array of {count} cards: {rows} rows of {each}.",
        count=cards,
        rows=players,
        each=each,
    )
    if left:
        alt += say_plural("{count} card is left over.", "{count} cards are left over.", count=left)
    else:
        alt += say("No card is left over.")
    return describe(ax, f"{cards} = {players} × {each} + {left}", alt)


def what_is_left(cards: int = 52, ax: Axes | None = None) -> Axes:
    """The leftovers for every number of players, as stacks of cards."""
    cards = check_number("cards", cards, MAX_PLAYERS, _MOST_CARDS)
    tables = range(2, MAX_PLAYERS + 1)
    ax = axes(ax, 3.8)
    ax.bar(tables, [cards % players for players in tables], 0.7, color=GOLD, edgecolor=INK)
    for players in tables:
        left = cards % players
        ax.hlines(range(1, left), players - 0.35, players + 0.35, color=INK, linewidth=0.8)
        label, ink = (str(left), INK) if left else ("✓", GREEN)
        write(ax, players, left + 0.2, label, 15, ink, va="baseline", weight="bold")
    ax.set_xticks(tables)
    name_axes(ax, say("Players"), say("Cards left over"))
    ax.set_ylim(0, max(8, *(cards % players for players in tables)) + 1.4)
    ax.yaxis.set_major_locator(MaxNLocator(integer=True))
    title = say_plural(
        "Sharing {count} card (✓ comes out even)",
        "Sharing {count} cards (✓ comes out even)",
        count=cards,
    )
    # Translators: {left} is how many cards are left over.
    leaves = say_plural("{count} player leaves {left}.", "{count} players leave {left}.")
    told = (leaves.fill(count=players, left=cards % players) for players in tables)
    return describe(ax, title, titled(title) + in_turn(told))


def stand_ins(moves: int = 30, deal: int = 1, ax: Axes | None = None) -> Axes:
    """A game of Trumps part-way through, with an arrow from each stand-in to the trump row."""
    game = part_way(Game.deal(5, Rules(style="trumps"), deal), moves)
    trump, fans = game.trump or "", game.fans
    first, *others = (suit for suit in game.rules.suits if suit != trump)
    heights = {suit: -1.9 * row for row, suit in enumerate([first, trump, *others])}
    ax = canvas(ax, 4.7)
    ax.axhspan(heights[trump] - 0.72, heights[trump] + 0.72, color="#fff1c7", zorder=0)
    swaps = []
    for suit, y in heights.items():
        write(ax, 0, y, SYMBOLS[suit], 18, GREY)
        for rank in range(1, game.rules.top_rank + 1):
            place = Card(rank, suit)
            card = next(iter(fans.at(place)), None)
            draw_card(ax, card, rank, y, 12)
            if card and card.suit == trump != suit:
                _arrow(ax, rank, y, heights[trump])
                swaps.append(say("{trump} stands in for {place}.", trump=card, place=place))
                if not fans.at(card):
                    name = f"{rank}\n{SYMBOLS[suit]}"
                    write(ax, rank, heights[trump], name, 10, GREY)
    ax.set_xlim(-0.5, 13.7)
    title = say_plural(
        "After {count} move, with {suit} as trumps",
        "After {count} moves, with {suit} as trumps",
        count=len(game.moves),
        suit=Suit(trump),
    )
    alt = in_turn(swaps or [say("No trump has stood in yet.")])
    return describe(ax, title, titled(title) + alt)


def _arrow(ax: Axes, rank: int, start: float, end: float) -> None:
    """From the edge of one card to the edge of another, running between any cards on the way."""
    edge = 0.57 if end > start else -0.57
    x, bend = (rank + 0.3, "arc3,rad=0.16") if abs(end - start) > 2 else (rank, "arc3")
    look = {"arrowstyle": "-|>", "color": BLUE, "linewidth": 2, "shrinkA": 0, "shrinkB": 0}
    ax.annotate("", (x, end - edge), (x, start + edge), arrowprops=look | {"connectionstyle": bend})
