"""Lesson 04: counting down, then both ways."""

from fantan_edu.course.lesson import Lesson, OwnGame, Skill, Step
from fantan_edu.engine import Rules

LESSON = Lesson(
    "04_counting_down",
    ages="5–7",
    builds_on=(3,),
    game=OwnGame(Rules(suits="DS", top_rank=10, start=10, together=True), players=2),
    steps=(
        Step("counting_down.hop", 2, Skill.COUNTING_DOWN),
        Step("counting_down.one_less", 2, Skill.COUNTING_DOWN),
        Step("counting_down.mirror", 2, Skill.COUNTING_DOWN),
        Step("counting_down.check", 2, Skill.COUNTING_DOWN),
        Step("counting_down.hidden", 2, Skill.COUNTING_DOWN),
    ),
)
