"""A moment to look back at, for players who have seen none of each other's hands."""

from collections import defaultdict
from itertools import pairwise

from fantan_edu.engine import DRAW, Card, Game
from fantan_edu.table.moments import Moment, waiting_behind


def public_moment(game: Game) -> Moment | None:
    """The card that opened the way for the most cards that other players went on to lay.

    It is worked out from the moves alone, so it tells of no card that is still in a hand.
    """
    # Going backwards, these are the cards that each seat is known to hold.
    known: dict[int, set[Card]] = defaultdict(set)
    found = []
    for before, after in reversed(list(pairwise(game.replay()))):
        move, seat, fans = after.moves[-1], before.turn, before.fans
        if move == DRAW:
            known[seat].clear()  # any of them may have come with this draw
        if move.face_up:
            continue
        known[seat].update(move.cards)
        others = {card for other, cards in known.items() if other != seat for card in cards}
        for card in sorted(fans.open.intersection(move.cards)):
            found.append((before, card, waiting_behind(fans, card, others)))
    if not found:
        return None
    before, card, waiting = max(found, key=lambda one: len(one[2]))  # the latest of equals
    return Moment(before.view(), card, waiting)
