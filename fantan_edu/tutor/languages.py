"""The languages on offer: English, and one for each gettext catalogue in `fantan_edu/locale`."""

from functools import cache, lru_cache
from io import BytesIO
from typing import TYPE_CHECKING, Any

from fantan_edu.files import visible_files
from fantan_edu.shipped import PACKAGE

if TYPE_CHECKING:
    from gettext import NullTranslations

ENGLISH = "en"
LOCALE = PACKAGE / "locale"
# The site has compiled catalogues alone. An editor may leave one beside its source, which wins.
_FILES = {path.stem: path for kind in ("mo", "po") for path in visible_files(LOCALE, f"*.{kind}")}
LANGUAGES = (ENGLISH, *sorted(_FILES.keys() - {ENGLISH}))


def language_tag(language: str) -> str:
    """A language's code as HTML and speech write it.

    >>> language_tag("pt_BR")
    'pt-BR'
    """
    return language.replace("_", "-")


def language_folder(language: str) -> str:
    """The start of the path to a file in this language. English files have no folder."""
    return "" if language == ENGLISH else f"{language}/"


@lru_cache(maxsize=8192)
def translate(language: str, text: str, context: str = "", plural: str = "", count: Any = 1) -> str:
    """A message in this language, or in English if its catalogue lacks it.

    >>> translate("es", "{count} card", plural="{count} cards", count=2)
    '{count} cartas'
    """
    if language == ENGLISH or not text:
        return plural if plural and count != 1 else text
    catalogue = _catalogue(language)
    if plural and context:
        return catalogue.npgettext(context, text, plural, count)
    if plural:
        return catalogue.ngettext(text, plural, count)
    return catalogue.pgettext(context, text) if context else catalogue.gettext(text)


@cache
def _catalogue(language: str) -> "NullTranslations":
    # These are imported only now, because a page in English needs neither.
    from gettext import GNUTranslations

    path = _FILES[language]
    if path.suffix == ".mo":
        return GNUTranslations(BytesIO(path.read_bytes()))
    from fantan_edu.tutor.po_files import compiled_once

    return GNUTranslations(BytesIO(compiled_once(path)))
