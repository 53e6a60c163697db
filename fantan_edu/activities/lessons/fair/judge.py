"""Decide whether a result could be luck."""

from random import Random

from fantan_edu.activities.lessons.fair.cases import LINE_Y, Case, ErrorBar, Rarity, Spread, Step
from fantan_edu.activities.number_pad import NumberPad
from fantan_edu.activities.stage import Box, Stage, row_of
from fantan_edu.activities.task import Exercise, Outcome, Right, Task, Wrong
from fantan_edu.progress.attempts import Skill
from fantan_edu.tutor.ladder import Ladder, Rung
from fantan_edu.tutor.phrases import Phrase, say


class LuckOrReal(Task):
    """Level 1 reads a spread, level 2 measures a result's rarity, level 3 builds an error bar."""

    skill = Skill.DATA
    problems = 4
    tone = "slate"
    faces = "standard"

    def __init__(self, level: int, rng: Random) -> None:
        super().__init__(level, rng)
        self.case: Case = (Spread, Rarity, ErrorBar)[level - 1](rng)
        self.answered: list[str] = []
        self.pad = NumberPad()

    @property
    def done(self) -> bool:
        return len(self.answered) == len(self.case.steps)

    @property
    def step(self) -> Step:
        return self.case.steps[min(len(self.answered), len(self.case.steps) - 1)]

    def prompt(self) -> Phrase:
        return self.step.prompt

    def draw(self, stage: Stage) -> None:
        case, judging = self.case, self.step.name == "verdict"
        case.draw(stage, self.answered, self.step.name if self.help.rung >= Rung.PICTURE else "")
        self._draw_line(stage, live=not (judging or case.uses_pad))
        if judging:
            words = say("fair.luck"), say("fair.real")
            boxes = row_of(2, 340, 330, 50, 16)
            for verdict, text, box in zip(("luck", "real"), words, boxes, strict=True):
                chosen = self.done and verdict == self.step.answer
                if chosen or not self.done:
                    stage.button(verdict, box, text, size=18, chosen=chosen)
        elif case.uses_pad:
            self.pad.draw(stage, 616, 8)

    def tap(self, target: str) -> Outcome:
        step = self.step
        given: int | str | None = target
        if target.startswith("pad:"):
            given = self.pad.tap(target)
        elif target.startswith("n:"):
            given = int(target[2:])
        if given is None:
            return None
        if given != step.answer:
            asked = step.name.replace("_", " ")
            return Wrong(step.ladder, f"{asked}: gave {given} for {step.answer}")
        self.answered.append(step.name)
        return Right(step.right)

    def next_tap(self) -> str:
        answer = self.step.answer
        if isinstance(answer, str):
            return answer
        return self.pad.next_tap(answer) if self.case.uses_pad else f"n:{answer}"

    def hint(self) -> Ladder:
        return self.step.ladder

    def on_paper(self, stage: Stage) -> Exercise:
        self.case.draw(stage, [], "")
        self._draw_line(stage, live=False)
        # Paper has no tags or buttons to make room for, so the words move down to the plot.
        lowest_words = max(item.box.bottom for item in stage.items if item.box.bottom < 78)
        plot_top = min(item.box.y for item in stage.items if item.box.bottom >= 78)
        for item in stage.items:
            if item.box.bottom < 78:
                item.box = item.box.moved(0, min(plot_top, LINE_Y - 60) - lowest_words - 4)
        return Exercise(*self.case.on_paper(), stage)

    def _draw_line(self, stage: Stage, live: bool) -> None:
        case = self.case
        ticks = case.ticks
        for number, box in ticks.items():
            text = f"{number}{case.unit}"
            if live:
                stage.button(f"n:{number}", box, text, size=14 if case.unit else 20, radius=8)
            else:
                stage.text(text, box.inset(0, 6).moved(0, -4), 15 if case.unit else 17)
        left, right = ticks[case.line[0]].x, ticks[case.line[-1]].right
        stage.panel(Box(left, LINE_Y - 5, right - left, 2), "line", radius=0)
        axis = say("fair.axis_share") if case.unit else say("fair.axis_wins", games=case.games)
        stage.text(axis, Box(left, LINE_Y + (50 if live else 36), right - left, 22), 15, ink="soft")
