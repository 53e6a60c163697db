"""An exact solver for the classic game with every hand face up.

Seat 0 is "you". The others do whatever is worst for you, together if need be, so a card that
wins here wins whatever they do.

>>> position = Position.read("2H 5H / AH", Rules(suits="H", top_rank=5, start=3))
>>> position.options, winning_cards(position)
((2H, 5H), (5H,))
"""

from dataclasses import dataclass, field
from fractions import Fraction
from functools import lru_cache
from typing import NamedTuple

from fantan_edu.engine import Card, Fans, Hand, Rules, cards
from fantan_edu.engine.turns import laying_order

YOU = 0
MOST_CARDS = 20  # in all the hands together; the work grows exponentially with them
_REMEMBERED = 2**16

Play = Card | None  # None is a pass


@dataclass(frozen=True)
class Position:
    """Open hands and whose turn it is. Every card that nobody holds is on the table."""

    rules: Rules
    hands: tuple[Hand, ...]
    turn: int
    fans: Fans = field(compare=False, repr=False)

    @staticmethod
    def read(hands: str, rules: Rules) -> "Position":
        """You to play, from hands such as `2H 5H / AH`, yours first."""
        if rules != Rules(suits=rules.suits, top_rank=rules.top_rank, start=rules.start):
            raise ValueError("The solver plays the classic game with one deck, and no variant.")
        dealt = tuple(cards(hand).by_suit() for hand in str(hands).split("/"))
        held, deck = [card for hand in dealt for card in hand], rules.deck(2)
        if len(dealt) < 2 or not all(dealt):
            raise ValueError("Give two or more hands, each with a card, and put / between them.")
        if len(held) > MOST_CARDS:
            raise ValueError(f"The hands may hold {MOST_CARDS} cards in all, not {len(held)}.")
        for card in held:
            if card not in deck:
                ranks = f"ace to {rules.top_rank}"
                raise ValueError(f"{card} is not in this deck: {ranks} of {rules.suits}.")
            if held.count(card) > 1:
                raise ValueError(f"{card} is held twice, and the deck has only one.")
        fans = Fans.empty(rules)
        for card in laying_order(tuple(card for card in deck if card not in held), rules.start):
            if fans.misfit(card):
                raise ValueError(f"Nobody holds {card}, but it cannot be on the table yet.")
            fans = fans.lay(card, card)
        return Position(rules, dealt, YOU, fans)

    @property
    def winner(self) -> int | None:
        """The seat with no cards, if there is one."""
        return next((seat for seat, hand in enumerate(self.hands) if not hand), None)

    @property
    def options(self) -> tuple[Play, ...]:
        """The cards that fit, or else a pass; nothing once somebody has won."""
        if not all(self.hands):
            return ()
        return tuple(card for card in self.hands[self.turn] if card in self.fans.open) or (None,)

    def after(self, play: Play) -> "Position":
        """The position after one of the options."""
        if play not in self.options:
            raise ValueError(f"{play or 'A pass'} cannot be played now.")
        hands, fans = list(self.hands), self.fans
        if play:
            hands[self.turn], fans = hands[self.turn].without([play]), fans.lay(play, play)
        return Position(self.rules, tuple(hands), (self.turn + 1) % len(hands), fans)


@lru_cache(_REMEMBERED)
def cards_left(position: Position) -> int:
    """How many cards you end with when everyone plays their best; 0 is a sure win."""
    outcomes = [cards_left(position.after(play)) for play in position.options]
    if not outcomes:
        return len(position.hands[YOU])
    return min(outcomes) if position.turn == YOU else max(outcomes)


def winning_cards(position: Position) -> tuple[Card, ...]:
    """The cards of the player whose turn it is that leave you with a sure win."""
    return tuple(card for card in position.options if card and not cards_left(position.after(card)))


@lru_cache(_REMEMBERED)
def luck(position: Position) -> Fraction:
    """Your chance of beating the solver by laying any card that fits."""
    if cards_left(position) or not position.options:
        return Fraction(position.winner == YOU)
    chances = [luck(position.after(play)) for play in position.options]
    return sum(chances, Fraction()) / len(chances) if position.turn == YOU else min(chances)


def best_play(position: Position) -> Play:
    """The solver's move. A side that cannot stop you leaves you the most ways to go wrong."""

    def merit(play: Play) -> tuple[int, Fraction]:
        after = position.after(play)
        return -cards_left(after), luck(after)

    return (max if position.turn == YOU else min)(position.options, key=merit)


def best_line(position: Position) -> list[Play]:
    """Every turn from here to the end, with the solver in every seat."""
    line = []
    while position.options:
        line.append(best_play(position))
        position = position.after(line[-1])
    return line


class Tree(NamedTuple):
    """Every way that a game can go. Turns with no choice are skipped, so each node is a fork."""

    card: Card | None  # the choice that led here
    position: Position
    branches: tuple["Tree", ...]

    @property
    def wins(self) -> bool:
        """Can you make sure of winning from here?"""
        return cards_left(self.position) == 0

    @property
    def height(self) -> int:
        """The most forks on the way to an ending."""
        return max((branch.height + 1 for branch in self.branches), default=0)

    @property
    def endings(self) -> list["Tree"]:
        """The finished games, from left to right."""
        return [ending for branch in self.branches for ending in branch.endings] or [self]


@lru_cache(_REMEMBERED)
def count_endings(position: Position) -> int:
    """How many different games can follow."""
    return sum(count_endings(position.after(play)) for play in position.options) or 1


def grow_tree(position: Position, card: Card | None = None) -> Tree:
    """The whole tree. It can be vast, so ask `count_endings` first."""
    while len(position.options) == 1:
        position = position.after(position.options[0])
    branches = (grow_tree(position.after(play), play) for play in position.options)
    return Tree(card, position, tuple(branches))
