"""Lesson 08: start from any number, count the hops, and choose a lead."""

from fantan_edu.course.lesson import About, Lesson, OwnGame, Skill, Step
from fantan_edu.engine import Rules
from fantan_edu.tutor.phrases import by_shape, say

LESSON = Lesson(
    "08_domino_tan",
    name=say("Domino Tan"),
    ages="6–9",
    builds_on=(4, 6),
    game=OwnGame(Rules(opening="domino")),
    steps=(
        Step("domino.start", 2, Skill.PLAYING),
        Step("domino.hops", 2, Skill.DIFFERENCES),
        Step("domino.lead", 2, Skill.DIFFERENCES),
        Step("domino.story", 2, Skill.DIFFERENCES, optional=True),
        Step("domino.equation", 2, Skill.DIFFERENCES),
    ),
    activities={
        "domino.start": About(
            say("Start anywhere"),
            levels=(
                say("A lead near the middle"),
                say("A lead near an end"),
                say("Stacked: only top cards show"),
            ),
        ),
        "domino.hops": About(
            say("How many hops?"),
            levels=(
                say("Hop the frog, then count"),
                say("Count across the gap"),
                by_shape(say("No row: work it out"), say("No column: work it out")),
            ),
        ),
        "domino.lead": About(
            say("Choose a lead"),
            levels=(
                say("Three cards: try them all"),
                say("Five cards: try three"),
                say("Seven cards: choose, then count"),
            ),
        ),
        "domino.story": About(
            say("Frog's stories"),
            levels=(
                say("How does it end?"),
                say("What changed? How many more?"),
                say("How did it start?"),
            ),
        ),
        "domino.equation": About(
            say("Write the hops"),
            levels=(
                say("From picture to equation"),
                say("Where will the frog land?"),
                say("Hop back to the hidden lead"),
            ),
        ),
    },
    with_cards=say(
        "Turn up a lead and another card of its suit. "
        "Guess the hops between, then lay the row to check."
    ),
    journal={
        "domino.guess": say("The card that I would lead, and why"),
        "domino.talk": say("What makes a good lead"),
        "domino.why_seven": say("Why I think Fan Tan starts with 7"),
    },
)
