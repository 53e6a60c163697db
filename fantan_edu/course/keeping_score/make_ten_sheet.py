"""Scoring a hand within 20 by making a ten first."""

from functools import partial
from random import Random

from fantan_edu.course.keeping_score.short_games import TO_NINE, hand_where
from fantan_edu.course.keeping_score.tens import TEN, pips, tens_in
from fantan_edu.engine import Card
from fantan_edu.practice.equations import CHANGE, END, equation
from fantan_edu.practice.paper import (
    Gap,
    JoinedCards,
    Piece,
    PieceRow,
    TenFrames,
    Worksheet,
    blank_cards,
    practice,
)
from fantan_edu.tutor.phrases import say

TITLE = say("Make a ten")


def worksheet(rng: Random) -> Worksheet:
    rows, totals = [], set[int]()
    for high in (8, 9, 7):
        hand = hand_where(rng, TO_NINE, 2, partial(_has_a_pair, high, totals))
        totals.add(pips(hand))
        rows.append(_scored(JoinedCards(hand, tens_in(hand)[:1]), hand))
    for _ in range(2):
        hand = sorted(hand_where(rng, TO_NINE, 2, partial(_is_two_cards, totals)), reverse=True)
        totals.add(pips(hand))
        dots = [TenFrames(card.rank, 5) for card in hand]
        rows.append(_scored(PieceRow([JoinedCards(hand), *dots], 5), hand))
    own = PieceRow(
        [PieceRow(blank_cards(3, 15), 0), PieceRow(["10 +", Gap(), "=", Gap()], 1.2)], 14
    )
    return Worksheet(
        "write",
        say(
            "A is 1. Join two cards that make ten, or move dots to fill a frame. "
            "Then write the score. Last, make your own hand."
        ),
        practice(rows, own),
        "standard",
    )


def _has_a_pair(high: int, totals_used: set[int], hand: list[Card]) -> bool:
    has_pair = {high, TEN - high} <= {card.rank for card in hand}
    return len(hand) == 3 and has_pair and pips(hand) not in totals_used


def _is_two_cards(totals_used: set[int], hand: list[Card]) -> bool:
    return len(hand) == 2 and pips(hand) > TEN and pips(hand) not in totals_used


def _scored(shown: Piece, hand: list[Card]) -> PieceRow:
    return PieceRow([shown, equation(TEN, pips(hand) - TEN, CHANGE, END)], 14)
