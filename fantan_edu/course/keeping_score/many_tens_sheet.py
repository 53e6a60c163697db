"""Scoring a bigger hand as tens and ones."""

from collections.abc import Sequence
from functools import partial
from random import Random

from fantan_edu.course.keeping_score.short_games import TO_TEN, hand_where
from fantan_edu.course.keeping_score.tens import TEN, pips, tens_in
from fantan_edu.engine import Card
from fantan_edu.practice.paper import (
    Gap,
    JoinedCards,
    Piece,
    PieceRow,
    Stack,
    Worksheet,
    blank_cards,
    practice,
)
from fantan_edu.tutor.phrases import say

TITLE = say("Find every ten")


def worksheet(rng: Random) -> Worksheet:
    rows, totals = [], set[int]()
    for size, tens in ((4, 2), (5, 2), (5, 2), (6, 3)):
        hand = hand_where(rng, TO_TEN, 4, partial(_suits_the_row, size, tens, totals))
        totals.add(total := pips(hand))
        rows.append(_scored(JoinedCards(hand, _tens(hand)), *divmod(total, TEN), total))
    own = _scored(PieceRow(blank_cards(5, 15), 0), "", "", "")
    return Worksheet(
        "write",
        say(
            "A is 1. Join cards that make ten, and mark each 10. "
            "Write the tens, the ones left over and the score. Last, make your own hand."
        ),
        practice(rows, own),
        "standard",
    )


def _tens(hand: Sequence[Card]) -> list[tuple[Card, ...]]:
    """Tens of one or two cards, with no card in two of them."""
    ten = next((group for group in tens_in(hand) if len(group) <= 2), None)
    return [ten, *_tens([card for card in hand if card not in ten])] if ten else []


def _suits_the_row(size: int, tens: int, totals_used: set[int], hand: list[Card]) -> bool:
    """Once its tens are joined, some ones are left, and too few for another ten."""
    total = pips(hand)
    is_new = total not in totals_used and total % TEN > 0
    return is_new and len(hand) == size and len(_tens(hand)) == total // TEN == tens


def _scored(cards: Piece, *answers: int | str) -> PieceRow:
    labels = say("Tens"), say("Ones"), say("Score")
    boxes = [Stack([label, Gap(it)], 1) for label, it in zip(labels, answers, strict=True)]
    return PieceRow([cards, PieceRow(boxes, 3)], 6)
