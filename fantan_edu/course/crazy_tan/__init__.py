"""Lesson 10: turns that make rectangles, and draws that make staircases."""

from fantan_edu.course.lesson import Lesson, OwnGame, Skill, Step
from fantan_edu.engine import Rules

LESSON = Lesson(
    "10_crazy_tan",
    ages="8–10",
    builds_on=(6, 7),
    game=OwnGame(Rules(style="crazy")),
    steps=(
        Step("crazy.spot", 2, Skill.PATTERNS),
        Step("crazy.stairs", 2, Skill.PATTERNS),
    ),
)
