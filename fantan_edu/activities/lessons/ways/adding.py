"""Count paths without listing them: each point is the sum of the points that lead to it."""

from random import Random

from fantan_edu.activities.lessons.ways.grid import Grid, GridView, Shape, ruled_grids
from fantan_edu.activities.number_pad import NumberPad
from fantan_edu.activities.stage import Box, Stage
from fantan_edu.activities.task import Outcome, Right, Task, Wrong
from fantan_edu.engine import SUITS
from fantan_edu.engine.chance import pick
from fantan_edu.progress.attempts import Skill
from fantan_edu.tutor.ladder import Ladder, Rung
from fantan_edu.tutor.phrases import Phrase, Rank, say

_GRIDS = {
    1: [Grid(4, 7, 10), Grid(5, 7, 11), Grid(3, 7, 9)],
    2: [Grid(1, lead, 13) for lead in range(5, 10)],
    3: ruled_grids(4, 4, 30, 62),
}
_LAST_STEPS = {1: 6, 2: 2, 3: 3}  # how far from the full fan the blanks begin


class CountByAdding(Task):
    """Level 1 fills a small grid, level 2 finishes a whole suit, and level 3 has closed points."""

    skill = Skill.COUNTING_WAYS
    problems = 3
    tone = "slate"
    faces = "standard"

    def __init__(self, level: int, rng: Random) -> None:
        super().__init__(level, rng)
        self.grid = grid = pick(rng, _GRIDS[level])
        self.suit = pick(rng, SUITS)
        self.counts = grid.counts()
        shortest = grid.high - grid.low - _LAST_STEPS[level]
        self.blanks = [
            shape
            for shape in grid.shapes()
            if grid.allows(shape) and grid.lead not in shape and shape.high - shape.low >= shortest
        ]
        self.pad = NumberPad()

    @property
    def done(self) -> bool:
        return not self.blanks

    def prompt(self) -> Phrase:
        low, high = self.blanks[0] if self.blanks else self.grid.end
        return say("ways.grid_prompt", low=Rank(low), high=Rank(high))

    def draw(self, stage: Stage) -> None:
        grid = self.grid
        top = 64 if grid.before else 36
        view = GridView(grid, Box(60, top, 548, 392 - top))
        if grid.before:
            stage.text(grid.rule(self.suit), Box(8, 4, 600, 26), 17, ink="sky")
        view.draw_headings(stage, self.suit)
        view.draw_paths(stage, 6)
        helping = self.blanks and self.help.rung >= Rung.PICTURE
        sources = self._sources() if helping else []
        for shape in grid.shapes():
            cell = view.cell(shape)
            box, count = cell.inset(cell.w / 8, cell.h / 8), self.counts[shape]
            name = say("ways.point", low=Rank(shape.low), high=Rank(shape.high), count=count)
            if not grid.allows(shape):
                stage.text("×", box, 24, ink="rose", label=name)
            elif shape in self.blanks[:1]:
                stage.text("?", box, 24, ink="gold", fill="well", edge="gold")
            elif shape in self.blanks:
                stage.panel(box, edge="line")
            elif shape in sources or shape == grid.end:
                fill = "sky" if sources else "gold"
                stage.text(count, box, 20, fill=fill, ink="dark", label=name)
            else:
                stage.text(count, box, 20, fill="well", label=name)
        for source in sources:
            start, end = view.cell(source), view.cell(self.blanks[0])
            across, down = (end.cx - start.cx) * 0.3, (end.cy - start.cy) * 0.3
            stage.arrow((start.cx + across, start.cy + down), (end.cx - across, end.cy - down))
        if not self.done:
            self.pad.draw(stage, 616, 43)

    def tap(self, target: str) -> Outcome:
        number = self.pad.tap(target)
        if number is None:
            return None
        shape, parts = self.blanks[0], [self.counts[fan] for fan in self._sources()]
        if number != self.counts[shape]:
            ladder = self._ladder(say("ways.one_side_question")) if number in parts else self.hint()
            what = f"the fan from {shape.low} to {shape.high}"
            return Wrong(ladder, f"gave {number} orders for {what}, not {self.counts[shape]}")
        said = self._sum()
        self.blanks.pop(0)
        return Right(said + say("ways.grid_done", count=number) if self.done else said)

    def next_tap(self) -> str:
        return self.pad.next_tap(self.counts[self.blanks[0]])

    def hint(self) -> Ladder:
        return self._ladder(say("ways.last_card_question"))

    def _sources(self) -> list[Shape]:
        return [fan for fan in self.grid.sources(self.blanks[0]) if self.grid.allows(fan)]

    def _sum(self) -> Phrase:
        parts = [self.counts[fan] for fan in self._sources()]
        if len(parts) == 1:
            return say("ways.one_way_in", count=parts[0])
        return say("ways.sum", first=parts[0], second=parts[1], total=sum(parts))

    def _ladder(self, question: Phrase) -> Ladder:
        return Ladder(question, say("ways.grid_picture"), self._sum() + say("ways.enter"))
