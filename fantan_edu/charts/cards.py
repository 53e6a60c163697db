"""Cards in charts: small ones in rows, large ones with pips to count, and hops between them."""

from collections.abc import Collection
from functools import cache
from typing import Any

from matplotlib.axes import Axes
from matplotlib.font_manager import FontProperties
from matplotlib.patches import FancyArrowPatch, FancyBboxPatch, PathPatch
from matplotlib.path import Path
from matplotlib.textpath import TextPath
from matplotlib.transforms import Affine2D

from fantan_edu.art.cards import HEIGHT, WIDTH, pip_layout, suit_colour
from fantan_edu.art.glyphs import SYMBOLS
from fantan_edu.charts.colours import GREY, PALE
from fantan_edu.charts.style import Point, write
from fantan_edu.charts.wording import SUIT_FONT
from fantan_edu.engine import Card, Game, Rules
from fantan_edu.players.playing import played_out
from fantan_edu.tutor.phrases import Phrase, Suit, in_turn, say


def part_way(deal: Game, turns: int) -> Game:
    """A deal after the computer has played this many turns of it, or all that there are."""
    positions = list(played_out(deal).replay())
    return positions[max(0, min(turns, len(positions) - 1))]


def draw_tile(
    ax: Axes, x: float, y: float, w: float, h: float, fill: str, edge: str = "none", **look: Any
) -> None:
    """A rounded rectangle centred on (x, y). `look` takes `radius` and any property of a Patch."""
    shape = f"round,pad=0,rounding_size={look.pop('radius', 0.1)}"
    corner = (x - w / 2, y - h / 2)
    ax.add_artist(FancyBboxPatch(corner, w, h, shape, fc=fill, ec=edge, clip_on=False, **look))


def draw_card(ax: Axes, card: Card | None, x: float, y: float, size: float = 13) -> None:
    """A small card centred on (x, y) in a cell 1 wide and 1.25 high; None is an empty place."""
    face, edge = ("white", GREY) if card else (PALE, PALE)
    # The limits take in the card, so the layout is spared the time of measuring it.
    draw_tile(ax, x, y, 0.88, 1.14, face, edge, in_layout=False)
    ax.update_datalim([(x - 0.5, y - 0.65), (x + 0.5, y + 0.65)])
    ax.autoscale_view()
    if card:
        for words, rise in ((card.rank, 0.22), (SYMBOLS[card.suit], -0.27)):
            write(
                ax, x, y + rise, words, size, suit_colour(card.suit), weight="bold", in_layout=False
            )


def draw_row(
    ax: Axes, suit: str, laid: Collection[int], y: float, size: float = 13, top: int = 13
) -> None:
    """A place for each rank of a suit, with a card on those that are laid."""
    for rank in range(1, top + 1):
        draw_card(ax, Card(rank, suit) if rank in laid else None, rank, y, size)


def draw_table(ax: Axes, rules: Rules, laid: Collection[Card], size: float = 13) -> Phrase:
    """Draw a row for each suit, and say in words how far each reaches."""
    rows = []
    for row, suit in enumerate(rules.suits):
        ranks = [card.rank for card in laid if card.suit == suit]
        draw_row(ax, suit, ranks, -1.3 * row, size, rules.top_rank)
        if len(ranks) == 1:
            rows.append(say("{suit}: only the {rank}.", suit=Suit(suit), rank=ranks[0]))
        elif ranks:
            reach = {"suit": Suit(suit), "low": min(ranks), "high": max(ranks)}
            rows.append(say("{suit} from {low} to {high}.", **reach))
        else:
            # Translators: No card of this suit is on the table.
            rows.append(say("No {suit}.", suit=Suit(suit)))
    return in_turn(rows)


def draw_hop(ax: Axes, tail: Point, head: Point, **look: Any) -> None:
    """An arrow that arches upwards."""
    arch = "arc3,rad=-0.7" if head[0] > tail[0] else "arc3,rad=0.7"
    ax.add_patch(FancyArrowPatch(tail, head, arrowstyle="-|>", connectionstyle=arch, **look))


def draw_mark(ax: Axes, text: str, x: float, y: float, height: float, ink: str) -> None:
    """A numeral or symbol whose size is in the chart's own units, so that it fits its card."""
    outline = _outline(text).transformed(Affine2D().scale(height).translate(x, y))
    # It lies on a card or a block, and measuring its curves would take most of the layout's time.
    ax.add_artist(PathPatch(outline, fc=ink, lw=0, clip_on=False, in_layout=False))


def draw_pip(ax: Axes, suit: str, x: float, y: float, height: float) -> None:
    """A suit's symbol."""
    draw_mark(ax, SYMBOLS[suit], x, y, height, suit_colour(suit))


def draw_pip_card(ax: Axes, card: Card, x: float, y: float, width: float = 1) -> None:
    """A card of the learner's deck, centred on (x, y)."""
    unit = width / WIDTH
    draw_tile(ax, x, y, width, HEIGHT * unit, "white", GREY)
    draw_mark(ax, str(card.rank), x, y + 39 * unit, 32 * unit, suit_colour(card.suit))
    for across, down, size in pip_layout(card.rank):
        centre = x + (across - WIDTH / 2) * unit, y + (HEIGHT / 2 - down) * unit
        draw_pip(ax, card.suit, *centre, size * unit)


@cache
def _outline(text: str) -> Path:
    """Text as a path one unit high, centred on the origin."""
    path = TextPath((0, 0), text, size=10, prop=FontProperties(family=SUIT_FONT, weight="bold"))
    left, bottom, width, height = path.get_extents().bounds
    centred = Affine2D().translate(-left - width / 2, -bottom - height / 2)
    return path.transformed(centred.scale(1 / height))
