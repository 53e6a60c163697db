"""The cards on the table, and the one rule for which places are open."""

from functools import cache
from typing import NamedTuple

from fantan_edu.engine.cards import Card
from fantan_edu.engine.errors import Reason
from fantan_edu.engine.rules import Rules


class Fans(NamedTuple):
    """Every fan. A place is named by the card that belongs there.

    With two decks a place takes two cards. It never matters which of a suit's fans a card
    joins (R10), so the first card in a place counts as the first fan's.
    """

    rules: Rules
    decks: int
    start: int | None  # None until the lead in Domino Tan
    laid: dict[Card, tuple[Card, ...]]
    open: frozenset[Card]  # the places where `misfit` is None, kept ready for speed

    @staticmethod
    @cache
    def empty(rules: Rules, decks: int = 1) -> "Fans":
        """The table before the first card."""
        start = None if rules.opening == "domino" else rules.start
        return Fans(rules, decks, start, {}, frozenset())._with_open_places()

    def misfit(self, place: Card) -> Reason | None:
        """Why no card can go in this place now, or None if one can."""
        rules, decks, start, laid, _ = self
        rank, suit = place
        if suit not in rules.suits or not 1 <= rank <= rules.top_rank:
            return Reason.WRONG_SUIT
        if start is None:
            return None
        if not laid and rules.opening == "diamonds" and place != (start, "D"):
            return Reason.OPENER_FIRST
        filled = len(laid.get(place, ()))
        if filled == decks:
            return Reason.PLACE_TAKEN
        if rank == start or filled < len(laid.get(_beside(place)[rank < start], ())):
            return None
        return Reason.NOT_NEXT if Card(start, suit) in laid else Reason.FAN_NOT_OPEN

    def lay(self, card: Card, place: Card) -> "Fans":
        """The fans with one more card. The caller has checked that it fits."""
        rules, decks, start, before, was_open = self
        laid = before.copy()
        laid[place] = (*before[place], card) if place in before else (card,)
        if not before:
            return Fans(rules, decks, start or place.rank, laid, was_open)._with_open_places()
        changed = _closed_and_opened(place, start, rules.top_rank)
        if decks == 1:  # the usual case, kept quick
            return tuple.__new__(Fans, (rules, decks, start, laid, was_open ^ changed))
        after = self._replace(laid=laid)
        return after._replace(open=was_open - changed | {p for p in changed if not after.misfit(p)})

    def at(self, place: Card) -> tuple[Card, ...]:
        """The cards lying in a place."""
        return self.laid.get(place, ())

    def ends(self, suit: str, fan: int = 0) -> tuple[int, int] | None:
        """The lowest and highest rank on a suit's first or second fan, if it is started."""
        ranks = [p.rank for p, pile in self.laid.items() if p.suit == suit and len(pile) > fan]
        return (min(ranks), max(ranks)) if ranks else None

    def displaced(self, card: Card, trump: str) -> bool:
        """Is a copy of this card owed to the trump fan because a trump stood in for it (T4)?"""
        stand_in = Card(card.rank, trump)
        return card != stand_in and self.at(card).count(stand_in) > self.at(stand_in).count(card)

    def _with_open_places(self) -> "Fans":
        ranks = [self.start] if self.start else range(1, self.rules.top_rank + 1)
        places = [Card(rank, suit) for suit in self.rules.suits for rank in ranks]
        places += {near for place in self.laid for near in _beside(place)}
        return self._replace(open=frozenset(p for p in places if self.misfit(p) is None))


@cache
def _beside(place: Card) -> tuple[Card, Card]:
    return Card(place.rank - 1, place.suit), Card(place.rank + 1, place.suit)


@cache
def _closed_and_opened(place: Card, start: int, top_rank: int) -> frozenset[Card]:
    """The places that a card can change: its own, and those just beyond it."""
    beyond = [p for p in _beside(place) if abs(p.rank - start) > abs(place.rank - start)]
    return frozenset([place, *(p for p in beyond if 1 <= p.rank <= top_rank)])
