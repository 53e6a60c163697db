"""Lesson 05 on paper: who has fewer cards left, at the end of real games for three?"""

from random import Random

from fantan_edu.engine import Rules
from fantan_edu.engine.chance import between, shuffled
from fantan_edu.players.contests import deals
from fantan_edu.players.playing import played_out
from fantan_edu.players.simple import easy
from fantan_edu.practice.paper import (
    Gap,
    Numeral,
    Picture,
    Piece,
    PieceRow,
    PieceTable,
    Worksheet,
    practice,
)
from fantan_edu.tutor.phrases import say

TITLE = say("Who has fewer?")
_PLAYERS = ("fox", "owl", "frog", "cat")
_ITEMS, _WITH_CARDS, _MOST_CARDS = 7, 4, 5
_CARD, _GAP = 8, 1.5
_MOST_ALIKE = 3  # items with the same answer, which would otherwise nearly always be 1


def worksheet(rng: Random) -> Worksheet:
    bodies = []
    for index, left in enumerate(_endings(rng)):
        rows: list[list[Piece]] = []
        for who, count in zip(shuffled(rng, _PLAYERS), left, strict=False):
            cards = [_level_row(count)] if index < _WITH_CARDS else []
            rows.append([Picture(who, 12), *cards, Numeral(count, count == min(left))])
        bodies.append(PieceTable((), rows, (14, 49, 19) if index < _WITH_CARDS else (20, 24), 22))
    own = PieceTable((), [[Picture(who, 12), "", Gap()] for who in _PLAYERS[:2]], (14, 49, 19), 22)
    return Worksheet(
        "ring",
        say(
            "A friend has won, and these two have cards left. Who has fewer? Circle that number. "
            "In the last one, draw cards from your own game."
        ),
        practice(bodies, own),
        columns=2,
    )


def _level_row(count: int) -> PieceRow:
    """Cards that start at the left of their cell, so that two rows can be matched card by card."""
    blank = PieceRow(["", ""], (_MOST_CARDS - count) * (_CARD + _GAP))
    return PieceRow([PieceRow([Picture("back", _CARD)] * count, _GAP), blank], 0)


def _endings(rng: Random) -> list[tuple[int, ...]]:
    """How many cards the two who did not win have left, in games that all end differently."""
    found: list[tuple[int, ...]] = []
    games = deals(3, Rules.little(3), between(rng, 0, 10**6))
    while len(found) < _ITEMS:
        game, chance = next(games)
        left = tuple(len(hand) for hand in played_out(game, [easy] * 3, chance).hands if hand)
        alike = sum(min(other) == min(left) for other in found)
        if min(left) < max(left) <= _MOST_CARDS and left not in found and alike < _MOST_ALIKE:
            found.append(left)
    return shuffled(rng, found)
