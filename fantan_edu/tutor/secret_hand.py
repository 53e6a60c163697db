"""What the tutor says aloud to a player whose hand is secret from the people who can hear.

These sentences depend only on the table, on how much help she has had, and on whether she can
lay a card, which her turn is about to show anyway. The help about her own cards is written and
drawn on her screen.
"""

from fantan_edu.engine import Fans
from fantan_edu.tutor.ladder import Rung
from fantan_edu.tutor.phrases import Phrase, say


def hint_question(fans: Fans) -> Phrase:
    """A first hint that suits any hand."""
    return say("secret.hint_question" if fans.laid else "secret.first_card_question")


def spoken_help(rung: Rung, question: Phrase) -> Phrase:
    """What to say on a rung of any ladder, whose foot is this `question`."""
    if rung is Rung.ANSWER:
        return say("table.follow_the_hand")
    return say("secret.picture") if rung is Rung.PICTURE else question
