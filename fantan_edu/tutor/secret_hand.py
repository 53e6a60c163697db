"""What the tutor says aloud to a player whose hand is secret from the people who can hear.

These sentences depend only on the table, on how much help she has had, and on whether she can
lay a card, which her turn is about to show anyway. The help about her own cards is written and
drawn on her screen.
"""

from fantan_edu.engine import Fans
from fantan_edu.tutor.ladder import Rung
from fantan_edu.tutor.phrases import Phrase, by_shape, say


def hint_question(fans: Fans) -> Phrase:
    """A first hint that suits any hand."""
    return (
        by_shape(
            say("What does each row need next? Can you find a card that fits?"),
            say("What does each column need next? Can you find a card that fits?"),
        )
        if fans.laid
        else say("No card is down yet. Can you find one that can go first?")
    )


def spoken_help(rung: Rung, question: Phrase) -> Phrase:
    """What to say on a rung of any ladder, whose foot is this `question`."""
    if rung is Rung.ANSWER:
        return say("Follow the pointing hand.")
    return (
        say("Here is a clue, just for you. Look closely at the screen.")
        if rung is Rung.PICTURE
        else question
    )
