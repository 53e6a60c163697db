"""A staircase whose steps are as many blocks high as their cards, and the frog that hops on it."""

from dataclasses import dataclass

from fantan_edu.activities.lessons.counting.laying import UP, way_from
from fantan_edu.activities.stage import HEIGHT, WIDTH, Box, Stage
from fantan_edu.art.colours import Colour, paint
from fantan_edu.art.glyphs import svg
from fantan_edu.tutor.phrases import say

_OUTLINE = 'stroke="#1d2433" stroke-width="1.8" stroke-linejoin="round" stroke-linecap="round"'
FROG = svg(
    44,
    40,
    f'<g fill="#8fdc5a" {_OUTLINE}>'
    '<path d="M12 38C-3 38 0 20 12 27M32 38C47 38 44 20 32 27"/>'
    '<path d="M11 24Q8 38 16 38H28Q36 38 33 24Z"/>'
    '<path d="M17 38Q16 28 22 28T27 38Z" fill="#f3fbd0" stroke="none"/>'
    '<path d="M7 13A7 7 0 1 1 20 8H24A7 7 0 1 1 37 13C46 32-2 32 7 13Z"/>'
    '<path d="M9 9a4 4 0 1 0 8 0a4 4 0 1 0-8 0M27 9a4 4 0 1 0 8 0a4 4 0 1 0-8 0" fill="#fff" '
    'stroke="none"/><path d="M13.5 9.5h.1M30.5 9.5h.1" stroke-width="4"/>'
    '<path d="M14 18Q22 25 30 18M12 38H32" fill="none"/></g>',
)
_FLAG = svg(
    44,
    40,
    '<path d="M15 39V3" stroke="#1d2433" stroke-width="5.5" stroke-linecap="round"/>'
    '<path d="M15 39V3" stroke="#fff" stroke-width="2.5" stroke-linecap="round"/>'
    f'<path d="M17 2L42 13L17 24Z" fill="#ff7a6b" {_OUTLINE}/>',
)
_FLOOR = HEIGHT - 4
MISREAD_BOX = Box(14, 116, 104, 135)  # between the hand and the lowest steps


def colour_of(way: int) -> Colour:
    """Hops up are gold and hops down are blue, as in the tutor's pictures."""
    return "gold" if way == UP else "sky"


def hand_boxes(count: int) -> list[Box]:
    """Room for up to six cards, in the space above the low steps."""
    return [Box(10 + 82 * index, 10, 76, 99) for index in range(count)]


@dataclass(frozen=True)
class Stairs:
    """Steps from 1 to `top`, across the whole stage and `height` high."""

    top: int
    height: float = 215

    def block(self, rank: int, number: int) -> Box:
        """One block of a step, numbered from the floor."""
        pitch, rise = (WIDTH - 12) / self.top, self.height / self.top
        return Box(6 + (rank - 1) * pitch, _FLOOR - number * rise, pitch, rise)

    def spot(self, rank: int) -> Box:
        """Where a step's card stands."""
        step = self.block(rank, rank)
        return Box(step.x, step.y - step.w * 1.27, step.w, step.w * 1.27)

    def perch(self, rank: int) -> Box:
        """The space on top of a step's card."""
        spot = self.spot(rank)
        return Box(spot.cx - 23, spot.y - 39, 46, 42)

    def draw(self, stage: Stage) -> None:
        """Draw the blocks."""
        blocks = (self.block(r, n) for r in range(1, self.top + 1) for n in range(1, r + 1))
        body = "".join(
            f'<rect x="{x:.1f}" y="{y:.1f}" width="{w:.1f}" height="{h:.1f}" rx="3"/>'
            for x, y, w, h in (block.inset(2, 1) for block in blocks)
        )
        bounds = Box(6, _FLOOR - self.height, WIDTH - 12, self.height)
        look = (
            f'fill="{paint("mint")}" fill-opacity=".6" stroke="{paint("line")}" stroke-width=".6"'
        )
        stage.drawing(f"<g {look}>{body}</g>", bounds)

    def draw_frog(self, stage: Stage, rank: int, way: int, aside: float = 0) -> None:
        """Draw the frog that goes one way; it slides when its step changes."""
        box = self.perch(rank).moved(aside, 0)
        stage.picture(FROG, box, say("counting.frog"), id=f"frog:{way}")

    def draw_flag(self, stage: Stage, rank: int) -> None:
        """Mark the step to be reached."""
        stage.picture(_FLAG, self.perch(rank), say("counting.flag"))

    def draw_hops(self, stage: Stage, start: int, end: int, numbered: bool = True) -> None:
        """Draw every hop from one step to another."""
        way = way_from(start, end)
        for number, rank in enumerate(range(start, end, way), 1):
            tag = number if numbered else ""
            stage.hop(self.spot(rank), self.spot(rank + way), tag, colour_of(way))

    def draw_neighbours(self, stage: Stage, known: int, asked: int) -> None:
        """Number the blocks of two steps side by side, all but the one that is the answer."""
        for rank in (known, asked):
            fill = colour_of(asked - known) if rank == asked else "white"
            for number in range(1, rank + 1):
                text = "?" if rank == number == asked else number
                box = self.block(rank, number).inset(2, 1)
                stage.text(text, box, box.h * 0.9, fill=fill, ink="dark", radius=3)
