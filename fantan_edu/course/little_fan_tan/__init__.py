"""Lesson 05: little Fan Tan, with rows of 1 to 10 that open at 5."""

from fantan_edu.course.lesson import About, Lesson, OwnGame, Skill, Step
from fantan_edu.engine import Rules
from fantan_edu.tutor.phrases import by_shape, say

LESSON = Lesson(
    "05_little_fan_tan",
    name=say("Little Fan Tan"),
    ages="4–7",
    builds_on=(1, 3, 4),
    game=OwnGame(Rules.little(together=True), players=2),
    steps=(
        Step("little.fill", 2, Skill.PLAYING),
        Step("little.check", 2, Skill.PLAYING),
        Step("little.team", 2, Skill.PLAYING),
    ),
    activities={
        "little.fill": About(
            by_shape(say("Fill the rows with Frog"), say("Fill the columns with Frog")),
            levels=(
                by_shape(say("One row"), say("One column")),
                by_shape(say("Two rows"), say("Two columns")),
                by_shape(say("Three rows, one to open"), say("Three columns, one to open")),
            ),
        ),
        "little.check": About(
            say("What fits on the piles?"),
            levels=(
                say("Both ends"),
                by_shape(say("Open the row first"), say("Open the column first")),
                say("Watch the shapes too"),
            ),
        ),
        "little.team": About(
            say("Save our passes"),
            levels=(
                by_shape(say("One friend, two rows"), say("One friend, two columns")),
                by_shape(say("Two friends, three rows"), say("Two friends, three columns")),
                say("No pass to spare"),
            ),
        ),
    },
    with_cards=say(
        "Play with 1 to 10 of two suits and open hands. "
        "Before each turn, touch both ends of each row."
    ),
    spoken={
        "start": say("Now you can play! Every row starts with a 5 and grows both ways."),
        "rows_filling": say("Tap the plus, and watch the rows fill. Where can the next card go?"),
        "little_fill": say("Take turns with Frog. Lay a 5, or the next card."),
        "game": say("Fill the rows with two robots. Everyone wins together!"),
        "game_2": say("This time the first player with no cards wins."),
        "waiting_cards": say("You have the 8. Which cards have to come first?"),
        "little_check": say("Only the top cards show. Lay every card that fits."),
        "printables": say("Play with real cards. Can you fill all three rows?"),
        "little_team": say("Now your friends' cards are hidden. Can your team fill the rows?"),
    },
)
