"""Lesson 16: change one rule, and find out what it does."""

from fantan_edu.course.lesson import About, Lesson, OwnGame, Skill, Step
from fantan_edu.engine import Rules
from fantan_edu.tutor.phrases import say

LESSON = Lesson(
    "16_invent_a_rule",
    name=say("Invent a rule"),
    ages="11+",
    builds_on=(13, 15),
    game=OwnGame(Rules(wrap=True), computer="medium"),
    steps=(
        Step("invent.change", 2, Skill.DATA),
        Step("invent.workshop"),
        Step("invent.change", 3, Skill.DATA),
    ),
    activities={
        "invent.change": About(
            say("What does it change?"),
            levels=(
                say("Find what fits under a new rule"),
                say("Count the orders of a ring"),
                say("Put an error bar on a difference"),
            ),
        ),
        "invent.workshop": About(say("The rule workshop")),
    },
    with_cards=say(
        "Change one rule and guess what it will do. "
        "Play with it and without it, and count the passes."
    ),
    journal={
        "invent.workshop": say("The rules that I tested"),
        "invent.guess_no_change": say("The rule that I think changes nothing, and why"),
        "invent.talk": say("What the differences tell me"),
        "invent.why_2048": say("Why I think a ring has 2,048 orders"),
        "invent.own_rule": say("My own rule, and what I think it will do"),
        "invent.own_result": say("What my own rule really does"),
    },
)
