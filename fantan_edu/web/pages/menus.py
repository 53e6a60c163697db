"""What both front pages show: the lessons by age, and their activities."""

from typing import NamedTuple

from fantan_edu.course.catalogue import ABOUT, FIRST_INVESTIGATION, LESSONS
from fantan_edu.course.lesson import Lesson
from fantan_edu.tutor.phrases import Phrase, say

_FIRST_WITH_A_FULL_DECK = 6


class AgeGroup(NamedTuple):
    id: str
    title: Phrase
    lessons: list[Lesson]


def age_groups() -> list[AgeGroup]:
    """Every lesson, in order, under the ages that it suits."""
    early = [lesson for lesson in LESSONS if lesson.number < FIRST_INVESTIGATION]
    youngest = [lesson for lesson in early if lesson.number < _FIRST_WITH_A_FULL_DECK]
    return [
        AgeGroup("youngest", say("From age 4"), youngest),
        AgeGroup("middle", say("From age 6"), early[len(youngest) :]),
        AgeGroup("investigations", say("From age 9: investigations"), list(LESSONS[len(early) :])),
    ]


def activity_titles() -> dict[str, Phrase]:
    """Each lesson's activities and the card mat, by name."""
    titles = {name: ABOUT[name].title for lesson in LESSONS for name in lesson.makers}
    return {**titles, "mat": say("Card mat")}
