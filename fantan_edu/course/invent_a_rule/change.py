"""Work out what a new rule changes."""

from collections.abc import Callable
from random import Random

from fantan_edu.course.invent_a_rule.cases import Difference, RingOrders, RuleCase, WhatFits
from fantan_edu.practice import number_pad
from fantan_edu.practice.quiz import Quiz
from fantan_edu.stage.stage import Stage

_CASES: dict[int, Callable[[Random], RuleCase]] = {1: WhatFits, 2: RingOrders, 3: Difference}


class WhatChanges(Quiz):
    """Level 1 applies a rule, level 2 counts a ring's orders, level 3 judges a difference."""

    problems_per_sitting = 4
    tone = "slate"
    faces = "standard"

    def __init__(self, level: int, rng: Random) -> None:
        super().__init__(level, rng)
        self.case = _CASES[level](rng)
        self.questions, self.digits = self.case.questions, self.case.digits

    def content(self) -> object:
        return self.case.content

    def draw(self, stage: Stage) -> None:
        pad_size = stage.pick(number_pad.WIDTH + 10, number_pad.TALL_HEIGHT) if self.digits else 0
        figure, _, pad = stage.regions(pad=pad_size)
        self.case.draw(stage, figure, self.answered, self.help.shows_picture and not self.done)
        if self.digits and not self.done:
            self.pad.draw_in(stage, pad)
