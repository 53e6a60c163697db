"""The catalogue of words, in English and Spanish.

A key such as `table.your_turn` names the entry `your_turn` in words/table.toml. In an entry,
`{name}` is filled in, and `{count:card|cards}` chooses the singular or the plural.
"""

import re
import tomllib
from dataclasses import dataclass
from functools import cache
from pkgutil import get_data
from typing import NamedTuple

from fantan_edu.engine import Card
from fantan_edu.engine.rules import check_choice

LANGUAGES = ("en", "es")
PLACEHOLDER = re.compile(r"\{(\w+)(?::([^|}]*)\|([^}]*))?\}")
_OPENS = re.compile(r"(^|[.!?] )[¡¿]?$")


@dataclass(frozen=True)
class Phrase:
    """Something to say, kept apart from any language until it is shown."""

    key: str
    values: tuple[tuple[str, object], ...] = ()

    def __add__(self, following: "Phrase") -> "Phrase":
        return say("common.then", first=self, second=following)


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
    # get_data also reads from the zip that the site imports from.
    return tomllib.loads((get_data("fantan_edu.tutor", f"words/{name}.toml") or b"").decode())


class Voice(NamedTuple):
    """Turns phrases into text, naming cards as they look on the learner's own deck."""

    language: str = "en"
    faces: str = "learner"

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
            named = self.faces.startswith("standard") and value.number in (1, 11, 12, 13)
            return self._template(f"common.rank_{value.number}") if named else str(value.number)
        if isinstance(value, list | tuple):
            return ", ".join(self(each) for each in value)
        return str(value)

    def _template(self, key: str) -> str:
        name, _, entry = key.partition(".")
        return section(name)[entry][self.language]

    def _fill(self, phrase: Phrase) -> str:
        template, values = self._template(phrase.key), dict(phrase.values)
        if self.language == "es":
            template = re.sub(
                r"\b(a|de|A|De) (\{\w+\})", lambda m: self._joined(m, values), template
            )

        def filled(match: re.Match[str]) -> str:
            value = values[match[1]]
            if match[2] is not None:
                return match[2] if value == 1 else match[3]
            text = self(value)
            # A plain string may be somebody's name, which stays as it was typed.
            if isinstance(value, (list, tuple)) and _OPENS.search(template[: match.start()]):
                return text[:1].upper() + text[1:]
            return text

        return PLACEHOLDER.sub(filled, template)

    def _joined(self, match: re.Match[str], values: dict[str, object]) -> str:
        """Spanish joins `a el` into `al`, and `de el` into `del`."""
        value = values[match[2][1:-1]]
        if isinstance(value, Card) and (name := self(value)).startswith("el "):
            return f"{match[1]}l {name[3:]}"
        return match[0]


@cache
def _card_name(voice: Voice, card: Card) -> str:
    feminine = voice.faces.startswith("standard") and card.rank in (11, 12)
    key = "common.card_feminine" if feminine else "common.card"
    return voice(say(key, rank=Rank(card.rank), suit=Suit(card.suit)))
