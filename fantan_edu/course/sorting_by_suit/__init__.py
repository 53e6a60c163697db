"""Lesson 01: sort cards by an attribute, then count and compare the piles."""

from fantan_edu.course.lesson import About, Lesson, OwnGame, Skill, Step
from fantan_edu.engine import Rules
from fantan_edu.tutor.phrases import say

LESSON = Lesson(
    "01_sorting_by_suit",
    name=say("Sorting by suit"),
    ages="4–6",
    game=OwnGame(Rules(suits="CH", top_rank=5, start=3, together=True), 2, help="show"),
    steps=(
        Step("sorting.mats", 2, Skill.SORTING),
        Step("sorting.graph", 2, Skill.SORTING),
        Step("sorting.secret", 2, Skill.SORTING),
        Step("sorting.own"),
        Step("sorting.mats", 3, Skill.SORTING),
    ),
    activities={
        "sorting.mats": About(
            say("Sort the cards"),
            levels=(say("By colour"), say("By suit"), say("The rule changes")),
        ),
        "sorting.graph": About(
            say("Count and compare"),
            levels=(say("Which has more?"), say("Most and fewest"), say("How many more?")),
        ),
        "sorting.secret": About(
            say("Owl's secret"),
            levels=(
                say("A colour or a shape"),
                say("Small or big numbers"),
                say("Two things at once"),
            ),
        ),
        "sorting.own": About(say("Your own rule")),
    },
    with_cards=say(
        "Sort twelve cards onto four mats by suit, then line up the piles and ask which has most."
    ),
    spoken={
        "start": say("Cards can be the same in many ways. Which ones go together?"),
        "tidy_up": say("What a jumble! Tap the plus to tidy up. What do you see?"),
        "sorting_mats": say("Now you tidy up. Each card has a mat."),
        "sorting_graph": say("These cards will line up in rows. Which row will have more?"),
        "sorting_secret": say("Owl has a secret rule. Can you find it?"),
        "sorting_own": say("Now you make the rule, and Owl guesses."),
        "which_one_is_different": say("Which card is different? Say why."),
        "sorting_mats_level_3": say("Sort the cards. Watch out: the rule changes!"),
        "printables": say("Take some real cards. Put the same shapes in a row."),
        "picture_graph": say("Make this picture match your rows. Which row has the most?"),
        "sorting_secret_level_3": say("This time Owl looks at two things at once."),
    },
)
