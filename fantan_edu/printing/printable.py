"""Something that can be printed, and the choices that it is printed with."""

from collections.abc import Callable
from typing import NamedTuple

from fantan_edu.engine.rules import MAX_SEED, check_number
from fantan_edu.printing.typeset import Sheet, typeset
from fantan_edu.tutor.phrases import Translator, check_language


class Options(NamedTuple):
    """Choices for printing. `language` is for children's pages; the teacher's stay in English."""

    paper: str = "a4"
    seed: int = 1
    language: str = "en"

    @property
    def translator(self) -> Translator:
        return Translator(self.language)


class Printable(NamedTuple):
    """One PDF on offer. `sheets` makes its pages."""

    name: str
    title: str
    sheets: Callable[[Options], list[Sheet]]

    def pdf(self, options: Options) -> bytes:
        seed = check_number("seed", options.seed, 0, MAX_SEED)
        checked = Options(options.paper, seed, check_language(options.language))
        return typeset(self.title, self.sheets(checked), options.paper)
