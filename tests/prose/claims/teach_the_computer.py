import re
from functools import cache

from fantan_edu.charts.strategy import against_easy
from fantan_edu.course.teach_the_computer.workshop import DEALS_A_RUN, LETTERS
from tests.prose.checking import chosen
from tests.prose.facts import (
    ACE,
    SEVEN,
    commas,
    lesson,
)

TILES = {letter: tile for tile, letter in LETTERS.items()}


@cache
def share(letters):
    return against_easy(tuple(TILES[letter] for letter in letters), DEALS_A_RUN).share


def about(*stacks):
    """The share that all these stacks of tiles win, to the nearest five points."""
    (points,) = {5 * round(20 * share(letters)) for letters in stacks}
    return f"{points}%"


def notebook(page):
    yield f"[lesson {lesson('is_it_fair')}]"
    yield f"lay a {SEVEN}, or … [Lesson {lesson('fan_tan')}]"
    rank = 4
    yield f"the {commas(range(rank - 1, ACE, -1))} or ace of hearts until the {rank} of hearts"
    yield f"those {rank - ACE} are behind the {rank}. A whole suit is behind its {SEVEN}"
    yield f"Play {DEALS_A_RUN} deals"
    target = 0.45
    assert max(map(share, "ABC")) < target < share("AC")
    yield f"Win more than {target:.0%}"
    yield f"A, B and C each win about {about(*'ABC')} alone. … stay near {about(*'EF')}"
    assert about("BC") == about("AC")
    yield f"A, then C wins about {share('AC'):.0%}"
    yield f"C, then A wins only about {about('CA')}"
    mine, theirs = re.findall(r"\d+", page.setting(r"return (.*len\(theirs\))"))
    yield f"change the numbers `{mine}` and `{theirs}`"
    guesses = page.setting(r"view.sample\(rng\) for _ in range\((\d+)\)")
    yield f"change the `{guesses}`"
    seats = len(page.setting(r"tournament\(\[(my_player.*)\]").split(","))
    yield f"play each deal {seats} times"
    yield f"meets {seats - 1} medium players"
    yield from chosen(
        "A hint for 3 and 4", "two jobs", "return 10 * len(mine) - 1 * len(theirs)", "cards[0]"
    )
