"""Drawings in two layers, print and pencil, and the marks that they are made of. In millimetres."""

from collections.abc import Sequence
from functools import cache
from html import escape
from math import floor
from typing import TYPE_CHECKING, NamedTuple

from fantan_edu.art.glyphs import numeral
from fantan_edu.printing.fonts import FONT_FOLDER, open_font

if TYPE_CHECKING:
    from matplotlib.ft2font import FT2Font

# Both are dark, because a photocopier drops whatever is pale.
INK, PENCIL = "#1d2433", "#17419c"
TEXT_SIZE = 3.9
_LEADING = 1.28


class Drawing(NamedTuple):
    """A picture for paper, with its size in millimetres.

    SVG from (0, 0). `pencil` is what the child adds, and shows only in examples and keys.
    """

    width: float
    height: float
    ink: str = ""
    pencil: str = ""

    def at(self, x: float, y: float, scale: float = 1) -> "Drawing":
        """Moved, and as large as the space from (0, 0) to its far corner."""
        move = f'<g transform="translate({x:.2f} {y:.2f})scale({scale:.3g})">'
        ink, pencil = (f"{move}{layer}</g>" if layer else "" for layer in (self.ink, self.pencil))
        return Drawing(x + self.width * scale, y + self.height * scale, ink, pencil)

    def centred(self, x: float, y: float) -> "Drawing":
        """Moved so that its middle is at this point."""
        return self.at(x - self.width / 2, y - self.height / 2)

    def filled_in(self) -> "Drawing":
        """With the pencil marks printed."""
        return Drawing(self.width, self.height, self.ink + self.pencil)


def together(parts: Sequence[Drawing]) -> Drawing:
    """Drawings laid over one another."""
    return Drawing(
        max(part.width for part in parts),
        max(part.height for part in parts),
        "".join(part.ink for part in parts),
        "".join(part.pencil for part in parts),
    )


def across(parts: Sequence[Drawing], gap: float) -> Drawing:
    """Side by side, with their middles level."""
    height, x, placed = max(part.height for part in parts), 0.0, []
    for part in parts:
        placed.append(part.at(x, (height - part.height) / 2))
        x += part.width + gap
    return together(placed)


def down(parts: Sequence[Drawing], gap: float) -> Drawing:
    """One above another, each in the middle."""
    width, y, placed = max(part.width for part in parts), 0.0, []
    for part in parts:
        placed.append(part.at((width - part.width) / 2, y))
        y += part.height + gap
    return together(placed)


def fitted(drawing: Drawing, width: float, height: float, most: float = 1) -> Drawing:
    """As large as fits in this space, but at no more than `most` times its size."""
    sides = (width, drawing.width), (height, drawing.height)
    return drawing.at(0, 0, min([most, *(room / side for room, side in sides if side)]))


def path(steps: str, weight: float = 0.3, colour: str = INK, dashes: str = "none") -> str:
    """A line, from SVG's path commands."""
    look = f'stroke="{colour}" stroke-width="{weight}" stroke-dasharray="{dashes}"'
    return f'<path d="{steps}" fill="none" {look} stroke-linecap="round" stroke-linejoin="round"/>'


def frame(
    width: float,
    height: float,
    radius: float = 0,
    weight: float = 0.3,
    colour: str = INK,
    dashes: str = "none",
) -> str:
    """An outline from (0, 0)."""
    look = f'fill="none" stroke="{colour}" stroke-width="{weight}" stroke-dasharray="{dashes}"'
    return f'<rect width="{width:.2f}" height="{height:.2f}" rx="{radius:.2f}" {look}/>'


def dot(x: float, y: float, radius: float, colour: str = INK) -> str:
    return f'<circle cx="{x:.2f}" cy="{y:.2f}" r="{radius}" fill="{colour}"/>'


def ring(width: float, height: float) -> Drawing:
    """A pencilled loop that just fills this space."""
    return Drawing(width, height, pencil=frame(width, height, min(width, height) / 3, 0.9, PENCIL))


def scribble(width: float, height: float) -> Drawing:
    """Pencil shading."""
    turns = max(3, round(width))
    corners = (
        f"{1 + (width - 2) * n / turns:.2f} {1 if n % 2 else height - 1:.2f}"
        for n in range(turns + 1)
    )
    return Drawing(width, height, pencil=path("M" + "L".join(corners), 0.9, PENCIL))


def figures(text: str, height: float, colour: str = INK) -> str:
    """Digits or card letters centred on (0, 0), in the plain strokes that a child can copy."""
    return numeral(text, 0, 0, height, colour)


def text(
    words: str,
    width: float = 1000,
    size: float = TEXT_SIZE,
    *,
    centred: bool = False,
    pencilled: bool = False,
    leading: float = 0,
) -> Drawing:
    """Words, wrapped to a width. They are smaller if one word alone would be too wide."""
    size = size_to_fit(max(words.split(" "), key=ems), width, size)
    lines, leading = wrapped(words, width / size), leading or size * _LEADING
    widest = max(map(ems, lines)) * size
    look = f'font-family="DejaVu Sans" font-size="{size}" fill="{PENCIL if pencilled else INK}"'
    if centred:
        look += f' text-anchor="middle" x="{widest / 2:.2f}"'
    body = "".join(
        f'<text y="{(n + 0.5) * leading + 0.36 * size:.2f}" {look}>{escape(line)}</text>'
        for n, line in enumerate(lines)
        if line
    )
    height = leading * len(lines)
    return Drawing(widest, height, pencil=body) if pencilled else Drawing(widest, height, body)


def size_to_fit(line: str, width: float, size: float) -> float:
    """This size, or a smaller one at which the line is no wider than `width`."""
    return size if ems(line) * size <= width else floor(width / ems(line) * 100) / 100


def wrapped(words: str, width: float) -> list[str]:
    """Lines of at most this many ems."""
    lines = [""]
    for word in words.split(" "):
        longer = f"{lines[-1]} {word}".lstrip(" ")
        if lines[-1] and ems(longer) > width:
            lines.append(word)
        else:
            lines[-1] = longer
    return lines


def ems(line: str) -> float:
    """How wide a line is, in units of its font size."""
    return sum(map(_advance, line))


@cache
def _advance(character: str) -> float:
    font = _font()
    return float(font.load_char(ord(character)).linearHoriAdvance) / 65536 / 100


@cache
def _font() -> "FT2Font":
    font = open_font(str(FONT_FOLDER / "DejaVuSans.ttf"))
    font.set_size(100, 72)
    return font
