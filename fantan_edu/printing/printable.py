"""Something that can be printed, and the choices that it is printed with."""

from collections.abc import Callable
from typing import NamedTuple

from fantan_edu.engine.rules import MAX_SEED, check_choice, check_number
from fantan_edu.printing.american import AmericanTranslator
from fantan_edu.printing.typeset import Sheet, typeset
from fantan_edu.tutor.languages import LANGUAGES
from fantan_edu.tutor.phrases import Translator, check_language

BOTH = "both"


class Options(NamedTuple):
    """Choices for printing. `language` is for children's pages, and may be `BOTH`.

    The teacher's pages stay in English.
    """

    paper: str = "a4"
    seed: int = 1
    language: str = "en"

    @property
    def english(self) -> Translator:
        """For the teacher's pages. Letter paper has American words."""
        return AmericanTranslator() if self.paper == "letter" else Translator()

    @property
    def translators(self) -> list[Translator]:
        """One for each language that the children's pages come in."""
        codes = LANGUAGES if self.language == BOTH else [self.language]
        return [self.english if code == "en" else Translator(code) for code in codes]

    @property
    def translator(self) -> Translator:
        """For a page that comes once, such as a key."""
        return self.translators[0]

    def checked(self) -> "Options":
        """With the language as its code. Raises ValueError if a choice is not on offer."""
        try:
            language = check_language(self.language)
        except ValueError:
            language = check_choice("language", self.language.strip().lower(), (*LANGUAGES, BOTH))
        return Options(self.paper, check_number("seed", self.seed, 0, MAX_SEED), language)


class Printable(NamedTuple):
    """One PDF on offer. `sheets` makes its pages. One that is not `translated` has one language.

    A long file for the photocopier is not `tagged` for screen readers, which saves a third of
    its size. Each plan in it has a tagged file of its own.
    """

    name: str
    title: str
    sheets: Callable[[Options], list[Sheet]]
    translated: bool = True
    tagged: bool = True

    def pdf(self, options: Options) -> bytes:
        return typeset(
            self.title, self.sheets(options.checked()), options.paper, tagged=self.tagged
        )


def in_each_language(draw: Callable[[Translator], list[Sheet]]) -> Callable[[Options], list[Sheet]]:
    """What makes some children's pages in each language that was asked for."""
    return lambda options: [sheet for each in options.translators for sheet in draw(each)]
