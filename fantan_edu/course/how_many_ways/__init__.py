"""Lesson 15: in how many orders can a fan grow, and why does it always finish?"""

from fantan_edu.course.lesson import About, Lesson, OwnGame, Skill, Step
from fantan_edu.engine import Rules
from fantan_edu.tutor.phrases import say, say_in_context

LESSON = Lesson(
    "15_how_many_ways",
    name=say("How many ways?"),
    ages="10+",
    builds_on=(8,),
    game=OwnGame(Rules(opening="domino"), computer="hard"),
    steps=(
        Step("ways.orders", 2, Skill.COUNTING_WAYS),
        Step("ways.grid", 2, Skill.COUNTING_WAYS),
        Step("ways.triangle", 2, Skill.COUNTING_WAYS),
        Step("ways.stuck", 2, Skill.COUNTING_WAYS),
    ),
    activities={
        "ways.orders": About(
            # Translators: An order is a sequence in which the cards can be laid.
            say("Find every order"),
            levels=(
                say("Four cards to lay"),
                say("Five cards to lay"),
                say("Six cards, and a rule to keep"),
            ),
        ),
        "ways.grid": About(
            say("Count without listing"),
            levels=(say("A small grid"), say("A long suit"), say("A grid with closed points")),
        ),
        "ways.triangle": About(
            say("Lead any card"),
            levels=(
                say("Short suits"),
                say("Long suits"),
                say_in_context("calculating", "Work backwards"),
            ),
        ),
        "ways.stuck": About(
            say("Can the game get stuck?"),
            levels=(
                say("One suit"),
                say("A suit that is not open yet"),
                say("A deck with a card lost"),
            ),
        ),
    },
    with_cards=say(
        "Lay a 7, then find and record every order in which the 5, 6, 8 and 9 can follow it."
    ),
    journal={
        "ways.guess": say("My guess for the orders of a whole suit"),
        "ways.how_near": say("How near my guess was, and why"),
        "ways.guess_leads": say("The leads that I think give the most orders and the fewest"),
        "ways.leads": say("What the triangle says about the leads"),
        "ways.proof": say("My proof that the game cannot get stuck"),
        "ways.lost_card": say("The step of the proof that a lost card makes false"),
        "ways.ace_last": say("Ace last"),
        "ways.shapes_of_a_fan": say("Shapes of a fan"),
        "ways.through_a_point": say("Through a point"),
        "ways.any_lead": say("Any lead"),
        "ways.guess_pattern": say("What I think 64 rows will look like"),
    },
)
