"""Lesson 09's activities. The first is the main one."""

from fantan_edu.course.leftovers_and_trumps.deal import FairDeal
from fantan_edu.course.leftovers_and_trumps.stand_in import StandIns
from fantan_edu.course.lesson import Maker

ACTIVITIES: dict[str, Maker] = {"deal": FairDeal, "stand_in": StandIns}
