"""Cards and hands, and how they are read and written."""

import re
import unicodedata
from collections.abc import Callable, Iterable, Iterator
from html import escape
from operator import attrgetter
from typing import NamedTuple, SupportsIndex

from fantan_edu.engine.errors import unreadable

SUITS = "CDHS"
ACE, KING = 1, 13
MAX_TEXT = 4000

_RANK_SYMBOLS = {1: "A", 11: "J", 12: "Q", 13: "K"}
_RANK_WORDS = "ace two three four five six seven eight nine ten jack queen king"
_SUIT_SPELLINGS = {
    "C": "c ♣ ♧ club clubs",
    "D": "d ♦ ♢ diamond diamonds",
    "H": "h ♥ ♡ ❤ heart hearts",
    "S": "s ♠ ♤ spade spades",
}
_RANKS = {
    **{word: rank for rank, word in enumerate(_RANK_WORDS.split(), 1)},
    **{symbol.lower(): rank for rank, symbol in _RANK_SYMBOLS.items()},
    **{str(rank): rank for rank in range(1, KING + 1)},
    "one": 1,
    "t": 10,
}
_SUITS = {word: suit for suit, words in _SUIT_SPELLINGS.items() for word in words.split()}
_FILLERS = ("of", "the", "and")
_TOKEN = "|".join([r"\d+", *sorted([*_RANKS, *_SUITS, *_FILLERS], key=len, reverse=True), r"\S"])
# These give English readings of text in other languages. The engine lies beneath the catalogues,
# so the package adds its reader here as it loads.
TRANSLATORS: list[Callable[[str], Iterable[str]]] = []


class Card(NamedTuple):
    """A playing card. The engine also uses one to name the place where that card belongs.

    It is a plain pair, which checks nothing. Use `parse` or `cards` for what a person has typed.

    Args:
        rank: From 1 for an ace to 13 for a king.
        suit: "C", "D", "H" or "S".

    Example:
        >>> from fantan_edu import Card
        >>> Card(12, "S"), Card.parse("queen of spades").rank
        (QS, 12)
    """

    rank: int
    suit: str

    @staticmethod
    def parse(text: "str | Card") -> "Card":
        """Read one card from text.

        Args:
            text: Such as "7H", "h7", "7♥", "seven of hearts" or "7 de corazones".

        Raises:
            IllegalMove: The text does not name exactly one card.
        """
        found = cards(str(text))
        if len(found) != 1:
            raise unreadable(text)
        return found[0]

    def __repr__(self) -> str:
        return f"{_RANK_SYMBOLS.get(self.rank, self.rank)}{self.suit}"

    def _repr_html_(self) -> str:
        return Hand([self])._repr_html_()


class Hand(tuple[Card, ...]):
    """A tuple of cards, in which a card can be looked for by its name.

    It comes from `cards`, or from a game. Looking for text that names no card raises
    `IllegalMove`.

    Example:
        >>> from fantan_edu import cards
        >>> "7H" in cards("7H 8H"), cards("7H 8H").index("eight of hearts")
        (True, 1)
    """

    __slots__ = ()

    def __contains__(self, card: object) -> bool:
        return super().__contains__(_named(card))

    def count(self, card: object) -> int:
        """How many copies of a card there are."""
        return super().count(_named(card))

    def index(self, card: object, *bounds: SupportsIndex) -> int:
        """Where a card first comes, counting from 0."""
        if card not in self:
            raise ValueError(f"{card} is not among these cards: {self}.")
        return super().index(_named(card), *bounds)

    def by_suit(self) -> "Hand":
        """Return the same cards, sorted by suit and then by rank."""
        return Hand(sorted(self, key=suit_then_rank))

    def by_number(self) -> "Hand":
        """Return the same cards, sorted by rank and then by suit."""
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

        for rank, suit in self:
            if rank not in range(ACE, KING + 1) or suit not in tuple(SUITS):
                said = f"There is no card with the rank {rank!r} and the suit {suit!r}."
                return escape(f"{said} The seven of hearts is Card(7, 'H').")
        return hand_picture(self, repr(self))


# The key for the order in which moves and sorted hands print.
suit_then_rank = attrgetter("suit", "rank")


def _named(card: object) -> object:
    """The card that some text names, which must not be mistyped. Anything else stays as it is."""
    return Card.parse(card) if isinstance(card, str) and card not in ("pass", "draw") else card


def tidy(text: str) -> str:
    """Lower-case text without the punctuation and invisible marks that typing adds."""
    if not isinstance(text, str) or len(text) > MAX_TEXT:
        raise unreadable(text)
    plain = unicodedata.normalize("NFKC", text).casefold()
    return re.sub("[,;.\"'‘’“”\u200b\ufe0e\ufe0f\ufeff]", " ", plain).strip()


def read_suit(text: str) -> str | None:
    """The letter of the suit that `text` names, if it names one."""
    return next((_SUITS[word] for word in _readings(text) if word in _SUITS), None)


def cards(text: str) -> Hand:
    """Read any number of cards from text, and return them as a `Hand`.

    Args:
        text: Cards in any form that `Card.parse` reads, with spaces or commas between them.

    Raises:
        IllegalMove: Some of the text names no card. The message quotes that part.

    Example:
        >>> from fantan_edu import cards
        >>> cards("7h, queen of spades, D10")
        7H QS 10D
    """
    found = _read(text)
    if found is None:
        raise unreadable(_first_mistake(text))
    return found


def _readings(text: str) -> Iterator[str]:
    """The text as it stands, and then its translations, which are made only if they are needed."""
    yield (plain := tidy(text))
    for translate in TRANSLATORS if plain else ():
        yield from map(str.strip, translate(plain))


def _read(text: str) -> Hand | None:
    hands = map(_read_english, _readings(text))
    return next((hand for hand in hands if hand is not None), None)


def _read_english(plain: str) -> Hand | None:
    tokens = [token for token in re.findall(_TOKEN, plain) if token not in _FILLERS]
    if len(tokens) % 2:
        return None
    found = []
    for first, second in zip(tokens[::2], tokens[1::2], strict=True):
        rank, suit = (first, second) if first in _RANKS else (second, first)
        if rank not in _RANKS or suit not in _SUITS:
            return None
        found.append(Card(_RANKS[rank], _SUITS[suit]))
    return Hand(found)


def _first_mistake(text: str) -> str:
    """The first words that name no card. A card's name is one, two or three words."""
    words = re.findall(r"[^\s,;]+", text)
    wrong: list[str] = []
    while words:
        size = next((size for size in (3, 2, 1) if _read(" ".join(words[:size]))), 0)
        if not size:
            wrong.append(words[0])
        elif _read(" ".join(wrong)) is None:
            break
        else:
            wrong = []
        del words[: size or 1]
    return " ".join(wrong) or text
