"""Lesson 08: start from any number, count the hops, and choose a lead."""

from fantan_edu.activities.catalogue import Maker
from fantan_edu.activities.lessons.domino.any_start import StartAnywhere
from fantan_edu.activities.lessons.domino.equations import WriteTheHops
from fantan_edu.activities.lessons.domino.hops import HowManyHops
from fantan_edu.activities.lessons.domino.leads import ChooseALead

ACTIVITIES: dict[str, Maker] = {
    "hops": HowManyHops,
    "start": StartAnywhere,
    "equation": WriteTheHops,
    "lead": ChooseALead,
}
