"""Count both ways from one step, as if in a mirror."""

from random import Random

from fantan_edu.art.colours import paint
from fantan_edu.course.counting_up.direction import DOWN, UP
from fantan_edu.course.counting_up.route import StairTask
from fantan_edu.course.counting_up.stairs import Stairs
from fantan_edu.engine.chance import between, pick, shuffled
from fantan_edu.stage.stage import Box, Stage
from fantan_edu.tutor.phrases import Phrase, say_plural


class Mirror(StairTask):
    """Two frogs, one each way: one after the other; in turn; then in any order."""

    problems_per_sitting = 4
    demo_steps = 4

    def __init__(self, level: int, rng: Random) -> None:
        first = pick(rng, (UP, DOWN))
        second = first.opposite
        if level == 1:
            top, start, turns = 10, between(rng, 3, 8), [first, first, second, second]
        elif level == 2:
            top, start, turns = 10, between(rng, 3, 8), [first, second] * 2
        else:
            top, start, turns = 13, between(rng, 4, 10), shuffled(rng, [UP, DOWN] * 3)
        route = [way.after(start, turns[:hop].count(way)) for hop, way in enumerate(turns, 1)]
        super().__init__(level, rng, top, start, route)

    def draw(self, stage: Stage) -> None:
        super().draw(stage)
        stairs = Stairs.on(stage, self.top)
        foot = stairs.block(self.start, 1)
        top = stairs.spot(self.start).bottom
        line = (
            f'<path d="M{foot.cx:.1f} {top:.1f}V{foot.bottom:.1f}" stroke="{paint("white")}" '
            'stroke-width="4" stroke-dasharray="7 6"/>'
        )
        if not self.help.shows_picture:
            stage.drawing(line, Box(foot.cx - 4, top, 8, foot.bottom - top))

    def recital(self) -> Phrase:
        hops = self.recited
        # Translators: {up} and {down} are the numbers that two frogs land on.
        return say_plural(
            "{count} hop: up to {up}, down to {down}.",
            "{count} hops: up to {up}, down to {down}.",
            count=hops,
            up=self.start + hops,
            down=self.start - hops,
        )
