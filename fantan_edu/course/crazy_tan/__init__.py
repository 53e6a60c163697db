"""Lesson 10: turns that make rectangles, and draws that make staircases."""

from fantan_edu.course.lesson import About, Lesson, OwnGame, Skill, Step
from fantan_edu.engine import Rules
from fantan_edu.tutor.phrases import say

LESSON = Lesson(
    "10_crazy_tan",
    name=say("Crazy Tan"),
    ages="8–10",
    builds_on=(6, 7),
    game=OwnGame(Rules(style="crazy")),
    steps=(
        Step("crazy.spot", 2, Skill.PATTERNS),
        Step("crazy.stairs", 2, Skill.PATTERNS),
    ),
    activities={
        "crazy.spot": About(
            say("Runs and parallels"),
            levels=(
                say("A row or a column"),
                say("The biggest rectangle"),
                say("A whole hand in three turns"),
            ),
        ),
        "crazy.stairs": About(
            say("The drawing staircase"),
            levels=(
                say("Stuck, stuck, stuck"),
                say("Someone lays a card"),
                say("The pile runs out"),
            ),
        ),
    },
    with_cards=say(
        "Lay twelve cards out by suit and number, and find the biggest rectangle that they make."
    ),
    journal={
        "crazy.guess": say("How many cards I think four stuck players draw"),
        "crazy.talk": say("How the totals grow"),
        "crazy.pile": say("How many stuck turns I think empty the pile"),
        "crazy.quick_way": say("My quick way to add up a staircase"),
    },
)
