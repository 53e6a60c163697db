"""Decide whether a result could be luck."""

from collections.abc import Callable
from random import Random

from fantan_edu.course.is_it_fair import number_line
from fantan_edu.course.is_it_fair.cases import CaseLayout, ErrorBar, LuckCase, Rarity, Spread
from fantan_edu.course.is_it_fair.verdict_buttons import draw_verdict_buttons
from fantan_edu.practice import number_pad
from fantan_edu.practice.quiz import Quiz
from fantan_edu.stage.stage import Stage
from fantan_edu.tutor.phrases import say, say_plural

_CASES: dict[int, Callable[[Random], LuckCase]] = {1: Spread, 2: Rarity, 3: ErrorBar}


class LuckOrReal(Quiz):
    """Level 1 reads a spread, level 2 measures a result's rarity, level 3 builds an error bar."""

    problems_per_sitting = 4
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
        clue = names[self.answered] if self.help.shows_picture else ""
        pad_width = number_pad.WIDTH + 12 if case.uses_pad else 0
        figure, verdicts, answers = stage.regions(
            hand=stage.pick(56, 0), pad=stage.pick(pad_width, number_pad.TALL_HEIGHT)
        )
        aside = answers
        if stage.tall:
            aside, verdicts = answers.split_down(None, 84)
        heading, note, tags, plot, numbers, axis = figure.inset(5, 2).split_down(
            stage.pick(46, 76), 30, 28, None, number_line.HEIGHT, 20
        )
        line = number_line.ScreenNumberLine(
            case.line, numbers, lambda number: f"{number}{case.unit}"
        )
        layout = CaseLayout(heading, note, tags, plot, line, aside)
        case.draw(stage, layout, names[: self.answered], clue)
        tapping_numbers = not (judging or case.uses_pad)
        line.draw(stage, buttons_in=answers if tapping_numbers else None)
        if not (stage.tall or tapping_numbers):
            axis = axis.moved(0, -18)  # One line of labels is shallower than the buttons.
        title = (
            say("share of the games won")
            if case.unit
            else say_plural("wins in {count} game", "wins in {count} games", count=case.games)
        )
        stage.text(title, axis, 15, ink="soft")
        if judging:
            draw_verdict_buttons(stage, verdicts, self.question.answer if self.done else None)
        elif case.uses_pad:
            self.pad.draw_in(stage, answers)
