"""Cards and hands, and how they are read and written."""

import re
import unicodedata
from collections.abc import Iterable
from operator import itemgetter
from typing import NamedTuple

from fantan_edu.engine.errors import unreadable

SUITS = "CDHS"
KING = 13
MAX_TEXT = 4000

_RANK_SYMBOLS = {1: "A", 11: "J", 12: "Q", 13: "K"}
_RANK_WORDS = "ace two three four five six seven eight nine ten jack queen king"
_SUIT_SPELLINGS = ("c ♣ ♧ club clubs", "d ♦ ♢ diamond diamonds", "h ♥ ♡ ❤ heart hearts",
                   "s ♠ ♤ spade spades")  # fmt: skip
_RANKS = {
    **{word: rank for rank, word in enumerate(_RANK_WORDS.split(), 1)},
    **{symbol.lower(): rank for rank, symbol in _RANK_SYMBOLS.items()},
    **{str(rank): rank for rank in range(1, KING + 1)},
    "one": 1,
    "t": 10,
}
_SUITS = {
    word: suit for suit, words in zip(SUITS, _SUIT_SPELLINGS, strict=True) for word in words.split()
}
_FILLERS = ("of", "the", "and")
_TOKEN = "|".join([r"\d+", *sorted([*_RANKS, *_SUITS, *_FILLERS], key=len, reverse=True), r"\S"])


class Card(NamedTuple):
    """A rank from 1 (ace) to 13 (king) and a suit letter. It also names a place on a fan."""

    rank: int
    suit: str

    @staticmethod
    def parse(text: "str | Card") -> "Card":
        """Read one card: `7H`, `h7`, `7♥` or `seven of hearts`."""
        found = cards(str(text))
        if len(found) != 1:
            raise unreadable(text)
        return found[0]

    def __repr__(self) -> str:
        return f"{_RANK_SYMBOLS.get(self.rank, self.rank)}{self.suit}"

    def _repr_html_(self) -> str:
        return Hand([self])._repr_html_()


class Hand(tuple[Card, ...]):
    """Some cards, in order."""

    __slots__ = ()

    def by_suit(self) -> "Hand":
        """The same cards, suit by suit, each suit counting up."""
        return Hand(sorted(self, key=suit_then_rank))

    def by_number(self) -> "Hand":
        """The same cards, counting up."""
        return Hand(sorted(self))

    def without(self, taken: Iterable[Card]) -> "Hand":
        """The hand less one copy of each card taken."""
        left = list(self)
        for card in taken:
            left.remove(card)
        return Hand(left)

    def __repr__(self) -> str:
        return " ".join(map(str, self)) or "no cards"

    def _repr_html_(self) -> str:
        from fantan_edu.art.spreads import hand_picture

        return hand_picture(self, repr(self))


# The key for the order in which moves and sorted hands print.
suit_then_rank = itemgetter(1, 0)


def tidy(text: str) -> str:
    """Lower-case text without the punctuation and invisible marks that typing adds."""
    if not isinstance(text, str) or len(text) > MAX_TEXT:
        raise unreadable(text)
    plain = unicodedata.normalize("NFKC", text).casefold()
    return re.sub("[,;.\"'‘’“”\u200b\ufe0e\ufe0f\ufeff]", " ", plain).strip()


def read_suit(text: str) -> str | None:
    """The letter of the suit that `text` names, if it names one."""
    return _SUITS.get(tidy(text))


def cards(text: str) -> Hand:
    """Read any number of cards.

    >>> cards("7h, queen of spades, D10")
    7H QS 10D
    """
    tokens = [token for token in re.findall(_TOKEN, tidy(text)) if token not in _FILLERS]
    if len(tokens) % 2:
        raise unreadable(text)
    found = []
    for first, second in zip(tokens[::2], tokens[1::2], strict=True):
        rank, suit = (first, second) if first in _RANKS else (second, first)
        if rank not in _RANKS or suit not in _SUITS:
            raise unreadable(text)
        found.append(Card(_RANKS[rank], _SUITS[suit]))
    return Hand(found)
