from tests.prose.checking import chosen
from tests.prose.facts import KING, SEVEN, commas, lesson


def landings(start, hops):
    return range(start + 1, start + hops + 1)


def notebook(page):
    yield f"in order (lesson {lesson('card_order')})"
    start = int(page.setting(r'Show the hops", start=(\d+)'))
    hops = int(page.setting(r'Show the hops", .*hops=(\d+)'))
    yield f"Frog is on {start} and hops up {hops} steps"
    yield f'say "{start}" for the first hop'
    yield f'lands on {start + hops}. A child who says {start + hops - 1} … said "{start}"'
    yield f'still on the {start} … move it for "{commas(landings(start, hops))}"'
    yield f"past 10: {commas(range(11, KING + 1))}"
    start = int(page.setting(r'to the top", start=(\d+)'))
    assert start + int(page.setting(r'to the top", .*hops=(\d+)')) == KING
    yield f"Start on {start}. How many hops to the very top"
    yield from chosen(
        "going back to 1",
        "put 1 to 10 in order",
        "start at 1",
        "one, two, three",
        "hearts from 1 to 10 … reach 10",
    )


def plan(page):
    yield f"from {SEVEN} to 10, and its {10 - SEVEN} hops"
    cubes = 7
    yield f"Count {cubes} cubes … {cubes + 1}: it comes after {cubes}"
    yield f'Lay a {SEVEN} … "{commas(landings(SEVEN, 3))}"'
    start, hops = 6, 2
    end = start + hops
    yield f'"{start} … {commas(landings(start, hops))}. It\'s {end}!"'
    yield f"Frog is on {start} and hops twice. I say '{commas(range(start, end))}'"
    yield f"so Frog is on {end - 1}. … No, {end}. {start} isn't a hop"
    start, end = 8, 12
    yield f'Go on to {KING}. … hops from {start} to {end}?" ({end - start}.)'

    start, hops, number = 4, 3, 5
    yield f"Show only a {start}. … after {hops} numbers. … one more than {number}"
    yield f"Answer. {commas(landings(start, hops))}, without starting from 1; then {number + 1}"
    yield from chosen(
        "starts from 1 … up to six … only six", "lays 9 next to 7 … Seven", "mixes up 6 and 9"
    )
