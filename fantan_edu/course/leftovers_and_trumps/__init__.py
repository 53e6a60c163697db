"""Lesson 09: what is left over after a fair deal, and how a trump stands in."""

from fantan_edu.course.lesson import About, Lesson, OwnGame, Skill, Step
from fantan_edu.engine import Rules
from fantan_edu.tutor.phrases import say, say_in_context

LESSON = Lesson(
    "09_leftovers_and_trumps",
    name=say("Leftovers and Trumps"),
    ages="8–10",
    builds_on=(6, 7),
    game=OwnGame(Rules(style="trumps"), 5),
    steps=(
        Step("leftovers.deal", 2, Skill.REMAINDERS),
        Step("leftovers.stand_in", 2, Skill.PLAYING),
    ),
    activities={
        "leftovers.deal": About(
            say("A fair deal"),
            levels=(
                say("Deal a small pack and count"),
                say("One deck: predict the leftovers"),
                say("Two decks: how many short?"),
            ),
        ),
        "leftovers.stand_in": About(
            # Translators: Trumps that take the place of other cards.
            say("Stand-ins"),
            levels=(
                say_in_context("a level", "A trump stands in"),
                say("Where does the other card go?"),
                say("Plan where each trump goes"),
            ),
        ),
    },
    with_cards=say(
        "Predict what is left when 20 cards are shared among 3, 4, 5 and 6 players, then deal "
        "to check."
    ),
    journal={
        "leftovers.face_up": say("How many cards I think will lie face up"),
        "leftovers.talk": say("My ideas about stand-ins, and what I would tell the friend"),
        "leftovers.list": say("My list of the numbers of players that leave nothing over"),
        "leftovers.pack": say("My smallest pack, and how I found it"),
    },
)
