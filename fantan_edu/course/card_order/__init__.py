"""Lesson 02: count a card's pips, match them to a numeral, and put cards in order."""

from fantan_edu.course.lesson import About, Lesson, OwnGame, Skill, Step
from fantan_edu.engine import Rules
from fantan_edu.tutor.phrases import say

LESSON = Lesson(
    "02_card_order",
    name=say("Card order"),
    ages="4–6",
    builds_on=(1,),
    game=OwnGame(Rules(suits="DS", top_rank=6, start=1, together=True), players=2, help="show"),
    steps=(
        Step("order.count", 2, Skill.CARD_ORDER),
        Step("order.match", 2, Skill.CARD_ORDER),
        Step("order.stairs", 2, Skill.CARD_ORDER),
    ),
    activities={
        "order.count": About(
            say("Touch and count"),
            # Translators: As many as 5 shapes on a card.
            levels=(say("Up to 5"), say("Up to 10"), say("Scattered, by yourself")),
        ),
        "order.match": About(
            say("Find the number"),
            levels=(say("Up to 5"), say("Up to 10"), say("Ace, jack, queen, king")),
        ),
        "order.stairs": About(
            say("Build the stairs"), levels=(say("1 to 5 or 6"), say("1 to 10"), say("Ace to king"))
        ),
    },
    with_cards=say(
        "Shuffle 1 to 10 of one suit. Touch and count each card's pips, then lay them in order."
    ),
    spoken={
        "start": say("Every card has a number. Put them in order, and you build stairs!"),
        "staircase": say("What will the next step look like? Tap the plus to see."),
        "order_count": say("How many shapes are on the card?"),
        "order_match": say("These cards have lost their numbers. Can you find them?"),
        "order_stairs": say("Frog wants to climb! Build the stairs."),
        "muddled_stairs": say("These stairs are bumpy. Which two cards changed places?"),
        "order_stairs_level_2": say("Build the stairs all the way to 10."),
        "printables": say("Put real cards in order. A friend swaps two. Can you mend the row?"),
        "order_stairs_level_3": say("Ace, jack, queen and king! Build the tallest stairs of all."),
        "two_staircases": say("Put stairs upside down on stairs. What shape do they make?"),
    },
)
