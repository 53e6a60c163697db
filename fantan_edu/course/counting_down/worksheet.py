"""Lesson 04 on paper: hopping down, and at level 3 both ways."""

from random import Random

from fantan_edu.course.counting_up.worksheet import PATTERNS, hopping, journeys, place
from fantan_edu.engine import SUITS, Card
from fantan_edu.engine.chance import pick, shuffled
from fantan_edu.practice.paper import Hops, Worksheet
from fantan_edu.tutor.phrases import say


def worksheet(level: int, rng: Random) -> Worksheet:
    if level < 3:
        rows = journeys(rng, level, PATTERNS[level], way=-1)
        return hopping(
            say(
                "Frog hops down. Write the missing numbers. "
                "In the last one, choose where Frog starts."
            ),
            rows,
            level,
            way=-1,
        )
    downs = journeys(rng, level, ["BG", "BG", "BBG", "BBBG"], way=-1)
    ups = journeys(rng, level, ["BG", "BBG"], way=1)
    middles = shuffled(rng, range(3, 12))
    mirrors = [
        _mirror(Card(middle, pick(rng, SUITS)), pattern)
        for middle, pattern in zip(middles, ("GCG", "GBCBG", "GBCBG"), strict=False)
    ]
    rows = [*downs[:2], ups[0], downs[2], ups[1], downs[3], *mirrors]
    return hopping(
        say(
            "Follow the arrows, down or up. Write where Frog lands. "
            "In the last one, choose where Frog starts."
        ),
        rows,
        level,
        way=-1,
    )


def _mirror(middle: Card, pattern: str) -> Hops:
    reach = len(pattern) // 2
    places = [
        place(kind, Card(middle.rank - reach + n, middle.suit)) for n, kind in enumerate(pattern)
    ]
    return Hops(places, reach, [0, 2 * reach])
