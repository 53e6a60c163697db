"""A staircase whose steps are as many blocks high as their cards, and the frog that hops on it."""

from dataclasses import dataclass
from functools import lru_cache
from typing import Any

from fantan_edu.art.cards import back_svg
from fantan_edu.art.colours import Colour, paint
from fantan_edu.art.frog import FROG
from fantan_edu.art.glyphs import nested, svg
from fantan_edu.course.card_order.flight import Flight
from fantan_edu.course.counting_up.direction import Direction, way_from
from fantan_edu.engine import Card
from fantan_edu.stage.stage import HEIGHT, WIDTH, Box, Stage
from fantan_edu.tutor.phrases import say

_OUTLINE = 'stroke="#1d2433" stroke-width="1.8" stroke-linejoin="round" stroke-linecap="round"'
_FLAG = svg(
    44,
    40,
    '<path d="M15 39V3" stroke="#1d2433" stroke-width="5.5" stroke-linecap="round"/>'
    '<path d="M15 39V3" stroke="#fff" stroke-width="2.5" stroke-linecap="round"/>'
    f'<path d="M17 2L42 13L17 24Z" fill="#ff7a6b" {_OUTLINE}/>',
)
_TILE_BACK = svg(
    130, 100, f'<g transform="rotate(90 65 65)">{nested(back_svg(), 0, 0, 100, 130)}</g>'
)
_FLOOR = HEIGHT - 4
_TALL_HAND = 84


def hand_region(stage: Stage) -> Box:
    """Room for up to six cards: above the low steps, or at the foot of a tall stage."""
    return stage.pick(Box(10, 10, 486, 99), stage.regions(hand=_TALL_HAND).hand.inset(4))


def misread_region(stage: Stage) -> Box:
    """Room for a counted card, in the space above the low steps."""
    return Box(14, stage.pick(116, 14), 104, 135)


@dataclass(frozen=True)
class Stairs:
    """Steps from 1 to `top`: across a wide stage and `height` high, or up a `flight`."""

    top: int
    height: float = 215
    flight: Flight | None = None

    @classmethod
    def on(cls, stage: Stage, top: int) -> "Stairs":
        """The stairs that fill this stage."""
        figure = stage.regions(hand=_TALL_HAND).figure.inset(6, 4)
        return cls(top, flight=Flight(top, figure) if stage.tall else None)

    def block(self, rank: int, number: int) -> Box:
        """One block of a step, numbered from the floor."""
        if self.flight:
            return self.flight.step(rank).split_down(*[None] * rank)[rank - number]
        pitch, rise = (WIDTH - 12) / self.top, self.height / self.top
        return Box(6 + (rank - 1) * pitch, _FLOOR - number * rise, pitch, rise)

    def spot(self, rank: int) -> Box:
        """Where a step's card stands."""
        if self.flight:
            return self.flight.spot(rank)
        step = self.block(rank, rank)
        return Box(step.x, step.y - step.w * 1.27, step.w, step.w * 1.27)

    def perch(self, rank: int) -> Box:
        """The space on top of a step's card, or beside its tile."""
        if self.flight:
            return self.flight.perch(rank)
        spot = self.spot(rank)
        return Box(spot.cx - 23, spot.y - 39, 46, 42)

    def draw_card(self, stage: Stage, id: Card | str, card: Card, **look: Any) -> None:
        """Draw a card, face up on its step."""
        stage.card(id, card, self.spot(card.rank).inset(2), tile=self.flight is not None, **look)

    def draw_back(self, stage: Stage, box: Box, **look: Any) -> None:
        """Draw a card face down, on its side where the cards are tiles."""
        if self.flight:
            stage.picture(_TILE_BACK, box, **{"label": say("a card, face down"), **look})
        else:
            stage.card("", None, box, **look)

    def draw(self, stage: Stage) -> None:
        """Draw the blocks."""
        low, high = self.block(1, 1), self.block(self.top, self.top)
        bounds = Box(low.x, high.y, high.right - low.x, low.bottom - high.y)
        stage.drawing(_blocks_svg(self), bounds)

    def draw_frog(self, stage: Stage, rank: int, way: Direction, shift: float = 0) -> None:
        """Draw the frog that goes one way; it slides when its step changes."""
        # Beside a tile, there is room only further out.
        box = self.perch(rank).moved(shift - abs(shift) if self.flight else shift, 0)
        stage.picture(FROG, box, say("Frog"), id=f"frog:{way.step}")

    def draw_flag(self, stage: Stage, rank: int) -> None:
        """Mark the step to be reached."""
        stage.picture(_FLAG, self.perch(rank), say("the flag"))

    def draw_hops(self, stage: Stage, start: int, end: int) -> None:
        """Draw every hop from one step to another."""
        way = way_from(start, end)
        for number, rank in enumerate(way.route(start, abs(end - start)), 1):
            here, there = self.spot(way.before(rank)), self.spot(rank)
            if not self.flight:
                stage.hop(here, there, number, way.colour)
                continue
            ends = (here.x + 2, here.cy - 4 * way.step), (there.x + 2, there.cy + 4 * way.step)
            stage.arrow(*ends, 6, way.colour, sway=-10)
            tag = Box(max(min(here.x, there.x) - 44, 0), min(here.cy, there.cy) - 10, 24, 24)
            stage.tag(number, tag, 16, way.colour, radius=12)

    def draw_neighbours(self, stage: Stage, known: int, asked: int) -> None:
        """Number the blocks of two steps side by side, all but the one that is the answer."""
        for rank in (known, asked):
            fill: Colour = way_from(known, asked).colour if rank == asked else "white"
            for number in range(1, rank + 1):
                text = "?" if rank == number == asked else number
                box = self.block(rank, number).inset(2, 1)
                size = min(box.h * 0.9, box.w * 0.75)
                stage.text(text, box, size, fill=fill, ink="dark", radius=3)


@lru_cache(maxsize=32)
def _blocks_svg(stairs: Stairs) -> str:
    blocks = (stairs.block(r, n) for r in range(1, stairs.top + 1) for n in range(1, r + 1))
    body = "".join(
        f'<rect x="{x:.1f}" y="{y:.1f}" width="{w:.1f}" height="{h:.1f}" rx="3"/>'
        for x, y, w, h in (block.inset(2, 1) for block in blocks)
    )
    look = f'fill="{paint("mint")}" fill-opacity=".6" stroke="{paint("line")}" stroke-width=".6"'
    return f"<g {look}>{body}</g>"
