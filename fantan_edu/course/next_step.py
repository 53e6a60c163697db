"""A child's next step, from her place and what the judge says. docs/judging.md has the rules."""

from enum import StrEnum
from itertools import takewhile
from typing import NamedTuple

from fantan_edu.course.catalogue import LESSON_OF, LESSONS
from fantan_edu.course.lesson import Lesson, Step
from fantan_edu.course.place import CoursePlace, place_of
from fantan_edu.progress.advice import SLIPS
from fantan_edu.progress.findings import Findings
from fantan_edu.progress.judge import ENOUGH_PROBLEMS, SECURE_LEVEL, Pattern, Standing, Status
from fantan_edu.records.attempts import LEVELS, Kind
from fantan_edu.tutor.ladder import Slip

STUCK_DAYS = 3
# Every step in order. An activity that comes twice is at a harder level the second time.
STEPS = [step for lesson in LESSONS for step in lesson.steps]
_POSITION = {step.activity: at for at, step in reversed([*enumerate(STEPS)])}


class StepReason(StrEnum):
    """Why a learner is sent to her next step."""

    NEW = "new"
    CARRY_ON = "carry_on"
    HELP = "help"
    EASIER = "easier"  # she is guessing
    CURE = "cure"
    REVIEW = "review"  # she has finished every lesson that she may be led to


class NextStep(NamedTuple):
    """What a child should do next, and why. `level` is None for an activity that has none.

    `place` is her own lesson. An easier task may be in an earlier one, and so may a `slip`'s cure.
    """

    place: Lesson
    activity: str
    level: int | None
    why: StepReason
    slip: Slip | None = None
    stuck: bool = False

    @property
    def lesson(self) -> Lesson:
        return LESSON_OF[self.activity]

    @property
    def position(self) -> int:
        """How far along the course its activity is."""
        return _POSITION[self.activity]

    @property
    def is_for_trouble(self) -> bool:
        return self.stuck or self.why in (StepReason.HELP, StepReason.EASIER, StepReason.CURE)


def next_step(child: Findings) -> NextStep:
    """The one thing for a child to do next."""
    place = place_of(child.timeline)
    step = _step_in_hand(child, place)
    found = _cure(child, place) or (_work_on(child, place, step) if step else _review(child, place))
    # Going back to easier work, and finding that hard too, is still being stuck.
    earlier = place.foundations(place.lesson) if found.why is StepReason.EASIER else []
    in_hand = {each.activity for lesson in earlier for each in lesson.steps}
    in_hand |= {found.activity, (step or found).activity}
    return found._replace(stuck=_is_stuck(child, in_hand))


def step_standing(child: Findings, step: Step) -> Standing | None:
    """How a child stands at one step of a lesson; None if she has not tried its activity."""
    return child.standing(step.activity, step.level or SECURE_LEVEL)


def _step_in_hand(child: Findings, place: CoursePlace) -> Step | None:
    """The first step that is left in her lesson.

    Nobody is leading a child who has not been placed, so she stays with what she did last.
    """
    left = place.steps_left(place.lesson)
    latest = [] if place.placed else [*child.evidence][::-1]
    begun = (step for activity in latest for step in left if step.activity == activity)
    return next(begun, left[0]) if left else None


def _cure(child: Findings, place: CoursePlace) -> NextStep | None:
    """For her commonest slip that can be worked on by now: its remedy, or where she makes it."""
    for pattern in child.slips:
        activity, lowest = _where_to_cure(pattern)
        lesson = LESSON_OF[activity]
        if lesson.number <= place.lesson.number and place.suits(lesson):
            level = max(lowest, child.level(activity) or lowest)
            return _at(place, activity, level, StepReason.CURE)._replace(slip=pattern.slip)
    return None


def _where_to_cure(pattern: Pattern) -> tuple[str, int]:
    remedy = SLIPS[pattern.slip]
    if _POSITION[remedy.activity] < _POSITION.get(pattern.activity, len(STEPS)):
        return remedy.activity, remedy.level
    return pattern.activity, pattern.level


def _work_on(child: Findings, place: CoursePlace, step: Step) -> NextStep:
    standing, level = step_standing(child, step), child.level(step.activity)
    if not (standing and level and step.level):
        why = StepReason.CARRY_ON if step.activity in place.tried else StepReason.NEW
        return _at(place, step.activity, _first_level(child, place, step), why)
    if _is_guessing(child, step.activity):
        easier = _easier_activity(child, place, step)
        return _at(place, easier, child.level(easier) or LEVELS[0], StepReason.EASIER)
    return _at(
        place, step.activity, level, StepReason.HELP if standing.trouble else StepReason.CARRY_ON
    )


def _is_guessing(child: Findings, activity: str) -> bool:
    """Is that the judge's verdict, and did she miss her last problem too?"""
    standing = child.standing(activity)
    if not (standing and standing.status is Status.GUESSING):
        return False
    return not child.evidence[activity].recent[-1].unaided


def _first_level(child: Findings, place: CoursePlace, step: Step) -> int:
    """The easiest, unless she has just passed the same skill in this lesson without a miss."""
    same_skill = (s for s in place.lesson.steps if s.skill is step.skill and s in place.passed)
    recent = (child.evidence[s.activity].recent for s in same_skill if s.activity in child.evidence)
    fluent = any(all(problem.unaided for problem in own) for own in recent)
    return SECURE_LEVEL if fluent else LEVELS[0]


def _easier_activity(child: Findings, place: CoursePlace, step: Step) -> str:
    """What a step builds on, once she is guessing at its easiest level and has not been back."""
    if child.evidence[step.activity].recent[-1].level > LEVELS[0]:
        return step.activity
    lesson = place.lesson
    earlier = [s for each in reversed(place.foundations(lesson)) for s in each.steps]
    earlier += lesson.steps[: lesson.steps.index(step)]
    names = [s.activity for s in earlier if s.level] or [step.activity]
    easier = next((name for name in reversed(names) if not _is_guessing(child, name)), names[0])
    since = takewhile(lambda entry: entry.activity != step.activity, reversed(child.timeline))
    solved = sum(entry.unaided for entry in since if entry.activity == easier)
    return step.activity if solved >= ENOUGH_PROBLEMS else easier


def _review(child: Findings, place: CoursePlace) -> NextStep:
    """The hardest level of what she has passed, and not seen for longest."""
    passed = {step.activity for step in place.passed if step.level}
    activity = next(activity for activity in child.evidence if activity in passed)
    return _at(place, activity, LEVELS[-1], StepReason.REVIEW)


def _is_stuck(child: Findings, activities: set[str]) -> bool:
    """On each of her last few days at these activities, did she need help with most problems?"""
    lead: dict[str, int] = {}  # by day, how many more problems were unaided than not
    for entry in child.timeline:
        if entry.kind == Kind.ANSWER and entry.activity in activities:
            lead[entry.day] = lead.get(entry.day, 0) + 2 * entry.unaided - entry.problems
    latest = [*lead.values()][-STUCK_DAYS:]
    return len(latest) == STUCK_DAYS and max(latest) < 0


def _at(place: CoursePlace, activity: str, level: int, why: StepReason) -> NextStep:
    has_levels = STEPS[_POSITION[activity]].level
    nearest = min(max(level, LEVELS[0]), LEVELS[-1]) if has_levels else None
    return NextStep(place.lesson, activity, nearest, why)
