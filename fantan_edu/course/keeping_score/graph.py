"""Tally marks, and a bar graph on a grid."""

from collections.abc import Sequence
from typing import NamedTuple

from fantan_edu.art.colours import Colour, paint
from fantan_edu.art.glyphs import svg
from fantan_edu.stage.actions import Action
from fantan_edu.stage.stage import Box, Stage
from fantan_edu.tutor.phrases import say

SQUARES = 12
_BUNDLES_A_LINE = 3


def draw_tally(stage: Stage, box: Box, ids: Sequence[Action], earlier: int = 0) -> None:
    """A mark for each id, in bundles of five. The `earlier` marks are in another colour."""
    bundles, singles = divmod(len(ids), 5)
    stage.panel(box, label=say("score.tally", bundles=bundles, singles=singles))
    for index, id in enumerate(ids):
        bundle, across = _bundle(box, index // 5), index % 5 == 4
        mark = bundle if across else Box(bundle.x + 3 + index % 5 * 9, bundle.y, 8, bundle.h)
        line = f"M1 {mark.h - 6}L{mark.w - 1} 6" if across else f"M4 2V{mark.h - 2}"
        ink = paint("sky" if index < earlier else "gold")
        stroke = f'<path d="{line}" stroke="{ink}" stroke-width="3" stroke-linecap="round"/>'
        stage.picture(svg(mark.w, mark.h, stroke), mark, id=id)


def count_bundles(stage: Stage, box: Box, marks: int) -> None:
    """Write 5, 10, 15 by the whole bundles of a tally."""
    room_below = marks <= 5 * _BUNDLES_A_LINE
    for index in range(marks // 5):
        tag = _bundle(box, index + _BUNDLES_A_LINE * room_below).inset(6, 3)
        stage.text(5 * (index + 1), tag, 15, fill="dark")


def _bundle(box: Box, index: int) -> Box:
    pitch, height = (box.w - 8) / _BUNDLES_A_LINE, (box.h - 12) / 2
    line, place = divmod(index, _BUNDLES_A_LINE)
    return Box(box.x + 7 + place * pitch, box.y + 4 + line * (height + 4), 41, height)


class BarGraph(NamedTuple):
    """Bars that lie across a grid, where one square stands for `scale` cards."""

    box: Box
    rows: int
    scale: int

    @property
    def pitch(self) -> float:
        return self.box.w / SQUARES

    @property
    def lines(self) -> range:
        """The number that each line of the grid stands for."""
        return range(0, SQUARES * self.scale + 1, self.scale)

    def x(self, cards: float) -> float:
        """How far across a number of cards lies."""
        return self.box.x + cards / self.scale * self.pitch

    def bar(self, row: int, start: int, end: int) -> Box:
        """The stretch of a row between two numbers."""
        height = self.box.h / self.rows
        top = self.box.y + (row + 0.22) * height
        return Box(self.x(start), top, self.x(end) - self.x(start), height * 0.56)

    def draw_grid(self, stage: Stage, numbered_every: int) -> None:
        """The lines, with numbers under some of them."""
        path = "".join(f"M{self.x(n):.1f} {self.box.y}v{self.box.h}" for n in self.lines)
        stage.drawing(f'<path d="{path}" stroke="{paint("line")}"/>', self.box.inset(-1))
        for number in self.lines:
            if number % numbered_every == 0:
                stage.text(number, Box(self.x(number) - 18, self.box.bottom + 2, 36, 26), 19)

    def draw_bar(self, stage: Stage, row: int, start: int, end: int, colour: Colour) -> None:
        """A bar, square by square."""
        for number in range(start, end, self.scale):
            square = self.bar(row, number, number + self.scale).inset(1, 0)
            origin = self.bar(row, start, start + self.scale)
            stage.panel(square, colour, id=f"square:{row}:{number}", radius=4, origin=origin)
