"""The check for grades 1–2. No item needs the rules of a game."""

from random import Random

from fantan_edu.course.keeping_score.tens import TEN
from fantan_edu.engine.chance import between, pick, shuffled
from fantan_edu.practice.equations import CHANGE, END, START, equation
from fantan_edu.practice.paper import (
    Bars,
    Gap,
    Picture,
    PieceRow,
    PieceTable,
    SheetItem,
    Stack,
    Tally,
    Worksheet,
)
from fantan_edu.tutor.phrases import say

TITLE = say("Grades 1–2: check")


def worksheet(rng: Random) -> Worksheet:
    added, taken, gap, started, undone, told = _different_facts(rng)
    pair, other = pick(rng, (7, 8, 9)), pick(rng, (4, 5, 6))
    adding = [equation(TEN, between(rng, 1, 3), END), equation(*added, END)]
    taking = [equation(between(rng, 6, 9), -1, END), equation(sum(taken), -taken[1], END)]
    between_them = [equation(*gap, CHANGE), equation(sum(gap), -gap[0], END)]
    starts = [equation(*started, START), equation(sum(undone), -undone[1], START)]
    had, left = sum(told), told[0]
    hands = [_sum([pair, other, TEN - pair]), _sum([other, TEN, pair, TEN - other])]
    scores = [20 + between(rng, 5, 8), 10 + between(rng, 3, 4), 30 + between(rng, 4, 6)]
    items = [
        SheetItem(Stack(adding), say("Add.")),
        SheetItem(Stack(taking), say("Subtract.")),
        SheetItem(Stack(between_them), say("Write the missing numbers.")),
        SheetItem(Stack(starts), say("Write the number that each equation starts with.")),
        SheetItem(
            Gap(had - left),
            say(
                "Frog had {had} cards and put some down. Frog has {left} left. How many did Frog "
                "put down?",
                had=had,
                left=left,
            ),
        ),
        SheetItem(Stack(hands), say("Add. It may help to make a ten first.")),
        SheetItem(_sum(scores), say("Owl played three games. Add Owl's scores.")),
        SheetItem(
            _graph(rng),
            say("Shade a square for each tally mark. How many more does Fox have than Owl?"),
        ),
    ]
    return Worksheet(
        "write",
        say(
            "Listen to each question. Write a number in each box. You may draw or use your fingers."
        ),
        items,
        columns=2,
    )


def _different_facts(rng: Random) -> list[tuple[int, int]]:
    """Six pairs of numbers whose sums pass ten, so that no item gives away another's answer."""
    facts = [(9, 2), (8, 3), (7, 4), (6, 5), (9, 3), (8, 4), (7, 5), (9, 4), (8, 5)]
    return shuffled(rng, facts)[:6]


def _sum(numbers: list[int]) -> PieceRow:
    return PieceRow([" + ".join(map(str, numbers)) + " =", Gap(sum(numbers), 12)], 1.5)


def _graph(rng: Random) -> Stack:
    counts = [between(rng, 6, 7), *shuffled(rng, (2, 3, 4))[:2]]
    players = [Picture(name, 7) for name in ("fox", "owl", "cat")]
    marks = PieceTable(players, [[Tally(count) for count in counts]], [26] * len(players))
    more = Gap(counts[0] - counts[1], 12)
    return Stack([marks, PieceRow([Bars(players, counts, 7, cell=7), more], 6)], 2)
