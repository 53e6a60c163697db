"""Lesson 07: count the cards left, add up a match and find the champion."""

from fantan_edu.course.lesson import Lesson, OwnGame, Skill, Step
from fantan_edu.engine import Rules

LESSON = Lesson(
    "07_keeping_score",
    ages="6–9",
    builds_on=(3, 5),
    game=OwnGame(Rules.little(3), 3),
    steps=(
        Step("score.count", 2, Skill.SCORING),
        Step("score.champion", 2, Skill.SCORING),
        Step("score.pips", 2, Skill.SCORING, optional=True),
        Step("score.pad"),
    ),
)
