"""How Owl guesses the rule behind a learner's piles."""

from collections.abc import Callable, Sequence
from itertools import pairwise
from typing import NamedTuple

from fantan_edu.course.sorting_by_suit.groups import Attribute
from fantan_edu.engine import Card
from fantan_edu.tutor.phrases import Phrase, Suit, say

Piles = Sequence[Sequence[Card]]
_GUESSES = {
    Attribute.COLOUR: say("Owl thinks your rule is colour. Is it?"),
    Attribute.SUIT: say("Owl thinks your rule is shape. Is it?"),
    Attribute.NUMBER: say("Owl thinks your rule is number. Is it?"),
}
_NEAR_GUESSES = {
    Attribute.COLOUR: say("Is your rule colour? Owl wonders about | {card}."),
    Attribute.SUIT: say("Is your rule shape? Owl wonders about | {card}."),
    Attribute.NUMBER: say("Is your rule number? Owl wonders about | {card}."),
}


class Guess(NamedTuple):
    """Owl's words for a rule that explains the piles, apart from any card that is `odd_one`."""

    words: Phrase
    odd_one: Card | None = None


def guess_rule(piles: Piles) -> Guess | None:
    """The plainest rule that Owl knows for two or more piles, or else one that nearly fits."""
    piles = [pile for pile in piles if pile]
    if len(piles) < 2:
        return None
    if words := _exact_guess(piles):
        return Guess(words)
    for card in (card for pile in piles if len(pile) > 1 for card in pile):
        rest = [[other for other in pile if other != card] for pile in piles]
        for attribute in Attribute:
            if _explains(attribute.of, rest):
                return Guess(_NEAR_GUESSES[attribute].fill(card=card), card)
    return None


def _exact_guess(piles: Piles) -> Phrase | None:
    for attribute in Attribute:
        if _explains(attribute.of, piles):
            return _GUESSES[attribute]
    ranks = sorted(sorted(card.rank for card in pile) for pile in piles)
    if all(smaller[-1] < bigger[0] for smaller, bigger in pairwise(ranks)):
        return say("Owl thinks your rule is smaller and bigger numbers. Is it?")
    suits = [{card.suit for card in pile} for pile in piles]
    if len(piles) == 2 and suits[0].isdisjoint(suits[1]) and min(map(len, suits)) == 1:
        return say(
            "Owl thinks your rule is {suit} or not {suit}. Is it?",
            suit=Suit(min(suits, key=len).pop()),
        )
    if _explains(lambda card: card.suit in "DS", piles):
        # Translators: Spades and diamonds come to a point; hearts and clubs do not.
        return say("Owl thinks your rule is pointed tops and round tops. Is it?")
    if _explains(lambda card: card.rank % 2, piles):
        return say("Owl thinks your rule is odd and even. Is it?")
    return None


def _explains(group_of: Callable[[Card], object], piles: Piles) -> bool:
    """Is each pile all of one group, and no group split between piles?"""
    groups = [{group_of(card) for card in pile} for pile in piles]
    return all(len(found) == 1 for found in groups) and len(set().union(*groups)) == len(piles)
