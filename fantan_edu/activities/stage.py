"""The stage: things placed by Python on a surface that the page scales to fit."""

from collections.abc import Iterable
from dataclasses import dataclass
from math import atan2, cos, sin
from typing import Any, Literal, NamedTuple

from fantan_edu.art.cards import back_svg, card_svg, tile_svg
from fantan_edu.art.colours import Colour, paint
from fantan_edu.art.glyphs import svg
from fantan_edu.art.icons import icon_svg
from fantan_edu.engine import Card
from fantan_edu.tutor.phrases import Suit, Voice, say

WIDTH, HEIGHT = 820, 396
MIN_TARGET = 44


class Box(NamedTuple):
    """A rectangle on the stage, from its top left corner."""

    x: float
    y: float
    w: float
    h: float

    @property
    def cx(self) -> float:
        return self.x + self.w / 2

    @property
    def cy(self) -> float:
        return self.y + self.h / 2

    @property
    def right(self) -> float:
        return self.x + self.w

    @property
    def bottom(self) -> float:
        return self.y + self.h

    def inset(self, across: float, down: float | None = None) -> "Box":
        """The box with a margin taken off all round; negative margins grow it."""
        down = across if down is None else down
        return Box(self.x + across, self.y + down, self.w - 2 * across, self.h - 2 * down)

    def moved(self, across: float, down: float) -> "Box":
        """The same box somewhere else."""
        return Box(self.x + across, self.y + down, self.w, self.h)


def row_of(
    count: int, y: float, w: float, h: float, gap: float = 8, centre: float = WIDTH / 2
) -> list[Box]:
    """Evenly spaced boxes, side by side."""
    left = centre - (count * (w + gap) - gap) / 2
    return [Box(left + index * (w + gap), y, w, h) for index in range(count)]


@dataclass(slots=True)
class Item:
    """One thing on the stage: a box with a fill, a picture and text, any of them optional.

    An item that keeps its id from one scene to the next slides to its new box.
    """

    id: str
    box: Box
    art: str = ""
    text: str = ""
    label: str = ""  # for screen readers; an item with neither label nor text is decoration
    size: float = 20
    ink: Colour = "ink"
    fill: Colour = ""
    edge: Colour = ""
    radius: float = 10
    align: Literal["left", "center", "right"] = "center"
    kind: Literal["", "card", "place", "button", "entry"] = ""
    tap: bool = False
    chosen: bool = False
    effect: Literal["", "glow", "faint", "confetti"] = ""
    origin: Box | None = None  # where a new item flies in from
    repeatable: bool = False  # quick taps all count, instead of being taken for a double tap


