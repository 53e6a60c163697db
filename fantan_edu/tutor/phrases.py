"""Sentences that are written in English in the code, and shown in the reader's language.

The English is the gettext message, so it must be a plain string in a call of `say` or one of
its relatives. A comment just above the call that begins "Translators:" goes into the catalogues
with it. A `|` marks a pause at which two clips of speech are joined, and is never shown.
docs/translating.md describes the catalogues.
"""

import re
import unicodedata
from collections.abc import Iterable
from dataclasses import dataclass, replace
from functools import cache, reduce
from operator import add
from typing import NamedTuple

from fantan_edu.engine import Card
from fantan_edu.engine.cards import ACE, KING
from fantan_edu.tutor.languages import ENGLISH, LANGUAGES, SITE_NAMES, language_tag, translate
from fantan_edu.tutor.placeholders import PLACEHOLDER

PAUSE = "|"
_SHOWN_PAUSE = re.compile(r"\| ?")
_ARITHMETIC = re.compile(r"[\d\s.,/%+×÷=<>()−–-]*")
_SENTENCE_START = re.compile(r"(^|[.!?] )[^\w\s]?$")
_LAST_WORD = re.compile(r"\b\w+ $")


@dataclass(frozen=True)
class Phrase:
    """Something to say, kept apart from any language until it is shown.

    `text` is its English. `tall` is said in its place on a tall stage.
    """

    text: str
    values: tuple[tuple[str, object], ...] = ()
    plural: str = ""
    context: str = ""
    tall: "Phrase | None" = None

    def fill(self, **values: object) -> "Phrase":
        """The same words with these values, for a phrase that was chosen from several.

        >>> Translator()(say("Tap {card}.").fill(card=Card(7, "H")))
        'Tap the 7 of hearts.'
        """
        return replace(self, values=tuple((dict(self.values) | values).items()))

    def __add__(self, following: "Phrase") -> "Phrase":
        """One whole sentence after another. Parts of a sentence cannot be translated apart."""
        return _ONE_AFTER_ANOTHER.fill(first=self, second=following)

    def parts(self) -> list["Phrase"]:
        """The phrases that were added together to make this one; or this one alone."""
        if self.text != _ONE_AFTER_ANOTHER.text:
            return [self]
        return [part for _, it in self.values if isinstance(it, Phrase) for part in it.parts()]

    def ends_with(self, last: "Phrase") -> bool:
        """Is `last` the last thing that this phrase says?"""
        ending = last.parts()
        return self.parts()[-len(ending) :] == ending


class Typed(str):
    """Something that a person typed, such as a nickname. It is shown, and never spoken.

    `aloud` is said in its place, if the sentence needs something there.
    """

    aloud: Phrase | None

    def __new__(cls, text: str, aloud: Phrase | None = None) -> "Typed":
        typed = super().__new__(cls, text)
        typed.aloud = aloud
        return typed


class Suit(NamedTuple):
    """A suit to be named in a phrase: hearts, or circles on the deck of shapes."""

    letter: str


class Rank(NamedTuple):
    """A rank to be named in a phrase: queen on a standard deck, 12 on the others."""

    number: int


def say(text: str, /, **values: object) -> Phrase:
    """A phrase. Values may be numbers, text, cards, Suits, Ranks, phrases, or lists of them.

    >>> Translator("es")(say("{card} | goes here.", card=Card(7, "H")))
    'El 7 de corazones va aquí.'
    """
    return Phrase(text, tuple(values.items()))


def say_plural(singular: str, plural: str, /, **values: object) -> Phrase:
    """A phrase whose form is chosen by the value named `count`, as gettext's `ngettext` does.

    >>> Translator()(say_plural("{count} card", "{count} cards", count=2))
    '2 cards'
    """
    return Phrase(singular, tuple(values.items()), plural=plural)


def say_in_context(context: str, text: str, /, **values: object) -> Phrase:
    """A phrase whose English has another meaning elsewhere, as gettext's `pgettext` takes it."""
    return Phrase(text, tuple(values.items()), context=context)


def by_shape(wide: Phrase, tall: Phrase, /, **values: object) -> Phrase:
    """One phrase for a wide stage, and another for a tall one, where the fans run upwards.

    >>> Translator(tall=True)(by_shape(say("Fill the row."), say("Fill the column.")))
    'Fill the column.'
    """
    return replace(wide, tall=tall).fill(**values)


def in_turn(sentences: Iterable[Phrase]) -> Phrase:
    """One or more whole sentences, one after another."""
    return reduce(add, sentences)


# Translators: Two whole sentences, one after the other.
_ONE_AFTER_ANOTHER = say("{first} {second}")
# Translators: Leave this as "none" unless words join or change in front of a name that is filled
# in. Otherwise give one change on each line, such as "a el = al".
CONTRACTIONS = say_in_context("contractions", "none")

SUIT_NAMES = {"C": say("clubs"), "D": say("diamonds"), "H": say("hearts"), "S": say("spades")}
# Translators: The suits of the deck for the youngest children, which has plain shapes.
_SHAPES = {"C": say("triangles"), "D": say("squares"), "H": say("circles"), "S": say("stars")}
RANK_NAMES = {1: say("ace"), 11: say("jack"), 12: say("queen"), 13: say("king")}
# Translators: A card's name, as it stands in a sentence. {rank} is a number, such as 7.
_NUMBER_CARD = say("the {rank} of {suit}")
# Translators: A list of cards' names. Put your word for "and" before the last, if it needs one.
_CARDS = say_in_context("a list of cards", "{cards}, {last}")
_NAMED_CARDS = {
    1: say("the ace of {suit}"),
    11: say("the jack of {suit}"),
    12: say("the queen of {suit}"),
    13: say("the king of {suit}"),
}


