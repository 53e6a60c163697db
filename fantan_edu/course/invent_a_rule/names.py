"""What the house rules, the measures and their changes are called."""

from fantan_edu.tutor.phrases import by_shape, say

RULE_NAMES = {
    # Translators: The name of a rule by which the two ends of a row join up.
    "wrap": say("Rows that wrap"),
    "aces": say("Aces high"),
    "passes": say("Three passes"),
    # Translators: The name of a rule by which a card scores its number.
    "pips": say("Score the pips"),
}
RULE_DESCRIPTIONS = {
    "wrap": by_shape(
        say("Each row is a ring: the ace and the king are neighbours."),
        say("Each suit is a ring: the ace and the king are neighbours."),
    ),
    "aces": by_shape(
        say("The ace moves to the top: a row runs from 2 up to the king, and then the ace."),
        say("The ace moves to the top: a suit runs from 2 up to the king, and then the ace."),
    ),
    "passes": say(
        "Once a card is down, you may pass three times in a deal even though a card fits."
    ),
    "pips": say("A card left in your hand scores its number, so a king costs 13."),
}
MEASURE_NAMES = {
    "turns": say("Turns in a game"),
    "stuck": say("Passes with nothing to play"),
    "lead": say("First seat's lead over the last, in wins per 100 games"),
}
# Her guess about a measure, or what the games show.
CHANGE_NAMES = {
    # Translators: This and the next three say what a new rule does to a number that is measured.
    "less": say("Goes down"),
    "same": say("Stays the same"),
    "more": say("Goes up"),
    "unclear": say("Cannot tell"),
}
