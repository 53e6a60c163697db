"""Lesson 12: how often does a hand hold no seven?"""

from fantan_edu.course.lesson import About, Lesson, OwnGame, Skill, Step
from fantan_edu.tutor.phrases import say

LESSON = Lesson(
    "12_what_are_the_chances",
    name=say("What are the chances?"),
    ages="10+",
    builds_on=(6,),
    game=OwnGame(computer="medium"),
    steps=(
        Step("chances.deal"),
        Step("chances.list", 2, Skill.CHANCE),
        Step("chances.places", 2, Skill.CHANCE),
    ),
    activities={
        "chances.deal": About(say("Guess, then deal")),
        "chances.list": About(
            say("List every hand"),
            levels=(
                say("Two cards from a deck of four"),
                say("Two cards from a deck of six"),
                say("Three cards from a deck of six"),
            ),
        ),
        "chances.places": About(
            say("Where do the sevens go?"),
            levels=(
                say("Two sevens in a small deck"),
                say("Four sevens in a big deck"),
                say("All four sevens, or one each"),
            ),
        ),
    },
    with_cards=say(
        "List every two-card hand from six cards, then deal twenty hands and tally those with "
        "no seven."
    ),
    journal={
        "chances.deal": say("My guess, and the hands that I dealt"),
        "chances.guess_runs": say("Whether I think ten people would agree"),
        "chances.extra_card": say("What each extra card adds to the list"),
        "chances.answer": say("The chance that I worked out for 13 cards"),
        "chances.how_close": say("How close my experiment came"),
        "chances.talk": say("My answers to the three arguments"),
        "chances.a_first_move": say("A first move"),
        "chances.red_sevens": say("Red sevens"),
        "chances.a_smaller_hand": say("A smaller hand"),
        "chances.two_passes": say("Two passes"),
        "chances.guess_sevens": say("My guesses for all four sevens, and for one each"),
        "chances.guess_hand": say("How many cards I think I must hold"),
    },
)
