"""A learner who began lesson 7 or 8 before it had `score.pips` or `domino.story`."""

import pytest

from fantan_edu.course.next_step import next_step
from fantan_edu.course.place import place_of
from fantan_edu.trail.lesson_place import LessonPlace
from fantan_edu.trail.lesson_player import LessonPlayer
from fantan_edu.trail.marks import lesson_marks
from tests.support.attempts import Child
from tests.support.learner import Learner

# The steps of each page, by the names that such a learner's record has for them.
EARLIER_PAGES = {
    "7": "start cards_left score_count score_champion game match_bars score_champion_level_3 "
    "printables score_pad go_further score_count_level_3 end",
    "8": "start hops domino_start domino_hops domino_lead game hops_in_all domino_hops_level_3 "
    "printables domino_equation whole_suit end",
}


@pytest.mark.parametrize("lesson", EARLIER_PAGES)
def test_the_page_opens_at_her_step_with_only_her_own_ticks(lesson):
    names = EARLIER_PAGES[lesson].split()
    for at, name in enumerate(names):
        before = Learner(LessonPlayer(lesson)).choose("fox")
        LessonPlace(name, names[:at]).save(before.activity.sitting, lesson)
        child = Learner(LessonPlayer(lesson), page=before.page)
        steps, view = child.activity.outline.steps, child.scene["lesson"]
        assert steps[view["step"]].name == ("start" if name == "end" else name)
        assert [steps[ticked].name for ticked in view["done"]] == names[:at]


EARLIER_STEPS = {
    7: ("score.count", "score.champion", "score.pad"),
    8: ("domino.start", "domino.hops", "domino.lead", "domino.equation"),
}


def having_done(lesson, activities):
    child = Child().placed_at(lesson)
    for activity in activities:
        if activity == "score.pad":
            child.sit().note("played", activity=activity, finished=True)
        else:
            child.sit().problems(4, activity, 2)
    return child


@pytest.mark.parametrize("lesson", EARLIER_STEPS)
def test_a_lesson_that_she_had_finished_stays_finished(lesson):
    child = having_done(lesson, EARLIER_STEPS[lesson]).findings
    assert next_step(child).place.number == lesson + 1
    assert lesson_marks(child)[lesson] == "done"
    assert {step.activity for step in place_of(child.timeline).passed} == {*EARLIER_STEPS[lesson]}


@pytest.mark.parametrize(("lesson", "added"), [(7, "score.pips"), (8, "domino.story")])
def test_a_learner_who_is_still_in_the_lesson_is_led_to_the_added_activity(lesson, added):
    assert next_step(having_done(lesson, EARLIER_STEPS[lesson][:-1]).findings).activity == added
