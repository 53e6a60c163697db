"""A game in progress, however it got there, and what each move does to it."""

from collections.abc import Iterable
from dataclasses import dataclass, field, replace
from typing import Any, Self, TypeVar

from fantan_edu.engine.cards import Card, Hand
from fantan_edu.engine.errors import IllegalMove, Reason
from fantan_edu.engine.fans import Fans
from fantan_edu.engine.moves import DRAW, PASS, Move, Moves
from fantan_edu.engine.rules import Rules
from fantan_edu.engine.turns import FACE_UP, Mover

T = TypeVar("T")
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
    _moves: Moves | None = field(default=None, init=False, compare=False, repr=False)  # once found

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
        """The letter of the trump suit, or None in a game without trumps."""
        return self.naming_card.suit if self.naming_card else None

    @property
    def over(self) -> bool:
        """Whether the deal has ended (R7, W4)."""
        if self.first_out is not None and not (self.rules.together and self.fans.open):
            return True
        return self.idle_turns > 0 and self.blocked

    @property
    def blocked(self) -> bool:
        """Whether the deal ended because a rule of your own left everyone stuck (W4)."""
        return self.idle_turns >= 2 * self.players

    @property
    def winner(self) -> int | None:
        """The seat that won, or None until the deal is over (R7, W4)."""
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
        """The points in each hand, usually one for each card (R8, H4, W3)."""
        return tuple(map(self.rules.score, self.hands))

    def legal_moves(self) -> tuple[Move, ...]:
        """Return each legal `Move` once, in a fixed order. A finished game has none."""
        moves = self._moves
        if moves is None:
            moves = vars(self)["_moves"] = self._find_moves()
        return moves

    def usual_moves(self) -> tuple[Move, ...]:
        """Return the moves that would be legal if there were no rule of your own."""
        return self._with_usual_turns().legal_moves()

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
        """Return the game after a move. This one stays as it was.

        Args:
            move: A `Move`, a `Card`, or text such as "7H", "seven of hearts" or "pass".

        Raises:
            IllegalMove: The rules do not allow the move, or the text names no move.
        """
        moves = self.legal_moves()
        if isinstance(move, Card):
            move = Move((move,))
        if not (isinstance(move, Move) and moves.count(move)):
            move = Move.parse(str(move) if isinstance(move, Move | Hand) else move)
            if reason := self.broken_rule(move):
                raise IllegalMove(str(move), reason, self.rules.own.name if self.rules.own else "")
        return self._after(move, by_choice=move == PASS and len(moves) > 1)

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

    def _find_moves(self) -> Moves:
        if self.over:
            return Moves()
        own, mover = self.fans.rules.own, self.mover()
        lays = mover.lays()
        if lays and own and own.allowed:
            game = self._with_usual_turns()
            lays = [move for move in lays if own.allows(game, move)]
        return mover.moves_with(lays)

    def _with_usual_turns(self) -> Self:
        """What an own rule's functions are given. Nothing done with it calls them again."""
        return self._changed({"fans": replace(self.fans, rules=self.rules.with_usual_turns)})

    def _changed(self, changes: dict[str, Any]) -> Self:
        """What `dataclasses.replace` gives, without setting each of the other fields singly."""
        changed = object.__new__(type(self))
        object.__setattr__(changed, "__dict__", {**vars(self), "_moves": None, **changes})
        return changed

    def _after(self, move: Move, by_choice: bool, next_turn: int | None = None) -> Self:
        """What follows a legal move. A replay knows `next_turn`, and so asks no own rule."""
        after = self._changed(self._changes(move, by_choice))
        if next_turn is None and not (after.has_drawn or move.face_up or after.over):
            next_turn = self._next_seat(move, after.hands)
        if next_turn is not None:
            vars(after)["turn"] = next_turn  # before anything else has seen it
        return after

    def _changes(self, move: Move, by_choice: bool) -> dict[str, Any]:
        """The fields that a move changes, apart from `turn`."""
        turn, count = self.turn, self.next_draw
        changes: dict[str, Any]
        if move.cards:
            changes = self._laying_changes(move)
        elif move == DRAW:
            hands = with_item(self.hands, turn, Hand(self.hands[turn] + self.pile[:count]))
            changes = {"hands": hands, "pile": Hand(self.pile[count:]), "next_draw": count + 1}
        else:
            changes = {"passes": self.passes + 1}
        changes["has_drawn"] = move == DRAW
        if by_choice:
            changes["passes_left"] = with_item(self.passes_left, turn, self.passes_left[turn] - 1)
        if self.fans.rules.own:
            changes["idle_turns"] = self._idle_turns_after(move, by_choice)
        return changes

    def _laying_changes(self, move: Move) -> dict[str, Any]:
        changes: dict[str, Any] = {"fans": self.fans.after(move), "next_draw": 1}
        source = FACE_UP if move.face_up else self.turn
        if move.face_up:
            changes["face_up"] = self.face_up.without(move.cards)
        else:
            hand = self.hands[source].without(move.cards)
            changes["hands"] = with_item(self.hands, source, hand)
            if not hand and self.first_out is None:
                changes["first_out"] = source
        if source == self.naming_holder and move.cards[0] == self.naming_card and not move.onto:
            changes["naming_holder"] = None
        return changes

    def _idle_turns_after(self, move: Move, by_choice: bool) -> int:
        if move != PASS:
            return -1 if move == DRAW or move.face_up else 0
        return max(self.idle_turns, 0) if by_choice else self.idle_turns + 1

    def _next_seat(self, move: Move, hands: tuple[Hand, ...]) -> int:
        """Who plays after a move that ends a turn and leaves these hands (R3, W2)."""
        own, seat = self.fans.rules.own, None
        if own and own.next_seat:
            seat = own.seat_after(self._with_usual_turns(), move)
        if seat is None:
            seat = (self.turn + 1) % len(hands)
        # With every hand empty, someone still has to lay the face-up cards or draw the pile.
        while not hands[seat] and any(hands):
            seat = (seat + 1) % len(hands)
        return seat


def with_item(items: tuple[T, ...], index: int, item: T) -> tuple[T, ...]:
    """A tuple with one item replaced."""
    changed = list(items)
    changed[index] = item
    return tuple(changed)
