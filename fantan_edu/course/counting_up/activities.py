"""Lesson 03's activities. The first is the main one."""

from fantan_edu.course.counting_up.climb import Climb
from fantan_edu.course.counting_up.direction import UP
from fantan_edu.course.counting_up.hidden import Hidden
from fantan_edu.course.counting_up.one_more import OneMore
from fantan_edu.course.counting_up.piles import Check
from fantan_edu.course.lesson import Maker

ACTIVITIES: dict[str, Maker] = {
    "hop": Climb.going(UP),
    "one_more": OneMore.going(UP),
    "hidden": Hidden.going(UP),
    "check": Check.going(UP),
}
