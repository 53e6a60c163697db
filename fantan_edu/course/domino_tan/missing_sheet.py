"""Equations within 13, with the missing number in each of the three places."""

from random import Random

from fantan_edu.engine.cards import KING
from fantan_edu.engine.chance import shuffled
from fantan_edu.practice.equations import CHANGE, END, START, blank_equation, equation, journeys
from fantan_edu.practice.paper import Numeral, PieceRow, PieceTable, Stack, Worksheet, practice
from fantan_edu.tutor.phrases import say

TITLE = say("Missing numbers")


def worksheet(rng: Random) -> Worksheet:
    numbers = PieceTable((), [[Numeral(n, size=4.7) for n in range(1, KING + 1)]], [11] * KING)
    rows = []
    ups = journeys(rng, [2, 3, *shuffled(rng, (3, 4)), 4, 5])
    downs = journeys(rng, [-2, -4, -5, -6, -2, -3])
    places = (START, END, CHANGE, CHANGE, START, START)
    for hidden, up, down in zip(places, ups, downs, strict=True):
        pair = PieceRow([equation(*up, hidden), equation(*down, hidden)], 30)
        rows.append(Stack([pair, numbers], 3))
    items = practice(
        rows,
        blank_equation(),
        say("Write your own equation. Cover one number for a friend to find."),
    )
    return Worksheet(
        "write",
        say("Write each missing number. Then check it: put a finger on the first number, and hop."),
        items,
    )
