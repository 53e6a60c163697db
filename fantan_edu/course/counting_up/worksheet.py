"""Lesson 03 on paper: write where Frog lands. Lesson 04 is the same, hopping the other way."""

from random import Random

from fantan_edu.engine import SUITS, Card
from fantan_edu.engine.chance import pick, shuffled
from fantan_edu.practice.paper import Face, Gap, Hops, Picture, Piece, Worksheet, practice
from fantan_edu.tutor.phrases import Phrase, say

_WIDTH = 16.5
BLANK, BACK = Gap("", _WIDTH, "card"), Picture("back", 10)
# For each level, the places after Frog's: a Card, a Gap to fill, or a Back to count past.
PATTERNS = {
    1: ["CG"] * 3 + ["CCG"] * 2 + ["G"] * 2 + ["CGG"] * 2,
    2: ["GG"] * 3 + ["GCG"] * 2 + ["GGG"] * 4,
    3: ["BG"] * 3 + ["BBG"] * 2 + ["BBBG"] * 2 + ["BBBBG"] * 2,
}


def worksheet(level: int, rng: Random) -> Worksheet:
    return hopping(
        say("Frog hops up. Write the missing numbers. In the last one, choose where Frog starts."),
        journeys(rng, level, PATTERNS[level], way=1),
        level,
        way=1,
    )


def journeys(rng: Random, level: int, patterns: list[str], way: int) -> list[Hops]:
    """A row for each pattern. No two start and end alike, and neighbours end differently."""
    top, rows = 10 if level == 1 else 13, []
    used: list[tuple[int, int]] = []
    for pattern in patterns:
        spans = [(start, start + way * len(pattern)) for start in shuffled(rng, range(1, top + 1))]
        fresh = [span for span in spans if 1 <= span[1] <= top and span not in used]
        ends = [end for _, end in used]
        start, end = min(fresh, key=lambda span: (span[1] in ends, span[1] in ends[-2:]))
        used.append((start, end))
        suit = pick(rng, SUITS)
        places = [place(kind, Card(start + way * n, suit)) for n, kind in enumerate("C" + pattern)]
        rows.append(_facing(places, way))
    return rows


def hopping(instruction: Phrase, rows: list[Hops], level: int, way: int) -> Worksheet:
    """The rows in two columns, and a blank one."""
    own = _facing([BLANK, BACK, BACK, BLANK] if level == 3 else [BLANK] * 4, way)
    return Worksheet("write", instruction, practice(rows, own), columns=2)


def place(kind: str, card: Card) -> Piece:
    """A card as one letter of a pattern shows it."""
    if kind == "B":
        return BACK
    return Face(card, width=_WIDTH) if kind == "C" else Gap(card.rank, _WIDTH, "card")


def _facing(places: list[Piece], way: int) -> Hops:
    """Small numbers stay on the left, so counting down starts from the right."""
    last = len(places) - 1
    return Hops(places, 0, [last]) if way > 0 else Hops(places[::-1], last, [0])
