"""Decide whether a result could be luck."""

from collections.abc import Callable
from random import Random

from fantan_edu.course.is_it_fair.cases import LINE_Y, ErrorBar, LuckCase, Rarity, Spread
from fantan_edu.practice.quiz import Quiz
from fantan_edu.stage.actions import Number
from fantan_edu.stage.stage import Box, Stage, row_of
from fantan_edu.tutor.phrases import say

_CASES: dict[int, Callable[[Random], LuckCase]] = {1: Spread, 2: Rarity, 3: ErrorBar}


class LuckOrReal(Quiz):
    """Level 1 reads a spread, level 2 measures a result's rarity, level 3 builds an error bar."""

    problems = 4
    tone = "slate"
    faces = "standard"

    def __init__(self, level: int, rng: Random) -> None:
        super().__init__(level, rng)
        self.case = _CASES[level](rng)
        self.questions = list(self.case.steps.values())
        self.digits = 3 if self.case.uses_pad else 0

    def content(self) -> object:
        case = self.case
        return case.players, case.games, case.result, [str(q.answer) for q in self.questions]

    def draw(self, stage: Stage) -> None:
        case, names = self.case, list(self.case.steps)
        judging = self.answered >= names.index("verdict")
        clue = names[self.answered] if self.help.picturing else ""
        case.draw(stage, names[: self.answered], clue)
        self._draw_line(stage, live=not (judging or case.uses_pad))
        if judging:
            for verdict, box in zip(("luck", "real"), row_of(2, 340, 330, 50, 16), strict=True):
                if verdict == self.question.answer or not self.done:
                    stage.button(verdict, box, say(f"fair.{verdict}"), size=18, chosen=self.done)
        elif case.uses_pad:
            self.pad.draw(stage, 616, 8)

    def _draw_line(self, stage: Stage, live: bool) -> None:
        case = self.case
        ticks = case.ticks
        for number, box in ticks.items():
            text = f"{number}{case.unit}"
            if live:
                stage.button(Number(number), box, text, size=14 if case.unit else 20, radius=8)
            else:
                stage.text(text, box.inset(0, 6).moved(0, -4), 15 if case.unit else 17)
        left, right = ticks[case.line[0]].x, ticks[case.line[-1]].right
        stage.panel(Box(left, LINE_Y - 5, right - left, 2), "line", radius=0)
        axis = say("fair.axis_share") if case.unit else say("fair.axis_wins", games=case.games)
        stage.text(axis, Box(left, LINE_Y + (50 if live else 36), right - left, 22), 15, ink="soft")
