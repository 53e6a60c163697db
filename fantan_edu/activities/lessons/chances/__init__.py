"""Lesson 12: how often does a hand hold no seven?"""

from fantan_edu.activities.catalogue import Maker
from fantan_edu.activities.lessons.chances.experiment import Experiment
from fantan_edu.activities.lessons.chances.listing import ListEveryHand
from fantan_edu.activities.lessons.chances.places import PlaceTheSevens

ACTIVITIES: dict[str, Maker] = {
    "list": ListEveryHand,
    "deal": lambda _level, seed: Experiment(seed),
    "places": PlaceTheSevens,
}
