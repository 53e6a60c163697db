"""The verdicts on a card or a pass that are the same in a lesson and at the table."""

from fantan_edu.engine import Card, Fans, Move
from fantan_edu.practice.task import Wrong
from fantan_edu.stage.board import placement_evidence, symbol
from fantan_edu.tutor.diagnosis import at_plain_end, move_ladder, placement_ladder
from fantan_edu.tutor.ladder import Slip


def misplaced(fans: Fans, card: Card, place: Card, two_colours: bool = True) -> Wrong:
    """The verdict on a card that does not fit in a place."""
    ladder = placement_ladder(fans, card, place, two_colours)
    return Wrong(ladder, placement_evidence(fans, card, place), card.rank)


def overlooked(fans: Fans, fitting: Move) -> Wrong:
    """The verdict on passing while a card fits. It is a slip only if an end was overlooked."""
    card, ladder = fitting.cards[0], move_ladder(fans, fitting, Slip.ONE_END)
    if not at_plain_end(fans, fitting):
        ladder = ladder.asking(ladder.question)
    evidence = f"passed while {symbol(card)} fitted"
    return Wrong(ladder, evidence, card.rank)
