"""Work out what a new rule changes."""

from collections.abc import Callable
from random import Random

from fantan_edu.course.invent_a_rule.cases import Difference, RingOrders, RuleCase, WhatFits
from fantan_edu.practice.quiz import Quiz
from fantan_edu.stage.stage import Stage

_CASES: dict[int, Callable[[Random], RuleCase]] = {1: WhatFits, 2: RingOrders, 3: Difference}


class WhatChanges(Quiz):
    """Level 1 applies a rule, level 2 counts a ring's orders, level 3 judges a difference."""

    problems = 4
    tone = "slate"
    faces = "standard"

    def __init__(self, level: int, rng: Random) -> None:
        super().__init__(level, rng)
        self.case = _CASES[level](rng)
        self.questions, self.digits = self.case.questions, self.case.digits

    def content(self) -> object:
        return self.case.content

    def draw(self, stage: Stage) -> None:
        self.case.draw(stage, self.answered, self.help.picturing and not self.done)
        if self.done:
            return
        self.case.draw_answers(stage, self.answered)
        if self.digits:
            self.pad.draw(stage, 616, 40)
