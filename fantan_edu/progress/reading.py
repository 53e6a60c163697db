"""Attempts from the text of progress files, whatever state it arrives in."""

import json
import re
from functools import lru_cache
from itertools import pairwise
from operator import itemgetter

from fantan_edu.files import NewerFormatError
from fantan_edu.progress.attempts import FORMAT, VERSION, Attempt, clean_name
from fantan_edu.progress.store import Store

RECORD_START = re.compile(rf'\{{\s*"format":\s*"{FORMAT}"')
_MOST_CHOICES = 1_000_000
_FIELDS = itemgetter(*Attempt._fields)
_TYPES = tuple(Attempt.__annotations__.values())
_clean_name = lru_cache(maxsize=4096)(clean_name)


def parse_line(line: str) -> Attempt | None:
    """The attempt on a line, or None if the line is damaged."""
    try:
        record = json.loads(line.lstrip("\ufeff"))
        if record["format"] != FORMAT:
            return None
        if record["version"] <= VERSION:
            if record["version"] == 1:
                record = {**Attempt._field_defaults, **record, "step_helped": record["helped"]}
            record["learner"] = _clean_name(record["learner"])
            values = _FIELDS(record)
            whole = record["learner"] and tuple(map(type, values)) == _TYPES
            sane = whole and 0 <= record["right_choices"] <= _MOST_CHOICES
            return Attempt._make(values) if sane else None
    except (ValueError, LookupError, TypeError, RecursionError):
        return None
    raise NewerFormatError("it is from a newer version of Fan Tan")


def pieces(line: str) -> list[str]:
    """A line cut before each record on it: joining files puts one straight after a cut-off one."""
    cuts = sorted({0, len(line), *(found.start() for found in RECORD_START.finditer(line))})
    return [line[start:end] for start, end in pairwise(cuts)]


class Collection:
    """Attempts from any number of files, each counted once, and notes for the adult."""

    def __init__(self) -> None:
        self._attempts: dict[tuple[str, int], Attempt] = {}
        self._repeats = 0
        self.files = 0  # those that were understood
        self.unread: list[str] = []  # what is damaged, too large or too new
        self.strays: list[str] = []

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
        if strays := self.strays:
            more = f" and {len(strays) - 5} more" if len(strays) > 5 else ""
            notes.append(f"Not progress files, so ignored: {', '.join(strays[:5])}{more}.")
        return notes

    def add_text(self, name: str, text: str) -> None:
        """Take in one file's lines."""
        try:
            found, damaged = _parse_lines(text) if FORMAT in text else ([], 0)
        except NewerFormatError as error:
            self.unread.append(f"{name} was left untouched: {error}. Update Fan Tan to read it.")
            return
        if not (found or RECORD_START.match(text)):
            if not text.startswith('{"format": "fantan-'):  # settings and saved games are expected
                self.strays.append(name)
            return
        before = len(self._attempts)
        self._attempts.update({attempt[:2]: attempt for attempt in found})
        self._repeats += before + len(found) - len(self._attempts)
        self.files += 1
        if damaged:
            self.unread.append(f"{name}: {damaged} damaged line(s) skipped; the rest was read.")

    def add_store(self, store: Store, prefix: str = "progress/") -> None:
        """Take in a device's progress files, or those whose keys begin with `prefix`."""
        for key in store.names("progress"):
            if key.startswith(prefix):
                self.add_text(key, store.read(key) or "")


def _parse_lines(text: str) -> tuple[list[Attempt], int]:
    found, damaged = [], 0
    for line in text.splitlines():
        if attempt := parse_line(line):
            found.append(attempt)
        elif line.strip():
            damaged += 1
            found += filter(None, map(parse_line, pieces(line)[1:]))
    return found, damaged
