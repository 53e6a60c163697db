"""An answer's picture in words, for a screen reader."""

from functools import lru_cache

from fantan_edu.engine import SUITS, Card
from fantan_edu.engine.cards import ACE, KING
from fantan_edu.practice.given_answer import GivenAnswer, items_of
from fantan_edu.practice.surroundings import Surroundings
from fantan_edu.stage.actions import Place
from fantan_edu.stage.stage import Box, Item, Stage
from fantan_edu.tutor.phrases import Phrase, Suit, Translator, say, say_plural


def describe_answer(source: Stage, given: GivenAnswer) -> str:
    """Such as "the 9 of hearts, just right of the 7 of hearts".

    A place in a row is told by what can be seen beside it. Its own name would be the number of
    the card that belongs there, which is the answer.
    """
    if given.number is not None:
        return str(given.number)
    things = [_name(item, source.translator) for item in items_of(source, given.things)]
    spots = [_where(Surroundings(source, spot), source) for spot in items_of(source, given.spots)]
    return source.translator([*things, *spots])


def _where(around_spot: Surroundings, source: Stage) -> Phrase:
    spot = around_spot.spot
    if not around_spot.in_a_row:
        # Translators: A screen reader says where a card was put. {name} is the label of the place.
        return say("at “{name}”", name=(spot.label or spot.text).rstrip("."))
    if around_spot.landmark is None:
        before = sum(item.box.x < spot.box.x for item in around_spot.row)
        suit = Suit(spot.action.card.suit) if isinstance(spot.action, Place) else None
        return _in_an_empty_row(before, suit)
    card, places = (
        _card_shown(around_spot.landmark, source.translator),
        around_spot.places_from_landmark,
    )
    if not places:
        return say("on top of {card}", card=card)
    if places == 1:
        return say("just right of {card}", card=card)
    if places == -1:
        return say("just left of {card}", card=card)
    if places > 0:
        return say_plural(
            "{count} place right of {card}",
            "{count} places right of {card}",
            count=places,
            card=card,
        )
    return say_plural(
        "{count} place left of {card}", "{count} places left of {card}", count=-places, card=card
    )


def _in_an_empty_row(before: int, suit: Suit | None) -> Phrase:
    if suit is None:
        if not before:
            return say("at the left end")
        return say_plural("after {count} empty place", "after {count} empty places", count=before)
    if not before:
        return say("in the row of {suit}, at the left end", suit=suit)
    return say_plural(
        "in the row of {suit}, after {count} empty place",
        "in the row of {suit}, after {count} empty places",
        count=before,
        suit=suit,
    )


def _name(item: Item, translator: Translator) -> object:
    return _card_shown(item, translator) if item.kind == "card" else item.label or item.text


def _card_shown(item: Item, translator: Translator) -> Card | str:
    """A card that lies in a row has no label, so it is known by its face."""
    return _faces(item.box.w, item.box.h, translator).get(item.art, item.label)


@lru_cache(maxsize=32)
def _faces(width: float, height: float, translator: Translator) -> dict[str, Card]:
    stage, box = Stage(translator), Box(0, 0, width, height)
    deck = [Card(rank, suit) for suit in SUITS for rank in range(ACE, KING + 1)]
    return {stage.card("", c, box, tile=tile).art: c for c in deck for tile in (False, True)}
