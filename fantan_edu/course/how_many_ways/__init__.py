"""Lesson 15: in how many orders can a fan grow, and why does it always finish?"""

from fantan_edu.course.lesson import Lesson, OwnGame, Skill, Step
from fantan_edu.engine import Rules

LESSON = Lesson(
    "15_how_many_ways",
    ages="10+",
    builds_on=(8,),
    game=OwnGame(Rules(opening="domino"), computer="hard"),
    steps=(
        Step("ways.orders", 2, Skill.COUNTING_WAYS),
        Step("ways.grid", 2, Skill.COUNTING_WAYS),
        Step("ways.triangle", 2, Skill.COUNTING_WAYS),
        Step("ways.stuck", 2, Skill.COUNTING_WAYS),
    ),
)
