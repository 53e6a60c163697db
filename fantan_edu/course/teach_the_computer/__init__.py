"""Lesson 14: follow a strategy exactly, then build one and test it."""

from fantan_edu.course.lesson import Lesson, OwnGame, Skill, Step

LESSON = Lesson(
    "14_teach_the_computer",
    ages="10+",
    builds_on=(11,),
    game=OwnGame(computer="hard"),
    steps=(
        Step("strategy.follow", 2, Skill.STRATEGY),
        Step("strategy.workshop"),
        Step("strategy.follow", 3, Skill.STRATEGY),
    ),
)
