from tests.prose.checking import chosen
from tests.prose.facts import ACE, KING, SEVEN, lesson, wait


def mirror(rank):
    return SEVEN - (rank - SEVEN)


def notebook(page):
    yield f"counting up (lesson {lesson('counting_up')})"
    up = 10
    yield f"Both frogs start on {SEVEN}"
    yield f"One frog lands on {up}"
    yield f"{up - SEVEN} hops up reach {up}, so the other frog is on {mirror(up)}"
    yield f"down to {ACE}, or up to {KING}"
    (hops,) = {wait(ACE), wait(KING)}
    yield f"{ACE} and {KING} are both {hops} hops from {SEVEN}. … start at {SEVEN}"
    yield f'Lay a {SEVEN} on the table … "{SEVEN}, {SEVEN - 1}"'
    yield from chosen("number before 7", "from 3 to 10 … After 1", "two fingers", "Level 2 mixes")
