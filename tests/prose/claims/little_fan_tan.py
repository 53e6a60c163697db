from fantan_edu import Card
from tests.prose.checking import chosen
from tests.prose.facts import (
    ACE,
    LITTLE,
    listed,
    table,
    wait,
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
