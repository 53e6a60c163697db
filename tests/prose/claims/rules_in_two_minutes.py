import re

from tests.prose.facts import (
    ACE,
    DECK,
    JACK,
    SEVEN,
    commas,
)


def notebook(page):
    yield f"all {DECK} are dealt"
    yield f"A {SEVEN} opens"
    yield f"open row: {commas(range(SEVEN - 1, ACE, -1))}, ace"
    yield f"card up: {commas(range(SEVEN + 1, JACK))}, jack"
    rule = re.search(r"(\d)\. .* you choose one", page.text)[1]
    yield f"That choice in rule {rule}"
