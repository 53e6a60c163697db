"""Rule tiles: preferences that a learner stacks into a strategy.

A tile gives each move a number. The first tile keeps the moves with the highest number, the
next tile settles any tie, and chance settles what is left.
"""

from collections.abc import Callable, Sequence
from random import Random

from fantan_edu.engine import Card, Fans, Move, View
from fantan_edu.engine.chance import pick


def behind(view: View, move: Move) -> list[Card]:
    """The places that nobody can fill until this move's cards are down.

    A ring can be filled from either end, so there it is the places that the move brings nearer.
    """
    if view.rules.wrap:
        return _brought_nearer(view.fans, move)
    row, start = view.fans.row, view.fans.start
    waiting = dict.fromkeys(
        Card(later, suit) for rank, suit in move.places for later in row.beyond(start or rank, rank)
    )
    return [place for place in waiting if place not in move.places]


def mine_behind(view: View, move: Move) -> list[Card]:
    """My own cards that are waiting for this move."""
    hand = set(view.hand)
    return [card for card in behind(view, move) if card in hand]


def theirs_behind(view: View, move: Move) -> list[Card]:
    """The cards outside my hand that are waiting for this move."""
    hand = set(view.hand)
    return [card for card in behind(view, move) if card not in hand]


def _brought_nearer(fans: Fans, move: Move) -> list[Card]:
    after = fans.after(move)
    suits = dict.fromkeys(place.suit for place in move.places)
    return [
        place
        for place in (Card(rank, suit) for suit in suits for rank in fans.row.ranks)
        if not after.at(place)
        and (not fans.ends(place.suit) or len(after.route(place)) < len(fans.route(place)))
    ]


def _steps_out(view: View, cards: Sequence[Card]) -> int:
    start = view.fans.start or view.rules.start
    shortest = (min(view.fans.row.routes(start, card.rank), key=len) for card in cards)
    return max((len(route) - 1 for route in shortest), default=0)


TILES: dict[str, Callable[[View, Move], int]] = {
    "waiting": lambda view, move: len(mine_behind(view, move)),
    "far": lambda view, move: _steps_out(view, mine_behind(view, move)),
    "stingy": lambda view, move: -len(theirs_behind(view, move)),
    "suit": lambda view, move: sum(card.suit == move.cards[0].suit for card in view.hand),
    "high": lambda view, move: max(view.fans.row.column(c.rank) + 1 for c in move.cards),
    "sevens": lambda view, move: any(card.rank == view.fans.start for card in move.cards),
}


def shortlist(view: View, tiles: Sequence[str]) -> Sequence[Move]:
    """The legal moves that are left when each tile in turn has kept its favourites."""
    moves: Sequence[Move] = view.legal_moves()
    if tiles:  # every tile is about cards, so none of them passes by choice
        moves = [move for move in moves if move.cards] or moves
    for tile in tiles:
        if len(moves) < 2:
            break
        scores = [TILES[tile](view, move) for move in moves]
        best = max(scores)
        moves = [move for move, score in zip(moves, scores, strict=True) if score == best]
    return moves


def from_tiles(tiles: Sequence[str]) -> Callable[[View, Random], Move]:
    """The player that follows these tiles, first to last."""
    order = tuple(tiles)

    def player(view: View, rng: Random) -> Move:
        return pick(rng, shortlist(view, order))

    return player
