"""How far a child has come in each lesson and activity, for the map and the menus."""

from collections.abc import Sequence

from fantan_edu.course.catalogue import LESSONS
from fantan_edu.course.lesson import Step
from fantan_edu.course.next_step import next_step
from fantan_edu.course.place import CoursePlace, place_of
from fantan_edu.progress.findings import Findings
from fantan_edu.progress.page import Page
from fantan_edu.progress.sitting import Sitting
from fantan_edu.records.classes import class_titles


def lesson_marks(child: Findings) -> dict[int, str]:
    """By number, which lesson is her `next`, and which are `done`, `visited`, `skipped` or `ahead`.

    A lesson that she was placed past stays skipped through a warm-up there. A child who has not
    been placed has skipped nothing, whichever lesson she has tried.
    """
    place = place_of(child.timeline)
    here, marks = place.lesson.number, {}
    for lesson in LESSONS:
        behind = lesson.number < min(here, place.start) and place.suits(lesson)
        mark = "done" if place.has_finished(lesson) else _mark(place, lesson.steps)
        marks[lesson.number] = mark or ("skipped" if behind else "ahead")
    return marks | {here: "next"}


def menu_marks(page: Page) -> dict[str, str]:
    """Marks by the name that opens each thing. What is ahead has none, and nor has a guest."""
    child = Sitting(page).findings()
    if not child.timeline:
        return {}
    place = place_of(child.timeline)
    marks = {f"lesson.{number}": mark for number, mark in lesson_marks(child).items()}
    for lesson in LESSONS:
        for name in {step.activity for step in lesson.steps}:
            marks[name] = _mark(place, [step for step in lesson.steps if step.activity == name])
    marks[next_step(child).activity] = "next"
    return {name: mark for name, mark in marks.items() if mark not in ("", "ahead")}


def _mark(place: CoursePlace, steps: Sequence[Step]) -> str:
    if place.passed.issuperset(steps):
        return "done"
    return "visited" if any(step.activity in place.tried for step in steps) else ""


def learns_alone(device: Page) -> bool:
    """Is she the only child here? Otherwise the page may be on a projector before her class."""
    storage, learner = device.roster.storage, device.learner
    try:
        children = device.roster.groups(device.class_id)
    except OSError:
        return False
    return len(children) == 1 and not learner.listed and len(class_titles(storage)) == 1
