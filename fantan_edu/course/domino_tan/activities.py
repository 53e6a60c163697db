"""Lesson 08's activities. The first is the main one."""

from fantan_edu.course.domino_tan.any_start import StartAnywhere
from fantan_edu.course.domino_tan.equations import WriteTheHops
from fantan_edu.course.domino_tan.hops import HowManyHops
from fantan_edu.course.domino_tan.leads import ChooseALead
from fantan_edu.course.domino_tan.stories import FrogsStories
from fantan_edu.course.lesson import Maker

ACTIVITIES: dict[str, Maker] = {
    "hops": HowManyHops,
    "start": StartAnywhere,
    "equation": WriteTheHops,
    "lead": ChooseALead,
    "story": FrogsStories,
}
