"""An exact solver for the classic game with every hand face up.

Seat 0 is "you". The others do whatever is worst for you, together if need be, so a card that
wins here wins whatever they do.

>>> position = read_position("2H 5H / AH", Rules(suits="H", top_rank=5, start=3))
>>> plays(position), winning_cards(position)
((2H, 5H), (5H,))
"""

from fractions import Fraction
from functools import lru_cache
from typing import NamedTuple

from fantan_edu.engine import PASS, Card, Fans, Position, Rules, cards

YOU = 0
MOST_CARDS = 21  # in all the hands together; the work grows exponentially with them
_CACHE_SIZE = 2**16

Play = Card | None  # None is a pass


def read_position(hands: str, rules: Rules) -> Position:
    """You to play, from hands such as `2H 5H / AH`, yours first. All other cards are down."""
    if rules != Rules(suits=rules.suits, top_rank=rules.top_rank, start=rules.start):
        raise ValueError("The solver plays the classic game with one deck, and no variant.")
    dealt = [cards(hand).by_suit() for hand in str(hands).split("/")]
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
    for card in fans.laying_order(card for card in deck if card not in held):
        if fans.misfit(card):
            raise ValueError(f"Nobody holds {card}, but it cannot be on the table yet.")
        fans = fans.lay(card, card)
    return Position.of(fans, *dealt)


def plays(position: Position) -> tuple[Play, ...]:
    """The cards that fit, or else a pass; nothing once somebody has won."""
    return tuple(move.cards[0] if move.cards else None for move in position.legal_moves())


def after(position: Position, play: Play) -> Position:
    """The position after a card or a pass."""
    return position.play(play or PASS)


@lru_cache(_CACHE_SIZE)
def cards_left(position: Position) -> int:
    """How many cards you end with when everyone plays their best; 0 is a sure win."""
    outcomes = [cards_left(after(position, play)) for play in plays(position)]
    if not outcomes:
        return len(position.hands[YOU])
    return min(outcomes) if position.turn == YOU else max(outcomes)


def winning_cards(position: Position) -> tuple[Card, ...]:
    """The cards of the player whose turn it is that leave you with a sure win."""
    return tuple(card for card in plays(position) if card and not cards_left(after(position, card)))


@lru_cache(_CACHE_SIZE)
def luck(position: Position) -> Fraction:
    """Your chance of beating the solver by laying any card that fits."""
    if cards_left(position) or not plays(position):
        return Fraction(position.winner == YOU)
    chances = [luck(after(position, play)) for play in plays(position)]
    return sum(chances, Fraction()) / len(chances) if position.turn == YOU else min(chances)


def best_play(position: Position) -> Play:
    """The solver's move. A side that cannot stop you leaves you the most ways to go wrong."""

    def merit(play: Play) -> tuple[int, Fraction]:
        then = after(position, play)
        return -cards_left(then), luck(then)

    if position.turn == YOU:
        return max(plays(position), key=merit)
    return min(plays(position), key=merit)


def best_line(position: Position) -> list[Play]:
    """Every turn from here to the end, with the solver in every seat."""
    line = []
    while plays(position):
        line.append(best_play(position))
        position = after(position, line[-1])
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


@lru_cache(_CACHE_SIZE)
def count_endings(position: Position) -> int:
    """How many different games can follow."""
    return sum(count_endings(after(position, play)) for play in plays(position)) or 1


def grow_tree(position: Position, card: Card | None = None) -> Tree:
    """The whole tree. It can be vast, so ask `count_endings` first."""
    while len(plays(position)) == 1:
        position = after(position, plays(position)[0])
    branches = (grow_tree(after(position, play), play) for play in plays(position))
    return Tree(card, position, tuple(branches))
