"""Hands that hide runs and parallels, and the quickest way to lay one."""

from random import Random

from fantan_edu.activities.board import fans_with
from fantan_edu.activities.lessons.solo import lays, solo, span
from fantan_edu.engine import SUITS, Card, Game, Move, Rules
from fantan_edu.engine.chance import between, pick, shuffled

_CRAZY = Rules(style="crazy")


def shape(cards: tuple[Card, ...]) -> tuple[int, int]:
    """How many suits and how many ranks some cards cover: their rows and their columns."""
    return len({card.suit for card in cards}), len({card.rank for card in cards})


def laid_within(game: Game, turns: int) -> list[Move] | None:
    """A way to empty the hand in at most so many turns, if there is one."""
    held = len(game.hands[0])
    if not held or not turns:
        return None if held else []
    for move in reversed(lays(game)):
        if len(move.cards) == held:
            return [move]
        if turns > 1 and (rest := laid_within(game.play(move), turns - 1)) is not None:
            return [move, *rest]
    return None


def run_and_parallel(rng: Random) -> Game:
    """A run on one side of the sevens and parallel cards on the other, with two near misses."""
    way, suits = pick(rng, (1, -1)), shuffled(rng, SUITS)
    length = between(rng, 3, 4)
    first, across = between(rng, 1, 5 - length), -between(rng, 1, 4)
    hand = [(first + step, suits[0]) for step in range(length)]
    hand += [(first + length + 1, suits[0]), (first + length, suits[1])]
    hand += [(across, suit) for suit in shuffled(rng, suits)[:3]]
    rows = {suit: (across + 1, between(rng, 0, 2)) for suit in suits}
    rows[suits[0]] = (across + 1, first - 1)
    return _position(rng, way, rows, hand)


def parallel_runs(rng: Random) -> Game:
    """A rectangle with a card sticking out of it, and a run that may be out of reach."""
    way, suits = pick(rng, (1, -1)), shuffled(rng, SUITS)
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
    return _position(rng, way, rows, hand)


def three_turns(rng: Random) -> Game:
    """Up to ten cards that can be laid in three turns, and in no fewer."""
    while True:
        way = pick(rng, (1, -1))
        rows = {suit: (-between(rng, 0, 2), between(rng, 0, 1)) for suit in shuffled(rng, SUITS)}
        rows.popitem()
        spare = [(steps, suit) for suit in SUITS for steps in range(6)]
        start = game = _position(rng, way, rows, spare)
        hand: list[Card] = []
        for sizes in shuffled(rng, ((4,), (2, 3), (2, 3))):
            if moves := [move for move in lays(game) if len(move.cards) in sizes]:
                move = pick(rng, moves)
                hand += move.cards
                game = game.play(move)
        puzzle = solo(start.fans, shuffled(rng, hand))
        # With all four suits, one run for each suit is a turn too many.
        if shape(puzzle.hands[0])[0] == len(SUITS) and laid_within(puzzle, 2) is None:
            return puzzle


def _position(
    rng: Random, way: int, rows: dict[str, tuple[int, int]], hand: list[tuple[int, str]]
) -> Game:
    """Ranks are given in steps from the seven, and `way` says which side is forwards."""
    ends = {suit: span(7 + way * low, 7 + way * high) for suit, (low, high) in rows.items()}
    cards = [Card(7 + way * steps, suit) for steps, suit in hand]
    return solo(fans_with(_CRAZY, **ends), shuffled(rng, cards))
