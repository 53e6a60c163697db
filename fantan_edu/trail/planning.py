"""One child's ten minutes: something she knows, her next step, and a game that uses it."""

from datetime import UTC, date, datetime

from fantan_edu.course.catalogue import LESSONS, find_lesson, make_activity
from fantan_edu.course.lesson import Lesson, Step
from fantan_edu.course.next_step import NextStep, Why, next_step, step_standing
from fantan_edu.practice.practice import Practice
from fantan_edu.practice.task import LEVELS
from fantan_edu.progress.findings import Findings
from fantan_edu.trail.records import GAME, Stop, Trail

WARM_UP_PROBLEMS = 2
SAME_SITTINGS = 3  # running, after which another activity gives her a change
LONG_AWAY_DAYS = 10


def today() -> date:
    return datetime.now(UTC).date()


def her_next_step(child: Findings, trail: Trail) -> NextStep:
    """The report's next step, from what she has done since she was placed."""
    return next_step(child.since(trail.since), trail.placed_at)


def long_away(child: Findings) -> bool:
    """Has it been long enough since she played for some things to have faded?"""
    last_day = today().toordinal() - LONG_AWAY_DAYS
    return "" < child.totals.last_seen <= date.fromordinal(last_day).isoformat()


def plan(child: Findings, trail: Trail) -> list[Stop]:
    """Today's stops."""
    step = her_next_step(child, trail)
    main = stop_for(step.lesson, step.activity, step.level)._replace(main=True)
    nothing_easier = step.why is Why.EASIER and not step.position
    patience = 1 if nothing_easier else SAME_SITTINGS
    if trail.lately[-patience:] == [step.activity] * patience:
        main = _a_change(child, step)
    known = [stop for stop in _known(child, step.lesson) if stop.activity != main.activity]
    return [*known[: 2 if long_away(child) else 1], main, Stop(step.lesson.number, GAME)]


def stop_for(lesson: Lesson, activity: str, level: int | None) -> Stop:
    """A whole sitting of an activity."""
    made = make_activity(activity)
    problems = made.kind.problems if isinstance(made, Practice) else 0
    return Stop(lesson.number, activity, level, problems)


def _known(child: Findings, reached: Lesson) -> list[Stop]:
    """What she can do, with what she has not seen for longest first."""
    last_met = {record.activity: index for index, record in enumerate(child.work)}
    done = {
        step.activity: Stop(lesson.number, step.activity, step.level, WARM_UP_PROBLEMS)
        for lesson in LESSONS
        for step in lesson.steps
        if step.level and (standing := step_standing(child, step)) and standing.done
    }
    if done:
        return sorted(done.values(), key=lambda stop: last_met[stop.activity])
    went_well = {record.activity: record.faultless for record in child.work}
    # She was placed past these, so they are likely to be easy, unless she has shown otherwise.
    lessons = [reached]
    while pairs := [pair for lesson in lessons for pair in _earlier_steps(lesson)]:
        if easy := {
            step.activity: Stop(lesson.number, step.activity, LEVELS[0], WARM_UP_PROBLEMS)
            for lesson, step in pairs
            if went_well.get(step.activity, True)
        }:
            return sorted(easy.values(), key=lambda stop: last_met.get(stop.activity, -1))
        lessons = list({lesson.number: lesson for lesson, _ in pairs}.values())
    return []


def _earlier_steps(lesson: Lesson) -> list[tuple[Lesson, Step]]:
    earlier = map(find_lesson, reversed(lesson.builds_on))
    return [(each, step) for each in earlier for step in each.steps if step.level]


def _a_change(child: Findings, stuck: NextStep) -> Stop:
    """The least-tried other activity of the same lesson, or else of those that it builds on."""
    same = [(stuck.lesson, step) for step in stuck.lesson.steps if step.level]
    others = [pair for pair in same if pair[1].activity != stuck.activity]
    tried = [record.activity for record in child.work]
    lesson, step = min(
        others or _earlier_steps(stuck.lesson), key=lambda pair: tried.count(pair[1].activity)
    )
    return stop_for(lesson, step.activity, LEVELS[0])
