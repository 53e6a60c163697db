"""Taking one answer to a task, without saying whether it is right."""

from copy import deepcopy
from typing import NamedTuple

from fantan_edu.practice.given_answer import GivenAnswer, items_of
from fantan_edu.practice.problem import Problem
from fantan_edu.practice.task import Task
from fantan_edu.stage.actions import Action, Command, Named
from fantan_edu.stage.stage import Item, Stage
from fantan_edu.tutor.phrases import Phrase, Translator


class JudgedAnswer(NamedTuple):
    """An answer, its verdict, the ids of the taps that gave it, and its spots and things."""

    given: GivenAnswer
    right: bool
    taps: tuple[str, ...]
    items: tuple[Item, ...]


class OneAnswer:
    """A copy of a task, which is worked on as far as its first verdict. That sets `answer`."""

    def __init__(self, task: Task) -> None:
        self.problem = Problem(deepcopy(task))
        self.problem.task.polled = True
        self.answer: JudgedAnswer | None = None

    def act(self, action: Action) -> Phrase | None:
        """Take a tap or a tick, and give what to say. Nothing is said of the last tap."""
        problem, stage = self.problem, Stage(Translator())
        given = self._would_give(action, stage)
        words = problem.act(action)
        if problem.steps or problem.slipped:
            items = tuple(items_of(stage, (*given.spots, *given.things)))
            self.answer = JudgedAnswer(given, not problem.slipped, tuple(problem.events), items)
            return None
        return words

    def replay(self, taps: tuple[str, ...]) -> "OneAnswer":
        """Take these taps again. Raises LookupError if they do not fit the task."""
        for id in taps:
            if self.answer:
                raise LookupError("there are taps after the answer")
            self.act(self.problem.action_for(id))
        return self

    def solve(self) -> JudgedAnswer:
        """Give a right answer."""
        while self.answer is None:
            self.act(self.problem.next_tap() if self.problem.task.pause is None else Command.TICK)
        return self.answer

    def _would_give(self, action: Action, stage: Stage) -> GivenAnswer:
        task = self.problem.task
        if action == Command.TICK or (isinstance(action, Named) and action.kind == "pad"):
            return GivenAnswer(number=int(task.pad.typed or 0))
        task.draw(stage)
        return task.given_answer(stage, action)
