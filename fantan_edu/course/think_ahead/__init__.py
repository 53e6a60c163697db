"""Lesson 11: open-hand puzzles and their trees, and the tutorial that opens the investigations."""

from fantan_edu.course.lesson import Lesson, OwnGame, Skill, Step

LESSON = Lesson(
    "11_think_ahead",
    ages="9+",
    builds_on=(6,),
    game=OwnGame(computer="medium"),
    steps=(
        Step("think_ahead.rules"),
        Step("think_ahead.opener"),
        Step("think_ahead.tree", 2, Skill.STRATEGY),
        Step("think_ahead.book", skill=Skill.STRATEGY),
        Step("think_ahead.puzzle", 2, Skill.STRATEGY),
    ),
)
