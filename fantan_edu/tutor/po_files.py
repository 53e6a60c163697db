"""Reading, checking and compiling a `.po` file, with Babel. The site does this when it is built."""

import hashlib
import os
import re
from contextlib import suppress
from gettext import c2py
from io import BytesIO
from pathlib import Path
from typing import TYPE_CHECKING

from platformdirs import user_cache_path

from fantan_edu.files import FormatError, write_atomically
from fantan_edu.tutor.placeholders import PLACEHOLDER

if TYPE_CHECKING:
    from babel.messages import Catalog, Message

# Babel would drop the last letter of a line that lacks its closing quotation mark.
_LINE = re.compile(r'(#.*|(msg\w+(\[\d\])?\s+)?"(\\.|[^"\\])*"|)')


def read_catalogue(path: Path) -> "Catalog":
    """The messages in a `.po` file. Raises FormatError if it cannot be read."""
    from babel.messages.pofile import PoFileError, read_po

    try:
        lines = path.read_text(encoding="utf-8-sig").split("\n")
        for number, line in enumerate(lines, 1):
            if not _LINE.fullmatch(line.strip()):
                raise ValueError(f"line {number} has a quotation mark too few or too many.")
        catalogue = read_po(lines, abort_invalid=True)
        _check_plural_rule(catalogue)
    except UnicodeDecodeError:
        raise FormatError(f"{path} cannot be read: it has to be saved as UTF-8.") from None
    except (PoFileError, ValueError) as error:
        raise FormatError(f"{path} cannot be read: {error}") from None
    return catalogue


def _check_plural_rule(catalogue: "Catalog") -> None:
    with suppress(ValueError):
        if max(map(c2py(catalogue.plural_expr), range(200))) < catalogue.num_plurals:
            return
    raise ValueError(f"its rule for plurals is faulty: {catalogue.plural_forms}")


def forms(text: str | list[str] | tuple[str, ...] | None) -> list[str]:
    """A message's English or its translation as a list, with one text for each plural form."""
    return [text or ""] if text is None or isinstance(text, str) else list(text)


def is_translated(message: "Message") -> bool:
    """Has it every form, and no mark that says its English has changed?"""
    return all(forms(message.string)) and not message.fuzzy


def wrong_placeholders(message: "Message") -> set[str]:
    """The names in braces that its translation has added or lost. A form may leave out `count`."""
    english = {name for form in forms(message.id) for name in PLACEHOLDER.findall(form)}
    wrong: set[str] = set()
    for form in forms(message.string):
        wrong |= english.symmetric_difference(PLACEHOLDER.findall(form))
    return wrong - {"count"} if message.pluralizable else wrong


def compiled(catalogue: "Catalog") -> bytes:
    """A `.mo` file of the messages that can be shown. The others stay in English."""
    from babel.messages.mofile import write_mo

    for message in list(catalogue):
        if message.id and (not is_translated(message) or wrong_placeholders(message)):
            catalogue.delete(forms(message.id)[0], message.context)
    file = BytesIO()
    write_mo(file, catalogue)
    return file.getvalue()


def compiled_once(path: Path) -> bytes:
    """A `.po` file compiled. That takes about a second, so it is kept in the user's cache."""
    digest = hashlib.sha256(path.read_bytes()).hexdigest()[:16]
    cache = os.environ.get("FANTAN_CACHE") or user_cache_path("fantan-edu", appauthor=False)
    kept = Path(cache) / "locale" / f"{path.stem}-{digest}.mo"
    with suppress(OSError):
        return kept.read_bytes()
    content = compiled(read_catalogue(path))
    with suppress(OSError):
        kept.parent.mkdir(parents=True, exist_ok=True)
        write_atomically(kept, content)
    return content
