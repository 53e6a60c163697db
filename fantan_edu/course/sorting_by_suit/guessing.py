"""How Owl guesses the rule behind a learner's piles."""

from collections.abc import Callable, Sequence
from itertools import pairwise
from typing import NamedTuple

from fantan_edu.course.sorting_by_suit.groups import Attribute
from fantan_edu.engine import Card
from fantan_edu.tutor.phrases import Phrase, Suit, say

Piles = Sequence[Sequence[Card]]
_RULES = {
    Attribute.COLOUR: say("colour"),
    Attribute.SUIT: say("shape"),
    Attribute.NUMBER: say("number"),
}


class Guess(NamedTuple):
    """A rule that explains the piles, apart from the card `odd_one` if there is one."""

    rule: Phrase
    odd_one: Card | None = None


def guess_rule(piles: Piles) -> Guess | None:
    """The plainest rule that Owl knows for two or more piles, or else one that nearly fits."""
    piles = [pile for pile in piles if pile]
    if len(piles) < 2:
        return None
    if rule := _exact_rule(piles):
        return Guess(rule)
    for card in (card for pile in piles if len(pile) > 1 for card in pile):
        rest = [[other for other in pile if other != card] for pile in piles]
        for attribute in Attribute:
            if _explains(attribute.of, rest):
                return Guess(_RULES[attribute], card)
    return None


def _exact_rule(piles: Piles) -> Phrase | None:
    for attribute in Attribute:
        if _explains(attribute.of, piles):
            return _RULES[attribute]
    ranks = sorted(sorted(card.rank for card in pile) for pile in piles)
    if all(smaller[-1] < bigger[0] for smaller, bigger in pairwise(ranks)):
        return say("smaller and bigger numbers")
    suits = [{card.suit for card in pile} for pile in piles]
    if len(piles) == 2 and suits[0].isdisjoint(suits[1]) and min(map(len, suits)) == 1:
        return say("{suit} or not {suit}", suit=Suit(min(suits, key=len).pop()))
    if _explains(lambda card: card.suit in "DS", piles):
        return say("pointed tops and round tops")
    if _explains(lambda card: card.rank % 2, piles):
        return say("odd and even")
    return None


def _explains(group_of: Callable[[Card], object], piles: Piles) -> bool:
    """Is each pile all of one group, and no group split between piles?"""
    groups = [{group_of(card) for card in pile} for pile in piles]
    return all(len(found) == 1 for found in groups) and len(set().union(*groups)) == len(piles)
