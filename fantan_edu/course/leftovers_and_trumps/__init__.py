"""Lesson 09: what is left over after a fair deal, and how a trump stands in."""

from fantan_edu.course.lesson import Lesson, OwnGame, Skill, Step
from fantan_edu.engine import Rules

LESSON = Lesson(
    "09_leftovers_and_trumps",
    ages="8–10",
    builds_on=(6, 7),
    game=OwnGame(Rules(style="trumps"), 5),
    steps=(
        Step("leftovers.deal", 2, Skill.REMAINDERS),
        Step("leftovers.stand_in", 2, Skill.PLAYING),
    ),
)
