"""Lesson 06: take a turn of the full game."""

from fantan_edu.course.lesson import Lesson, Skill, Step

LESSON = Lesson(
    "06_fan_tan",
    ages="6–10",
    builds_on=(5,),
    steps=(
        Step("fan_tan.turn", 2, Skill.PLAYING),
        Step("fan_tan.turn", 3, Skill.PLAYING),
    ),
)
