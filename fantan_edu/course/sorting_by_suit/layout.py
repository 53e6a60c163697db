"""Where cards lie: in a jumble, heaped on mats, or lined up as a picture graph."""

from collections.abc import Sequence
from dataclasses import dataclass

from fantan_edu.course.sorting_by_suit.first_cards import TALL, draw_count
from fantan_edu.engine import Card
from fantan_edu.stage.stage import Box, Stage

_SIGN = 76
_UNTIDY = (-4, 3, -2, 5, 0)


def mats_and_jumble(stage: Stage, count: int) -> tuple[list[Box], Box]:
    """Mats side by side, and the area of the jumble below them."""
    mats, jumble = stage.box.inset(8, 6).split_down(None, stage.pick(136, 216), gap=16)
    return mats.split_across(*[None] * count, gap=stage.pick(8, 5)), jumble


def sign_box(mat: Box) -> Box:
    """Where a mat's sign goes."""
    return mat.inset(8, 10).split_down(_SIGN, None)[0].centred(_SIGN, _SIGN)


def heap(mat: Box, count: int) -> list[Box]:
    """Boxes for the cards on a mat: as large as will fit, and a little untidy."""
    _, room = mat.inset(8, 10).split_down(_SIGN, None, gap=6)
    boxes = room.grid(count, 88, 88 * TALL, 4)
    if boxes and boxes[0].y != boxes[-1].y:
        return boxes
    return [box.moved(0, _UNTIDY[n % len(_UNTIDY)]) for n, box in enumerate(boxes)]


def draw_heaps(stage: Stage, mats: list[Box], piles: list[list[Card]]) -> None:
    """Each pile, heaped on its mat."""
    for mat, pile in zip(mats, piles, strict=True):
        for card, box in zip(pile, heap(mat, len(pile)), strict=True):
            stage.card(card, card, box)


@dataclass(frozen=True)
class GraphLayout:
    """Piles in line, each after its sign: as rows, or on a tall stage as columns going up."""

    stage: Stage
    area: Box
    counts: Sequence[int]
    longest: int  # that there is room for

    def strip(self, pile: int) -> Box:
        """The row or column that a pile lies in."""
        area, count = self.area, len(self.counts)
        if self.stage.tall:
            return area.row(count, min(area.w / count, 130) - 4, area.h, 4)[pile]
        return area.grid(count, area.w, min(area.h / count, 150) - 4, 4, across=1)[pile]

    def sign(self, pile: int) -> Box:
        """Where a pile's sign goes."""
        return self._sign_and_room(pile)[0].centred(_SIGN, _SIGN)

    def cell(self, pile: int, index: int) -> Box:
        """The box of one card, counting from 0 at the sign."""
        _, room = self._sign_and_room(pile)
        if self.stage.tall:
            height = min(room.w * TALL, room.h / (self.longest + 1) - 2)
            width = min(room.w, max(height / TALL, 52))
            return Box(
                room.cx - width / 2, room.bottom + 2 - (index + 1) * (height + 2), width, height
            )
        width = min(room.h / TALL, room.w / (self.longest + 1) - 4)
        return Box(room.x + index * (width + 4), room.cy - width * TALL / 2, width, width * TALL)

    def line(self, pile: int) -> list[Box]:
        """The boxes of a pile's cards."""
        return [self.cell(pile, index) for index in range(self.counts[pile])]

    def draw_cards(self, pile: int, cards: Sequence[Card], lifted: Card | None = None) -> None:
        """A pile's cards, in line."""
        for card, box in zip(cards, self.line(pile), strict=True):
            self.stage.card(card, card, box, chosen=card == lifted)

    def draw_total(self, pile: int) -> None:
        """How many cards a pile has, just after the last of them."""
        box = self.cell(pile, self.counts[pile])
        draw_count(self.stage, self.counts[pile], box.cx, box.cy, min(52, box.h))

    def draw_mark(self, count: int) -> None:
        """A line across all the piles, just after so many cards."""
        area, beyond = self.area, self.cell(0, count)
        if self.stage.tall:
            self.stage.panel(Box(area.x, beyond.bottom - 2, area.w, 6), "sky", radius=3)
        else:
            self.stage.panel(Box(beyond.x - 5, area.y, 6, area.h), "sky", radius=3)

    def _sign_and_room(self, pile: int) -> list[Box]:
        strip = self.strip(pile)
        if self.stage.tall:
            return strip.inset(6).split_down(None, 60, gap=8)[::-1]
        return strip.inset(8, 7).split_across(_SIGN, None, gap=14)