class Translator(NamedTuple):
    """Turns phrases into text, naming cards as they look on the learner's own deck.

    Text that is to be said `aloud` keeps its pauses, and has nothing that anybody typed.
    """

    language: str = ENGLISH
    faces: str = "learner"
    tall: bool = False
    aces_high: bool = False
    aloud: bool = False

    def number(self, rank: int) -> int:
        """The number printed on a learner's card: 14 for an ace that is high."""
        return KING + 1 if self.aces_high and rank == ACE else rank

    def prose(self, english: str) -> str:
        """A paragraph of a notebook or of the guide. It has no values, so braces are kept."""
        return translate(self.language, english)

    def __call__(self, value: object) -> str:
        """The text for a phrase or for anything that a phrase may hold."""
        if isinstance(value, str):
            return self._said_for(value) if self.aloud else str(value)
        if isinstance(value, Phrase):
            return self._fill(value)
        if isinstance(value, Card):
            return _card_name(self, value)
        if isinstance(value, Suit):
            return self._fill((_SHAPES if self.faces == "shapes" else SUIT_NAMES)[value.letter])
        if isinstance(value, Rank):
            if self.faces.startswith("standard") and value.number in RANK_NAMES:
                return self._fill(RANK_NAMES[value.number])
            return str(self.number(value.number))
        if isinstance(value, list | tuple):
            if len(value) > 1 and all(isinstance(each, Card) for each in value):
                others = Phrase(", ".join(self(each) for each in value[:-1]))
                return self._fill(_CARDS.fill(cards=others, last=value[-1]))
            return (f", {PAUSE} " if self.aloud else ", ").join(self(each) for each in value)
        return str(value)

    def _said_for(self, text: str) -> str:
        """Any plain string with words in it could be somebody's name, so none is said."""
        if isinstance(text, Typed):
            return self(text.aloud) if text.aloud else ""
        return text if _ARITHMETIC.fullmatch(text) else ""

    def _fill(self, phrase: Phrase) -> str:
        values = dict(phrase.values)
        words = phrase.tall if self.tall and phrase.tall else phrase
        count = values["count"] if words.plural else None
        template = translate(self.language, words.text, words.context, words.plural, count)
        if PAUSE in template and not self.aloud:
            template = without_pauses(template)
        text, *rest = PLACEHOLDER.split(template)
        for name, following in zip(rest[::2], rest[1::2], strict=True):
            value = values[name]
            filled = self(value)
            if isinstance(value, list | tuple) and _SENTENCE_START.search(text):
                filled = filled[:1].upper() + filled[1:]
            # A plain string may be somebody's name, which stays as it was typed.
            text = text + filled if isinstance(value, str) else _joined(self.language, text, filled)
            text += following
        return text


def without_pauses(message: str) -> str:
    """A message as it is shown, with no `|` marks."""
    return _SHOWN_PAUSE.sub("", message)


def _joined(language: str, before: str, name: str) -> str:
    """Some words and the name that follows them, with any contraction of the catalogue's."""
    contractions = _contractions(language)
    last = _LAST_WORD.search(before) if contractions else None
    first_word, space, rest = name.partition(" ")
    if not last or not (joined := contractions.get(last[0].lower() + first_word)):
        return before + name
    if last[0][0].isupper():
        joined = joined[:1].upper() + joined[1:]
    return before[: last.start()] + joined + space + rest


@cache
def _contractions(language: str) -> dict[str, str]:
    lines = translate(language, CONTRACTIONS.text, CONTRACTIONS.context).lower().splitlines()
    pairs = (line.partition("=") for line in lines)
    return {" ".join(words.split()): joined.strip() for words, _, joined in pairs if joined}


@cache
def _card_name(translator: Translator, card: Card) -> str:
    named = _NAMED_CARDS if translator.faces.startswith("standard") else {}
    words = named.get(card.rank, _NUMBER_CARD)
    return translator(words.fill(rank=Rank(card.rank), suit=Suit(card.suit)))


def language_name(language: str) -> str:
    """What a language calls itself, such as "Español"."""
    if language in SITE_NAMES:
        return SITE_NAMES[language][0]
    # Translators: The name of your language, in your language. It labels the language's button.
    return _name_or_code(language, say_in_context("this language, in itself", "English"))


def english_name(language: str) -> str:
    """What the teacher's pages call a language, such as "Spanish"."""
    if language in SITE_NAMES:
        return SITE_NAMES[language][1]
    # Translators: The name of your language in English, such as "French".
    return _name_or_code(language, say_in_context("this language, in English", "English"))


def _name_or_code(language: str, name: Phrase) -> str:
    """A language that has not named itself yet goes by its code."""
    translated = Translator(language)(name)
    return translated if language == ENGLISH or translated != name.text else language


def check_language(language: str | None) -> str:
    """The code for a language as someone typed it; empty if they left the choice open.

    >>> check_language(" espanol "), check_language("Spanish"), check_language("ES")
    ('es', 'es', 'es')
    """
    if language is None:
        return ""
    typed = _without_accents(str(language))
    for names in (str, language_tag, english_name, language_name):
        for code in LANGUAGES:
            if _without_accents(names(code)) == typed:
                return code
    raise ValueError(f"language must be one of {', '.join(LANGUAGES)}, not {language!r}.")


def _without_accents(name: str) -> str:
    letters = unicodedata.normalize("NFKD", name.strip().casefold())
    return "".join(letter for letter in letters if not unicodedata.combining(letter))
