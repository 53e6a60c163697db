"""Lesson 04: counting down, then both ways."""

from fantan_edu.course.lesson import About, Lesson, OwnGame, Skill, Step
from fantan_edu.engine import Rules
from fantan_edu.tutor.phrases import say

LESSON = Lesson(
    "04_counting_down",
    name=say("Counting down"),
    ages="5–7",
    builds_on=(3,),
    game=OwnGame(Rules(suits="DS", top_rank=10, start=10, together=True), players=2),
    steps=(
        Step("counting_down.hop", 2, Skill.COUNTING_DOWN),
        Step("counting_down.one_less", 2, Skill.COUNTING_DOWN),
        Step("counting_down.mirror", 2, Skill.COUNTING_DOWN),
        Step("counting_down.check", 2, Skill.COUNTING_DOWN),
        Step("counting_down.hidden", 2, Skill.COUNTING_DOWN),
    ),
    activities={
        "counting_down.hop": About(
            say("Hop down"),
            levels=(
                say("Two or three hops"),
                say("Three or four hops"),
                say("From past 10, and count the hops"),
            ),
        ),
        "counting_down.one_less": About(
            say("One less"), levels=(say("See them all"), say("Under the lid"), say("Two less"))
        ),
        "counting_down.mirror": About(
            say("Mirror frogs"),
            levels=(
                say("One way, then the other"),
                say("Taking turns"),
                say("Up and down, all mixed"),
            ),
        ),
        "counting_down.check": About(
            say("Count on the piles"),
            levels=(say("Down from any card"), say("Both ways"), say("Both ways, with real cards")),
        ),
        "counting_down.hidden": About(
            say("The hidden card"),
            levels=(say("Between two cards"), say("Two hops down"), say("Three or four hops down")),
        ),
    },
    with_cards=say(
        "Lay a 7 and build down from it, saying both numbers. Turn one over and ask who is hiding."
    ),
    spoken={
        "start": say("Now every hop goes down. Can you count backwards with Frog?"),
        "hops_down": say("Tap the plus for another hop down. What do you see?"),
        "counting_down_hop": say("Help Frog hop down to the flag."),
        "counting_down_one_less": say("Every step down is one less. Take one out of the box."),
        "counting_down_mirror": say("Two frogs! One hops up, and one hops down."),
        "mirror_hops": say("Two frogs leave 7. One hops up to 10. Where is the other?"),
        "counting_down_check": say("No stairs this time! Only the top card shows."),
        "printables": say("Turn over a real card. Count down from it, and jump!"),
        "counting_down_hidden": say("A card is hiding lower down the stairs. Which one is it?"),
    },
)
