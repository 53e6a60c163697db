from fantan_edu.charts.order import MUDDLES
from tests.prose.checking import chosen
from tests.prose.facts import ACE, JACK, KING, QUEEN, commas, lesson, listed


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


def plan(page):
    first = range(1, 4)
    yield f'Lay out {listed(first)}, … "{first[-1] + 1}, because it is one more'
    top = 5
    cubes = sum(range(1, top + 1))
    yield f"Mix up 1 to {top} … use all {cubes} cubes"
    yield f"and {cubes} cubes"
    row = [1, 2, 4, 3, 5]
    yield f"Lay {commas(row)} with … {' comes before '.join(map(str, swapped(row)))}"
    yield f"Ace is {ACE}. Jack, queen and king are {listed([JACK, QUEEN, KING])}"

    hand = [7, 9, 6, 8]
    yield f"Hand over {listed(hand)}, with the {hand[0]}'s numeral … all {len(hand)} in order"
    yield f"{hand[0]}. The order is {commas(sorted(hand))}, and {max(hand) + 1} comes next"
    yield from chosen("Counting from 1", "lays 4 next to 2 … Two", "takes 9 for 6")
