"""Lesson 07: count the cards left, add up a match and find the champion."""

from fantan_edu.course.lesson import About, Lesson, OwnGame, Skill, Step
from fantan_edu.engine import Rules
from fantan_edu.tutor.phrases import say

LESSON = Lesson(
    "07_keeping_score",
    name=say("Keeping score"),
    ages="6–9",
    builds_on=(3, 5),
    game=OwnGame(Rules.little(3), 3),
    steps=(
        Step("score.count", 2, Skill.SCORING),
        Step("score.champion", 2, Skill.SCORING),
        Step("score.pips", 2, Skill.SCORING, optional=True),
        Step("score.pad"),
    ),
    activities={
        "score.count": About(
            # Translators: The cards that remain in a hand.
            say("Cards left"),
            levels=(
                say("One deal: tally and graph"),
                say("Add on a second deal"),
                say("One square is two cards"),
            ),
        ),
        "score.champion": About(
            say("Find the champion"),
            levels=(
                say("Three deals, totals to 10"),
                say("Four deals, totals to 20, and ties"),
                say("Some scores are missing"),
            ),
        ),
        "score.pips": About(
            say("Make tens first"),
            levels=(
                say("Three cards, one ten"),
                say("More cards, more tens"),
                say("A whole match, up to 100"),
            ),
        ),
        "score.pad": About(say("Score pad for real cards")),
    },
    with_cards=say(
        "Deal small uneven piles as the cards left. "
        "Tally them, do it again, and add the two scores."
    ),
    journal={
        "score.guess": say("Who I think will be the champion, and why"),
        "score.talk": say("What the bars tell me"),
        "score.puzzle": say("My scores for a champion who never wins a deal"),
    },
)
