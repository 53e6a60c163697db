"""What the player to move may do, and why anything else is refused."""

from collections import Counter
from functools import cache, lru_cache
from itertools import combinations
from typing import NamedTuple

from fantan_edu.engine.cards import SUITS, Card, Hand, suit_then_rank
from fantan_edu.engine.errors import Reason
from fantan_edu.engine.fans import Fans
from fantan_edu.engine.moves import DRAW, PASS, Move, Moves
from fantan_edu.engine.row import Row

FACE_UP = -1  # stands for a seat when a card lies face up


class Mover(NamedTuple):
    """The player to move, with all that decides which moves are legal."""

    seat: int
    hand: Hand
    fans: Fans
    face_up: Hand
    may_draw: bool
    passes_left: int
    naming_card: Card | None
    naming_holder: int | None

    def lays(self) -> list[Move]:
        """Each distinct move that lays cards, in a fixed order."""
        fans = self.fans
        if self.naming_card and fans.start:
            trump = self.naming_card.suit
            return self._with_trumps(trump, face_up=False) + self._with_trumps(trump, face_up=True)
        if fans.rules.style_record.several and fans.start:
            return _runs_and_parallels(fans, self.hand, fans.start)
        return list(map(_laying, sorted(fans.open.intersection(self.hand), key=suit_then_rank)))

    def moves_with(self, lays: list[Move]) -> Moves:
        """The moves of a player who may make these lays: any draw or pass is added."""
        if not lays:
            return Moves([DRAW if self.may_draw else PASS])
        return Moves([*lays, PASS] if self.passes_left and self.fans.laid else lays)

    def broken_rule(self, move: Move, moves: tuple[Move, ...]) -> Reason | None:
        """The rule that `move` breaks, or None. The legal `moves` decide a draw or a pass."""
        fans = self.fans
        if move.kind != "lay":
            if move in moves:
                return None
            if move == DRAW and not self.may_draw:
                return Reason.CANNOT_DRAW
            return Reason.MUST_PLAY if moves[0].cards else Reason.MUST_DRAW
        if Counter(move.cards) - Counter(self._held(move.face_up)):
            return Reason.NOT_FACE_UP if move.face_up else Reason.NOT_HELD
        if fans.start is None:
            return None if move == Move(move.cards[:1]) else Reason.LEAD_ONE_CARD
        if len(move.cards) == 1:
            return self._misplaced(move.cards[0], move.places[0], move.face_up)
        if not fans.rules.style_record.several:
            return Reason.ONE_CARD
        if move.onto:
            return Reason.WRONG_SUIT
        if not is_block(move.cards, fans.row):
            return Reason.NOT_A_SET
        return _block_misfit(fans, move.cards)

    def _held(self, face_up: bool) -> Hand:
        return self.face_up if face_up else self.hand

    def _misplaced(self, card: Card, place: Card, face_up: bool) -> Reason | None:
        """Why one card cannot go in a place of its rank."""
        fans, trump = self.fans, self.naming_card.suit if self.naming_card else None
        displaced = trump is not None and fans.displaced(card, trump)
        if place == card:
            reason = fans.misfit(card)
            return Reason.DISPLACED if displaced and reason is Reason.PLACE_TAKEN else reason
        if card.suit == trump:
            if card.rank == fans.start or self._must_be_naming_card(card, face_up):
                return Reason.NEVER_STANDS_IN
        elif not (displaced and place.suit == trump):
            return Reason.WRONG_SUIT
        return fans.misfit(place)

    def _must_be_naming_card(self, card: Card, face_up: bool) -> bool:
        """Is this the very card that named trumps, which never stands in (T5)?

        Whoever holds both copies may still stand the other one in.
        """
        holder = FACE_UP if face_up else self.seat
        if card != self.naming_card or holder != self.naming_holder:
            return False
        return self._held(face_up).count(card) == 1

    def _with_trumps(self, trump: str, face_up: bool) -> list[Move]:
        places = self.fans.open
        return [
            Move((card,), None if place == card else place.suit, face_up)
            for card in sorted(set(self._held(face_up)), key=suit_then_rank)
            for place in _places_for(card, trump)
            if place in places and (place == card or not self._misplaced(card, place, face_up))
        ]


@cache
def _laying(card: Card) -> Move:
    """The move that lays one card on its own suit. There are only 52, and play asks often."""
    return Move((card,))


@cache
def _places_for(card: Card, trump: str) -> list[Card]:
    """Where a card might ever go: a trump on any fan, and another on its own or the trumps'."""
    suits = SUITS if card.suit == trump else sorted([card.suit, trump])
    return [Card(card.rank, suit) for suit in suits]


def is_block(cards: tuple[Card, ...], row: Row) -> bool:
    """Are these one card, a run, parallel cards or parallel runs (C5)?"""
    ranks, suits = {card.rank for card in cards}, {card.suit for card in cards}
    return row.is_run(ranks) and len(cards) == len(set(cards)) == len(ranks) * len(suits)


def _block_misfit(fans: Fans, cards: tuple[Card, ...]) -> Reason | None:
    for card in fans.laying_order(cards):
        if reason := fans.misfit(card):
            return reason
        fans = fans.lay(card, card)
    return None


def _runs_and_parallels(fans: Fans, hand: Hand, start: int) -> list[Move]:
    fitting = fans.open.intersection(hand)
    if not fitting:
        return []
    # On an empty table, what fits can depend on the other suits (O2). So every run is listed
    # there, and each turn is then tried card by card.
    first_turn, row = not fans.laid, fans.rules.row
    leading = hand if first_turn else fitting
    suits_holding: dict[tuple[int, ...], str] = {}
    for suit in sorted({card.suit for card in leading}):
        held = frozenset([card.rank for card in hand if card.suit == suit])
        open_ranks = frozenset([card.rank for card in leading if card.suit == suit])
        for run in _fitting_runs(row, start, held, open_ranks):
            suits_holding[run] = suits_holding.get(run, "") + suit
    blocks = [block for run, suits in suits_holding.items() for block in _blocks(run, suits)]
    moves = [move for _, move in sorted(blocks)]
    return [move for move in moves if not _block_misfit(fans, move.cards)] if first_turn else moves


@lru_cache(maxsize=20_000)
def _fitting_runs(
    row: Row, start: int, held: frozenset[int], open_ranks: frozenset[int]
) -> list[tuple[int, ...]]:
    """A run fits when its card nearest the start does, or on a ring when any of it does."""
    return [
        run
        for run in row.runs(held)
        if not open_ranks.isdisjoint(run if row.wrap else [row.nearest(start, run)])
    ]


@cache
def _blocks(run: tuple[int, ...], suits: str) -> list[tuple[object, Move]]:
    """Each move that lays a run in one or more of these suits, after its key for sorting."""
    blocks = [
        tuple(Card(rank, suit) for suit in chosen for rank in sorted(run))
        for count in range(1, len(suits) + 1)
        for chosen in combinations(suits, count)
    ]
    return [((len(block), *map(suit_then_rank, block)), Move(block)) for block in blocks]
