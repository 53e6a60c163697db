"""Lesson 05: little Fan Tan, with rows of 1 to 10 that open at 5."""

from fantan_edu.course.lesson import Lesson, OwnGame, Skill, Step
from fantan_edu.engine import Rules

LESSON = Lesson(
    "05_little_fan_tan",
    ages="4–7",
    builds_on=(1, 3, 4),
    game=OwnGame(Rules.little(together=True), players=2),
    steps=(
        Step("little.fill", 2, Skill.PLAYING),
        Step("little.check", 2, Skill.PLAYING),
        Step("little.team", 2, Skill.PLAYING),
    ),
)
