"""Lesson 03: counting up."""

from random import Random

from fantan_edu.activities.catalogue import Maker
from fantan_edu.activities.lessons.counting.climb import Climb
from fantan_edu.activities.lessons.counting.hidden import Hidden
from fantan_edu.activities.lessons.counting.laying import UP
from fantan_edu.activities.lessons.counting.one_more import OneMore
from fantan_edu.activities.lessons.counting.piles import Piles, one_way
from fantan_edu.progress.attempts import Skill


class HopUp(Climb):
    """Count on up the staircase."""

    skill, way = Skill.COUNTING_UP, UP


class PutOneIn(OneMore):
    """One more."""

    skill, way = Skill.COUNTING_UP, UP


class HiddenAbove(Hidden):
    """Count on to a hidden card."""

    skill, way = Skill.COUNTING_UP, UP


class CheckUp(Piles):
    """Count on from any card: up to 10; up to 13; then with jack, queen and king."""

    skill = Skill.COUNTING_UP

    def __init__(self, level: int, rng: Random) -> None:
        super().__init__(level, rng, *one_way(rng, UP, 10 if level == 1 else 13))
        self.faces = "standard" if level == 3 else "learner"


ACTIVITIES: dict[str, Maker] = {
    "hop": HopUp,
    "one_more": PutOneIn,
    "hidden": HiddenAbove,
    "check": CheckUp,
}
