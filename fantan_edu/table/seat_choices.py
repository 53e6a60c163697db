"""The names of what can be chosen for a seat: its cards, its help, or a robot's strength."""

from fantan_edu.tutor.phrases import say, say_in_context

FACES_NAMES = {
    # Translators: These name the decks, on narrow buttons. Easy cards have large numbers.
    "learner": say("Easy cards"),
    "standard": say("Usual cards"),
    "shapes": say("Shapes"),
    "learner-four-colour": say("Easy, 4 colours"),
    "standard-four-colour": say("Usual, 4 colours"),
}
HELP_NAMES = {
    # Translators: These name the kinds of help that a player can have.
    "show": say("Light up cards"),
    "ask": say("Hints"),
    "off": say("Just the rule"),
}
STRENGTH_NAMES = {
    "easy": say_in_context("how well a robot plays", "Easy"),
    "medium": say_in_context("how well a robot plays", "Medium"),
    "hard": say_in_context("how well a robot plays", "Hard"),
}
