"""One task being worked on: its taps, its place on the ladder and how much help it took."""

from collections.abc import Callable
from random import Random

from fantan_edu.activities.coach import Coach, point_at
from fantan_edu.activities.stage import Stage
from fantan_edu.activities.task import Right, Task, Wrong
from fantan_edu.tutor.ladder import Rung
from fantan_edu.tutor.phrases import Phrase

HINT, TICK = "!hint", "!tick"


def make_task(kind: type[Task], level: int, seed: int, number: int) -> Task:
    """The problem that a seed gives at this level and position, on screen and on paper alike."""
    return kind(level, Random((seed * 10_007 + number) * 4 + level))


class Problem:
    """A task and its `events` so far, which are all it takes to rebuild it after a reload."""

    def __init__(self, task: Task) -> None:
        self.task = task
        self.note: Callable[[Right | Wrong, bool], None] | None = None
        self.events: list[str] = []
        self.steps = 0
        self.slipped = False
        self.most_help = Rung.NONE
        self._coach = Coach(self._pass_on)
        self._prompt = task.prompt()

    @property
    def finished(self) -> bool:
        """Is it done, with nothing still moving?"""
        return self.task.done and self.task.pause is None

    @property
    def waiting(self) -> bool:
        """Is it waiting for the learner to act on the task itself?"""
        return not (self.task.done or self.task.pause is not None or self._coach.help.probing)

    @property
    def unaided(self) -> bool:
        return not self.slipped and self.most_help is Rung.NONE

    def act(self, event: str) -> Phrase | None:
        """Take a tap, HINT or TICK, and give whatever should be said."""
        self.events.append(event)
        words = self._respond(event)
        self.task.help = self._coach.help
        self.most_help = max(self.most_help, self._coach.help.rung)
        if self.waiting and self._coach.help.rung is Rung.NONE:
            prompt, before = self.task.prompt(), self._prompt
            self._prompt = prompt
            if prompt not in (before, words):
                return words + prompt if words else prompt
        return words

    def solve_a_little(self) -> Phrase | None:
        """Make the next right move, as the pointing hand does."""
        return self.act(self.task.next_tap() if self.task.pause is None else TICK)

    def draw(self, stage: Stage, pointing: bool = False) -> None:
        """Draw the task with whatever help has been reached."""
        self.task.draw(stage)
        if self.waiting and (pointing or self._coach.help.rung is Rung.ANSWER):
            point_at(stage, self.task.next_tap())
        if pointing or not self.waiting:
            for item in stage.items:
                item.tap = False
        self._coach.draw_probe(stage)

    def _pass_on(self, verdict: Right | Wrong, helped: bool) -> None:
        if self.note:
            self.note(verdict, helped)

    def _respond(self, event: str) -> Phrase | None:
        if event == TICK:
            return self.task.tick()
        if event == HINT:
            return self._coach.hint(self.task.hint())
        if self._coach.help.probing:
            return self._coach.answer_probe(event)
        outcome = self.task.tap(event)
        if isinstance(outcome, Right):
            self.steps += 1
            self._coach.right(outcome)
            return outcome.words
        if isinstance(outcome, Wrong):
            self.slipped = True
            return self._coach.wrong(outcome)
        return outcome
