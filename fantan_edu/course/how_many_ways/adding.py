"""Count paths without listing them: each point is the sum of the points that lead to it."""

from random import Random

from fantan_edu.course.how_many_ways.grid import FanEnds, Grid, ruled_grids
from fantan_edu.course.how_many_ways.grid_view import GridView, inside_headings
from fantan_edu.engine import SUITS
from fantan_edu.engine.chance import pick
from fantan_edu.practice import number_pad
from fantan_edu.practice.quiz import Question, Quiz
from fantan_edu.stage.actions import Number
from fantan_edu.stage.stage import Stage
from fantan_edu.tutor.ladder import Ladder, Slip
from fantan_edu.tutor.phrases import Rank, say, say_plural

_GRIDS = {
    1: [Grid(7 - down, 7, 7 + up) for down in range(2, 7) for up in range(2, 12 // down + 1)],
    2: [Grid(1, lead, 13) for lead in range(5, 10)],
    3: ruled_grids(4, 4, 30, 62),
}
_TOP_RANKS = (13, 13, 12, 11, 13, 13)  # in this order, the notebook's seed has the whole suit
_LAST_STEPS = {1: 6, 2: 2, 3: 3}  # how far from the full fan the blanks begin


class CountByAdding(Quiz):
    """Level 1 fills a small grid, level 2 finishes a long suit, and level 3 has closed points."""

    problems_per_sitting = 3
    tone = "slate"
    faces = "standard"
    digits = 3

    def __init__(self, level: int, rng: Random) -> None:
        super().__init__(level, rng)
        grid, self.suit = pick(rng, _GRIDS[level]), pick(rng, SUITS)
        if level == 2:
            grid = grid._replace(high=pick(rng, _TOP_RANKS))
        self.grid = grid
        self.counts = grid.counts()
        shortest = grid.high - grid.low - _LAST_STEPS[level]
        self._asked = [
            shape
            for shape in grid.shapes()
            if grid.allows(shape) and grid.lead not in shape and shape.high - shape.low >= shortest
        ]
        self.questions = [self._question(shape) for shape in self._asked]

    @property
    def blanks(self) -> list[FanEnds]:
        return self._asked[self.answered :]

    def content(self) -> object:
        return list(self.grid)

    def draw(self, stage: Stage) -> None:
        grid = self.grid
        figure, _, pad = stage.regions(
            pad=stage.pick(number_pad.WIDTH + 10, number_pad.TALL_HEIGHT)
        )
        rule, rest = figure.inset(2, 4).split_down(stage.pick(28, 44) if grid.before else 0, None)
        if grid.before:
            stage.text(grid.rule(self.suit), rule, 17, ink="sky")
        view = GridView(grid, inside_headings(stage, rest), least_height=52)
        view.draw_headings(stage, self.suit)
        view.draw_paths(stage, 6)
        # Three digits fill a narrow cell from side to side, so an arrow passes under them.
        blanks, narrow = self.blanks, view.cell(grid.start).w < 50
        sources = grid.ways_in(blanks[0]) if self.help.shows_picture else []
        for shape in grid.shapes():
            cell = view.cell(shape)
            box = cell.inset(2 if narrow else cell.w / 8, cell.h / 8)
            count = self.counts[shape]
            # Translators: {low} and {high} are the ranks at a fan's ends, such as 4 and queen. An
            # order is a sequence in which the cards can be laid.
            name = say_plural(
                "from {low} to {high}: {count} order",
                "from {low} to {high}: {count} orders",
                low=Rank(shape.low),
                high=Rank(shape.high),
                count=count,
            )
            if not grid.allows(shape):
                stage.text("×", box, 24, ink="rose", label=name)
            elif shape in blanks[:1]:
                stage.text("?", box, 24, ink="gold", fill="well", edge="gold")
            elif shape in blanks:
                stage.panel(box, edge="line")
            elif shape in sources or shape == grid.end:
                fill = "sky" if sources else "gold"
                stage.text(count, box, 20, fill=fill, ink="dark", label=name)
            else:
                stage.text(count, box, 20, fill="well", label=name)
        for source in sources:
            start, end = view.cell(source), view.cell(blanks[0])
            if narrow and start.y == end.y:
                start, end = (cell.moved(0, 0.32 * cell.h) for cell in (start, end))
            across, down = (end.cx - start.cx) * 0.3, (end.cy - start.cy) * 0.3
            stage.arrow((start.cx + across, start.cy + down), (end.cx - across, end.cy - down))
        if not self.done:
            self.pad.draw_in(stage, pad)

    def _question(self, shape: FanEnds) -> Question:
        count, parts = self.counts[shape], [self.counts[fan] for fan in self.grid.ways_in(shape)]
        if len(parts) == 1:
            # Translators: Only one arrow leads to this point, so it has the same number of paths.
            working = say("One way in, so still {count}.", count=count)
        else:
            working = say(
                "{first} + {second} = {total}.", first=parts[0], second=parts[1], total=count
            )
        answer = working + say("Enter that number.")
        ladder = Ladder(
            say("Which cards could have been laid last? Where was the path one step before?"),
            say(
                "Every path arrives along an arrow. "
                "Count the paths that reach the start of each arrow."
            ),
            answer,
        )
        one_side = ladder.asking(
            say("That counts the paths from one side. Can a path arrive from another side too?"),
            Slip.ONE_WAY_IN,
        )
        return Question(
            # Translators: {low} and {high} are ranks, such as 4 and queen.
            say(
                "How many paths reach the question mark, where the fan runs from {low} to {high}?",
                low=Rank(shape.low),
                high=Rank(shape.high),
            ),
            Number(count),
            working
            + say_plural(
                "This fan can grow in {count} order, and you listed none of them.",
                "This fan can grow in {count} orders, and you listed none of them.",
                count=count,
            )
            if shape == self.grid.end
            else working,
            ladder,
            f"gave {{}} orders for the fan from {shape.low} to {shape.high}, not {count}",
            {Number(part): one_side for part in parts},
        )
