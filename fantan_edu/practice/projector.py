"""Problems for a whole class to look at. Nothing done here reaches anybody's record."""

from fantan_edu.practice.problem import POINTING_MS, Problem, make_task
from fantan_edu.practice.task import Task
from fantan_edu.records.attempts import LEVELS
from fantan_edu.stage.actions import Action, Command
from fantan_edu.stage.activity import Control, Scene
from fantan_edu.stage.stage import Stage
from fantan_edu.tutor.phrases import Phrase, say

_FIRST_NUMBER = 5_000  # kept apart from the learner's own problems


class Projector:
    """One problem at a time, filling the screen, whose answer waits until it is asked for."""

    def __init__(self, kind: type[Task], seed: int) -> None:
        self._kind, self.seed, self.number = kind, seed, _FIRST_NUMBER

    def pose(self, level: int, number: int | None = None) -> Phrase:
        """Put up the next problem, or the one with this `number`, and give its question."""
        self.number = self.number + 1 if number is None else number
        self.problem = Problem(make_task(self._kind, level, self.seed, self.number))
        self.revealing = False
        return self.problem.task.prompt()

    def scene(self, stage: Stage) -> Scene:
        task, ready = self.problem.task, self.problem.waiting and not self.revealing
        self.problem.draw(stage, self.revealing)
        controls = [
            Control(Command.COVER, "close", say("Close")),
            Control(Command.LEVEL_DOWN, "down", say("Easier"), task.level > LEVELS[0]),
            Control(Command.LEVEL_UP, "up", say("Harder"), task.level < LEVELS[-1]),
            Control(Command.REVEAL, "eye", say("Show answer"), ready, primary=ready),
            Control(Command.PROJECT, "next", say("Next")),
        ]
        tick = POINTING_MS if self.revealing and task.pause is None else task.pause
        return Scene(stage, controls, None if task.between_questions else tick, large=True)

    def tap(self, action: Action) -> Phrase | None:
        task = self.problem.task
        match action:
            case Command.PROJECT if task.between_questions:
                return self.problem.act(Command.TICK)
            case Command.PROJECT:
                return self.pose(task.level)
            case Command.LEVEL_DOWN:
                return self.pose(task.level - 1)
            case Command.LEVEL_UP:
                return self.pose(task.level + 1)
            case Command.REVEAL:
                self.revealing = True
                return None
        return self.problem.act(action)

    def tick(self) -> Phrase | None:
        problem, task = self.problem, self.problem.task
        asked, steps = task.prompt(), problem.steps
        words = problem.solve_a_little()
        # Several steps may answer one question, as when every card is sorted.
        answered = problem.steps > steps and (not problem.waiting or task.prompt() != asked)
        if answered or problem.finished or task.between_questions:
            self.revealing = False
        return words
