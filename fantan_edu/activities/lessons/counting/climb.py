"""Count on, or back, from one step of the staircase to a flag."""

from random import Random
from typing import ClassVar

from fantan_edu.activities.lessons.counting.laying import (
    UP,
)
from fantan_edu.activities.lessons.counting.route import StairTask
from fantan_edu.activities.lessons.counting.slips import (
    direction,
)
from fantan_edu.activities.lessons.counting.stairs import Stairs, hand_boxes
from fantan_edu.activities.stage import Box, Stage
from fantan_edu.activities.task import Exercise, Outcome, Right, Wrong
from fantan_edu.engine.chance import between, pick
from fantan_edu.tutor.diagnosis import hops_ladder
from fantan_edu.tutor.ladder import Ladder, Rung
from fantan_edu.tutor.phrases import Phrase, say

_MOST_HOPS = 6
_JOIN = "Draw a line from each card it needs to its step."
_WRITE = "Write the number on each step where it lands."
_CIRCLE = "Circle the card that goes under the flag."


class Climb(StairTask):
    """One way: from seven; from any card up to 10; then up to 13, and say how many hops."""

    way: ClassVar[int]

    def __init__(self, level: int, rng: Random) -> None:
        top = 13 if level == 3 else 10
        if level == 1:
            start, hops = 7, 3 if self.way == UP else between(rng, 3, 4)
        else:
            hops = between(rng, 3, level + 2)
            high = between(rng, 11, 13) if level == 3 else between(rng, hops + 1, top)
            start = high - hops if self.way == UP else high
        route = [start + self.way * hop for hop in range(1, hops + 1)]
        super().__init__(level, rng, top, start, route)
        self.hops_owed = level == 3
        self._pencil_task = pick(rng, (_JOIN, _WRITE, _CIRCLE))

    @property
    def asking_hops(self) -> bool:
        return self.all_laid and self.hops_owed

    @property
    def done(self) -> bool:
        return self.all_laid and not self.hops_owed

    def prompt(self) -> Phrase:
        if self.asking_hops:
            return say("counting.how_many_hops", start=self.start, end=self.route[-1])
        return super().prompt()

    @property
    def hops_shown(self) -> bool:
        # Numbered hops would answer the question that is coming.
        return not self.hops_owed or (self.all_laid and self.help.rung >= Rung.PICTURE)

    def draw(self, stage: Stage) -> None:
        super().draw(stage)
        if self.asking_hops:
            for number, box in enumerate(hand_boxes(_MOST_HOPS), 1):
                stage.button(f"n:{number}", box._replace(h=box.w), number, size=40, radius=38)

    def tap(self, target: str) -> Outcome:
        if not self.asking_hops:
            return super().tap(target)
        answer, end = int(target.removeprefix("n:")), self.route[-1]
        if answer != self.hops:
            evidence = f"{self.start} to {end} given as {answer} hops"
            return Wrong(hops_ladder(self.start, end, answer), evidence)
        self.hops_owed = False
        return Right(say("common.yes"))

    def next_tap(self) -> str:
        return f"n:{self.hops}" if self.asking_hops else super().next_tap()

    def hint(self) -> Ladder:
        return hops_ladder(self.start, self.route[-1]) if self.asking_hops else super().hint()

    def recital(self) -> Phrase:
        rank = self.route[self.recited - 1]
        if self.recited < self.hops:
            return say("counting.and_on", number=rank)
        return say("counting.arrived", number=rank, hops=self.hops, way=direction(self.way))

    def on_paper(self, stage: Stage) -> Exercise:
        stairs = Stairs(self.stairs.top, 90)
        self.draw_stairs(stage, stairs)
        if self._pencil_task != _WRITE:
            for index, card in enumerate(self.hand):
                stage.card("", card, Box(8 + 64 * index, stairs.perch(6).y - 74, 56, 73))
        question = (
            f"Frog hops {'up' if self.way == UP else 'down'} to the flag. {self._pencil_task}"
        )
        answer = f"Frog lands on {', '.join(map(str, self.route))}."
        if self._pencil_task == _CIRCLE:
            answer += " The last of these is circled."
        if self.hops_owed:
            question, answer = f"{question} How many hops?", f"{answer} {self.hops} hops."
        return Exercise(question, answer, stage)
