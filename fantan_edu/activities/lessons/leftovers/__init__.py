"""Lesson 09: what is left over after a fair deal, and how a trump stands in."""

from fantan_edu.activities.catalogue import Maker
from fantan_edu.activities.lessons.leftovers.deal import FairDeal
from fantan_edu.activities.lessons.leftovers.stand_in import StandIns

ACTIVITIES: dict[str, Maker] = {"deal": FairDeal, "stand_in": StandIns}
