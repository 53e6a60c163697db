"""The catalogue of words, in English and Spanish.

A key such as `table.your_turn` names the entry `your_turn` in table.toml. Shared words are in
words/, and a lesson's own are in its folder. In an entry, `{name}` is filled in, and
`{count:card|cards}` chooses the singular or the plural. `[row|column]` chooses by the
shape of the stage: wide, or tall, where the fans run upwards.
"""

import re
import tomllib
from dataclasses import dataclass
from functools import cache
from typing import NamedTuple

from fantan_edu.engine import Card
from fantan_edu.engine.cards import ACE, KING
from fantan_edu.engine.rules import check_choice
from fantan_edu.files import visible_files
from fantan_edu.shipped import PACKAGE

LANGUAGES = ("en", "es")
SECTIONS = {
    path.stem: path
    for folder in ("tutor/words", "course/*", "units/checks")
    for path in visible_files(PACKAGE, f"{folder}/*.toml")
}
PLACEHOLDER = re.compile(r"\{(\w+)(?::([^|}]*)\|([^}]*))?\}")
_BY_SHAPE = re.compile(r"\[([^|\]]*)\|([^|\]]*)\]")
_SENTENCE_START = re.compile(r"(^|[.!?] )[¡¿]?$")


@dataclass(frozen=True)
class Phrase:
    """Something to say, kept apart from any language until it is shown."""

    key: str
    values: tuple[tuple[str, object], ...] = ()

    def __add__(self, following: "Phrase") -> "Phrase":
        return say("common.then", first=self, second=following)

    def ends_with(self, last: "Phrase") -> bool:
        """Is `last` the last thing that this phrase says?"""
        second = dict(self.values).get("second") if self.key == "common.then" else None
        return self == last or (isinstance(second, Phrase) and second.ends_with(last))


class Suit(NamedTuple):
    """A suit to be named in a phrase: hearts, or circles on the deck of shapes."""

    letter: str


class Rank(NamedTuple):
    """A rank to be named in a phrase: queen on a standard deck, 12 on the others."""

    number: int


def say(key: str, /, **values: object) -> Phrase:
    """A phrase. Values may be numbers, text, cards, Suits, Ranks, phrases, or lists of them."""
    return Phrase(key, tuple(values.items()))


def check_language(language: str | None) -> str:
    """The code for a language as someone typed it; empty if they left the choice open."""
    names = {"english": "en", "spanish": "es", "español": "es", "espanol": "es"}
    code = names.get(str(language).strip().lower(), language)
    return "" if language is None else check_choice("language", code, LANGUAGES)


@cache
def section(name: str) -> dict[str, dict[str, str]]:
    """One file of the catalogue."""
    return tomllib.loads(SECTIONS[name].read_text(encoding="utf-8"))


class Translator(NamedTuple):
    """Turns phrases into text, naming cards as they look on the learner's own deck."""

    language: str = "en"
    faces: str = "learner"
    tall: bool = False
    aces_high: bool = False

    def number(self, rank: int) -> int:
        """The number printed on a learner's card: 14 for an ace that is high."""
        return KING + 1 if self.aces_high and rank == ACE else rank

    def __call__(self, value: object) -> str:
        """The text for a phrase or for anything that a phrase may hold."""
        if type(value) is str:
            return value
        if isinstance(value, Phrase):
            return self._fill(value)
        if isinstance(value, Card):
            return _card_name(self, value)
        if isinstance(value, Suit):
            kind = "shape" if self.faces == "shapes" else "suit"
            return self._template(f"common.{kind}_{value.letter}")
        if isinstance(value, Rank):
            if self.faces.startswith("standard") and value.number in (1, 11, 12, 13):
                return self._template(f"common.rank_{value.number}")
            return str(self.number(value.number))
        if isinstance(value, list | tuple):
            return ", ".join(self(each) for each in value)
        return str(value)

    def _template(self, key: str) -> str:
        return _template(key, self.language, self.tall)

    def _fill(self, phrase: Phrase) -> str:
        template, values = self._template(phrase.key), dict(phrase.values)
        if "{" not in template:
            return template
        if self.language == "es":
            template = re.sub(
                r"\b(a|de|A|De) (\{\w+\})", lambda m: self._contracted(m, values), template
            )

        def filled(match: re.Match[str]) -> str:
            value = values[match[1]]
            if match[2] is not None:
                return match[2] if value == 1 else match[3]
            text = self(value)
            # A plain string may be somebody's name, which stays as it was typed.
            if isinstance(value, (list, tuple)) and _SENTENCE_START.search(
                template[: match.start()]
            ):
                return text[:1].upper() + text[1:]
            return text

        return PLACEHOLDER.sub(filled, template)

    def _contracted(self, match: re.Match[str], values: dict[str, object]) -> str:
        """Spanish joins `a el` into `al`, and `de el` into `del`."""
        value = values[match[2][1:-1]]
        if isinstance(value, Card) and (name := self(value)).startswith("el "):
            return f"{match[1]}l {name[3:]}"
        return match[0]


@cache
def _template(key: str, language: str, tall: bool) -> str:
    name, _, entry = key.partition(".")
    return _BY_SHAPE.sub(r"\2" if tall else r"\1", section(name)[entry][language])


@cache
def _card_name(translator: Translator, card: Card) -> str:
    feminine = translator.faces.startswith("standard") and card.rank in (11, 12)
    key = "common.card_feminine" if feminine else "common.card"
    return translator(say(key, rank=Rank(card.rank), suit=Suit(card.suit)))
