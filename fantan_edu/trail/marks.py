"""How far a child has come in each lesson and activity, for the map and the menus."""

from collections.abc import Sequence

from fantan_edu.course.catalogue import LESSONS
from fantan_edu.course.lesson import Step
from fantan_edu.course.next_step import step_standing
from fantan_edu.progress.findings import Findings
from fantan_edu.progress.page import Page
from fantan_edu.progress.sitting import Sitting
from fantan_edu.trail.planning import her_next_step
from fantan_edu.trail.records import Trail, findings


def mark(child: Findings, steps: Sequence[Step]) -> str:
    """Whether she has `done` these steps, has `visited` them, or has them still `ahead`."""
    to_finish = [step_standing(child, step) for step in steps if step.level]
    if to_finish and all(standing and standing.done for standing in to_finish):
        return "done"
    return "visited" if any(step_standing(child, step) for step in steps) else "ahead"


def menu_marks(page: Page) -> dict[str, str]:
    """Marks by the name that opens each thing. What is ahead has none, and nor has a guest."""
    if not page.learner:
        return {}
    sitting = Sitting(page)
    trail = Trail.load(sitting)
    child, marks = findings(sitting, trail), {}
    for lesson in LESSONS:
        marks[f"lesson.{lesson.number}"] = mark(child, lesson.steps)
        for name in (step.activity for step in lesson.steps):
            marks[name] = mark(child, [step for step in lesson.steps if step.activity == name])
    if child.work or trail.placed_at:
        following = her_next_step(child, trail)
        marks[f"lesson.{following.lesson.number}"] = marks[following.activity] = "next"
    return {name: found for name, found in marks.items() if found != "ahead"}
