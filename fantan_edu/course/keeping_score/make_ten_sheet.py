"""Scoring a hand within 20 by making a ten first."""

from functools import partial
from random import Random

from fantan_edu.course.keeping_score.short_games import TO_NINE, hand_where
from fantan_edu.course.keeping_score.tens import TEN, pips, tens_in
from fantan_edu.engine import Card
from fantan_edu.engine.chance import shuffled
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

TITLE = say("make_ten_sheet.title")


def worksheet(rng: Random) -> Worksheet:
    rows = []
    for high, total in zip((8, 9, 7), shuffled(rng, (13, 17, 18, 19)), strict=False):
        hand = hand_where(rng, TO_NINE, 2, partial(_has_a_pair, high, total))
        rows.append(_scored(JoinedCards(hand, tens_in(hand)[:1]), hand))
    for total in sorted(shuffled(rng, (11, 15, 16))[:2]):
        hand = sorted(hand_where(rng, TO_NINE, 2, partial(_is_two_cards, total)), reverse=True)
        dots = [TenFrames(card.rank, 5) for card in hand]
        rows.append(_scored(PieceRow([JoinedCards(hand), *dots], 5), hand))
    own = PieceRow(
        [PieceRow(blank_cards(3, 15), 0), PieceRow(["10 +", Gap(), "=", Gap()], 1.2)], 14
    )
    return Worksheet("write", say("make_ten_sheet.how"), practice(rows, own), "standard")


def _has_a_pair(high: int, total: int, hand: list[Card]) -> bool:
    return sorted(card.rank for card in hand) == sorted((high, TEN - high, total - TEN))


def _is_two_cards(total: int, hand: list[Card]) -> bool:
    return len(hand) == 2 and pips(hand) == total


def _scored(shown: Piece, hand: list[Card]) -> PieceRow:
    return PieceRow([shown, equation(TEN, pips(hand) - TEN, CHANGE, END)], 14)
