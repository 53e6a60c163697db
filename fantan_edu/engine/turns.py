"""What the player to move may do, and why anything else is refused."""

from collections import Counter, defaultdict
from functools import cache
from itertools import combinations
from typing import NamedTuple

from fantan_edu.engine.cards import Card, Hand, suit_then_rank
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
            return self._with_trumps(face_up=False) + self._with_trumps(face_up=True)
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

    def _with_trumps(self, face_up: bool) -> list[Move]:
        places = sorted(self.fans.open)
        return [
            Move((card,), None if place == card else place.suit, face_up)
            for card in sorted(set(self._held(face_up)), key=suit_then_rank)
            for place in places
            if place.rank == card.rank and self._misplaced(card, place, face_up) is None
        ]


@cache
def _laying(card: Card) -> Move:
    """The move that lays one card on its own suit. There are only 52, and play asks often."""
    return Move((card,))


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
    # A run fits when its card nearest the start does, or on a ring when any of it does. On an
    # empty table that can depend on the other suits (O2), so those turns are tried card by card.
    first_turn, row = not fans.laid, fans.row
    suits_holding = defaultdict(list)
    for suit in sorted({card.suit for card in (hand if first_turn else fitting)}):
        open_ranks = {card.rank for card in fitting if card.suit == suit}
        for run in row.runs({card.rank for card in hand if card.suit == suit}):
            ways_in = run if row.wrap or len(run) == 1 else [row.nearest(start, run)]
            if first_turn or not open_ranks.isdisjoint(ways_in):
                suits_holding[run].append(suit)
    blocks = [
        tuple(Card(rank, suit) for suit in chosen for rank in sorted(run))
        for run, suits in suits_holding.items()
        for count in range(1, len(suits) + 1)
        for chosen in combinations(suits, count)
    ]
    if first_turn:
        blocks = [block for block in blocks if _block_misfit(fans, block) is None]
    blocks.sort(key=lambda block: (len(block), [*map(suit_then_rank, block)]))
    return [Move(block) for block in blocks]
