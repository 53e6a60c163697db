"""A child's next step, from her evidence and the lessons' records."""

from enum import StrEnum
from typing import NamedTuple

from fantan_edu.course.catalogue import LESSONS, find_lesson
from fantan_edu.course.lesson import Lesson, Step
from fantan_edu.practice.task import LEVELS
from fantan_edu.progress.advice import SLIPS
from fantan_edu.progress.findings import Findings, Scope
from fantan_edu.progress.patterns import Pattern
from fantan_edu.progress.standing import (
    ENOUGH_PROBLEMS,
    FLUENT_PROBLEMS,
    SECURE_LEVEL,
    Standing,
    Status,
)
from fantan_edu.records.attempts import TABLE, Skill
from fantan_edu.tutor.ladder import Slip

# The steps that give evidence, in order. A repeat is a later visit, at a harder level.
STEPS = [step for lesson in LESSONS for step in lesson.steps if step.skill]
_LESSON_OF = {step.activity: lesson for lesson in LESSONS for step in lesson.steps}
_FIRST_VISIT = {step.activity: step for step in reversed(STEPS)}
_FIRST_GAME = next(step for step in STEPS if step.skill is Skill.PLAYING)
_OF_SKILL = {skill: frozenset(s.activity for s in STEPS if s.skill is skill) for skill in Skill}
_OF_SKILL[Skill.PLAYING] |= {TABLE}  # whole games count as taking a turn
# Everything that a learner has a standing at, which her summary must therefore keep.
SCOPES = [
    *dict.fromkeys(
        [
            *(Scope(frozenset({s.activity}), s.level or SECURE_LEVEL) for s in STEPS),
            *(Scope(activities, SECURE_LEVEL) for activities in _OF_SKILL.values()),
        ]
    )
]


class Why(StrEnum):
    NEW = "new"
    PRACTISE = "practise"
    EASIER = "easier"  # the child is guessing
    CURE = "cure"


class NextStep(NamedTuple):
    """What a child should do next, and why.

    `level` is None for an activity that has none. A cure names its `slip`.
    """

    lesson: Lesson
    activity: str
    level: int | None
    why: Why
    slip: Slip | None = None

    @property
    def position(self) -> int:
        """How far along the course its activity is."""
        return STEPS.index(_FIRST_VISIT[self.activity])


def step_standing(child: Findings, step: Step) -> Standing | None:
    """How a child stands at one step of a lesson; None if she has not tried its activity."""
    return child.standing({step.activity}, step.level or SECURE_LEVEL)


def skill_standings(child: Findings) -> dict[Skill, Standing]:
    """How a child stands at each skill that she has tried."""
    return {skill: found for skill in Skill if (found := child.standing(_OF_SKILL[skill]))}


def next_step(child: Findings, placed_at: int | None = None) -> NextStep:
    """The one thing for a child to do next. Nothing new is offered before lesson `placed_at`.

    A slip comes first, then trouble, then what she has in hand, then the next thing not done.
    """
    latest_first = dict.fromkeys(record.activity for record in reversed(child.work))
    tried = [_FIRST_VISIT[activity] for activity in latest_first if activity in _FIRST_VISIT]
    standings = {step: found for step in STEPS if (found := step_standing(child, step))}
    done = {step for step, found in standings.items() if found.done}
    start = _start(child, tried, placed_at)
    reach = max(STEPS.index(step) for step in (start, *tried))
    for pattern in child.slips:
        if cure := _cure_step(pattern, reach):
            return cure
    furthest = max((STEPS.index(step) + 1 for step in tried if step in done), default=0)
    ahead = max(furthest, STEPS.index(start))
    # What is left at the end of the course is taken from the hardest back.
    to_do = [step for step in (*STEPS[ahead:], *reversed(STEPS[:ahead])) if step not in done]
    if not to_do:
        longest_ago = next(step for step in reversed(tried) if step.level)
        return _step_at(longest_ago.activity, LEVELS[-1], Why.PRACTISE)
    step = to_do[0]
    if tried and tried[0] not in done:
        step = tried[0]
    if not (step in standings and standings[step].trouble):
        behind = (s for s in STEPS[: STEPS.index(step)] if s in tried and s not in done)
        step = next((s for s in behind if standings[s].trouble), step)
    if step not in standings:
        return _step_at(step.activity, _first_level(child, step, done), Why.NEW)
    return _work_on(child, step, standings[step])


