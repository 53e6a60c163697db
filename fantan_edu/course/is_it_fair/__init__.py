"""Lesson 13: samples, spread, and when a difference is real."""

from fantan_edu.course.lesson import Lesson, OwnGame, Skill, Step

LESSON = Lesson(
    "13_is_it_fair",
    ages="11+",
    builds_on=(12,),
    game=OwnGame(players=5, computer="medium"),
    steps=(
        Step("fair.judge", 2, Skill.DATA),
        Step("fair.lab"),
        Step("fair.judge", 3, Skill.DATA),
    ),
)
