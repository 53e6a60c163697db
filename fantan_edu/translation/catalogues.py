"""Bringing a language's `.po` file up to date with the English, and finding what it lacks."""

import re
from io import BytesIO
from pathlib import Path

from babel import get_locale_identifier, parse_locale
from babel.messages import Catalog, Message
from babel.messages.pofile import write_po

from fantan_edu.files import write_atomically
from fantan_edu.translation import code, guide, lessons, markdown, periods
from fantan_edu.tutor.languages import ENGLISH, LOCALE
from fantan_edu.tutor.markdown_blocks import differences
from fantan_edu.tutor.phrases import CONTRACTIONS
from fantan_edu.tutor.placeholders import PLACEHOLDER
from fantan_edu.tutor.po_files import forms, is_translated, read_catalogue, wrong_placeholders

# Each has a function `messages`.
_SOURCES = (code, lessons, periods, guide)
_CONTRACTION = re.compile(r"\w+ +\w+ *= *\S.*|")


def template() -> Catalog:
    """Every message in English, with the files that use it and its notes for translators."""
    catalogue = Catalog(project="fantan-edu")
    for source in _SOURCES:
        for message in source.messages():
            _flag_placeholders(message)
            known = catalogue.get(message.id, message.context)
            if known and known.id != message.id:
                raise ValueError(f"One singular has two meanings: {known.id!r}, {message.id!r}.")
            catalogue[message.id] = message
    return catalogue


def path_for_code(language: str) -> Path:
    """Where the catalogue is, or would be, for a code such as "fr" or "pt-br"."""
    if not re.fullmatch(r"[A-Za-z]{2,3}([-_][A-Za-z0-9]{2,4})?", language.strip()):
        raise ValueError(f"{language!r} is not a language's code, such as fr or pt_BR.")
    code = get_locale_identifier(parse_locale(language.strip().replace("-", "_")))
    if code == ENGLISH:
        raise ValueError("English has no catalogue, because it is written in the code.")
    return LOCALE / f"{code}.po"


def updated(path: Path) -> Catalog:
    """A catalogue with today's messages. A translation whose English has changed is kept, as fuzzy
    or obsolete. A new catalogue gets its language's plural rule."""
    new = Catalog(path.stem, project="fantan-edu", header_comment="# Fan Tan", fuzzy=False)
    catalogue = read_catalogue(path) if path.exists() else new
    catalogue.update(template(), update_creation_date=False)
    for message in catalogue:
        _flag_placeholders(message)
        if message.pluralizable and not any(forms(message.string)):
            message.string = ("",) * catalogue.num_plurals
    return catalogue


def write_catalogue(catalogue: Catalog, path: Path) -> None:
    """Save it without line numbers, so that a change to the code alone does not change the file."""
    file = BytesIO()
    write_po(file, catalogue, width=100, include_lineno=False, include_previous=True)
    write_atomically(path, file.getvalue().rstrip() + b"\n")


def untranslated(catalogue: Catalog) -> list[Message]:
    """The messages that are shown in English: the empty ones, and those marked fuzzy."""
    return [message for message in catalogue if message.id and not is_translated(message)]


def mistakes(catalogue: Catalog) -> list[str]:
    """What is wrong with the messages that are translated."""
    for message in catalogue:
        _flag_placeholders(message)
    found = [f"{it.id!r}: {error}" for it, errors in catalogue.check() for error in errors]
    for message in catalogue:
        if message.id and is_translated(message) and (wrong := _lost_or_added(message)):
            names = ", ".join(wrong)
            found.append(f"{message.id!r}: {names} must be in both the English and yours.")
    joined = catalogue.get(CONTRACTIONS.text, CONTRACTIONS.context)
    for line in str(joined.string).splitlines() if joined else ():
        if line != CONTRACTIONS.text and not _CONTRACTION.fullmatch(line.strip()):
            found.append(
                f'{line!r}: write a contraction as two words and their result: "a el = al".'
            )
    return found


def _lost_or_added(message: Message) -> list[str]:
    wrong = [f"{{{name}}}" for name in sorted(wrong_placeholders(message))]
    if markdown.NOTE in message.auto_comments:
        wrong += differences(str(message.id), str(message.string))
    return wrong


def _flag_placeholders(message: Message) -> None:
    """Babel takes "5% of" for a format, each time it reads a message. Values are only in braces."""
    message.flags -= {"python-format", "python-brace-format"}
    if any(map(PLACEHOLDER.search, forms(message.id))):
        message.flags.add("python-brace-format")
