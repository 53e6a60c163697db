"""One child's ten minutes: something she knows, her next step, and a game that uses it."""

from datetime import date, timedelta

from fantan_edu.course.catalogue import FIRST_INVESTIGATION, LESSON_OF, LESSONS, make_activity
from fantan_edu.course.lesson import Lesson, Step
from fantan_edu.course.next_step import STEPS, NextStep, next_step
from fantan_edu.course.place import CoursePlace, place_of
from fantan_edu.engine.rules import CLASSIC
from fantan_edu.practice.practice import Practice
from fantan_edu.progress.findings import Findings
from fantan_edu.records.attempts import LEVELS, PLAIN_GAME
from fantan_edu.trail.records import GAME, Planner, Stop

WARM_UP_PROBLEMS = 2
WARM_UP_REST = 3  # sittings, before the same warm-up can come again
SAME_SITTINGS = 3  # running, after which another activity gives her a change
LONG_AWAY = timedelta(days=10)
_MAINS_KEPT = 12
_LESSONS_BACK = 2  # from which a warm-up may come, of those that she was placed past
_PLAIN_GAME_LESSON = next(lesson for lesson in LESSONS if lesson.game.rules == CLASSIC)


def plan(child: Findings, planner: Planner, today: date) -> list[Stop]:
    """Today's stops. A child who has not played the plain game does so before any variant."""
    step, place = next_step(child), place_of(child.timeline)
    main = _main_stop(step, place, planner)
    warm_ups = _warm_ups(child, place, planner, main)[: 2 if long_away(child, today) else 1]
    if _is_a_variant(step.place) and PLAIN_GAME not in place.played:
        return [*warm_ups, Stop(_PLAIN_GAME_LESSON.number, GAME), main]
    return [*warm_ups, main, Stop(step.place.number, GAME)]


def remember(planner: Planner, stops: list[Stop]) -> None:
    """Note a sitting's stops as she sets out, so that later sittings can differ."""
    planner.mains = [*planner.mains, *(stop.activity for stop in stops if stop.main)][-_MAINS_KEPT:]
    warm_ups = [stop.activity for stop in stops if stop.is_warm_up]
    planner.warm_ups = [*planner.warm_ups, warm_ups][-WARM_UP_REST:]


def long_away(child: Findings, today: date) -> bool:
    """Has it been long enough since she played for some things to have faded?"""
    return "" < child.totals.last_seen <= str(today - LONG_AWAY)


def _main_stop(step: NextStep, place: CoursePlace, planner: Planner) -> Stop:
    """Her next step; or a change from it, which a child who is stuck has every other time."""
    patience = 1 if step.stuck else SAME_SITTINGS
    if planner.mains[-patience:] != [step.activity] * patience:
        return _whole_sitting(step.activity, step.level)
    offered = {activity: at for at, activity in enumerate(planner.mains)}
    steps = [s for lesson in (step.place, *place.foundations(step.place)) for s in lesson.steps]
    others = (other for other in steps if other.activity != step.activity)
    change = min(others, key=lambda other: offered.get(other.activity, -1))
    return _whole_sitting(change.activity, LEVELS[0] if change.level else None)


def _whole_sitting(activity: str, level: int | None) -> Stop:
    made = make_activity(activity)
    problems = made.kind.problems_per_sitting if isinstance(made, Practice) else 0
    return Stop(LESSON_OF[activity].number, activity, level, problems, main=True)


def _warm_ups(child: Findings, place: CoursePlace, planner: Planner, main: Stop) -> list[Stop]:
    """What she can do and has not warmed up with lately, the one not seen for longest first.

    What she was placed past is likely to be easy, unless it is an investigation or she has shown
    otherwise.
    """
    plain = [each for each in place.foundations(place.lesson) if each.number < FIRST_INVESTIGATION]
    skipped = [step for lesson in plain[:_LESSONS_BACK] for step in lesson.steps]
    levels = {step.activity: LEVELS[0] for step in skipped if _seems_easy(child, step)}
    behind = (step for step in STEPS if LESSON_OF[step.activity].number <= place.lesson.number)
    levels |= {step.activity: step.level for step in behind if step.level and step in place.passed}
    resting = {main.activity, *(activity for own in planner.warm_ups for activity in own)}
    last_seen = {activity: at for at, activity in enumerate(child.evidence)}
    return [
        Stop(LESSON_OF[activity].number, activity, levels[activity], WARM_UP_PROBLEMS)
        for activity in sorted(levels, key=lambda activity: last_seen.get(activity, -1))
        if activity not in resting
    ]


def _seems_easy(child: Findings, step: Step) -> bool:
    recent = child.evidence[step.activity].recent if step.activity in child.evidence else []
    return bool(step.level) and all(problem.unaided for problem in recent[-1:])


def _is_a_variant(lesson: Lesson) -> bool:
    """Is its game the full one, with a rule changed? The little games lead up to the plain one."""
    return lesson.game.rules != CLASSIC and lesson.game.rules.top_rank == CLASSIC.top_rank
