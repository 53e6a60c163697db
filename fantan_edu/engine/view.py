"""What one seat may see."""

from typing import NamedTuple

from fantan_edu.engine.cards import Card, Hand
from fantan_edu.engine.fans import Fans
from fantan_edu.engine.moves import DRAW, Move
from fantan_edu.engine.rules import Rules


class Visible(NamedTuple):
    """A seat's own cards and everything public. `View` adds `sample`, which needs `Game`."""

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
    passes_left: tuple[int, ...] = ()  # for every seat (H3)
    dealer: int = 0
    movers: tuple[int, ...] = ()  # the seat that made each move of `history`
    chosen_passes: tuple[int, ...] = ()  # where in `history` the passes by choice are (H3)
    receivers: tuple[int, ...] = ()  # the seat that got each card dealt or drawn, in order
    received: tuple[Card, ...] = ()  # the cards that this seat got, in order
    leftovers: tuple[Card, ...] = ()  # the cards that lay face up at the deal (T1)

    def legal_moves(self) -> tuple[Move, ...]:
        """Return this seat's legal moves, of which there are none unless it is its turn."""
        return self.options

    def given_out(self) -> list[int]:
        """How many cards had been dealt or drawn at the deal, and after each move (C2)."""
        each, next_draw = self.rules.style_record.hand_size, 1
        counts = [each * len(self.hand_sizes) if each else len(self.receivers)]
        for move in self.history:
            drawn = next_draw if move == DRAW else 0
            counts.append(min(counts[-1] + drawn, len(self.receivers)))
            next_draw = 1 if move.cards else next_draw + bool(drawn)
        return counts

    def __repr__(self) -> str:
        return f"<View: seat {self.seat} holds {self.hand.by_suit()}>"

    def _repr_html_(self) -> str:
        from fantan_edu.art.spreads import table_picture

        groups = [("Your hand", self.rules.row.by_suit(self.hand))]
        if self.face_up:
            groups.append(("Face up", list(self.face_up)))
        notes = ["Moves to choose from: " + (", ".join(map(str, self.options)) or "none")]
        notes += house_notes(self.rules, self.passes_left)
        return table_picture(self.rules.suits, self.rules.row.ranks, self.fans.laid, groups, notes)


def house_notes(rules: Rules, passes_left: tuple[int, ...]) -> list[str]:
    """A line under a picture of the table for each house rule that is on, and an own rule."""
    lines = {
        "aces": "Aces are high.",
        "wrap": "Rows wrap round: the two end places are neighbours.",
        "passes": f"Passes left, seat by seat: {', '.join(map(str, passes_left))}.",
        "scoring": "A card left in the hand scores its pips.",
    }
    own = [f"Own rule: {rules.own.name}"] if rules.own else []
    return [lines[name] for name in rules.house] + own
