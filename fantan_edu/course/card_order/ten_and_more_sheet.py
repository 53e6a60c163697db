"""Jack, queen and king as a ten and some ones."""

from random import Random

from fantan_edu.engine import SUITS, Card
from fantan_edu.engine.chance import pick, shuffled
from fantan_edu.practice.equations import CHANGE, END, equation
from fantan_edu.practice.paper import (
    Face,
    Gap,
    Piece,
    PieceRow,
    TenFrames,
    Worksheet,
    blank_cards,
    practice,
)
from fantan_edu.tutor.phrases import say

TITLE = say("Ten and some more")
_TEN, _CARD = 10, 15


def worksheet(rng: Random) -> Worksheet:
    ones = shuffled(rng, (1, 2, 3))
    rows = [_from_dots(count) for count in ones]
    rows += [_from_card(count, pick(rng, SUITS)) for count in shuffled(rng, ones)]
    own = PieceRow([*blank_cards(1, _CARD), PieceRow(["10 +", Gap(), "=", Gap()], 1.2)], 16)
    ask = say("Invent a card that comes after the king.")
    return Worksheet(
        "write",
        say(
            "After 10 come J, Q and K. Write each as ten and some more. "
            "On each empty card, write its letter."
        ),
        practice(rows, own, ask),
        "standard",
    )


def _from_dots(ones: int) -> Piece:
    dots = PieceRow([TenFrames(_TEN), TenFrames(ones)], 3)
    letter = Gap("JQK"[ones - 1], _CARD, "card")
    return PieceRow([dots, equation(_TEN, ones, CHANGE, END), letter], 12)


def _from_card(ones: int, suit: str) -> Piece:
    card = Face(Card(_TEN + ones, suit), width=_CARD)
    return PieceRow([card, equation(_TEN, ones, CHANGE, END)], 16)
