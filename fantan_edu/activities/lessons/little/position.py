"""A cooperative game in progress, and the search for a way through it with few passes."""

from collections.abc import Sequence
from typing import NamedTuple

from fantan_edu.engine import Card, Fans

LEARNER = 0


class Position(NamedTuple):
    """Unlike a Game, it can begin part-way through, with no deal that led there."""

    fans: Fans
    hands: tuple[tuple[Card, ...], ...]
    turn: int = LEARNER
    passes: int = 0

    @property
    def full(self) -> bool:
        """Is every card down?"""
        return not self.fans.open

    @property
    def fitting(self) -> list[Card]:
        """The cards that the seat to move could lay."""
        return [card for card in self.hands[self.turn] if card in self.fans.open]

    def after(self, card: Card | None) -> "Position":
        """The position once the seat to move has laid a card, or passed with None."""
        fans, hands, turn, passes = self
        if card:
            fans = fans.lay(card, card)
            hand = tuple(held for held in hands[turn] if held != card)
            hands = (*hands[:turn], hand, *hands[turn + 1 :])
        turn = (turn + 1) % len(hands)
        while fans.open and not hands[turn]:
            turn = (turn + 1) % len(hands)
        return Position(fans, hands, turn, passes + (card is None))

    def choices(self) -> Sequence[Card | None]:
        """Every card of the learner's that fits; otherwise the one move that will be made."""
        if self.turn == LEARNER and (fitting := self.fitting):
            return fitting
        return [self.helpful_card()]

    def helpful_card(self) -> Card | None:
        """A friend's choice, from their own hand alone: the card that frees most for others."""
        hand, rules = self.hands[self.turn], self.fans.rules

        def freed(card: Card) -> int:
            below = range(1, card.rank) if card.rank <= rules.start else ()
            above = range(card.rank + 1, rules.top_rank + 1) if card.rank >= rules.start else ()
            return sum((rank, card.suit) not in hand for rank in (*below, *above))

        fitting = self.fitting
        return max(fitting, key=freed) if len(fitting) > 1 else next(iter(fitting), None)


class Search:
    """Tries every choice of the learner's, with the friends playing their helpful cards."""

    def __init__(self) -> None:
        # For one deal, the open places say which cards are down.
        self._known: dict[tuple[frozenset[Card], int, int], bool] = {}

    def can_finish(self, position: Position, allowance: int) -> bool:
        """Can the rows be filled with at most this many passes in all?"""
        if position.passes > allowance or position.full:
            return position.passes <= allowance
        key = position.fans.open, position.turn, allowance - position.passes
        if key not in self._known:
            self._known[key] = any(
                self.can_finish(position.after(card), allowance) for card in position.choices()
            )
        return self._known[key]

    def fewest_passes(self, position: Position, limit: int) -> int | None:
        """The fewest passes that can fill the rows; None if it is more than `limit`."""
        return next((n for n in range(limit + 1) if self.can_finish(position, n)), None)
