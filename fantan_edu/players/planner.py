"""The strongest player: it weighs the position that each move would leave it in."""

from collections.abc import Iterator
from functools import lru_cache
from operator import mul
from random import Random
from typing import NamedTuple

from fantan_edu.engine import Card, Move, View
from fantan_edu.engine.chance import pick


class Outlook(NamedTuple):
    """What a position holds for me. A gap is a card of someone else's that I must wait for."""

    gaps: float = 0  # before my farthest card, on each side of each fan
    gaps_squared: float = 0  # one long wait is worse than two short ones
    stuck: float = 0  # my cards that are behind a gap
    free: float = 0  # my cards that wait for nobody
    blocked: float = 0  # other people's cards behind one of mine
    held_up: float = 0  # those of them that wait for nobody but me
    gates: float = 0  # sides of fans on which I hold the others up
    open_to_others: float = 0  # places where someone else could play now
    wild: float = 0  # my trumps that may stand in
    wild_gaps: float = 0  # before each one's nearest place
    spare_turns: float = 0  # free cards, up to three, to play while others of mine are stuck
    no_spare_turn: float = 0
    cards_to_clear: float = 0  # the size of my hand, once nothing in it is stuck
    face_up: float = 0  # the move leaves me my turn


WEIGHTS = {
    "classic": Outlook(gaps=-1, blocked=0.3),
    "trumps": Outlook(gaps=-1, blocked=0.3),
    "crazy": Outlook(gaps=-1, blocked=0.3),
}


def hard(view: View, rng: Random) -> Move:
    """Open the way to my own far-off cards, and hold back cards that only help the others."""
    moves = view.legal_moves()
    if len(moves) == 1:
        return moves[0]
    for move in moves:
        if goes_out(view, move):
            return move
    weights = WEIGHTS[view.rules.style]
    marks = [sum(map(mul, weights, outlook)) for outlook in outlooks(view)]
    # Pythons round a sum of floats differently, so near enough counts as a tie.
    best = max(marks) - 1e-6
    return pick(rng, [move for move, mark in zip(moves, marks, strict=True) if mark >= best])


def goes_out(view: View, move: Move) -> bool:
    """Does this move lay the last of the hand?"""
    return not move.face_up and len(move.cards) == len(view.hand) > 0


def outlooks(view: View) -> Iterator[Outlook]:
    """The outlook after each legal move."""
    table = {suit: [0] * (view.rules.top_rank + 1) for suit in view.rules.suits}
    for place, pile in view.fans.laid.items():
        table[place.suit][place.rank] = len(pile)
    for move in view.legal_moves():
        filled = {suit: row.copy() for suit, row in table.items()}
        for place in move.places:
            filled[place.suit][place.rank] += 1
        yield _after(view, move, filled)


def _after(view: View, move: Move, filled: dict[str, list[int]]) -> Outlook:
    start = view.fans.start or move.cards[0].rank
    hand = view.hand if move.face_up else view.hand.without(move.cards)
    mine: dict[str, set[int]] = {suit: set() for suit in filled}
    wild = []
    for card in hand:
        if card.suit == view.trump and card.rank != start and card != view.naming_card:
            wild.append(card)
        elif view.trump and filled[card.suit][card.rank] == view.fans.decks:
            mine[view.trump].add(card.rank)  # a trump has taken its place
        else:
            mine[card.suit].add(card.rank)
    fans = [
        _fan(tuple(filled[suit]), frozenset(mine[suit]), start, view.fans.decks) for suit in filled
    ]
    total = Outlook(*map(sum, zip(*fans, strict=True)))
    waits = [_nearest(card, filled, mine, start, view.fans.decks) for card in wild]
    free = total.free + waits.count(0)
    waiting = free < len(hand)
    return total._replace(
        wild=len(wild),
        wild_gaps=sum(waits),
        spare_turns=min(free, 3) * waiting,
        no_spare_turn=waiting and not free,
        cards_to_clear=0 if waiting else len(hand),
        face_up=move.face_up,
    )


@lru_cache(maxsize=20_000)
def _fan(filled: tuple[int, ...], mine: frozenset[int], start: int, decks: int) -> Outlook:
    """One suit's share of the outlook. `filled` counts the cards in each place, by rank."""
    waits = {rank: _gaps(rank, filled, mine, start) for rank in mine}
    free = sum(not wait for wait in waits.values())
    gaps = squared = blocked = held_up = gates = 0
    open_places = set()
    for side in (range(start, 0, -1), range(start, len(filled))):
        longest = max((waits[rank] for rank in side if rank in mine), default=0)
        gaps, squared = gaps + longest, squared + longest**2
        empty = [rank for rank in side if filled[rank] < decks]
        first = next((step for step, rank in enumerate(empty) if rank in mine), len(empty))
        theirs = sum(rank not in mine for rank in empty[first:])
        blocked += theirs
        if first:
            open_places.add(empty[0])
        elif theirs:
            held_up, gates = held_up + theirs, gates + 1
    return Outlook(gaps, squared, len(mine) - free, free, blocked, held_up, gates, len(open_places))


def _gaps(
    rank: int, filled: tuple[int, ...] | list[int], mine: frozenset[int] | set[int], start: int
) -> int:
    on_the_way = range(start, rank, 1 if rank > start else -1)
    return sum(filled[step] <= filled[rank] and step not in mine for step in on_the_way)


def _nearest(
    trump: Card, filled: dict[str, list[int]], mine: dict[str, set[int]], start: int, decks: int
) -> int:
    rank = trump.rank
    return min(
        _gaps(rank, row, mine[suit], start) for suit, row in filled.items() if row[rank] < decks
    )
