"""Lesson 12: how often does a hand hold no seven?"""

from fantan_edu.course.lesson import Lesson, OwnGame, Skill, Step

LESSON = Lesson(
    "12_what_are_the_chances",
    ages="10+",
    builds_on=(6,),
    game=OwnGame(computer="medium"),
    steps=(
        Step("chances.deal"),
        Step("chances.list", 2, Skill.CHANCE),
        Step("chances.places", 2, Skill.CHANCE),
    ),
)
