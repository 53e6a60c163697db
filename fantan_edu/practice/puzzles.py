"""Setting out a table and a hand for a puzzle, and finding a way to lay that hand."""

from collections.abc import Iterable, Mapping
from random import Random

from fantan_edu.engine import Card, Fans, Move, Position, Rules
from fantan_edu.engine.chance import pick
from fantan_edu.engine.row import DOWN, UP
from fantan_edu.stage.board import fans_with


class MirroredOffsets:
    """Turns offsets from the starting rank into cards, so that a puzzle can be mirrored.

    Whether a positive offset counts up or down is chosen at random, once.
    """

    def __init__(self, rng: Random, rules: Rules) -> None:
        self.rules, self._forwards = rules, pick(rng, (UP, DOWN))

    def card(self, steps: int, suit: str) -> Card:
        """The card so many steps forwards; backwards, if they are negative."""
        row = self.rules.row
        return Card(row.rank_at(row.column(self.rules.start) + steps * self._forwards), suit)

    def fans(self, rows: Mapping[str, tuple[int, int]]) -> Fans:
        """A table with each of these suits laid between two numbers of steps."""
        ends = {
            suit: self.rules.row.span([self.card(steps, suit).rank for steps in reach])
            for suit, reach in rows.items()
        }
        return fans_with(self.rules, **ends)


def out_of_reach(fans: Fans) -> list[Card]:
    """The cards that are not down and do not fit yet."""
    return [card for card in fans.rules.deck(2) if not fans.at(card) and card not in fans.open]


def rows_without_suits(fans: Fans, hand: Iterable[Card]) -> list[tuple[list[int], list[int]]]:
    """The ends of each row that a hand has cards for, and those cards' ranks, for `content`."""
    held: dict[str, list[int]] = {}
    for card in sorted(hand):
        held.setdefault(card.suit, []).append(card.rank)
    return sorted((list(fans.ends(suit) or ()), ranks) for suit, ranks in held.items())


def find_solution(position: Position, turns: int) -> list[Move] | None:
    """A way to empty seat 0's hand in at most so many turns, if there is one."""
    if not position.hands[0]:
        return []
    if turns == 0:
        return None
    for move in reversed(position.lays()):
        if len(move.cards) == len(position.hands[0]):
            return [move]
        if turns > 1 and (rest := find_solution(position.play(move), turns - 1)) is not None:
            return [move, *rest]
    return None
