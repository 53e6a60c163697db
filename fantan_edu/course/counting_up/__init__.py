"""Lesson 03: counting up."""

from fantan_edu.course.lesson import Lesson, OwnGame, Skill, Step
from fantan_edu.engine import Rules

LESSON = Lesson(
    "03_counting_up",
    ages="4–7",
    builds_on=(2,),
    game=OwnGame(Rules(suits="CH", top_rank=10, start=1, together=True), players=2),
    steps=(
        Step("counting_up.hop", 2, Skill.COUNTING_UP),
        Step("counting_up.one_more", 2, Skill.COUNTING_UP),
        Step("counting_up.hidden", 2, Skill.COUNTING_UP),
        Step("counting_up.check", 2, Skill.COUNTING_UP),
    ),
)
