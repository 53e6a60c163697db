"""What lies on a mat. Distances are in places: one card, with the space round it."""

from dataclasses import dataclass, field
from math import ceil, floor
from typing import Literal, NamedTuple

from fantan_edu.art.cards import back_svg, card_svg, cup_svg
from fantan_edu.engine import Card
from fantan_edu.tutor.phrases import Phrase, Translator, say

COLUMNS, ROWS = 13, 6
MOST_CARDS, MOST_RINGS = COLUMNS * ROWS, 12

Side = Literal["up", "down", "cup"]
# Translators: Things on the card mat, as they stand in a list. A cup hides a card.
HIDDEN_NAMES = {"down": say("a face-down card"), "cup": say("a cup")}


class Spot(NamedTuple):
    """Where something lies. Whole numbers are places in the rows."""

    x: float
    y: float

    def moved(self, across: float, down: float) -> "Spot":
        """Another spot, to the nearest tenth of a place."""
        return Spot(round(self.x + across, 1), round(self.y + down, 1))

    @property
    def place(self) -> "Spot":
        """The nearest place. Halfway goes to the later one, wherever on the mat it is."""
        return Spot(floor(self.x + 0.5), floor(self.y + 0.5))

    def touches(self, other: "Spot") -> bool:
        """Would cards at these two spots overlap?"""
        return abs(self.x - other.x) < 0.95 and abs(self.y - other.y) < 0.95


class Area(NamedTuple):
    """A block of places, from its first column and row to its last."""

    left: int
    top: int
    right: int
    bottom: int

    @staticmethod
    def around(*spots: Spot) -> "Area":
        """The smallest block that holds these spots."""
        xs, ys = zip(*spots, strict=True)
        return Area(floor(min(xs)), floor(min(ys)), ceil(max(xs)), ceil(max(ys)))

    @property
    def corners(self) -> tuple[Spot, Spot]:
        return Spot(self.left, self.top), Spot(self.right, self.bottom)

    @property
    def columns(self) -> int:
        return self.right - self.left + 1

    @property
    def rows(self) -> int:
        return self.bottom - self.top + 1

    @property
    def places(self) -> list[Spot]:
        """In reading order."""
        across = range(self.left, self.right + 1)
        return [Spot(x, y) for y in range(self.top, self.bottom + 1) for x in across]

    def holds(self, spot: Spot) -> bool:
        x, y = spot.place
        return self.left <= x <= self.right and self.top <= y <= self.bottom

    def grown_to(self, columns: int, rows: int) -> "Area":
        """At least so large, about the same middle, and never larger than a mat."""
        across = max(min(columns, COLUMNS) - self.columns, 0)
        down = max(min(rows, ROWS) - self.rows, 0)
        left, top = self.left - across // 2, self.top - down // 2
        return Area(left, top, left + self.columns + across - 1, top + self.rows + down - 1)


@dataclass(frozen=True)
class Piece:
    """A card on the mat. Its `number` tells it from a copy as it moves."""

    card: Card
    at: Spot
    faces: str = "learner"
    side: Side = "up"
    number: int = field(default=0, compare=False)

    @property
    def art(self) -> str:
        if self.side == "up":
            return card_svg(*self.card, self.faces)
        return cup_svg() if self.side == "cup" else back_svg()

    def name(self, language: str) -> Phrase | str:
        """What can be seen of it, so a hidden card is not given away."""
        if self.side == "up":
            return Translator(language, self.faces)(self.card)
        return HIDDEN_NAMES[self.side]
