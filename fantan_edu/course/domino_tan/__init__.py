"""Lesson 08: start from any number, count the hops, and choose a lead."""

from fantan_edu.course.lesson import Lesson, OwnGame, Skill, Step
from fantan_edu.engine import Rules

LESSON = Lesson(
    "08_domino_tan",
    ages="6–9",
    builds_on=(4, 6),
    game=OwnGame(Rules(opening="domino")),
    steps=(
        Step("domino.start", 2, Skill.PLAYING),
        Step("domino.hops", 2, Skill.DIFFERENCES),
        Step("domino.lead", 2, Skill.DIFFERENCES),
        Step("domino.story", 2, Skill.DIFFERENCES, optional=True),
        Step("domino.equation", 2, Skill.DIFFERENCES),
    ),
)
