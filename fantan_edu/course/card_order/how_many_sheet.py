"""Lesson 02 on paper: count up to ten pips, and choose the numeral."""

from random import Random

from fantan_edu.engine import SUITS, Card
from fantan_edu.engine.chance import between, pick, shuffled
from fantan_edu.practice.paper import Face, Gap, Numeral, PieceRow, Stack, Worksheet, practice
from fantan_edu.tutor.phrases import say

TITLE = say("How many?")
_WIDTH = 35  # room to touch each pip with a pencil


def worksheet(rng: Random) -> Worksheet:
    counts = [3, *shuffled(rng, (4, 5)), *shuffled(rng, (6, 7)), *shuffled(rng, (8, 9, 10))]
    del counts[between(rng, 1, 2)]
    own = PieceRow([Gap("", _WIDTH, "card"), _choices(range(4, 8), 0)], 4)
    items = practice([how_many(rng, count) for count in counts], own)
    return Worksheet(
        "ring",
        say("Count the shapes, and circle the number. In the last one, draw your own card."),
        items,
        columns=2,
    )


def how_many(rng: Random, count: int, width: float = _WIDTH) -> PieceRow:
    """A card with no numeral, and four neighbouring numbers to choose from."""
    low = between(rng, max(count - 3, 1), min(count, 7))
    card = Face(Card(count, pick(rng, SUITS)), width=width, numbered=False)
    return PieceRow([card, _choices(range(low, low + 4), count)], 4)


def _choices(numbers: range, right: int) -> Stack:
    numerals = [Numeral(number, number == right) for number in numbers]
    return Stack([PieceRow(numerals[:2]), PieceRow(numerals[2:])], 1)
