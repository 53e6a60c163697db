"""Something that can be printed, and the choices that it is printed with."""

import re
from collections.abc import Callable
from contextlib import suppress
from typing import NamedTuple

from fantan_edu.engine.rules import MAX_SEED, check_number
from fantan_edu.printing.american import AmericanTranslator
from fantan_edu.printing.typeset import Sheet, typeset
from fantan_edu.tutor.languages import ENGLISH, LANGUAGES
from fantan_edu.tutor.phrases import Phrase, Translator, check_language

JOINER = "-"  # between the codes of several languages, where gettext's own codes have "_"
_EVERY_LANGUAGE = ("all", "both")


class Options(NamedTuple):
    """Choices for printing. `language` is for children's pages, and may join several codes.

    The teacher's pages stay in English.
    """

    paper: str = "a4"
    seed: int = 1
    language: str = ENGLISH

    @property
    def english(self) -> Translator:
        """For the teacher's pages. Letter paper has American words."""
        return AmericanTranslator() if self.paper == "letter" else Translator()

    @property
    def translators(self) -> list[Translator]:
        """One for each language that the children's pages come in."""
        codes = _codes(self.language)
        return [self.english if code == ENGLISH else Translator(code) for code in codes]

    @property
    def translator(self) -> Translator:
        """For a page that comes once, such as a key."""
        return self.translators[0]

    def checked(self) -> "Options":
        """With each language as its code. Raises ValueError if a choice is not on offer."""
        language = JOINER.join(_codes(self.language))
        return Options(self.paper, check_number("seed", self.seed, 0, MAX_SEED), language)


class Printable(NamedTuple):
    """One PDF on offer. `sheets` makes its pages. One that is not `translated` has one language.

    A long file for the photocopier is not `tagged` for screen readers, which saves a third of
    its size. Each plan in it has a tagged file of its own.
    """

    name: str
    label: Phrase | str
    sheets: Callable[[Options], list[Sheet]]
    translated: bool = True
    tagged: bool = True

    @property
    def title(self) -> str:
        """Its `label` in English. The label is a phrase if a child's page can list it."""
        return Translator()(self.label)

    def file_name(self, options: Options) -> str:
        """Such as `fan-mat.pdf` in English, and `fan-mat.fr.pdf` in French."""
        language = options.checked().language if self.translated else ENGLISH
        return f"{self.name}.pdf" if language == ENGLISH else f"{self.name}.{language}.pdf"

    def pdf(self, options: Options) -> bytes:
        options = options.checked()
        options = options if self.translated else options._replace(language=ENGLISH)
        title = options.translator(self.label)
        return typeset(title, self.sheets(options), options.paper, tagged=self.tagged)


def in_each_language(draw: Callable[[Translator], list[Sheet]]) -> Callable[[Options], list[Sheet]]:
    """What makes some children's pages in each language that was asked for."""
    return lambda options: [sheet for each in options.translators for sheet in draw(each)]


def _codes(typed: str) -> list[str]:
    """The languages that someone asked for, each once. Raises ValueError for an unknown one.

    >>> _codes("English, es")
    ['en', 'es']
    """
    if typed.strip().lower() in _EVERY_LANGUAGE:
        return list(LANGUAGES)
    with suppress(ValueError):  # a language's own name may have a hyphen or a comma
        return [check_language(typed)]
    return list(dict.fromkeys(map(check_language, re.split(f"[,+{JOINER}]", typed))))
