"""What a child needs, in words for her teacher or her family."""

from fantan_edu.course.catalogue import ABOUT, LESSON_OF
from fantan_edu.course.next_step import STUCK_DAYS, NextStep, StepReason
from fantan_edu.progress.advice import SLIPS
from fantan_edu.progress.findings import Findings
from fantan_edu.progress.judge import Status
from fantan_edu.tutor.phrases import Phrase, say, say_in_context, say_plural

_REASONS = {
    StepReason.NEW: say("Is ready for something new."),
    StepReason.CARRY_ON: say("Is on the way."),
    StepReason.EASIER: say("Is guessing, so needs an easier task."),
    StepReason.REVIEW: say(
        "Has finished the lessons that suit their age, and goes on only if you choose one."
    ),
}
_STUCK = say_plural(
    "Has been stuck for {count} day or more.",
    "Has been stuck for {count} days or more.",
    count=STUCK_DAYS,
)
# Translators: {activity} is an activity's title in quotation marks, or "the game".
_NEEDS_HELP = say("Needs help with {activity}.")


def needs_help(child: Findings, step: NextStep) -> bool:
    return step.is_for_trouble or bool(_latest_trouble(child))


def need(child: Findings, step: NextStep) -> Phrase:
    """Why this is her next step, or what is wrong with what she is doing in its place."""
    if step.slip:
        # Translators: {slip} describes a slip, such as "Skips a number".
        reason = say("{slip}.", slip=SLIPS[step.slip].description)
    elif step.why is StepReason.EASIER:
        reason = _REASONS[step.why]
    elif step.why is StepReason.HELP or step.stuck:
        reason = _NEEDS_HELP.fill(activity=activity_title(step.activity))
    elif trouble := _latest_trouble(child):
        reason = trouble
    elif open_mistakes(child):
        reason = say("Has made mistakes, but it is too early to tell why.")
    else:
        reason = _REASONS[step.why]
    return reason + _STUCK if step.stuck else reason


def open_mistakes(child: Findings) -> list[str]:
    """The cards of her wrong answers at her latest activity, if it is too early to judge them."""
    standing = child.standing(latest := child.latest_activity)
    if not standing or standing.status is not Status.TOO_EARLY or child.slip_at(latest):
        return []
    return [*dict.fromkeys(m.cards for m in reversed(standing.mistakes) if m.cards)]


def activity_title(activity: str, level: int | None = None) -> Phrase:
    if activity in LESSON_OF:
        title = say("“{title}”", title=ABOUT[activity].title)
    else:
        title = say_in_context("in place of an activity's title", "the game")
    return say("{activity}, level {level}", activity=title, level=level) if level else title


def step_title(step: NextStep) -> Phrase:
    activity = activity_title(step.activity, step.level)
    return say("Lesson {number}, {activity}", number=step.lesson.number, activity=activity)


def with_real_cards(step: NextStep) -> Phrase:
    """One thing to do away from the screen: a slip's cure, or else the lesson's own."""
    return SLIPS[step.slip].with_cards if step.slip else step.lesson.with_cards


def _latest_trouble(child: Findings) -> Phrase | None:
    """What is wrong at the activity that she did last, wherever in the course it is."""
    latest = child.latest_activity
    if slip := child.slip_at(latest):
        description = SLIPS[slip.slip].description
        # Translators: {slip} describes a slip, such as "Skips a number".
        return say("{slip}, in {activity}.", slip=description, activity=activity_title(latest))
    standing = child.standing(latest)
    if not (standing and standing.trouble):
        return None
    guessing = standing.status is Status.GUESSING
    words = say("Is guessing at {activity}.") if guessing else _NEEDS_HELP
    return words.fill(activity=activity_title(latest))
