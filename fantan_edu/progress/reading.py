"""Gathering attempts from files, whatever state they arrive in. Nothing here changes a file."""

import json
from collections.abc import Iterable, Iterator
from functools import lru_cache
from operator import itemgetter
from pathlib import Path

from fantan_edu.files import FormatError, NewerFormatError, decode, read_limited
from fantan_edu.progress.attempts import FORMAT, VERSION, Attempt, clean_name

MAX_FILE_BYTES = 50_000_000
_SNIFF_BYTES = 65_536
_FIELDS = itemgetter(*Attempt._fields)
_TYPES = tuple(Attempt.__annotations__.values())
_clean_name = lru_cache(maxsize=4096)(clean_name)


def parse_line(line: str) -> Attempt | None:
    """The attempt on a line, or None if the line is damaged."""
    try:
        record = json.loads(line.lstrip("\ufeff"))
        newer = record["format"] == FORMAT and record["version"] > VERSION
        if not newer:
            values = _FIELDS(record)
            if record["format"] != FORMAT or tuple(map(type, values)) != _TYPES:
                return None
            name = _clean_name(record["learner"])
            return Attempt._make((*values[:3], name, *values[4:])) if name else None
    except (ValueError, LookupError, TypeError, RecursionError):
        return None
    raise NewerFormatError("it is from a newer version of Fan Tan")


class Collection:
    """Attempts from any number of files, each counted once, and notes for the adult."""

    def __init__(self) -> None:
        self._attempts: dict[tuple[str, int], Attempt] = {}
        self.unread: list[str] = []  # what is damaged, too large or too new
        self._strays: list[str] = []
        self._repeats = 0
        self.files: list[Path] = []  # those that were understood

    @property
    def attempts(self) -> list[Attempt]:
        return list(self._attempts.values())

    @property
    def notes(self) -> list[str]:
        """What was skipped, and why."""
        notes = list(self.unread)
        if self._repeats:
            notes.append(
                f"{self._repeats} attempts were handed in more than once; each counts once."
            )
        if strays := self._strays:
            more = f" and {len(strays) - 5} more" if len(strays) > 5 else ""
            notes.append(f"Not progress files, so ignored: {', '.join(strays[:5])}{more}.")
        return notes

    def add_text(self, name: str, text: str) -> bool:
        """Take in one file's lines, and say whether it was a progress file that could be read."""
        if FORMAT not in text[:_SNIFF_BYTES]:
            self._note_other(name, text)
            return False
        try:
            parsed = [parse_line(line) for line in text.splitlines() if line.strip()]
        except NewerFormatError as error:
            self.unread.append(f"{name} was left untouched: {error}. Update Fan Tan to read it.")
            return False
        found = [attempt for attempt in parsed if attempt]
        before = len(self._attempts)
        self._attempts.update({attempt[:2]: attempt for attempt in found})
        self._repeats += before + len(found) - len(self._attempts)
        if damaged := len(parsed) - len(found):
            self.unread.append(f"{name}: {damaged} damaged line(s) skipped; the rest was read.")
        return True

    def add_file(self, path: Path) -> None:
        """Take in a file. A stray one is not read past its beginning."""
        try:
            with path.open("rb") as file:
                text = decode(beginning := file.read(_SNIFF_BYTES))
            if FORMAT in text and len(beginning) == _SNIFF_BYTES:
                text = decode(read_limited(path, MAX_FILE_BYTES, "progress file"))
        except (OSError, FormatError) as error:
            self.unread.append(f"{path.name} was not read: {getattr(error, 'strerror', error)}")
            return
        if self.add_text(path.name, text):
            self.files.append(path)

    def _note_other(self, name: str, text: str) -> None:
        if not text.startswith('{"format": "fantan-'):  # settings and saved games are expected
            self._strays.append(name)


def gather(places: Iterable[Path]) -> Collection:
    """Everything in these files and folders, and in the folders within them."""
    collection = Collection()
    for path in dict.fromkeys(file.resolve() for place in places for file in _files(place)):
        collection.add_file(path)
    return collection


def _files(place: Path) -> Iterator[Path]:
    if place.is_file():
        yield place
    for path in sorted(place.rglob("*")) if place.is_dir() else ():
        hidden = any(part.startswith(".") for part in path.relative_to(place).parts)
        if path.is_file() and not hidden:
            yield path
