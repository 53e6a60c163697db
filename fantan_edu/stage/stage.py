"""The stage: things placed by Python on a surface that the page scales to fit."""

from collections.abc import Iterable
from math import atan2, ceil, cos, sin
from typing import Any, Literal, NamedTuple, TypeVar

from fantan_edu.art.cards import back_svg, card_svg, tile_svg
from fantan_edu.art.colours import Colour, paint
from fantan_edu.art.glyphs import svg
from fantan_edu.art.icons import icon_svg
from fantan_edu.engine import Card
from fantan_edu.stage.actions import Action, Number
from fantan_edu.tutor.phrases import Suit, Translator, say, say_plural

Shape = Literal["wide", "tall"]
Ending = Literal["activity", "sitting"]
SHAPES: tuple[Shape, ...] = ("wide", "tall")
WIDTH, HEIGHT = 820, 396  # of the wide stage
SIZES = {"wide": (WIDTH, HEIGHT), "tall": (360, 600)}
MIN_TARGET = 44
MIN_TALL_PLACE = 32  # thirteen places have to fit in a column
_DIGIT_WIDTH = 0.7  # of the text's size, in the widest usual font

Choice = TypeVar("Choice")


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

    def centred(self, w: float, h: float) -> "Box":
        """A box of this size in the middle, shrunk in proportion if it would not fit."""
        scale = min(1, self.w / w, self.h / h)
        return self.inset((self.w - w * scale) / 2, (self.h - h * scale) / 2)

    def split_down(self, *heights: float | None, gap: float = 0) -> list["Box"]:
        """Strips from top to bottom. Those whose height is None share what is left."""
        return [Box(self.x, y, self.w, h) for y, h in _shares(self.y, self.h, heights, gap)]

    def split_across(self, *widths: float | None, gap: float = 0) -> list["Box"]:
        """Strips from left to right. Those whose width is None share what is left."""
        return [Box(x, self.y, w, self.h) for x, w in _shares(self.x, self.w, widths, gap)]

    def row(self, count: int, w: float, h: float, gap: float = 8) -> list["Box"]:
        """One centred line of boxes, shrunk in proportion if they would not fit."""
        return self.grid(count, w, h, gap, across=count)

    def grid(self, count: int, w: float, h: float, gap: float = 8, across: int = 0) -> list["Box"]:
        """Centred lines of boxes, in reading order. They wrap rather than shrink."""
        if not count:
            return []

        def scale(columns: int) -> float:
            lines = ceil(count / columns)
            room_across, room_down = self.w - gap * (columns - 1), self.h - gap * (lines - 1)
            return min(1, room_across / (columns * w), room_down / (lines * h))

        across = across or max((ceil(count / lines) for lines in range(1, count + 1)), key=scale)
        width, height = w * scale(across), h * scale(across)
        top = self.cy - (ceil(count / across) * (height + gap) - gap) / 2
        boxes = []
        for line, first in enumerate(range(0, count, across)):
            y = top + line * (height + gap)
            boxes += row_of(min(across, count - first), y, width, height, gap, self.cx)
        return boxes


def _shares(
    start: float, length: float, sizes: tuple[float | None, ...], gap: float
) -> list[tuple[float, float]]:
    left = length - gap * (len(sizes) - 1) - sum(size or 0 for size in sizes)
    shares = []
    for size in sizes:
        share = left / sizes.count(None) if size is None else size
        shares.append((start, share))
        start += share + gap
    return shares


class Regions(NamedTuple):
    """The parts of a stage: what to look at, the cards held, and what to answer with."""

    figure: Box
    hand: Box
    pad: Box


def row_of(
    count: int, y: float, w: float, h: float, gap: float = 8, centre: float = WIDTH / 2
) -> list[Box]:
    """Evenly spaced boxes, side by side; on the wide stage, unless `centre` is given."""
    left = centre - (count * (w + gap) - gap) / 2
    return [Box(left + index * (w + gap), y, w, h) for index in range(count)]


