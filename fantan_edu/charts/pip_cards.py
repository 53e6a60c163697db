"""Cards with pips to count, for the charts of lessons 01 and 02."""

from functools import cache

from matplotlib.axes import Axes
from matplotlib.font_manager import FontProperties
from matplotlib.patches import FancyBboxPatch, PathPatch
from matplotlib.path import Path
from matplotlib.textpath import TextPath
from matplotlib.transforms import Affine2D

from fantan_edu.art.cards import HEIGHT, WIDTH, pip_layout, suit_colour
from fantan_edu.art.glyphs import SYMBOLS
from fantan_edu.charts.style import GREY
from fantan_edu.engine import Card

SUIT_NAMES = {"C": "clubs", "D": "diamonds", "H": "hearts", "S": "spades"}


def draw_tile(
    ax: Axes, x: float, y: float, width: float, height: float, fill: str, edge: str = "none"
) -> None:
    """A rounded rectangle centred on (x, y)."""
    shape = f"round,pad=0,rounding_size={min(0.1, height / 4)}"
    corner = (x - width / 2, y - height / 2)
    ax.add_artist(FancyBboxPatch(corner, width, height, shape, fc=fill, ec=edge, clip_on=False))


def draw_mark(ax: Axes, text: str, x: float, y: float, height: float, ink: str) -> None:
    """A numeral or symbol whose size is in the chart's own units, so that it fits its card."""
    outline = _outline(text).transformed(Affine2D().scale(height).translate(x, y))
    ax.add_artist(PathPatch(outline, fc=ink, lw=0, clip_on=False))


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
    path = TextPath((0, 0), text, size=10, prop=FontProperties(family="DejaVu Sans", weight="bold"))
    left, bottom, width, height = path.get_extents().bounds
    centred = Affine2D().translate(-left - width / 2, -bottom - height / 2)
    return path.transformed(centred.scale(1 / height))
