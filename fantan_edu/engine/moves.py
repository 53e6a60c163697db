"""Moves and their notation."""

from typing import NamedTuple

from fantan_edu.engine.cards import Card, cards, read_suit, tidy
from fantan_edu.engine.errors import UnreadableMove, unreadable


class Move(NamedTuple):
    """One move: laying cards, drawing or passing. It prints in the notation that `play` reads.

    Attributes:
        cards: The cards that are laid, of which a draw or a pass has none.
        onto: The suit of the fan that they go on, if it is not their own.
        face_up: Whether the card comes from the face-up cards, and not from the hand.
        kind: "lay", "draw" or "pass".

    Example:
        >>> from fantan_edu import Game
        >>> (move,) = Game.deal(players=4, seed=1).legal_moves()
        >>> move.kind, move.cards
        ('pass', ())
    """

    cards: tuple[Card, ...] = ()
    onto: str | None = None
    face_up: bool = False
    kind: str = "lay"

    @staticmethod
    def parse(text: str) -> "Move":
        """Read a move: `8H`, `9S>H`, `^7D`, `8H 9H`, `draw` or `pass`."""
        plain = tidy(text)
        if plain.rstrip("! ") in ("draw", "pass"):
            return Move(kind=plain.rstrip("! "))
        names, arrow, target = plain.removeprefix("^").partition(">")
        try:
            laid = tuple(cards(names).by_suit())
        except UnreadableMove:
            raise unreadable(text) from None
        onto = read_suit(target)
        if not laid or (arrow and onto is None):
            raise unreadable(text)
        if all(card.suit == onto for card in laid):
            onto = None
        return Move(laid, onto, plain.startswith("^"))

    @property
    def places(self) -> tuple[Card, ...]:
        """Where each card goes."""
        if self.onto is None:
            return self.cards
        return tuple(Card(card.rank, self.onto) for card in self.cards)

    def __repr__(self) -> str:
        if self.kind != "lay":
            return self.kind
        source = "^" if self.face_up else ""
        return source + " ".join(map(str, self.cards)) + (f">{self.onto}" if self.onto else "")


class Moves(tuple[Move, ...]):
    """Some moves. One can be looked for by its notation, or by its card."""

    __slots__ = ()

    def __contains__(self, move: object) -> bool:
        if isinstance(move, Move):
            return self.count(move) > 0
        try:
            return isinstance(move, str | Card) and Move.parse(str(move)) in self
        except UnreadableMove:
            return False


DRAW = Move(kind="draw")
PASS = Move(kind="pass")
