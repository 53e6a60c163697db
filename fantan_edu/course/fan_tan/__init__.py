"""Lesson 06: take a turn of the full game."""

from fantan_edu.course.lesson import About, Lesson, Skill, Step
from fantan_edu.tutor.phrases import by_shape, say

LESSON = Lesson(
    "06_fan_tan",
    name=say("Fan Tan"),
    ages="6–10",
    builds_on=(5,),
    steps=(
        Step("fan_tan.turn", 2, Skill.PLAYING),
        Step("fan_tan.turn", 3, Skill.PLAYING),
    ),
    activities={
        "fan_tan.turn": About(
            say("What fits?"),
            levels=(
                by_shape(say("Two rows, both ends"), say("Two columns, both ends")),
                by_shape(say("Four rows, one to open"), say("Four columns, one to open")),
                say("Stacked: only top cards show"),
            ),
        ),
    },
    with_cards=say(
        "Play one deal with open hands. Each player points to every card that fits before choosing."
    ),
    spoken={
        "start": say("Every row starts with a 7. Can you be first to lay all your cards?"),
        "growing_fans": say("Tap the plus, and watch the game. What do you see?"),
        "fan_tan_turn": say("Lay a 7, or the next card up or down."),
        "game": say("Play a real game. The first player with no cards wins."),
        "replay": say("Watch a whole game. What could each player do?"),
        "talk_about_it": say("Which cards wait the longest? Can a row have a gap?"),
        "fan_tan_turn_level_3": say("Only the top cards show. Count to find what comes next."),
        "printables": say("Play with real cards. Say the numbers: seven, eight!"),
        "game_2": say("Now whoever has the 7 of diamonds goes first."),
    },
)
