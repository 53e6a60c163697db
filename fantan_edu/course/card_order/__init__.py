"""Lesson 02: count a card's pips, match them to a numeral, and put cards in order."""

from fantan_edu.course.lesson import Lesson, OwnGame, Skill, Step
from fantan_edu.engine import Rules

LESSON = Lesson(
    "02_card_order",
    ages="4–6",
    builds_on=(1,),
    game=OwnGame(Rules(suits="DS", top_rank=6, start=1, together=True), players=2, help="show"),
    steps=(
        Step("order.count", 2, Skill.CARD_ORDER),
        Step("order.match", 2, Skill.CARD_ORDER),
        Step("order.stairs", 2, Skill.CARD_ORDER),
    ),
)
