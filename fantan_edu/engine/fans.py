"""The cards on the table, and the one rule for which places are open."""

from collections.abc import Iterable
from dataclasses import dataclass, field

from fantan_edu.engine.cards import Card
from fantan_edu.engine.errors import Reason
from fantan_edu.engine.moves import Move
from fantan_edu.engine.row import DOWN, UP, Row
from fantan_edu.engine.rules import Rules


@dataclass(frozen=True)
class Fans:
    """The cards on the table. A place there is named by the card that belongs in it.

    It is a game's or a view's `fans`. With two decks a place takes two cards. It never matters
    which of a suit's fans a card joins (R10), so the first card in a place is the first fan's.

    Attributes:
        start: The rank that opens each fan. In Domino Tan it is None until the lead.
        laid: A dict from each filled place to the cards that lie in it.
        open: The places where a card can go now.

    Example:
        >>> from fantan_edu import Game, Rules
        >>> game = Game.from_hands(["3H 5H", "AH 2H 4H"], Rules(suits="H", top_rank=5, start=3))
        >>> fans = game.play("3H").play("2H").fans
        >>> fans.ends("H"), sorted(fans.open)
        ((2, 3), [AH, 4H])
    """

    rules: Rules
    decks: int
    start: int | None  # None until the lead in Domino Tan
    laid: dict[Card, tuple[Card, ...]] = field(hash=False)
    open: frozenset[Card]  # the places where a card can go now

    @staticmethod
    def empty(rules: Rules, decks: int = 1) -> "Fans":
        """The table before the first card."""
        if rules.opening == "domino":
            places = (Card(rank, suit) for suit in rules.suits for rank in rules.row.ranks)
            return Fans(rules, decks, None, {}, frozenset(places))
        suits = "D" if rules.opening == "diamonds" else rules.suits
        return Fans(rules, decks, rules.start, {}, _rank_in_suits(suits, rules.start))

    @property
    def row(self) -> Row:
        """The order of the places in each suit."""
        return self.rules.row

    def at(self, place: Card) -> tuple[Card, ...]:
        """Return the cards that lie in a place, of which there may be none.

        Args:
            place: The `Card` that belongs there.
        """
        return self.laid.get(place, ())

    def lay(self, card: Card, place: Card) -> "Fans":
        """The fans with one more card. The caller has checked that it fits."""
        start = self.start or place.rank
        pile = (*self.at(place), card)
        laid = self.laid.copy()
        laid[place] = pile
        # Any suit may be started once the first card is down, whatever the opening.
        places = set(self.open if self.laid else _rank_in_suits(self.rules.suits, start))
        if len(pile) == self.decks or place.rank != start:
            places.discard(place)
        # Away from the start, a place is open while it holds fewer cards than a neighbour.
        for near in self.rules.row.neighbours[place]:
            more = len(laid.get(near, ())) - len(pile)
            if more:
                places.add(place if more > 0 else near)
        return Fans(self.rules, self.decks, start, laid, frozenset(places))

    def after(self, move: Move) -> "Fans":
        """The fans with a move's cards on them. The caller has checked that it is legal."""
        if len(move.cards) == 1:
            return self.lay(move.cards[0], move.places[0])
        fans = self
        for card in self.laying_order(move.cards):
            fans = fans.lay(card, card)
        return fans

    def misfit(self, place: Card) -> Reason | None:
        """Why no card can go in this place now, or None if one can."""
        if place in self.open:
            return None
        if self.start is None or not self._has(place):
            return Reason.WRONG_SUIT
        if not self.laid and self.rules.opening == "diamonds":
            return Reason.OPENER_FIRST
        if len(self.at(place)) == self.decks:
            return Reason.PLACE_TAKEN
        return Reason.NOT_NEXT if self.at(Card(self.start, place.suit)) else Reason.FAN_NOT_OPEN

    def laying_order(self, cards: Iterable[Card]) -> list[Card]:
        """The order in which cards go down: outwards from the start, diamonds first (O2)."""
        start = self.start or self.rules.start
        waiting, origins = list(cards), {}
        if self.rules.wrap:  # a run may join its fan by either end
            origins = {card.suit: card.rank for card in waiting if card in self.open}

        def order(card: Card) -> tuple[bool, str, int]:
            origin = origins.get(card.suit, start)
            return card.suit != "D", card.suit, self.row.hops(origin, card.rank)

        return sorted(waiting, key=order)

    def ends(self, suit: str, fan: int = 0) -> tuple[int, int] | None:
        """Return the ranks at the two ends of a fan, or None if it has not been started.

        Args:
            suit: The suit's letter.
            fan: With two decks, 0 for the suit's first fan and 1 for its second.
        """
        ranks = [p.rank for p, pile in self.laid.items() if p.suit == suit and len(pile) > fan]
        if not ranks:
            return None
        row = self.row
        if row.wrap and len(ranks) < len(row.ranks):
            down = next(rank for rank in ranks if row.step(rank, DOWN) not in ranks)
            up = next(rank for rank in ranks if row.step(rank, UP) not in ranks)
            return down, up
        return row.span(ranks)

    def route(self, place: Card) -> tuple[int, ...]:
        """The ranks from the nearer end of a fan, or else its start, out to a place."""
        depth = len(self.at(place))

        def from_the_end(route: tuple[int, ...]) -> tuple[int, ...]:
            down = [rank for rank in route if len(self.at(Card(rank, place.suit))) > depth]
            return route[route.index(down[-1]) :] if down else route

        routes = self.row.routes(self.start or place.rank, place.rank)
        return min(map(from_the_end, routes), key=len)

    def way(self, place: Card) -> int:
        """Whether a fan grows DOWN or UP to reach a place; 0 for its start."""
        last_hop = self.route(place)[-2:]
        if len(last_hop) < 2:
            return 0
        round_the_corner = self.row.hops(*last_hop) > 1
        return -self.row.way(*last_hop) if round_the_corner else self.row.way(*last_hop)

    def displaced(self, card: Card, trump: str) -> bool:
        """Is a copy of this card owed to the trump fan because a trump stood in for it (T4)?"""
        stand_in = Card(card.rank, trump)
        return card != stand_in and self.at(card).count(stand_in) > self.at(stand_in).count(card)

    def _has(self, place: Card) -> bool:
        return place.suit in self.rules.suits and place.rank in self.row.ranks


def _rank_in_suits(suits: str, rank: int) -> frozenset[Card]:
    return frozenset(Card(rank, suit) for suit in suits)
