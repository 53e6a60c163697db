"""A game in progress, however it got there, and what each move does to it."""

from collections.abc import Iterable
from dataclasses import dataclass, field, replace
from functools import cached_property
from typing import Any, Self

from fantan_edu.engine.cards import Card, Hand
from fantan_edu.engine.errors import IllegalMove, Reason
from fantan_edu.engine.fans import Fans
from fantan_edu.engine.moves import DRAW, PASS, Move
from fantan_edu.engine.rules import Rules
from fantan_edu.engine.turns import FACE_UP, Mover

_NO_CARDS = Hand()


@dataclass(frozen=True)
class Position:
    """Where every card is, and whose turn. It needs no deal, so a puzzle can begin anywhere.

    >>> Position.of(Fans.empty(Rules()), [Card(7, "H"), Card(9, "H")]).legal_moves()
    (7H,)
    """

    fans: Fans
    hands: tuple[Hand, ...]
    turn: int = 0
    face_up: Hand = _NO_CARDS
    pile: Hand = _NO_CARDS
    naming_card: Card | None = None  # the card that named trumps (T2)
    naming_holder: int | None = None  # who has that card, until it is laid
    next_draw: int = 1
    has_drawn: bool = False
    first_out: int | None = None
    passes_left: tuple[int, ...] = ()  # the passes by choice that each seat still has (H3)
    passes: int = field(default=0, compare=False)  # so far, by all the seats
    # Turns in a row with nothing laid or drawn, counted only under an own rule (W4). It is -1
    # after a draw or a face-up card, so that a pass which ends the same turn does not count.
    idle_turns: int = 0

    @staticmethod
    def of(fans: Fans, *hands: Iterable[Card], naming_card: Card | None = None) -> "Position":
        """Seat 0 to play. With a `naming_card`, that card's suit is trumps."""
        held = tuple(map(Hand, hands))
        holder = next((seat for seat, hand in enumerate(held) if naming_card in hand), None)
        passes_left = tuple(fans.rules.passes for _ in held)
        return Position(
            fans, held, naming_card=naming_card, naming_holder=holder, passes_left=passes_left
        )

    @property
    def rules(self) -> Rules:
        """The rules that the game is played by."""
        return self.fans.rules

    @property
    def players(self) -> int:
        """How many seats there are."""
        return len(self.hands)

    @property
    def trump(self) -> str | None:
        """The trump suit, if there is one."""
        return self.naming_card.suit if self.naming_card else None

    @property
    def over(self) -> bool:
        """Has the deal ended (R7, W4)?"""
        return _ends_the_deal(self.first_out, self.fans, self.idle_turns, len(self.hands))

    @property
    def blocked(self) -> bool:
        """Has the deal ended because an own rule left everyone stuck (W4)?"""
        return self.idle_turns >= 2 * self.players

    @property
    def winner(self) -> int | None:
        """The first seat out, or the lowest score of a blocked deal; None until the end."""
        if self.first_out is None and self.blocked:
            return min(self.seats_in_order, key=self.scores.__getitem__)
        return self.first_out if self.over else None

    @property
    def seats_in_order(self) -> list[int]:
        """The seats from the dealer's left. A position with no deal begins at seat 0."""
        return list(range(self.players))

    @property
    def hand_sizes(self) -> tuple[int, ...]:
        """How many cards each seat holds."""
        return tuple(map(len, self.hands))

    @property
    def scores(self) -> tuple[int, ...]:
        """The points in each hand: one a card (R8), its pips (H4) or an own rule's (W3)."""
        return tuple(map(self.rules.score, self.hands))

    def legal_moves(self) -> tuple[Move, ...]:
        """Each distinct move once, in a fixed order; empty when the game is over."""
        return self._legal_moves

    def usual_moves(self) -> tuple[Move, ...]:
        """The moves that would be legal here without an own rule."""
        return self._with_usual_turns.legal_moves()

    def lays(self) -> list[Move]:
        """The legal moves that lay something."""
        return [move for move in self.legal_moves() if move.cards]

    def broken_rule(self, move: Move) -> Reason | None:
        """The rule that a move breaks, or None if it is legal."""
        if self.over:
            return Reason.GAME_OVER
        reason = self.mover().broken_rule(move, self.legal_moves())
        if reason is None and self.rules.own and Move.parse(str(move)) not in self.legal_moves():
            return Reason.OWN_RULE
        return reason

    def play(self, move: Move | Card | str) -> Self:
        """What follows a move. This one stays as it was."""
        if isinstance(move, Card):
            move = Move((move,))
        if not (isinstance(move, Move) and move in self.legal_moves()):
            move = Move.parse(str(move) if isinstance(move, Move | Hand) else move)
            if reason := self.broken_rule(move):
                raise IllegalMove(str(move), reason, self.rules.own.name if self.rules.own else "")
        return self._after(move, by_choice=move == PASS and len(self.legal_moves()) > 1)

    @cached_property
    def _legal_moves(self) -> tuple[Move, ...]:
        if self.over:
            return ()
        own, mover = self.rules.own, self.mover()
        lays = mover.lays()
        if own and own.allowed:
            lays = [move for move in lays if own.allows(self._with_usual_turns, move)]
        return mover.moves_with(lays)

    @cached_property
    def _with_usual_turns(self) -> Self:
        """What an own rule's functions are given. Nothing done with it calls them again."""
        return replace(self, fans=replace(self.fans, rules=self.rules.with_usual_turns))

    def mover(self) -> Mover:
        """The player to move, as the rules without an own rule see her."""
        return Mover(
            self.turn,
            self.hands[self.turn],
            self.fans,
            self.face_up,
            bool(self.pile) and not self.has_drawn,
            self.passes_left[self.turn] if self.passes_left else 0,
            self.naming_card,
            self.naming_holder,
        )

    def _after(self, move: Move, by_choice: bool, next_turn: int | None = None) -> Self:
        """What follows a legal move. A replay knows `next_turn`, and so asks no own rule."""
        turn, fans, face_up, pile = self.turn, self.fans, self.face_up, self.pile
        holder, next_draw, first_out = self.naming_holder, self.next_draw, self.first_out
        hands, passes_left, drawing = list(self.hands), self.passes_left, move == DRAW
        if drawing:
            hands[turn], pile = Hand(hands[turn] + pile[:next_draw]), Hand(pile[next_draw:])
            next_draw += 1
        elif move.cards:
            fans, next_draw = fans.after(move), 1
            if move.face_up:
                face_up = face_up.without(move.cards)
            else:
                hands[turn] = hands[turn].without(move.cards)
                if first_out is None and not hands[turn]:
                    first_out = turn
            from_holder = holder == (FACE_UP if move.face_up else turn)
            if from_holder and move.cards[0] == self.naming_card and not move.onto:
                holder = None
        elif by_choice:
            passes_left = (*passes_left[:turn], passes_left[turn] - 1, *passes_left[turn + 1 :])
        idle = self._idle_turns_after(move, by_choice) if fans.rules.own else 0
        if next_turn is not None:
            turn = next_turn
        elif not (drawing or move.face_up or _ends_the_deal(first_out, fans, idle, len(hands))):
            turn = self._next_seat(move, hands)
        passes = self.passes + 1 if move == PASS else self.passes
        return type(self)(
            fans,
            tuple(hands),
            turn,
            face_up,
            pile,
            self.naming_card,
            holder,
            next_draw,
            drawing,
            first_out,
            passes_left,
            passes,
            idle,
            *self._history_after(move, by_choice),
        )

    def _idle_turns_after(self, move: Move, by_choice: bool) -> int:
        if move != PASS:
            return -1 if move == DRAW or move.face_up else 0
        return max(self.idle_turns, 0) if by_choice else self.idle_turns + 1

    def _next_seat(self, move: Move, hands: list[Hand]) -> int:
        """Who plays after a move that ends a turn and leaves these hands (R3, W2)."""
        own, seat = self.fans.rules.own, None
        if own and own.next_seat:
            seat = own.seat_after(self._with_usual_turns, move)
        if seat is None:
            seat = (self.turn + 1) % len(hands)
        # With every hand empty, someone still has to lay the face-up cards or draw the pile.
        while not hands[seat] and any(hands):
            seat = (seat + 1) % len(hands)
        return seat

    def _history_after(self, move: Move, by_choice: bool) -> tuple[Any, ...]:
        """The fields that a Game adds."""
        return ()


def _ends_the_deal(first_out: int | None, fans: Fans, idle_turns: int, players: int) -> bool:
    if idle_turns >= 2 * players:
        return True
    return first_out is not None and not (fans.rules.together and fans.open)
