from tests.prose.checking import chosen
from tests.prose.facts import KING, commas, lesson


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
