"""What chance alone would do at one step, found by trying each answer on a copy of the task."""

from collections import Counter
from collections.abc import Hashable, Iterable, Iterator
from copy import copy, deepcopy
from dataclasses import is_dataclass
from typing import Any, NamedTuple

from fantan_edu.practice.hand import HeldCards
from fantan_edu.practice.task import Answer, Right, Task, Wrong
from fantan_edu.stage.actions import Named
from fantan_edu.stage.stage import Stage
from fantan_edu.tutor.ladder import Slip
from fantan_edu.tutor.phrases import Translator


class Trial(NamedTuple):
    """An answer, its verdict, and how many ways a guesser has of giving it."""

    taps: Answer
    verdict: Right | Wrong
    ways: int = 1


class Odds(NamedTuple):
    """How many answers are possible, how many are right, and how many could show each slip."""

    choices: int
    right: int
    slips: Counter[Slip]

    @staticmethod
    def of(trials: Iterable[Trial]) -> "Odds":
        choices, right, slips = 0, 0, Counter[Slip]()
        for _, verdict, ways in trials:
            choices += ways
            if isinstance(verdict, Right):
                right += ways
                continue
            ladders = (verdict.ladder, *(choice.ladder for choice in verdict.ladder.choices))
            for slip in {ladder.slip for ladder in ladders if ladder.slip}:
                slips[slip] += ways
        return Odds(choices, right, slips)


class Snapshot:
    """A task as it stood at one moment, to try things on."""

    def __init__(self, task: Task) -> None:
        self._task: Task = _copied(task)

    def trials(self) -> Iterator[Trial]:
        """Each of the task's guesses that would be judged, with its verdict."""
        task: Task = _copied(self._task)
        task.draw(stage := Stage(Translator()))
        shown = (item.action for item in stage.items if item.tap)
        targets = [tap for tap in shown if not (isinstance(tap, Named) and tap.kind == "pad")]
        for taps, ways in Counter(task.guesses(targets)).items():
            *_, outcome = [task.tap(action) for action in taps]
            if isinstance(outcome, Right | Wrong):
                yield Trial(taps, outcome, ways)
            # A wrong answer usually changes nothing, so its copy will do for the next.
            if task.builds_answers or not isinstance(outcome, Wrong):
                task = _copied(self._task)

    def ends_by_itself(self) -> bool:
        """Would the task be done once everything had stopped moving?"""
        task: Task = _copied(self._task)
        while task.pause is not None:
            task.tick()
        return task.done


def _copied(value: Any) -> Any:
    """A deep copy that shares what cannot change, which is nearly all of a task."""
    if isinstance(value, tuple) or (is_dataclass(value) and isinstance(value, Hashable)):
        return value
    if isinstance(value, list):
        return [_copied(item) for item in value]
    if type(value) is dict:
        return {key: _copied(item) for key, item in value.items()}
    if isinstance(value, Task | HeldCards):
        twin = copy(value)
        vars(twin).update(_copied(vars(value)))
        return twin
    return deepcopy(value)
