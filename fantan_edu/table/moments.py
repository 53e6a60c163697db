"""The moment of a finished deal that is most worth talking about."""

from itertools import pairwise
from typing import NamedTuple

from fantan_edu.engine import Card, Fans, Game, View
from fantan_edu.tutor.phrases import Phrase, say, say_plural


class Moment(NamedTuple):
    """When a `card` could first go down, with other players' cards `waiting` behind it."""

    view: View  # of the seat that held the card
    card: Card
    waiting: tuple[Card, ...]
    kept: int = 0  # how many of its holder's turns went by with the card still in hand

    @property
    def words(self) -> Phrase:
        if not self.waiting:
            return say("{card} | fitted here. What else could have been played?", card=self.card)
        if self.kept:
            return say_plural(
                "{card} | fitted here, but was kept for {count} turn.",
                "{card} | fitted here, but was kept for {count} turns.",
                card=self.card,
                count=self.kept,
            ) + say_plural(
                "{count} card of other players waited behind it. What if it had gone down at once?",
                "{count} cards of other players waited behind it. "
                "What if it had gone down at once?",
                count=len(self.waiting),
            )
        return say_plural(
            "{card} | opened the way for {count} card of other players. What if it had been kept?",
            "{card} | opened the way for {count} cards of other players. What if it had been kept?",
            card=self.card,
            count=len(self.waiting),
        )


def moment_of(game: Game) -> Moment | None:
    """The card that kept the most others waiting the longest."""
    held: dict[tuple[int, Card], Moment] = {}
    laid = []
    for before, after in pairwise(game.replay()):
        move, seat = after.moves[-1], before.turn
        if move.face_up:
            continue
        # A card that an own rule refused was not kept by choice.
        allowed = {card for lay in before.lays() for card in lay.cards if not lay.face_up}
        for card in sorted(before.fans.open & allowed):
            moment = held.pop((seat, card), None) or Moment(
                before.view(), card, _waiting_in_other_hands(before, card)
            )
            if card in move.cards:
                laid.append(moment)
            elif before.fans.start:  # any card may be led, so none is kept back then
                held[seat, card] = moment._replace(kept=moment.kept + 1)
    return max(
        [*laid, *held.values()],
        key=lambda moment: (moment.kept * len(moment.waiting), len(moment.waiting)),
        default=None,
    )


def _waiting_in_other_hands(game: Game, place: Card) -> tuple[Card, ...]:
    others = {card for seat, hand in enumerate(game.hands) if seat != game.turn for card in hand}
    return waiting_behind(game.fans, place, others)


def waiting_behind(fans: Fans, place: Card, others: set[Card]) -> tuple[Card, ...]:
    """Those of the `others` that cannot be laid until this place is filled."""
    if fans.start is None:  # any card may be led, so none waits for the lead
        return ()
    return tuple(
        card
        for card in sorted(others - fans.open)
        if card.suit == place.suit
        and len(fans.at(place)) <= len(fans.at(card)) < fans.decks
        and place.rank in fans.route(card)
    )
