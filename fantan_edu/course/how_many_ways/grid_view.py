"""A fan's grid on the stage. It runs right and down on either shape of stage."""

from collections.abc import Sequence
from typing import NamedTuple

from fantan_edu.art.colours import Colour, paint
from fantan_edu.course.how_many_ways.grid import FanEnds, Grid
from fantan_edu.engine import Card
from fantan_edu.stage.stage import Box, Stage

_HEADING_HEIGHT = 28


def _heading_width(stage: Stage) -> float:
    return stage.pick(46, 38)


def inside_headings(stage: Stage, region: Box) -> Box:
    """What is left of a region for a grid's cells, once its headings have their room."""
    _, right = region.split_across(_heading_width(stage), None, gap=4)
    return right.split_down(_HEADING_HEIGHT, None, gap=2)[1]


class GridView(NamedTuple):
    """A grid laid out in the middle of a box, one cell for each point."""

    grid: Grid
    box: Box
    widest: float = 76
    least_height: float = 0  # Cells narrower than this are still so high, if there is room.

    def cell(self, shape: FanEnds) -> Box:
        """Where a point is."""
        grid, box = self.grid, self.box
        columns, rows = grid.high - grid.lead + 1, grid.lead - grid.low + 1
        width = min(box.w / columns, self.widest)
        height = min(box.h / rows, max(width, self.least_height))
        left, top = box.cx - width * columns / 2, box.cy - height * rows / 2
        across, down = shape.high - grid.lead, grid.lead - shape.low
        return Box(left + across * width, top + down * height, width, height)

    def draw_headings(self, stage: Stage, suit: str) -> None:
        """Name each column by the fan's highest card, and each row by its lowest."""
        grid, first = self.grid, self.cell(self.grid.start)
        width, height = _heading_width(stage), _HEADING_HEIGHT
        for rank in range(grid.lead, grid.high + 1):
            above = self.cell(FanEnds(grid.lead, rank))._replace(y=first.y - height - 2, h=height)
            box = above.centred(min(width, above.w - 2), height)
            stage.card("", Card(rank, suit), box, tile=True)
        for rank in range(grid.low, grid.lead + 1):
            beside = self.cell(FanEnds(rank, grid.lead))._replace(x=first.x - width - 4, w=width)
            stage.card("", Card(rank, suit), beside.centred(width, height), tile=True)

    def draw_paths(self, stage: Stage, width: float, *paths: tuple[Sequence[int], Colour]) -> None:
        """The grid's lines, with some orders traced on them."""
        steps = [(fan, shape) for shape in self.grid.shapes() for fan in self.grid.ways_in(shape)]
        body = self._lines(steps, "line", width / 3)
        for order, colour in paths:
            path = self.grid.path(order)
            tip = self.cell(path[-1])
            body += self._lines([path], colour, width)
            body += (
                f'<circle cx="{tip.cx:.1f}" cy="{tip.cy:.1f}" r="{1.4 * width:g}" '
                f'fill="{paint(colour)}"/>'
            )
        stage.drawing(body, self.box)

    def _lines(self, lines: Sequence[Sequence[FanEnds]], colour: Colour, width: float) -> str:
        route = "".join(
            "M" + "L".join(f"{cell.cx:.1f} {cell.cy:.1f}" for cell in map(self.cell, line))
            for line in lines
        )
        return (
            f'<path d="{route}" fill="none" stroke="{paint(colour)}" stroke-width="{width:.1f}" '
            'stroke-linecap="round" stroke-linejoin="round"/>'
        )