class Item(NamedTuple):
    """One thing on the stage: a box with a fill, a picture and text, any of them optional.

    Its id is its action as text. One that keeps its id from scene to scene slides to its new box.
    """

    id: str
    action: Action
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
    key: str = ""  # the key that taps it, as a browser names it
    repeatable: bool = False  # quick taps all count, instead of being taken for a double tap
    loose: bool = False  # a card that can be dropped anywhere
    prints: str = ""  # a page of HTML that a tap sends to the printer
    language: str = ""  # that of the text, if it is not the scene's


class Stage:
    """Collects items, back to front. Wherever text is wanted, a phrase, card or number will do."""

    def __init__(self, translator: Translator, height: float | None = None) -> None:
        """The stage takes its shape from the voice, so that words and picture always agree."""
        self.translator = translator
        self.tall = translator.tall
        self.shape: Shape = "tall" if translator.tall else "wide"
        self.width, usual_height = SIZES[self.shape]
        self.height = height or usual_height
        self.items: list[Item] = []
        # A sound is played when a count goes up, or when something else has ended.
        self.cards_down: int | None = None
        self.full_rows = 0
        self.ending: Ending | None = None
        self._unnamed: dict[tuple[int, int], int] = {}

    @property
    def box(self) -> Box:
        """The whole stage."""
        return Box(0, 0, self.width, self.height)

    def copy(self) -> "Stage":
        """A stage with the same items, on which more can be drawn."""
        stage = Stage(self.translator, self.height)
        stage.items, stage._unnamed = [*self.items], {**self._unnamed}
        stage.cards_down, stage.full_rows = self.cards_down, self.full_rows
        return stage

    def pick(self, wide: Choice, tall: Choice) -> Choice:
        """Whichever suits this stage's shape."""
        return tall if self.tall else wide

    def regions(self, hand: float = 0, pad: float = 0) -> Regions:
        """The figure above a `hand` so high. The `pad` is so wide beside, or so high below."""
        if self.tall:
            return Regions(*self.box.split_down(None, hand, pad))
        rest, side = self.box.split_across(None, pad)
        figure, held = rest.split_down(None, hand)
        return Regions(figure, held, side)

    def add(self, id: Action, box: Box, text: object = "", label: object = "", **look: Any) -> Item:
        """Add any item. An empty id makes one that never slides."""
        if not id:
            # Named after its spot, so that it is left alone when something else comes or goes.
            spot = (round(box.x), round(box.y))
            self._unnamed[spot] = layer = self._unnamed.get(spot, 0) + 1
            id = f"_{spot[0]}:{spot[1]}:{layer}"
        item = Item(
            str(id), id, box, text=self.translator(text), label=self.translator(label), **look
        )
        if len(item.text) > 1 and item.text.isdecimal():
            # A number that ran on to a second line would read as two numbers.
            item = item._replace(size=min(item.size, box.w / (_DIGIT_WIDTH * len(item.text))))
        self.items.append(item)
        return item

    def find(self, action: Action) -> Item | None:
        """The item with this action, or with this id."""
        id = str(action)
        return next((item for item in self.items if item.id == id), None)

    def change(self, action: Action, **look: Any) -> None:
        """Give an item another look, if it is on the stage."""
        if item := self.find(action):
            self.items[self.items.index(item)] = item._replace(**look)

    def freeze(self) -> None:
        """Make everything drawn so far take no taps."""
        self.items = [item._replace(tap=False) if item.tap else item for item in self.items]

    def card(
        self,
        id: Action,
        card: Card | None,
        box: Box,
        *,
        faces: str = "",
        numbered: bool = True,
        tile: bool = False,
        **look: Any,
    ) -> Item:
        """A card (None for its back); `tile` is the short form. With `tap=True` it drags too."""
        faces = faces or self.translator.faces
        label: object
        if card is None:
            art, label = back_svg(), say("a card, face down")
        elif not numbered:
            art = card_svg(*card, faces, False)
            label = say_plural(
                # Translators: A screen reader describes a card that has no numeral.
                "a card of {suit} with {count} shape",
                "a card of {suit} with {count} shapes",
                count=card.rank,
                suit=Suit(card.suit),
            )
        else:
            number = (
                card.rank if faces.startswith("standard") else self.translator.number(card.rank)
            )
            art = card_svg(*card, faces, number=number)
            label = self.translator._replace(faces=faces)(card)
            if tile:
                art = tile_svg(number, card.suit, faces, round(100 * box.h / box.w))
        return self.add(id, box, art=art, kind="card", **{"label": label, **look})

    def place(self, id: Action, box: Box, label: object, **look: Any) -> Item:
        """An empty spot that takes a tap or a dropped card."""
        return self.add(id, box, label=label, kind="place", **{"tap": True, "fill": "well", **look})

    def button(self, id: Action, box: Box, text: object, icon: str = "", **look: Any) -> Item:
        """A button. One with an icon and too little room for words shows the icon alone."""
        look = {"fill": "white", "ink": "dark", "radius": 14, "tap": True, "label": text, **look}
        if icon:
            look["art"] = icon_svg(icon)
        shown = "" if icon and box.w < 2 * box.h else text
        return self.add(id, box, shown, kind="button", **look)

    def tab(self, id: Action, box: Box, text: object, chosen: bool, **look: Any) -> Item:
        """One of a set of buttons, of which only the chosen one is lit."""
        if not chosen:
            look.update(fill="well", ink="ink")
        return self.button(id, box, text, chosen=chosen, edge="line", **look)

    def entry(self, id: str, box: Box, label: object) -> Item:
        """A box to type in. Its text is entered by the Enter key, or comes with the next tap."""
        return self.add(
            id, box, "", label, kind="entry", tap=True, fill="white", ink="dark", size=17
        )

    def number_buttons(self, numbers: Iterable[int], y: float | Box, height: float = 60) -> None:
        """Buttons for answering with a small number: in a line at `y`, or wrapped in a box."""
        numbers = list(numbers)
        if isinstance(y, Box):
            boxes = y.inset(4, 2).grid(len(numbers), height, height, 5)
        else:
            width = min(64, (self.width - 8) / len(numbers) - 5)
            boxes = row_of(len(numbers), y, width, height, 5, self.width / 2)
        for number, box in zip(numbers, boxes, strict=True):
            self.button(Number(number), box, number, size=min(28, box.w * 0.44))

    def text(self, text: object, box: Box, size: float = 20, **look: Any) -> Item:
        """Words, centred in their box and wrapped to it."""
        return self.add(look.pop("id", ""), box, text, size=size, **look)

    def tag(self, text: object, box: Box, size: float, fill: Colour = "gold", **look: Any) -> Item:
        """A number or a few words, dark on a bright patch."""
        return self.text(text, box, size, fill=fill, ink="dark", **look)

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
        sway: float = 0,
    ) -> None:
        """An arrow whose middle is lifted by `bend`, and pushed to the right by `sway`."""
        (x1, y1), (x2, y2) = start, end
        pull_x, pull_y = (x1 + x2) / 2 + 2 * sway, (y1 + y2) / 2 - 2 * bend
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
        sides = (x1, x2, (x1 + x2) / 2 + sway)
        bounds = Box(min(sides), min(heights), max(sides) - min(sides), max(heights) - min(heights))
        self.drawing(body, bounds.inset(-12))

    def hop(self, start: Box, end: Box, label: object = "", colour: Colour = "gold") -> None:
        """An arc from the top of one box to the top of another, with an optional tag.

        Along a column, it is at the boxes' right.
        """
        width = 14 + 10 * len(self.translator(label))
        if self.tall and abs(start.cx - end.cx) < 1:
            x, inward = start.right - 14, 4 if end.cy > start.cy else -4
            self.arrow((x, start.cy + inward), (x, end.cy - inward), 0, colour, sway=10)
            if label != "":
                tag = Box(min(x + 16, self.width - width), (start.cy + end.cy) / 2 - 12, width, 24)
                self.tag(label, tag, 16, colour, radius=12)
            return
        inward = 6 if end.cx > start.cx else -6
        self.arrow((start.cx + inward, start.y), (end.cx - inward, end.y), 14, colour)
        if label != "":
            top = max((start.y + end.y) / 2 - 42, 0)
            tag = Box((start.cx + end.cx - width) / 2, top, width, 24)
            self.tag(label, tag, 16, colour, radius=12)
