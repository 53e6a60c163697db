"""The names of what can be chosen for a seat: its cards, its help, or a robot's strength."""

from fantan_edu.tutor.phrases import say

FACES_NAMES = {
    "learner": say("Easy cards"),
    "standard": say("Usual cards"),
    "shapes": say("Shapes"),
    "learner-four-colour": say("Easy, 4 colours"),
    "standard-four-colour": say("Usual, 4 colours"),
}
HELP_NAMES = {
    "show": say("Light up cards"),
    "ask": say("Hints"),
    "off": say("Just the rule"),
}
STRENGTH_NAMES = {
    "easy": say("Easy"),
    "medium": say("Medium"),
    "hard": say("Hard"),
}
