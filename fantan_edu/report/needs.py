"""What a child needs, in a teacher's words."""

from fantan_edu.course.catalogue import ABOUT, LESSON_OF
from fantan_edu.course.next_step import STUCK_DAYS, NextStep, Why
from fantan_edu.progress.advice import SLIPS
from fantan_edu.progress.findings import Findings
from fantan_edu.progress.judge import Status
from fantan_edu.tutor.phrases import Translator

_REASONS = {
    Why.NEW: "Is ready for something new",
    Why.CARRY_ON: "Is on the way",
    Why.EASIER: "Is guessing, so needs an easier task",
    Why.REVIEW: "Has finished the lessons that suit their age, and goes on only if you choose one",
}


def needs_help(child: Findings, step: NextStep) -> bool:
    return step.is_for_trouble or bool(_latest_trouble(child))


def need(child: Findings, step: NextStep) -> str:
    """Why this is her next step, or what is wrong with what she is doing in its place."""
    if step.slip:
        reason = SLIPS[step.slip].description
    elif step.why is Why.EASIER:
        reason = _REASONS[step.why]
    elif step.why is Why.HELP or step.stuck:
        reason = f"Needs help with {activity_title(step.activity)}"
    else:
        early = "Has made mistakes, but it is too early to tell why" * bool(open_mistakes(child))
        reason = _latest_trouble(child) or early or _REASONS[step.why]
    return f"{reason}." + f" Has been stuck for {STUCK_DAYS} days or more." * step.stuck


def open_mistakes(child: Findings) -> list[str]:
    """The cards of her wrong answers at her latest activity, if it is too early to judge them."""
    standing = child.standing(latest := child.latest_activity)
    if not standing or standing.status is not Status.TOO_EARLY or child.slip_at(latest):
        return []
    return [*dict.fromkeys(m.cards for m in reversed(standing.mistakes) if m.cards)]


def activity_title(activity: str, level: int | None = None) -> str:
    title = Translator()(ABOUT[activity].title) if activity in LESSON_OF else ""
    return (f"“{title}”" if title else "the game") + f", level {level}" * bool(level)


def step_title(step: NextStep) -> str:
    return f"Lesson {step.lesson.number}, {activity_title(step.activity, step.level)}"


def with_real_cards(step: NextStep) -> str:
    """One thing to do away from the screen: a slip's cure, or else the lesson's own."""
    return SLIPS[step.slip].with_cards if step.slip else Translator()(step.lesson.with_cards)


def _latest_trouble(child: Findings) -> str:
    """What is wrong at the activity that she did last, wherever in the course it is."""
    latest = child.latest_activity
    if slip := child.slip_at(latest):
        return f"{SLIPS[slip.slip].description}, in {activity_title(latest)}"
    standing = child.standing(latest)
    if not (standing and standing.trouble):
        return ""
    words = "Is guessing at" if standing.status is Status.GUESSING else "Needs help with"
    return f"{words} {activity_title(latest)}"
