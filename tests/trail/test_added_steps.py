"""A learner who began lesson 7 or 8 before it had `score.pips` or `domino.story`."""

import pytest

from fantan_edu.trail.lesson_place import LessonPlace
from fantan_edu.trail.lesson_player import LessonPlayer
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
