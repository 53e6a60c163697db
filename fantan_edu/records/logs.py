"""A learner's logs of attempts: one for this device, and one for each that handed a file in."""

import json
import sys
import zlib
from collections.abc import Iterable
from typing import Any, NamedTuple

from fantan_edu.files import NewerFormatError
from fantan_edu.records import keys
from fantan_edu.records.attempts import VERSION, Attempt, attempt_from, records_on
from fantan_edu.records.store import Store, keys_in

_VERSIONS = range(1, VERSION + 1)
_REPEATED = ("sitting", "activity", "skill", "slip", "kind", "day")


class LogPart(NamedTuple):
    """What was read from a stretch of one log.

    Attempts in the order of the log, each once, and the byte at which each one's line begins.

    `unread` has the same for the lines that are damaged, or from a newer version.
    """

    attempts: list[Attempt]
    starts: list[int]
    unread: list[int]


_NOTHING = LogPart([], [], [])


def log_keys(store: Store, ids: Iterable[str], journal: bool = False) -> list[str]:
    """The keys of the logs of these learners' attempts, or of their `journal`."""
    name = keys.JOURNAL if journal else keys.ATTEMPTS
    found = (key for id in ids for key in keys_in(store, keys.learner_folder(id), name))
    return [key for key in found if key.endswith(".jsonl")]


def read_log(store: Store, key: str, start: int = 0) -> LogPart:
    """A log from this byte on. A negative `start` counts from the end, and may skip a line."""
    return _extended(_NOTHING, store.read_from(key, start), start)


class LogReader:
    """For logs that are read again and again: it parses only the lines that are new.

    It still reads every byte, so a log that was changed in any other way is parsed afresh.
    """

    def __init__(self) -> None:
        self._parsed: dict[str, tuple[tuple[int, int], int, LogPart]] = {}

    def read(self, store: Store, key: str, start: int = 0) -> LogPart:
        """The same as `read_log` gives."""
        data = store.read_from(key, start)
        fingerprint, length, part = self._parsed.get(key, (None, 0, _NOTHING))
        if fingerprint != (start, zlib.crc32(memoryview(data)[:length])):
            length, part = 0, _NOTHING
        known, part = len(part.attempts), _extended(part, data[length:], start + length)
        part.attempts[known:] = map(_sharing_text, part.attempts[known:])
        if data.endswith(b"\n"):  # or its last line may still be growing
            self._parsed[key] = (start, zlib.crc32(data)), len(data), part
        return part


def _sharing_text(attempt: Attempt) -> Attempt:
    """The same attempt in half the memory, since it shares the words that most lines repeat."""
    shared: dict[str, Any] = {name: sys.intern(getattr(attempt, name)) for name in _REPEATED}
    return attempt._replace(**shared)


def _extended(earlier: LogPart, data: bytes, start: int) -> LogPart:
    """The `earlier` lines and those of `data`, which follows them from the byte `start`."""
    found = {attempt[:2]: attempt for attempt in earlier.attempts}
    starts, unread = dict(zip(found, earlier.starts, strict=True)), [*earlier.unread]
    lines = data.splitlines(keepends=True)
    for line, whole in zip(lines, _parse_in_bulk(lines), strict=True):
        attempts, intact = ([whole], True) if whole else _attempts_on(line.decode(errors="replace"))
        if not intact:
            unread.append(start)
        for attempt in attempts:
            found[attempt[:2]], starts[attempt[:2]] = attempt, start
        start += len(line)
    return LogPart(list(found.values()), list(starts.values()), unread)


def _parse_in_bulk(lines: list[bytes]) -> list[Attempt | None]:
    """Each line's attempt, from one parse, which is far quicker. None needs parsing alone."""
    try:
        records = json.loads(b"[%s]" % b",".join(lines))
    except (ValueError, RecursionError):
        records = []
    if len(records) != len(lines):
        return [None] * len(lines)
    current = (isinstance(it, dict) and it.get("version") in _VERSIONS for it in records)
    return [attempt_from(it) if known else None for it, known in zip(records, current, strict=True)]


def _attempts_on(line: str) -> tuple[list[Attempt], bool]:
    """A line's attempts, and whether it is intact. A line that a crash cut off was never kept."""
    try:
        attempts = [*filter(None, map(attempt_from, records_on(line)))]
    except NewerFormatError:
        return [], False
    return attempts, bool(attempts) or not (line.strip() and line.endswith("\n"))
