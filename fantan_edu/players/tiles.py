"""Rule tiles: preferences that a learner stacks into a strategy.

A tile gives each move a number. The first tile keeps the moves with the highest number, the
next tile settles any tie, and chance settles what is left.
"""

from collections.abc import Callable, Sequence
from random import Random

from fantan_edu.engine import Card, Move, View
from fantan_edu.engine.chance import pick


def behind(view: View, move: Move) -> list[Card]:
    """The places that nobody can fill until this move's cards are down."""
    places = move.places
    return [
        later
        for later in dict.fromkeys(
            Card(rank, place.suit) for place in places for rank in _ranks_beyond(view, place)
        )
        if later not in places
    ]


def mine_behind(view: View, move: Move) -> list[Card]:
    """My own cards that are waiting for this move."""
    return [card for card in behind(view, move) if card in view.hand]


def theirs_behind(view: View, move: Move) -> list[Card]:
    """The cards outside my hand that are waiting for this move."""
    return [card for card in behind(view, move) if card not in view.hand]


def _ranks_beyond(view: View, place: Card) -> range:
    start = view.fans.start or place.rank
    low = 1 if place.rank <= start else place.rank
    return range(low, (view.rules.top_rank if place.rank >= start else place.rank) + 1)


def _steps_out(view: View, cards: Sequence[Card]) -> int:
    start = view.fans.start or view.rules.start
    return max((abs(card.rank - start) for card in cards), default=0)


TILES: dict[str, Callable[[View, Move], int]] = {
    "waiting": lambda view, move: len(mine_behind(view, move)),
    "far": lambda view, move: _steps_out(view, mine_behind(view, move)),
    "stingy": lambda view, move: -len(theirs_behind(view, move)),
    "suit": lambda view, move: sum(card.suit == move.cards[0].suit for card in view.hand),
    "high": lambda view, move: max(card.rank for card in move.cards),
    "sevens": lambda view, move: any(card.rank == view.fans.start for card in move.cards),
}


def shortlist(view: View, tiles: Sequence[str]) -> Sequence[Move]:
    """The legal moves that are left when each tile in turn has kept its favourites."""
    moves: Sequence[Move] = view.legal_moves()
    for tile in tiles:
        if len(moves) < 2:
            break
        marks = [TILES[tile](view, move) for move in moves]
        best = max(marks)
        moves = [move for move, mark in zip(moves, marks, strict=True) if mark == best]
    return moves


def from_tiles(tiles: Sequence[str]) -> Callable[[View, Random], Move]:
    """The player that follows these tiles, first to last."""
    order = tuple(tiles)

    def player(view: View, rng: Random) -> Move:
        return pick(rng, shortlist(view, order))

    return player
