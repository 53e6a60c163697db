"""Tally marks, and a bar graph on a grid."""

from collections.abc import Sequence
from typing import NamedTuple

from fantan_edu.art.colours import Colour, paint
from fantan_edu.art.glyphs import svg
from fantan_edu.stage.actions import Action
from fantan_edu.stage.stage import Box, Stage
from fantan_edu.tutor.phrases import say_plural

SQUARES = 12
_BUNDLES_A_LINE = 3


def draw_tally(stage: Stage, box: Box, ids: Sequence[Action], earlier: int = 0) -> None:
    """A mark for each id, in bundles of five. The `earlier` marks are in another colour."""
    bundles, singles = divmod(len(ids), 5)
    stage.panel(
        box,
        label=say_plural(
            "tally: {count} bundle of five and {singles} more",
            "tally: {count} bundles of five and {singles} more",
            count=bundles,
            singles=singles,
        ),
    )
    for index, id in enumerate(ids):
        bundle, across = _bundle(box, index // 5), index % 5 == 4
        mark = bundle if across else bundle.inset(2, 0).split_across(*[None] * 4)[index % 5]
        line = f"M1 {mark.h - 6}L{mark.w - 1} 6" if across else f"M{mark.w / 2} 2V{mark.h - 2}"
        ink = paint("sky" if index < earlier else "gold")
        stroke = f'<path d="{line}" stroke="{ink}" stroke-width="3" stroke-linecap="round"/>'
        stage.picture(svg(mark.w, mark.h, stroke), mark, id=id)


def count_bundles(stage: Stage, box: Box, marks: int) -> None:
    """Write 5, 10, 15 by the whole bundles of a tally."""
    room_below = marks <= 5 * _BUNDLES_A_LINE
    for index in range(marks // 5):
        tag = _bundle(box, index + _BUNDLES_A_LINE * room_below).inset(3)
        stage.text(5 * (index + 1), tag, 15, fill="dark")


def _bundle(box: Box, index: int) -> Box:
    line, place = divmod(index, _BUNDLES_A_LINE)
    strip = box.inset(6, 4).split_down(None, None, gap=4)[line]
    return strip.split_across(*[None] * _BUNDLES_A_LINE, gap=box.w / 14)[place]


class BarGraph(NamedTuple):
    """Bars on a grid, where one square stands for `scale` cards.

    They run to the right, or upwards if the graph is `tall`.
    """

    box: Box
    bars: int
    scale: int
    tall: bool

    @property
    def lines(self) -> range:
        """The number that each line of the grid stands for."""
        return range(0, SQUARES * self.scale + 1, self.scale)

    def lane(self, index: int) -> Box:
        """The strip of the grid that one bar lies in."""
        split = self.box.split_across if self.tall else self.box.split_down
        return split(*[None] * self.bars)[index]

    def bar(self, index: int, start: int, end: int) -> Box:
        """The stretch of a bar between two numbers."""
        lane = self.lane(index)
        strip = lane.inset(6, 0) if self.tall else lane.inset(0, 0.22 * lane.h)
        return self._between(strip, start, end)

    def around_line(self, index: int, number: int) -> Box:
        """The part of a lane that is nearer to this number's line than to any other."""
        return self._between(self.lane(index), number - self.scale / 2, number + self.scale / 2)

    def draw_grid(self, stage: Stage, numbered_every: int) -> None:
        """The lines, with numbers at the ends of some of them."""
        lines = {number: self._between(self.box, number, number) for number in self.lines}
        path = "".join("M{:.1f} {:.1f}l{:.1f} {:.1f}".format(*line) for line in lines.values())
        stage.drawing(f'<path d="{path}" stroke="{paint("line")}"/>', self.box.inset(-1))
        for number, line in lines.items():
            if number % numbered_every == 0:
                x, y = (line.x - 18, line.y) if self.tall else (line.x, line.bottom + 15)
                stage.text(number, Box(x - 15, y - 13, 30, 26), 19)

    def draw_bar(self, stage: Stage, index: int, start: int, end: int, colour: Colour) -> None:
        """A bar, square by square."""
        origin = self.bar(index, start, start + self.scale)
        for number in range(start, end, self.scale):
            square = self.bar(index, number, number + self.scale).inset(1)
            stage.panel(square, colour, id=f"square:{index}:{number}", radius=4, origin=origin)

    def _between(self, strip: Box, start: float, end: float) -> Box:
        unit = (strip.h if self.tall else strip.w) / self.lines[-1]
        if self.tall:
            return strip._replace(y=strip.bottom - end * unit, h=(end - start) * unit)
        return strip._replace(x=strip.x + start * unit, w=(end - start) * unit)
