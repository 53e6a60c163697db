"""The whole collection, to browse in any order."""

from typing import Any

from fantan_edu.art.icons import icon_svg
from fantan_edu.course.think_ahead import LESSON
from fantan_edu.course.think_ahead.collection import NUMBERED, PUZZLES, numbered
from fantan_edu.course.think_ahead.puzzle import Puzzle
from fantan_edu.practice.problem import Problem
from fantan_edu.practice.recorder import Recorder
from fantan_edu.stage.actions import Action, Command, Option
from fantan_edu.stage.activity import Activity, Control, Scene
from fantan_edu.stage.stage import Box, Stage
from fantan_edu.tutor.ladder import Rung
from fantan_edu.tutor.phrases import Phrase, say

_POINTING_MS = 900


class PuzzleBook(Activity):
    """An index of the puzzles. One is ticked when it is won without being told the answer."""

    tone = "slate"
    faces = "standard"

    def begin(self) -> None:
        self._key = self.record_key()
        self._recorder = Recorder(self)
        self._show_index()

    def needs_learner(self, action: Action) -> bool:
        return isinstance(action, Option)

    @property
    def closing_words(self) -> Phrase | None:
        solved = self.problem and self.problem.finished and self._number in self.solved
        return self.caption if solved else None

    def scene(self) -> Scene:
        stage, problem = self.new_stage(), self.problem
        if problem is None:
            self._draw_index(stage)
            return Scene(stage)
        problem.draw(stage, self._revealing)
        free = problem.waiting and not self._revealing
        controls = [
            Control(Command.INDEX, "back", say("Puzzles")),
            Control(Command.RESTART, "again", say("Again"), bool(problem.events)),
            Control(Command.HINT, "hint", say("Hint"), free),
            Control(Command.SOLUTION, "eye", say("Solution"), free),
            Control(Command.NEXT, "next", say("Next"), primary=problem.finished),
        ]
        pointing = self._revealing and problem.waiting
        return Scene(stage, controls, _POINTING_MS if pointing else problem.task.pause)

    def tap(self, action: Action) -> None:
        match action:
            case Option("puzzle", number):
                self._pose(number)
            case Command.NEXT if self._number < len(NUMBERED):
                self._pose(self._number + 1)
            case Command.NEXT | Command.INDEX:
                self._show_index()
            case Command.RESTART:
                self._pose(self._number)
            case Command.SOLUTION if self.problem:
                self.problem.act(Command.WATCH)
                self.problem.note = None  # what the pointing hand does is not her work
                self._revealing = True
                self.say(say("Here is one way to win."))
            case _ if self.problem:
                self._report(self.problem, self.problem.act(action))

    def tick(self) -> None:
        if problem := self.problem:
            self._report(
                problem, problem.solve_a_little() if self._revealing else problem.act(Command.TICK)
            )

    def _show_index(self) -> None:
        self.problem: Problem | None = None
        self.solved = self._stored()
        self.say(
            say(
                "Choose any puzzle. You have solved {solved} of {total}.",
                solved=len(self.solved),
                total=len(NUMBERED),
            )
        )

    def _pose(self, number: int) -> None:
        self._number, self._revealing = number, False
        self.problem = Problem(Puzzle(NUMBERED[number - 1][0], numbered(number)))
        self._recorder.follow(self.problem)
        self.say(say("Puzzle {number}.", number=number) + self.problem.task.prompt())

    def _report(self, problem: Problem, words: Phrase | None) -> None:
        if problem.finished and (self._revealing or problem.most_help is Rung.ANSWER):
            words = say("That is how it is won. Press Again to win it by yourself.")
        elif problem.finished:
            self._recorder.memory.note_finished(problem.id)
            # Read afresh, because the same book may be open in another tab.
            self.solved = sorted({*self.solved, *self._stored(), self._number})
            self.sitting.records.save(self._key, "practice", solved=self.solved)
        self.say(words)

    def _stored(self) -> list[int]:
        return (
            self.sitting.records.load(self._key, "practice", {"solved": [int]}, _solved_numbers)
            or []
        )

    def _draw_index(self, stage: Stage) -> None:
        title, *groups = stage.box.inset(10, 8).split_down(
            stage.pick(56, 40), *[None] * len(PUZZLES)
        )
        stage.text(self.about.title, title, stage.pick(30, 24))
        number = 0
        for (level, puzzles), group in zip(PUZZLES.items(), groups, strict=True):
            heading, room = group.split_down(30, stage.pick(64, None))
            name = LESSON.activities["think_ahead.puzzle"].level(level)
            stage.text(name, heading.inset(4, 0), stage.pick(18, 14), align="left", ink="soft")
            for box in room.grid(len(puzzles), *stage.pick((48, 56), (63, 46)), gap=5):
                number += 1
                solved = number in self.solved
                look = (
                    {"fill": "mint"} if solved else {"fill": "well", "ink": "ink", "edge": "line"}
                )
                words = say("Puzzle {number}, solved.") if solved else say("Puzzle {number}.")
                label = words.fill(number=number)
                stage.button(Option("puzzle", number), box, number, label=label, radius=8, **look)
                if solved:
                    stage.picture(
                        icon_svg("check"), Box(box.right - 19, box.y + 2, 16, 16), ink="dark"
                    )


def _solved_numbers(record: dict[str, Any]) -> list[int]:
    return [number for number in range(1, len(NUMBERED) + 1) if number in record["solved"]]
