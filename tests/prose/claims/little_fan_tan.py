from fantan_edu import Card, cards
from tests.prose.checking import chosen
from tests.prose.facts import (
    ACE,
    LITTLE,
    fitting,
    listed,
    names,
    next_in,
    shown,
    spread,
    table,
    wait,
    waits,
    waits_for,
)

FIVE, TOP = LITTLE.start, LITTLE.top_rank


def notebook(page):
    yield f"starts with a {FIVE} and"
    yield f"uses {len(LITTLE.suits)} suits of {ACE} to {TOP}"
    yield f"Starting from {FIVE} with {len(LITTLE.suits)} suits"
    yield f"one card: a {FIVE}, or"
    yield f"Together. Fill all {len(LITTLE.suits)} rows"
    yield f"a {FIVE} goes in the {FIVE} place"
    card = Card(8, "H")
    before = [each.rank for each in waits_for(card, table([], LITTLE))]
    yield f"You have the {card.rank} of hearts"
    yield f"The {card.rank} waits for the {listed(before)} of hearts. A {FIVE} never waits"
    yield f"the {ACE} or the {TOP}"
    yield f"The {TOP} waits for {wait(TOP, LITTLE)} cards"
    yield f"the {ACE} for only {wait(ACE, LITTLE)}"
    yield f"from {ACE} to {TOP} out of a real deck; an ace is {ACE}"
    yield f"Can you fill all {len(LITTLE.suits)} rows"
    yield f"with {int(page.setting(r'players=(.)')) - 1} robots"
    yield f'"{FIVE}, {FIVE + 1}". Can'
    yield from chosen("Lining Up the 5s", "with two friends")


def plan(page):
    yield f"both ways from {FIVE}"
    yield f"hearts from {ACE} to {TOP}"
    row, alone = cards("4H 5H 6H"), Card(FIVE, "C")
    fans = table([*row, alone], LITTLE)
    hearts, clubs = (listed(names(next_in(suit, fans))) for suit in "HC")
    yield f"Lay {spread(row)}, with {shown(alone)} beneath the {FIVE}♥. … {hearts}; {clubs}"
    yield f"A {FIVE} starts a new row"
    hand = cards("7H 2H 6D 4C")
    yield f"Hold up {listed(names(hand))} … {listed(names(fitting(hand, fans)))} fit"
    yield from waits(hand, fans)
    yield f'"{FIVE}, {FIVE - 1}." Children'
    yield f"{TOP}s and {ACE}s: they are furthest from {FIVE}"
    yield f"lays a {FIVE + 1} before that suit's {FIVE}"

    row, hand = cards("4D 5D 6D 7D"), cards("9D 3D 8H")
    fans = table(row, LITTLE)
    yield f"Lay only {spread(row)}. Offer {listed(names(hand))}"
    yield f"Answer. {listed(names(fitting(hand, fans)))} fits"
    yield from waits(hand, fans)
    yield from chosen("lays 6♦ beside 5♥", "share four counters")
