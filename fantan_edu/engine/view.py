"""What one seat may see."""

from typing import NamedTuple

from fantan_edu.engine.cards import Card, Hand
from fantan_edu.engine.fans import Fans
from fantan_edu.engine.moves import Move
from fantan_edu.engine.rules import Rules


class View(NamedTuple):
    """A seat's own hand and everything public. It holds no deck, seed or other hand."""

    rules: Rules
    seat: int
    turn: int
    hand: Hand
    hand_sizes: tuple[int, ...]
    fans: Fans
    face_up: Hand
    pile_size: int
    next_draw: int
    trump: str | None
    naming_card: Card | None
    history: tuple[Move, ...]
    options: tuple[Move, ...]

    def legal_moves(self) -> tuple[Move, ...]:
        """This seat's moves; empty when it is not its turn."""
        return self.options

    def __repr__(self) -> str:
        return f"<View: seat {self.seat} holds {self.hand.by_suit()}>"

    def _repr_html_(self) -> str:
        from fantan_edu.art.spreads import table_picture

        groups = [("Your hand", self.hand.by_suit())]
        groups += [("Face up", self.face_up)] if self.face_up else []
        note = "Moves to choose from: " + (", ".join(map(str, self.options)) or "none")
        return table_picture(self.rules.suits, self.rules.top_rank, self.fans.laid, groups, note)
