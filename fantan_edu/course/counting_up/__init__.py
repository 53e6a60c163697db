"""Lesson 03: counting up."""

from fantan_edu.course.lesson import About, Lesson, OwnGame, Skill, Step
from fantan_edu.engine import Rules
from fantan_edu.tutor.phrases import say, say_in_context

LESSON = Lesson(
    "03_counting_up",
    name=say("Counting up"),
    ages="4–7",
    builds_on=(2,),
    game=OwnGame(Rules(suits="CH", top_rank=10, start=1, together=True), players=2),
    steps=(
        Step("counting_up.hop", 2, Skill.COUNTING_UP),
        Step("counting_up.one_more", 2, Skill.COUNTING_UP),
        Step("counting_up.hidden", 2, Skill.COUNTING_UP),
        Step("counting_up.check", 2, Skill.COUNTING_UP),
    ),
    activities={
        "counting_up.hop": About(
            say("Hop up"),
            levels=(
                say("Two or three hops"),
                say("Three or four hops"),
                say("Past 10, and count the hops"),
            ),
        ),
        "counting_up.one_more": About(
            say("One more"), levels=(say("See them all"), say("Under the lid"), say("Two more"))
        ),
        "counting_up.hidden": About(
            say("The hidden card"),
            levels=(say("Between two cards"), say("Two hops up"), say("Three or four hops up")),
        ),
        "counting_up.check": About(
            say("Count up on a pile"),
            levels=(
                say_in_context("as far as the card", "Up to 10"),
                say("Up to 13"),
                say("Jack, queen and king"),
            ),
        ),
    },
    with_cards=say(
        "Lay one card. Take turns to add the next one up, saying both numbers: “seven, eight”."
    ),
    spoken={
        "start": say("Frog loves stairs. Can you count on with Frog?"),
        "hops_up": say("Tap the plus for one more hop. What do you see?"),
        "counting_up_hop": say("Help Frog hop up to the flag."),
        "counting_up_one_more": say("Every step is one more. Put one more in the box."),
        "counting_up_hidden": say("A card is hiding under the flag! Which one is it?"),
        "hops_up_2": say("Frog is on 6 and hops up two. Where is Frog now?"),
        "counting_up_check": say("No stairs this time! The cards go on a pile."),
        "printables": say("Be the frog! Hop along real cards, and say each number."),
        "counting_up_hop_level_3": say("The stairs go on past 10: 11, 12, 13!"),
        "hops_up_3": say("Frog is on 7. How many hops to the very top?"),
    },
)
