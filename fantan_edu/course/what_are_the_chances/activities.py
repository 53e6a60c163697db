"""Lesson 12's activities. The first is the main one."""

from fantan_edu.course.lesson import Maker
from fantan_edu.course.what_are_the_chances.experiment import DealExperiment
from fantan_edu.course.what_are_the_chances.listing import ListEveryHand
from fantan_edu.course.what_are_the_chances.places import PlaceTheSevens

ACTIVITIES: dict[str, Maker] = {
    "list": ListEveryHand,
    "deal": lambda _level, seed: DealExperiment(seed),
    "places": PlaceTheSevens,
}
