"""The hops between two numbers, as a missing addend and as a subtraction."""

from random import Random

from fantan_edu.engine.chance import shuffled
from fantan_edu.practice.equations import CHANGE, END, blank_equation, equation, journeys, track
from fantan_edu.practice.paper import PieceRow, Stack, Worksheet, practice
from fantan_edu.tutor.phrases import say

TITLE = say("How many hops?")


def worksheet(rng: Random) -> Worksheet:
    rows = []
    for low, hops in journeys(rng, [3, 2, *shuffled(rng, (4, 5)), 6]):
        both = Stack([equation(low, hops, CHANGE), equation(low + hops, -low, END)], 2)
        rows.append(PieceRow([track(low, low + hops, flagged=True), both], 8))
    own = PieceRow([track(5), Stack([blank_equation("+"), blank_equation("−")], 2)], 8)
    return Worksheet(
        "hop",
        say(
            "Draw Frog's hops to the flag. Use them to finish both equations. "
            "In the last row, draw your own flag."
        ),
        practice(rows, own),
    )
