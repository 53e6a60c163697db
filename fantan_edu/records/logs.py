"""A learner's logs of attempts: one for this device, and one for each that handed a file in."""

import json
from collections.abc import Iterable
from typing import NamedTuple

from fantan_edu.files import NewerFormatError
from fantan_edu.records import keys
from fantan_edu.records.attempts import VERSION, Attempt, attempt_from, records_on
from fantan_edu.records.store import Store, keys_in

_VERSIONS = range(1, VERSION + 1)


class LogPart(NamedTuple):
    """Attempts in the order of the log, each once, and the byte at which each one's line begins.

    `unread` has the same for the lines that are damaged, or from a newer version.
    """

    attempts: list[Attempt]
    starts: list[int]
    unread: list[int]


def log_keys(store: Store, ids: Iterable[str], journal: bool = False) -> list[str]:
    """The keys of the logs of these learners' attempts, or of their `journal`."""
    name = keys.JOURNAL if journal else keys.ATTEMPTS
    found = (key for id in ids for key in keys_in(store, keys.learner_folder(id), name))
    return [key for key in found if key.endswith(".jsonl")]


def read_log(store: Store, key: str, start: int = 0) -> LogPart:
    """A log from this byte on. A negative `start` counts from the end, and may skip a line."""
    found: dict[tuple[str, int], Attempt] = {}
    starts: dict[tuple[str, int], int] = {}
    unread = []
    lines = store.read_from(key, start).splitlines(keepends=True)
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
