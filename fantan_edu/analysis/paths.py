"""The orders in which a fan can grow."""

from math import comb

from fantan_edu.course.how_many_ways.grid import Grid
from fantan_edu.engine import Game, Rules
from fantan_edu.engine.rules import check_number
from fantan_edu.players.playing import played_out

LONGEST_SUIT = 64  # for counting; only real suits are listed


def orders(lead: int = 7, cards: int = 13) -> list[tuple[int, ...]]:
    """Every order of laying the ranks from 1 to `cards`, starting with `lead`.

    >>> orders(lead=2, cards=3)
    [(2, 3, 1), (2, 1, 3)]
    """
    grid = _grid(lead, check_number("cards", cards, 1, 13))
    return [(grid.lead, *rest) for rest in grid.orders()]


def triangle(rows: int = 13) -> list[list[int]]:
    """Pascal's triangle: a row for each length of suit, and in it an entry for each lead.

    >>> triangle(4)
    [[1], [1, 1], [1, 2, 1], [1, 3, 3, 1]]
    """
    rows = check_number("rows", rows, 1, LONGEST_SUIT)
    return [[comb(others, below) for below in range(others + 1)] for others in range(rows)]


def full_game(deal: int) -> Game:
    """A game of random play among four, carried on until every card is down."""
    return played_out(Game.deal(4, Rules(together=True), seed=deal))


def order_laid(game: Game, suit: str) -> list[int]:
    """The ranks of one suit, in the order in which a game laid them."""
    return [card.rank for move in game.moves for card in move.cards if card.suit == suit]


def fitting_counts(game: Game) -> list[int]:
    """How many cards in all the hands fit, before the first card and after each one."""
    by_cards_down = {len(position.fans.laid): position for position in game.replay()}
    return [
        sum(card in position.fans.open for hand in position.hands for card in hand)
        for position in by_cards_down.values()
    ]


def _grid(lead: int, cards: int) -> Grid:
    return Grid(1, check_number("lead", lead, 1, cards), cards)
