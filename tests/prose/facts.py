"""What several lessons' claims ask of the engine, and how the prose writes lists and cards."""

from math import comb

from fantan_edu import Card, Rules, cards
from fantan_edu.course.catalogue import LESSONS
from fantan_edu.engine import Fans

CLASSIC, LITTLE = Rules(), Rules.little(3)
SEVEN, SUITS, DECK = CLASSIC.start, len(CLASSIC.suits), len(CLASSIC.deck(4))
ACE, JACK, QUEEN, KING = (card.rank for card in cards("AH JH QH KH"))
HAND = DECK // 4
PIPS = dict(zip("CDHS", "♣♦♥♠", strict=True))


def lesson(slug):
    return next(lesson.number for lesson in LESSONS if lesson.slug == slug)


def commas(items):
    return ", ".join(map(str, items))


def listed(items, last_word="and"):
    *others, last = items
    return f"{commas(others)} {last_word} {last}" if others else str(last)


def added(numbers):
    return " + ".join(map(str, numbers))


def shown(card):
    return str(card)[:-1] + PIPS[card.suit]


def names(hand):
    return [shown(card) for card in hand]


def spread(hand):
    return " ".join(names(hand))


def table(laid, rules=CLASSIC):
    """The fans once these cards are down."""
    fans = Fans.empty(rules)
    for card in sorted(laid, key=lambda card: abs(card.rank - rules.start)):
        assert card in fans.open, f"{card} cannot be on this table"
        fans = fans.lay(card, card)
    return fans


def fitting(hand, fans):
    return [card for card in hand if card in fans.open]


def next_in(suit, fans):
    return sorted(card for card in fans.open if card.suit == suit)


def waits_for(card, fans):
    """The cards that have to go down before this one, in order."""
    if card in fans.open:
        return []
    step = min(next_in(card.suit, fans), key=lambda place: abs(place.rank - card.rank))
    return [step, *waits_for(card, fans.lay(step, step))]


def waits(hand, fans):
    """A sentence such as "8♥ waits for 7♥" for each card that does not fit."""
    stuck = [card for card in hand if card not in fans.open]
    return [f"{shown(card)} waits for {listed(names(waits_for(card, fans)))}" for card in stuck]


def wait(rank, rules=CLASSIC):
    """How many cards come before this rank in an empty row."""
    return len(waits_for(Card(rank, "H"), table([], rules)))


def binomial(wins, games, chance):
    """The chance of exactly this many wins."""
    return comb(games, wins) * chance**wins * (1 - chance) ** (games - wins)
