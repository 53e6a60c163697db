"""A game in progress, however it got there, and what each move does to it."""

from collections.abc import Iterable
from dataclasses import dataclass, field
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
        """Has the deal ended (R7)?"""
        return _ends_the_deal(self.first_out, self.fans)

    @property
    def winner(self) -> int | None:
        """The seat that ran out of cards first; None until the game is over."""
        return self.first_out if self.over else None

    @property
    def hand_sizes(self) -> tuple[int, ...]:
        """How many cards each seat holds."""
        return tuple(map(len, self.hands))

    @property
    def scores(self) -> tuple[int, ...]:
        """The points in each hand: one a card (R8), or else its pips (H4)."""
        if self.rules.scoring == "cards":
            return self.hand_sizes
        return tuple(sum(map(self.rules.points, hand)) for hand in self.hands)

    def legal_moves(self) -> tuple[Move, ...]:
        """Each distinct move once, in a fixed order; empty when the game is over."""
        return self._legal_moves

    def lays(self) -> list[Move]:
        """The legal moves that lay something."""
        return [move for move in self.legal_moves() if move.cards]

    def broken_rule(self, move: Move) -> Reason | None:
        """The rule that a move breaks, or None if it is legal."""
        return Reason.GAME_OVER if self.over else self._mover().broken_rule(move)

    def play(self, move: Move | Card | str) -> Self:
        """What follows a move. This one stays as it was."""
        if isinstance(move, Card):
            move = Move((move,))
        if not (isinstance(move, Move) and move in self.legal_moves()):
            move = Move.parse(str(move) if isinstance(move, Move | Hand) else move)
            if reason := self.broken_rule(move):
                raise IllegalMove(str(move), reason)
        return self._after(move)

    @cached_property
    def _legal_moves(self) -> tuple[Move, ...]:
        return () if self.over else self._mover().legal_moves()

    def _mover(self) -> Mover:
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

    def _after(self, move: Move) -> Self:
        """What follows a legal move."""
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
        elif self.legal_moves()[0].cards:  # a pass by choice
            passes_left = (*passes_left[:turn], passes_left[turn] - 1, *passes_left[turn + 1 :])
        if not (drawing or move.face_up or _ends_the_deal(first_out, fans)):
            turn = _next_seat(turn, hands)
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
            *self._history_after(move),
        )

    def _history_after(self, move: Move) -> tuple[Any, ...]:
        """The fields that a Game adds."""
        return ()


def _next_seat(turn: int, hands: list[Hand]) -> int:
    seat = (turn + 1) % len(hands)
    # With every hand empty, someone still has to lay the face-up cards or draw the pile.
    while not hands[seat] and any(hands):
        seat = (seat + 1) % len(hands)
    return seat


def _ends_the_deal(first_out: int | None, fans: Fans) -> bool:
    return first_out is not None and not (fans.rules.together and fans.open)
