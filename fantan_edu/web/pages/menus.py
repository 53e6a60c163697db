"""What both front pages show: the lessons by age, and a picture of each activity."""

from functools import cache
from typing import NamedTuple

from fantan_edu.course.catalogue import FIRST_INVESTIGATION, LESSONS
from fantan_edu.course.lesson import Lesson
from fantan_edu.practice.practice import Practice
from fantan_edu.printing.figures import figure_svg
from fantan_edu.progress.page import Page
from fantan_edu.progress.sitting import Sitting
from fantan_edu.records.store import MemoryStore
from fantan_edu.stage.actions import Command
from fantan_edu.stage.activity import about
from fantan_edu.stage.stage import Stage
from fantan_edu.trail.opening import open_activity
from fantan_edu.tutor.phrases import Phrase, Translator, say

_FIRST_WITH_A_FULL_DECK = 6
_PICTURE_SEED = 1


class AgeGroup(NamedTuple):
    id: str
    title: Phrase
    lessons: list[Lesson]


def age_groups() -> list[AgeGroup]:
    """Every lesson, in order, under the ages that it suits."""
    early = [lesson for lesson in LESSONS if lesson.number < FIRST_INVESTIGATION]
    youngest = [lesson for lesson in early if lesson.number < _FIRST_WITH_A_FULL_DECK]
    return [
        AgeGroup("youngest", say("menu.youngest"), youngest),
        AgeGroup("middle", say("menu.middle"), early[len(youngest) :]),
        AgeGroup("investigations", say("menu.oldest"), list(LESSONS[len(early) :])),
    ]


def activity_titles() -> dict[str, Phrase]:
    """Each lesson's activities and the card mat, by name."""
    titles = {name: about(name, "title") for lesson in LESSONS for name in lesson.makers}
    return {**titles, "mat": say("mat.title")}


@cache
def activity_picture(name: str) -> str:
    """An activity's first scene as SVG. It keeps numbers but no words, so it suits any language."""
    stage = _first_scene(name)
    stage.items = [
        item._replace(text=item.text if item.text.isdecimal() else "")
        for item in stage.items
        if item.art or item.fill or item.edge or item.text.isdecimal()
    ]
    return figure_svg(stage)


def _first_scene(name: str) -> Stage:
    activity = open_activity(name, seed=_PICTURE_SEED)
    if isinstance(activity, Practice):
        task = activity.sample(1)
        task.draw(stage := Stage(Translator(faces=task.faces)))
        return stage
    activity.open(Sitting(Page(MemoryStore())))
    for start in (Command.START, "start"):
        if action := activity.scene().action_for(start):
            activity.tap(action)
    stage = activity.scene().stage
    # Here the buttons may be all that there is to see, and a figure leaves buttons out.
    stage.items = [item._replace(kind="place") for item in stage.items]
    return stage
