"""The card at each end of a row, as an equation with − 1 or + 1."""

from random import Random

from fantan_edu.engine import Card, Rules
from fantan_edu.engine.chance import pick, shuffled
from fantan_edu.practice.equations import END, equation
from fantan_edu.practice.paper import Face, Gap, Piece, PieceRow, Worksheet, blank_cards, practice
from fantan_edu.tutor.phrases import say

TITLE = say("Plus 1, minus 1")
_CARD = 15
_SPANS = ((2, 5), (3, 7), (4, 8), (5, 9), (2, 6), (5, 7))  # the lowest and highest card of a row


def worksheet(rng: Random) -> Worksheet:
    rules = Rules.little()
    rows = []
    for low, high in ((4, 6), *shuffled(rng, _SPANS)[:5]):
        suit = pick(rng, rules.suits)
        cards = PieceRow([Face(Card(rank, suit), width=_CARD) for rank in range(low, high + 1)], -2)
        rows.append(PieceRow([equation(low, -1, END), cards, equation(high, 1, END)], 5))
    left, right = (PieceRow([Gap("", 12), f"{sign} 1 =", Gap("", 12)], 1.2) for sign in "−+")
    row: list[Piece] = [
        *blank_cards(1, _CARD),
        Face(Card(rules.start, "H"), width=_CARD),
        *blank_cards(1, _CARD),
    ]
    own = PieceRow([left, PieceRow(row, -2), right], 5)
    return Worksheet(
        "write",
        say(
            "Which card fits at each end of the row? Finish both equations. "
            "Last, make your own row."
        ),
        practice(rows, own),
    )
