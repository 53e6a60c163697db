"""Lesson 14: follow a strategy exactly, then build one and test it."""

from fantan_edu.course.lesson import About, Lesson, OwnGame, Skill, Step
from fantan_edu.tutor.phrases import say

LESSON = Lesson(
    "14_teach_the_computer",
    name=say("Teach the computer"),
    ages="10+",
    builds_on=(11,),
    game=OwnGame(computer="hard"),
    steps=(
        Step("strategy.follow", 2, Skill.STRATEGY),
        Step("strategy.workshop"),
        Step("strategy.follow", 3, Skill.STRATEGY),
    ),
    activities={
        "strategy.follow": About(
            say("Be the computer"),
            levels=(
                say("Follow one rule tile"),
                say("Settle a tie with a second tile"),
                say("Find tiles that pick a card"),
            ),
        ),
        "strategy.workshop": About(say("The strategy workshop")),
    },
    with_cards=say(
        "Write a strategy in three lines. A partner plays a hand by obeying it exactly."
    ),
    journal={
        "strategy.guess_player": say(
            "The player that I think has a strategy, and what it might know"
        ),
        "strategy.guess": say("The tiles that I think are best and useless"),
        "strategy.workshop": say("How my strategies did"),
        "strategy.findings": say("My best strategy, and why I think it works"),
        "strategy.four_times": say("Why I think each deal is played four times"),
        "strategy.talk": say("How to test a strategy fairly, and whether order matters"),
    },
)
