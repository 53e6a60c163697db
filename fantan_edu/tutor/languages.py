"""The languages on offer: English, and one for each gettext catalogue in `fantan_edu/locale`."""

import json
import sys
from functools import cache, lru_cache
from io import BytesIO
from pathlib import Path
from typing import TYPE_CHECKING, Any

from fantan_edu.files import FormatError, visible_files
from fantan_edu.shipped import PACKAGE

if TYPE_CHECKING:
    from gettext import NullTranslations

ENGLISH = "en"
LOCALE = PACKAGE / "locale"
_FILES = {path.stem: path for path in visible_files(LOCALE, "*.po")}
# The site has this file in their place, with each language's own name and its English name.
NAMES_FILE = LOCALE / "names.json"
SITE_NAMES: dict[str, list[str]] = (
    json.loads(NAMES_FILE.read_bytes()) if NAMES_FILE.exists() else {}
)
LANGUAGES = (ENGLISH, *sorted({*_FILES, *SITE_NAMES} - {ENGLISH}))
# The compiled catalogues that the site has fetched. One that could not be had is empty.
FETCHED: dict[str, bytes] = {}


class CatalogueNeeded(BaseException):
    """The site has to fetch this language and then ask again.

    It is no `Exception`, so that a table does not take it for a fault in its activity.
    """


def catalogue_path(language: str) -> Path:
    """A language's `.po` file."""
    return _FILES[language]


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
    from gettext import GNUTranslations, NullTranslations

    if language not in SITE_NAMES:
        from fantan_edu.tutor.po_files import compiled_once

        try:
            return GNUTranslations(BytesIO(compiled_once(catalogue_path(language))))
        except FormatError as error:
            print(f"{error} Its language is shown in English.", file=sys.stderr)
            return NullTranslations()
    if language not in FETCHED:
        raise CatalogueNeeded(language)
    return GNUTranslations(BytesIO(FETCHED[language])) if FETCHED[language] else NullTranslations()
