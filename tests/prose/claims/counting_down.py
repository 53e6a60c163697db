from tests.prose.checking import chosen
from tests.prose.facts import ACE, KING, SEVEN, commas, lesson, wait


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


def plan(page):
    yield f"away from {SEVEN} … down to {mirror(9)} and one up to 9"
    tower = 7
    yield f"a tower of {tower} cubes"
    yield f'"{commas(range(tower - 1, tower - 4, -1))}." Pauses'
    yield f'Lay a {SEVEN} with a frog … "{SEVEN} … {SEVEN - 1}", laid'
    yield f'frogs on the {SEVEN} … "{SEVEN}, 8." "{SEVEN}, {mirror(8)}."'
    yield f"Then 9 with {mirror(9)}, and 10 with {mirror(10)}"
    yield f"down to {ACE} and one up to {KING}. … Many say {KING}, … Both take {wait(KING)} hops"

    start = 4
    yield f"Show only a {start}"
    yield f"Answer. {commas(range(start - 1, 0, -1))}"
    yield f"The {start - 1} goes on its left and the {start + 1} on its right"
    yield from chosen(
        "counting up from 1",
        "seven, six, seven",
        "lays 8 to the left of 7 … Seven",
        "lays 4 next to 6",
        "Count up to seven",
        "mirror from 9",
        "Which two cards",
    )
