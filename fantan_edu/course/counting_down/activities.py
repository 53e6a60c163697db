"""Lesson 04's activities. The first is the main one."""

from fantan_edu.course.counting_down.mirror import Mirror
from fantan_edu.course.counting_up.climb import Climb
from fantan_edu.course.counting_up.direction import DOWN
from fantan_edu.course.counting_up.hidden import Hidden
from fantan_edu.course.counting_up.one_more import OneMore
from fantan_edu.course.counting_up.piles import Check
from fantan_edu.course.lesson import Maker

ACTIVITIES: dict[str, Maker] = {
    "hop": Climb.going(DOWN),
    "one_less": OneMore.going(DOWN),
    "hidden": Hidden.going(DOWN),
    "mirror": Mirror,
    "check": Check.going(DOWN),
}
