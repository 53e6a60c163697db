"""Lesson 04: counting down, then both ways."""

from random import Random

from fantan_edu.activities.catalogue import Maker
from fantan_edu.activities.lessons.counting.climb import Climb
from fantan_edu.activities.lessons.counting.hidden import Hidden
from fantan_edu.activities.lessons.counting.laying import DOWN
from fantan_edu.activities.lessons.counting.mirror import Mirror
from fantan_edu.activities.lessons.counting.one_more import OneMore
from fantan_edu.activities.lessons.counting.piles import Piles, both_ways, one_way
from fantan_edu.progress.attempts import Skill


class HopDown(Climb):
    """Count back down the staircase."""

    skill, way = Skill.COUNTING_DOWN, DOWN


class TakeOneOut(OneMore):
    """One less."""

    skill, way = Skill.COUNTING_DOWN, DOWN


class HiddenBelow(Hidden):
    """Count back to a hidden card."""

    skill, way = Skill.COUNTING_DOWN, DOWN


class CheckDown(Piles):
    """Count back from any card up to 10; both ways from seven; then with standard cards."""

    skill = Skill.COUNTING_DOWN

    def __init__(self, level: int, rng: Random) -> None:
        position = one_way(rng, DOWN, 10) if level == 1 else both_ways(rng, 7, 13)
        super().__init__(level, rng, *position)
        self.faces = "standard" if level == 3 else "learner"


ACTIVITIES: dict[str, Maker] = {
    "hop": HopDown,
    "one_less": TakeOneOut,
    "hidden": HiddenBelow,
    "mirror": Mirror,
    "check": CheckDown,
}
