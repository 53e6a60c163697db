"""Lesson 16: change one rule, and find out what it does."""

from fantan_edu.course.lesson import Lesson, OwnGame, Skill, Step
from fantan_edu.engine import Rules

LESSON = Lesson(
    "16_invent_a_rule",
    ages="11+",
    builds_on=(13, 15),
    game=OwnGame(Rules(wrap=True), computer="medium"),
    steps=(
        Step("invent.change", 2, Skill.DATA),
        Step("invent.workshop"),
        Step("invent.change", 3, Skill.DATA),
    ),
)
