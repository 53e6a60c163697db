"""Lesson 13: samples, spread, and when a difference is real."""

from fantan_edu.course.lesson import About, Lesson, OwnGame, Skill, Step
from fantan_edu.tutor.phrases import say

LESSON = Lesson(
    "13_is_it_fair",
    name=say("Is it fair?"),
    ages="11+",
    builds_on=(12,),
    game=OwnGame(players=5, computer="medium"),
    steps=(
        Step("fair.judge", 2, Skill.DATA),
        Step("fair.lab"),
        Step("fair.judge", 3, Skill.DATA),
    ),
    activities={
        "fair.judge": About(
            say("Luck, or real?"),
            levels=(
                say("See how far luck spreads"),
                say("Measure how rare a result is"),
                say("Build an error bar"),
            ),
        ),
        "fair.lab": About(say("The fairness lab")),
    },
    with_cards=say(
        "Cut for the higher card in sets of ten games, and plot how far one player's wins "
        "spread by luck."
    ),
    journal={
        "fair.guess_seat": say("The seat that I would choose, and why"),
        "fair.guess_spread": say("What I think bigger samples will do"),
        "fair.guesses": say("My three guesses"),
        "fair.lab": say("What the lab found"),
        "fair.findings": say("Which guesses held up, and what surprised me"),
        "fair.talk": say("What makes a test, and a game, fair"),
        "fair.guess_misses": say("How many of 100 error bars I think will miss"),
        "fair.design": say("The experiments that I designed"),
    },
)
