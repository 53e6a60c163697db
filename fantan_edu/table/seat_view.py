"""What one seat is shown of a match, and the actions that stand for its cards."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field

from fantan_edu.engine import Card, Hand, Move, View
from fantan_edu.stage.actions import Tap
from fantan_edu.table.seating import Seating


@dataclass(frozen=True)
class SeatView:
    """A seat's view, and what is public. Another's hand is here only if it is played open."""

    view: View
    seating: Seating
    open_hands: Mapping[int, Hand]
    last_moves: Mapping[int, Move] = field(default_factory=dict)
    winner: int | None = None
    champions: tuple[int, ...] = ()
    deal: int = 1
    scores: tuple[int, ...] = ()  # once the deal is over; till then they would give hands away
    blocked: bool = False


@dataclass(frozen=True)
class HandCard(Tap):
    """A card not yet laid. With two decks, the second copy in a hand is the `twin`."""

    card: Card
    face_up: bool = False
    open_at: int | None = None  # the seat, for a card of an open hand
    twin: bool = False

    def __str__(self) -> str:
        id = f"^{self.card}" if self.face_up else str(self.card)
        if self.open_at is not None:
            id = f"open:{self.open_at}:{id}"
        return f"{id}#2" if self.twin else id


def hand_cards(
    cards: Iterable[Card], face_up: bool = False, open_at: int | None = None
) -> list[HandCard]:
    """An action for each of these cards."""
    held = list(cards)
    return [HandCard(card, face_up, open_at, card in held[:at]) for at, card in enumerate(held)]
