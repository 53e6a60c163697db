"""What the opening and the other seats' moves prove about where the cards were in the deck.

A set of positions in the deck is an integer, with one bit for each position.
"""

from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from fantan_edu.engine import dealing
from fantan_edu.engine.cards import Card, Hand
from fantan_edu.engine.position import Position
from fantan_edu.engine.view import Visible


class Count(NamedTuple):
    """The claim that from `least` to `most` copies of a card are at some positions of the deck."""

    card: Card
    positions: int
    least: int = 0
    most: int = 2


Clue = tuple[Count, ...]  # at least one of these claims is true


def clues(view: Visible, replay: Sequence[Position]) -> list[Clue]:
    """All that a deck must satisfy for the view's history to have happened.

    `replay` is that history played from any deck: only what is public is read from it.
    """
    given = [_positions_of(view, seat) for seat in range(len(view.hand_sizes))]
    so_far = [(1 << count) - 1 for count in view.given_out()]
    found = list(_opening_clues(view, given, so_far[0]))
    laid: list[Counter[Card]] = [Counter() for _ in given]
    never: dict[Card, int] = defaultdict(int)
    for number, (before, move) in enumerate(zip(replay, view.history, strict=False)):
        seat = before.turn
        if seat == view.seat or move.face_up:
            continue
        received, gone = given[seat] & so_far[number], laid[seat]
        for card in move.cards:
            found.append(
                (Count(card, received, gone[card] + _copies_needed(before, card, move.onto)),)
            )
            gone[card] += 1
        if move.cards or view.rules.own:  # An own rule may have refused a card that fitted.
            continue
        fitting = [Count(card, received, gone[card] + n) for card, n in _fitting(before).items()]
        if number not in view.chosen_passes:
            for card, _, least, _ in fitting:
                if least == 1:
                    never[card] |= received
                elif least == before.fans.decks:
                    found.append((Count(card, received, most=1),))
        elif not any(lay.face_up for lay in before.legal_moves()):
            found.append(tuple(fitting))
    found += [(Count(card, positions, most=0),) for card, positions in never.items()]
    return list(dict.fromkeys(found))


def _opening_clues(view: Visible, given: list[int], dealt: int) -> Iterator[Clue]:
    """Whoever starts is the first holder of the starting diamond, unless nobody holds it (O2)."""
    if view.rules.opening != "diamonds":
        return
    opener, starter = Card(view.rules.start, "D"), (*view.movers, view.turn)[0]
    seats = dealing.from_left(view.dealer, len(given))
    holds_it = Count(opener, given[starter] & dealt, least=1)
    if skipped := sum(given[seat] for seat in seats[: seats.index(starter)]):
        yield (holds_it,)
        yield (Count(opener, skipped & dealt, most=0),)
    else:
        yield holds_it, Count(opener, dealt, most=0)


def _fitting(position: Position) -> dict[Card, int]:
    """Each card that the seat to move could lay, and how many copies it would need to hold."""
    if position.naming_card is None:
        return dict.fromkeys(sorted(position.fans.open), 1)
    every_card = Hand(position.rules.deck(position.players))
    fitting: dict[Card, int] = {}
    for move in position.mover()._replace(hand=every_card, face_up=Hand()).lays():
        needed = _copies_needed(position, move.cards[0], move.onto)
        fitting[move.cards[0]] = min(needed, fitting.get(move.cards[0], needed))
    return fitting


def _copies_needed(position: Position, card: Card, onto: str | None) -> int:
    """Whoever holds the card that named trumps can stand in only its twin (T5)."""
    holds_it = card == position.naming_card and position.turn == position.naming_holder
    return 2 if holds_it and onto else 1


def _positions_of(view: Visible, seat: int) -> int:
    return sum(1 << at for at, receiver in enumerate(view.receivers) if receiver == seat)
