"""Lesson 11: open-hand puzzles and their trees, and the tutorial that opens the investigations."""

from fantan_edu.course.lesson import About, Lesson, OwnGame, Skill, Step
from fantan_edu.tutor.phrases import by_shape, say

LESSON = Lesson(
    "11_think_ahead",
    name=say("Think ahead"),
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
    activities={
        "think_ahead.rules": About(say("The rules in two minutes")),
        "think_ahead.opener": About(say("Try your card")),
        "think_ahead.tree": About(
            say("Work backwards"),
            levels=(
                say("Three choices deep"),
                say("Four choices deep"),
                by_shape(say("A wide tree, with two rivals"), say("A large tree, with two rivals")),
            ),
        ),
        "think_ahead.book": About(say("The puzzle book")),
        "think_ahead.puzzle": About(
            say("Find the sure win"),
            levels=(
                say("One rival, a few cards"),
                say("One rival, a longer plan"),
                say("Two rivals, both against you"),
            ),
        ),
    },
    with_cards=say(
        "Play one suit with open hands. Take moves back until both agree who can force a win."
    ),
    journal={
        "think_ahead.guess": say("The card that I would lay, and why"),
        "think_ahead.after_the_tree": say("What the tree says about my guess"),
        "think_ahead.talk": say("How to be sure that a card wins or loses"),
        "think_ahead.guess_deals": say("My guess about all 252 deals"),
        "think_ahead.far_left": say("My reason for the pile on the far left"),
    },
)