def _start(child: Findings, tried: list[Step], placed_at: int | None) -> Step:
    if placed_at is not None:
        return next(step for step in find_lesson(placed_at).steps if step.skill)
    only_games = child.work and not tried
    return _FIRST_GAME if only_games else STEPS[0]


def _cure_step(pattern: Pattern, reach: int) -> NextStep | None:
    """The step that cures a slip: its remedy's activity, or else where the child makes it.

    The remedy is passed over if it comes later in the course than where she makes the slip. For
    a slip made outside the lessons, such as in a game, the limit is `reach`, an index into STEPS,
    and beyond it there is no cure yet.
    """
    remedy, made_in = SLIPS[pattern.slip], _FIRST_VISIT.get(pattern.activity)
    limit = STEPS.index(made_in) if made_in else reach
    if STEPS.index(_FIRST_VISIT[remedy.activity]) <= limit and remedy.activity != pattern.activity:
        return _step_at(remedy.activity, remedy.level, Why.CURE, pattern.slip)
    if made_in:
        return _step_at(pattern.activity, pattern.level, Why.CURE, pattern.slip)
    return None


def _is_fluent(child: Findings) -> bool:
    last = child.work[-FLUENT_PROBLEMS:]
    return len(last) == FLUENT_PROBLEMS and all(record.faultless for record in last)


def _first_level(child: Findings, step: Step, done: set[Step]) -> int:
    """The level to begin a new step at.

    It is the easiest, unless the child is fluent and has shown the same skill in this lesson.
    """
    shown = any(s in done and s.skill is step.skill for s in _LESSON_OF[step.activity].steps)
    return SECURE_LEVEL if shown and _is_fluent(child) else LEVELS[0]


def _work_on(child: Findings, step: Step, standing: Standing) -> NextStep:
    goal = step.level or SECURE_LEVEL
    own = [record for record in child.work if record.activity == step.activity]
    if step != _FIRST_VISIT[step.activity] and all(record.level < goal for record in own):
        return _step_at(step.activity, goal, Why.NEW)
    level = min(standing.level, goal)
    still_guessing = standing.status is Status.GUESSING and not own[-1].faultless
    if still_guessing and (easier := _easier(child, step, standing.level)):
        return easier
    run = [record.faultless for record in own[-ENOUGH_PROBLEMS:] if record.level == level]
    if run == [True] * ENOUGH_PROBLEMS or (own[-1].faultless and _is_fluent(child)):
        level = min(level + 1, goal)
    elif run == [False] * ENOUGH_PROBLEMS and standing.trouble:
        level -= 1
    return _step_at(step.activity, level, Why.PRACTISE)


def _easier(child: Findings, step: Step, level: int) -> NextStep | None:
    """An easier step for a child who is guessing: a level down, or else what the step builds on.

    None once she has been back and done that.
    """
    if level > LEVELS[0] and step.level:
        return _step_at(step.activity, level - 1, Why.EASIER)
    lesson = _LESSON_OF[step.activity]
    earlier = [s for number in lesson.builds_on for s in find_lesson(number).steps]
    earlier += lesson.steps[: lesson.steps.index(step)]
    easier = next((s for s in reversed(earlier) if s.skill and s.level), step)
    solved_since = 0
    for record in reversed(child.work):
        if record.activity == step.activity:
            break
        solved_since += record.activity == easier.activity and record.faultless
    if solved_since >= ENOUGH_PROBLEMS:
        return None
    return _step_at(easier.activity, LEVELS[0], Why.EASIER)


def _step_at(activity: str, level: int, why: Why, slip: Slip | None = None) -> NextStep:
    nearest = min(max(level, LEVELS[0]), LEVELS[-1]) if _FIRST_VISIT[activity].level else None
    return NextStep(_LESSON_OF[activity], activity, nearest, why, slip)
