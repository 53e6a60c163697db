from fantan_edu.charts.order import MUDDLES
from tests.prose.checking import chosen
from tests.prose.facts import ACE, JACK, KING, QUEEN, lesson, listed


def swapped(row):
    return [place for place, rank in enumerate(row, 1) if place != rank]


def notebook(page):
    yield "changed places are " + "; ".join(listed(swapped(row)) for row in MUDDLES)
    low, high = 6, 8
    yield f"should live between {low} and {high}"
    yield f"{listed(range(low + 1, high))} lives between {low} and {high}"
    yield f"work of lesson {lesson('counting_up')}"
    yield f"A, is {ACE}. The jack, J, is {JACK}. The queen, Q, is {QUEEN}. The king, K, is {KING}"
    for steps in (4, 9):
        (column,) = {up + down for up, down in enumerate(range(steps, 0, -1), 1)}
        yield f"with {steps} cards every column makes {column}"
    yield f"Real cards have {len([ACE, JACK, QUEEN, KING])} letters"
    yield from chosen(
        "tell a 6 from a 9",
        "A 6 turned round looks like a 9",
        "counts from 1 each time",
        "all the way to 10",
        "cards from 1 to 10",
        "The two staircases",
    )
