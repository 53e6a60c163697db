"""Lesson 01: sort cards by an attribute, then count and compare the piles."""

from fantan_edu.course.lesson import Lesson, OwnGame, Skill, Step
from fantan_edu.engine import Rules

LESSON = Lesson(
    "01_sorting_by_suit",
    ages="4–6",
    game=OwnGame(Rules(suits="CH", top_rank=5, start=3, together=True), 2, help="show"),
    steps=(
        Step("sorting.mats", 2, Skill.SORTING),
        Step("sorting.graph", 2, Skill.SORTING),
        Step("sorting.secret", 2, Skill.SORTING),
        Step("sorting.own"),
        Step("sorting.mats", 3, Skill.SORTING),
    ),
)
