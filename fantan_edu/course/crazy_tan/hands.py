"""Hands that hide runs and parallels. Ranks are given in steps from the seven."""

from random import Random
from typing import NamedTuple

from fantan_edu.engine import SUITS, Card, Position, Rules
from fantan_edu.engine.chance import between, pick, shuffled
from fantan_edu.practice.puzzles import MirroredOffsets, find_solution

_CRAZY = Rules(style="crazy")


class TurnSize(NamedTuple):
    """How many suits and how many ranks some cards cover."""

    rows: int
    columns: int


def shape(cards: tuple[Card, ...]) -> TurnSize:
    """The rows and columns that these cards would fill."""
    return TurnSize(len({card.suit for card in cards}), len({card.rank for card in cards}))


def run_and_parallel(rng: Random) -> Position:
    """A run on one side of the sevens and parallel cards on the other, with two near misses."""
    steps, suits = MirroredOffsets(rng, _CRAZY), shuffled(rng, SUITS)
    length = between(rng, 3, 4)
    first, across = between(rng, 1, 5 - length), -between(rng, 1, 4)
    hand = [(first + step, suits[0]) for step in range(length)]
    hand += [(first + length + 1, suits[0]), (first + length, suits[1])]
    hand += [(across, suit) for suit in shuffled(rng, suits)[:3]]
    rows = {suit: (across + 1, between(rng, 0, 2)) for suit in suits}
    rows[suits[0]] = (across + 1, first - 1)
    return _position(rng, steps, rows, hand)


def parallel_runs(rng: Random) -> Position:
    """A rectangle with a card sticking out of it, and a run that may be out of reach."""
    steps, suits = MirroredOffsets(rng, _CRAZY), shuffled(rng, SUITS)
    height, length = pick(rng, ((2, 2), (2, 3), (3, 2)))
    first = between(rng, 0, 3)  # 0 starts at the sevens, in rows that are not open yet
    hand = [(first + step, suit) for suit in suits[:height] for step in range(length)]
    hand.append((first + length, suits[0]))
    rows = {suit: (-between(rng, 0, 2), between(rng, 0, 3)) for suit in suits}
    for suit in suits[:height]:
        rows[suit] = (rows[suit][0], first - 1)
        if first == 0:
            del rows[suit]
    other = rows[suits[3]][0] - between(rng, 1, 2)
    hand += [(other - step, suits[3]) for step in range(3)]
    return _position(rng, steps, rows, hand)


def three_turns(rng: Random) -> Position:
    """Up to ten cards that can be laid in three turns, and in no fewer."""
    while True:
        steps = MirroredOffsets(rng, _CRAZY)
        rows = {suit: (-between(rng, 0, 2), between(rng, 0, 1)) for suit in shuffled(rng, SUITS)}
        rows.popitem()
        spare = [(step, suit) for suit in SUITS for step in range(6)]
        start = game = _position(rng, steps, rows, spare)
        hand: list[Card] = []
        for sizes in shuffled(rng, ((4,), (2, 3), (2, 3))):
            if moves := [move for move in game.lays() if len(move.cards) in sizes]:
                move = pick(rng, moves)
                hand += move.cards
                game = game.play(move)
        puzzle = Position.of(start.fans, shuffled(rng, hand))
        # With all four suits, one run for each suit is a turn too many.
        if shape(puzzle.hands[0]).rows == len(SUITS) and find_solution(puzzle, 2) is None:
            return puzzle


def _position(
    rng: Random,
    steps: MirroredOffsets,
    rows: dict[str, tuple[int, int]],
    hand: list[tuple[int, str]],
) -> Position:
    return Position.of(steps.fans(rows), shuffled(rng, (steps.card(*held) for held in hand)))
