"""Puts a learner's work on a problem into her record."""

from typing import Any

from fantan_edu.practice.memory import Memory
from fantan_edu.practice.odds import Odds
from fantan_edu.practice.problem import Problem
from fantan_edu.practice.task import Right, Wrong
from fantan_edu.stage.activity import Activity


class Recorder:
    """The record of whoever is playing an activity now."""

    def __init__(self, activity: Activity) -> None:
        self._activity = activity
        self.memory = Memory(activity.sitting.records, activity.record_key("-memory"))

    def follow(self, problem: Problem) -> None:
        """Record each attempt at this problem from now on, and any help with it."""
        problem.note = lambda verdict, step_helped: self._note(problem, verdict, step_helped)
        problem.note_help = lambda: self.memory.note_help(problem.id)
        self._recall_help(problem)

    def _recall_help(self, problem: Problem) -> None:
        """Treat a problem that was helped elsewhere as watched: any step may have been helped."""
        if not problem.helped and self.memory.was_helped(problem.id):
            problem.helped = problem.watched = True

    def _note(self, problem: Problem, verdict: Right | Wrong, step_helped: bool) -> None:
        activity = self._activity
        assert activity.skill is not None
        self._recall_help(problem)  # another table may have the same problem open
        step_helped = step_helped or problem.watched
        counts = bool(activity.sitting.learner) and not step_helped
        activity.sitting.log(
            activity.name,
            problem.task.level,
            verdict.skill or activity.skill,
            problem=problem.id,
            finished=isinstance(verdict, Right) and problem.needs_no_more(),
            helped=problem.helped,
            step_helped=step_helped,
            shown=problem.only_shown,
            **verdict_fields(verdict, problem.odds() if counts else None),
        )


def verdict_fields(verdict: Right | Wrong, odds: Odds | None) -> dict[str, Any]:
    """What an attempt's record takes from its verdict, and from the odds if they were counted."""
    fields: dict[str, Any] = {"right": isinstance(verdict, Right), "number": verdict.number}
    if odds:
        fields.update(choices=odds.choices, right_choices=odds.right)
    if isinstance(verdict, Wrong):
        slip = verdict.ladder.slip
        fields.update(slip=slip, evidence=verdict.evidence)
        if odds and slip:
            # The answer given shows the slip, even if it is too far out to be among the guesses.
            fields.update(slip_choices=max(odds.slips[slip], 1))
    return fields