class Stage:
    """Collects items, back to front. Wherever text is wanted, a phrase, card or number will do."""

    def __init__(self, voice: Voice, height: float = HEIGHT) -> None:
        self.voice = voice
        self.height = height
        self.items: list[Item] = []
        self._unnamed: dict[tuple[int, int], int] = {}

    def add(self, id: str, box: Box, text: object = "", label: object = "", **look: Any) -> Item:
        """Add any item. An empty id makes one that never slides."""
        words = self.voice
        if not id:
            # Named after its spot, so that it is left alone when something else comes or goes.
            spot = (round(box.x), round(box.y))
            self._unnamed[spot] = layer = self._unnamed.get(spot, 0) + 1
            id = f"_{spot[0]}:{spot[1]}:{layer}"
        item = Item(id, box, text=words(text), label=words(label), **look)
        self.items.append(item)
        return item

    def find(self, id: str) -> Item | None:
        """The item with this id."""
        return next((item for item in self.items if item.id == id), None)

    def card(
        self,
        id: str,
        card: Card | None,
        box: Box,
        *,
        faces: str = "",
        numbered: bool = True,
        tile: bool = False,
        **look: Any,
    ) -> Item:
        """A card (None for its back); `tile` is the short form. With `tap=True` it drags too."""
        faces = faces or self.voice.faces
        label: object
        if card is None:
            art, label = back_svg(), say("common.card_back")
        elif not numbered:
            art = card_svg(*card, faces, False)
            label = say("common.pips_card", count=card.rank, suit=Suit(card.suit))
        else:
            art = (
                tile_svg(*card, faces, round(100 * box.h / box.w))
                if tile
                else card_svg(*card, faces)
            )
            label = "" if "label" in look else Voice(self.voice.language, faces)(card)
        return self.add(id, box, art=art, kind="card", **{"label": label, **look})

    def place(self, id: str, box: Box, label: object, **look: Any) -> Item:
        """An empty spot that takes a tap or a dropped card."""
        return self.add(id, box, label=label, kind="place", **{"tap": True, "fill": "well", **look})

    def button(self, id: str, box: Box, text: object, icon: str = "", **look: Any) -> Item:
        """A button. One with an icon and too little room for words shows the icon alone."""
        look = {"fill": "white", "ink": "dark", "radius": 14, "tap": True, "label": text, **look}
        if icon:
            look["art"] = icon_svg(icon)
        shown = "" if icon and box.w < 2 * box.h else text
        return self.add(id, box, shown, kind="button", **look)

    def number_buttons(self, numbers: Iterable[int], y: float, height: float = 60) -> None:
        """A row of buttons with ids such as `n:3`, for answering with a small number."""
        numbers = list(numbers)
        width = min(64, (WIDTH - 8) / len(numbers) - 5)
        for number, box in zip(numbers, row_of(len(numbers), y, width, height, 5), strict=True):
            self.button(f"n:{number}", box, number, size=min(28, width * 0.44))

    def text(self, text: object, box: Box, size: float = 20, **look: Any) -> Item:
        """Words, centred in their box and wrapped to it."""
        return self.add(look.pop("id", ""), box, text, size=size, **look)

    def panel(self, box: Box, fill: Colour = "well", **look: Any) -> Item:
        """A rounded rectangle."""
        return self.add(look.pop("id", ""), box, fill=fill, **look)

    def picture(self, art: str, box: Box, label: object = "", **look: Any) -> Item:
        """A whole SVG picture, fitted into a box."""
        return self.add(look.pop("id", ""), box, label=label, art=art, **look)

    def drawing(self, body: str, bounds: Box, label: object = "") -> Item:
        """SVG commands in the stage's own coordinates, lying within `bounds`."""
        moved = f'<g transform="translate({-bounds.x:.1f} {-bounds.y:.1f})">{body}</g>'
        return self.picture(svg(bounds.w, bounds.h, moved), bounds, label)

    def arrow(
        self,
        start: tuple[float, float],
        end: tuple[float, float],
        bend: float = 0,
        colour: Colour = "gold",
    ) -> None:
        """An arrow whose middle is lifted by `bend`."""
        (x1, y1), (x2, y2) = start, end
        pull_x, pull_y = (x1 + x2) / 2, (y1 + y2) / 2 - 2 * bend
        heading = atan2(y2 - pull_y, x2 - pull_x)
        path = f"M{x1:.1f} {y1:.1f}Q{pull_x:.1f} {pull_y:.1f} {x2:.1f} {y2:.1f}" + "".join(
            f"M{x2:.1f} {y2:.1f}l{-10 * cos(heading + turn):.1f} {-10 * sin(heading + turn):.1f}"
            for turn in (0.5, -0.5)
        )
        # A dark line underneath keeps the arrow visible where it crosses a white card.
        body = "".join(
            f'<path d="{path}" fill="none" stroke="{ink}" stroke-width="{width}" '
            'stroke-linecap="round"/>'
            for ink, width in (("var(--ft-halo)", 6.5), (paint(colour), 3.5))
        )
        heights = (y1, y2, (y1 + y2) / 2 - bend)
        bounds = Box(min(x1, x2), min(heights), abs(x2 - x1), max(heights) - min(heights))
        self.drawing(body, bounds.inset(-12))

    def hop(self, start: Box, end: Box, label: object = "", colour: Colour = "gold") -> None:
        """An arc from the top of one box to the top of another, with an optional tag."""
        inward = 6 if end.cx > start.cx else -6
        self.arrow((start.cx + inward, start.y), (end.cx - inward, end.y), 14, colour)
        if label != "":
            width = 14 + 10 * len(self.voice(label))
            top = max((start.y + end.y) / 2 - 42, 0)
            tag = Box((start.cx + end.cx - width) / 2, top, width, 24)
            self.text(label, tag, 16, fill=colour, ink="dark", radius=12)
