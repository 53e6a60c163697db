from itertools import accumulate

from fantan_edu.analysis import paths
from fantan_edu.analysis.paths import triangle
from tests.prose.checking import chosen
from tests.prose.facts import ACE, KING, SEVEN, listed, wait


def orders(low, high, lead=SEVEN):
    return triangle(high - low + 1)[-1][lead - low]


def low_stays_ahead(order):
    return min(accumulate(1 if rank < SEVEN else -1 for rank in order if rank != SEVEN)) >= 0


def notebook(page):
    yield f"back to {page.setting(r'cards_down=[(]([0-9]+)')}, then"
    yield f"down the side that is just {orders(SEVEN, KING)}"
    side = KING - SEVEN
    sides = range(1, side + 1)
    yield f"slide it up to {side} to"
    yield f"With {listed(sides)} cards each side"
    yield f"there are {listed(orders(SEVEN - n, SEVEN + n) for n in sides)} orders"
    yield f"come {KING - 1} cards, … which {side} of those {KING - 1} steps"
    yield f"{KING - 1} choose {side}"
    ace, two, three = triangle(3)[-1]
    yield f"A suit of 3 cards, A 2 3, has {ace} order if the ace is led, {two} if the two is led"
    yield f"and {three} if the three is led"
    yield f"the row {ace} {two} {three}"
    yield f"Its {KING} row"
    top, lead = 5, 3
    yield f"A 2 3 4 {top}, with the {lead} led. If the {top} is laid last"
    yield f"suit of {top - 1} cards led by its {lead} card: {orders(ACE, top - 1, lead)} orders"
    yield f"suit of {top - 1} cards led by its {lead - 1} card: {orders(ACE + 1, top, lead)} orders"
    yield f"Together that is {orders(ACE, top, lead)}"
    yield f"But {page.setting(r'games=[(]1, ([0-9]+)')} games"
    yield f"after {wait(KING)} steps at the most"
    low, high = 4, 10
    yield f"the {low} to the {high} of … {high - SEVEN} steps right and {SEVEN - low} steps down"
    yield f"all the {KING} cards"
    rows = int(page.setting(r"rows=\(\d+, (\d+)"))
    pale = [len(row) for row in triangle(rows) if not any(entry % 2 for entry in row[1:-1])]
    yield f"What will {rows} rows"
    yield "The row for {} cards … happens at {} cards, and at {}".format(*pale[-3:])
    yield f"starts with its {SEVEN} and"
    yield from chosen(
        "the two above it", "try level 2", "12 x 5", "multiples of 3, 5 and 7", "its two ends"
    )
    every = list(paths.orders(SEVEN))
    yield f"Only {sum(map(low_stays_ahead, every))} of the {len(every)} orders"
