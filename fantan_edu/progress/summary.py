"""A learner's summary, which spares reading her whole history. It can always be made again.

Her latest attempts are read from her logs. Older ones are taken into the summary a block at a
time, and the summary notes where in each log they end. The blocks depend on the logs alone, so a
summary that has grown day by day is the same as one that is rebuilt.
"""

import heapq
import json
import zlib
from collections.abc import Callable, Iterable, Sequence
from contextlib import suppress
from dataclasses import fields
from functools import lru_cache, partial
from typing import Any

from fantan_edu.progress import judge
from fantan_edu.progress.findings import (
    Findings,
    TimelineEntry,
    Totals,
    learner_findings,
    problems_of,
    work_in,
)
from fantan_edu.progress.judge import Evidence, Pattern, ProblemRun
from fantan_edu.progress.problems import Mistake, ProblemRecord
from fantan_edu.records import keys
from fantan_edu.records.attempts import Attempt
from fantan_edu.records.journal import Journal
from fantan_edu.records.logs import LogPart, LogReader, log_keys, read_log
from fantan_edu.records.store import Store
from fantan_edu.tutor.ladder import Slip

READ_IN_FULL = 480  # at least so many of the latest attempts stay out of the summary
BLOCK, LONGEST_BLOCK = 240, 360
# Raise this whenever the judging changes, so that every summary is made again.
_VERSION = 3

# For each log, the byte at which its last summarised attempt's line begins, and that attempt.
Checkpoints = dict[str, Any]


def findings_from_logs(name: str, logs: Iterable[Sequence[Attempt]]) -> Findings:
    """Findings from logs that are held in memory. They are the same as from a stored summary."""
    lines = _merged(logs)
    attempts, summary = [it for it in lines if not it.in_journal], Findings(journal=Journal(lines))
    taken = _summarise(summary, attempts)
    return learner_findings(name, attempts[taken:], summary)


class FindingsCache:
    """What has been parsed of one learner's summary and logs, for when she is judged again."""

    def __init__(self) -> None:
        self.logs, self.parse_summary = LogReader(), lru_cache(maxsize=1)(_parse)


def stored_findings(
    store: Store, name: str, ids: Sequence[str], cache: FindingsCache | None = None
) -> tuple[Findings, int]:
    """A learner's findings, and how many of her lines could not be read.

    `ids` has her own first, and then those of anyone joined to her.
    """
    read, parse = (cache.logs.read, cache.parse_summary) if cache else (read_log, _parse)
    key, logs = f"{keys.learner_folder(ids[0])}/{keys.SUMMARY}", log_keys(store, ids)
    fingerprint = json.dumps([_VERSION, logs])
    summary, checkpoints, unread = parse(_stored_body(store, key, fingerprint))
    summary = summary.copy()
    parts = _read_after_checkpoints(partial(read, store), logs, checkpoints)
    if parts is None:
        summary, checkpoints, unread = Findings(), {}, 0
        parts = {log: read_log(store, log) for log in logs}

    attempts = _merged(part.attempts for part in parts.values())
    if taken := _summarise(summary, attempts):
        checkpoints = {**checkpoints, **_checkpoints(parts, attempts[:taken])}
        passed = sum(end < checkpoints[log][0] for log in checkpoints for end in parts[log].unread)
        with suppress(OSError):  # the summary is only a saving of time
            store.write(key, _serialise(fingerprint, summary, checkpoints, unread + passed))
    findings = learner_findings(name, attempts[taken:], summary)
    findings.devices = len({keys.device_of(log) for log in logs})
    return findings, unread + sum(len(part.unread) for part in parts.values())


def _merged(logs: Iterable[Sequence[Attempt]]) -> list[Attempt]:
    return list(heapq.merge(*logs, key=lambda attempt: attempt.at))


def _summarise(summary: Findings, attempts: list[Attempt]) -> int:
    """Take every block that is old enough into `summary`, and say how many attempts that was."""
    taken = 0
    while len(attempts) - taken >= BLOCK + READ_IN_FULL:
        end = _end_of_block(attempts, taken)
        if len(attempts) - end < READ_IN_FULL:
            break
        work = summary.add(attempts[taken:end])
        following = work_in(attempts[end:][:READ_IN_FULL], summary.carried)[0]
        summary.patterns = _remembered(summary.patterns, problems_of([*work, *following]))
        taken = end
    return taken


def _end_of_block(attempts: list[Attempt], start: int) -> int:
    """A block ends with a day if it can, or else with a problem."""
    ends = range(start + BLOCK, start + LONGEST_BLOCK)
    days = (end for end in ends if attempts[end].local_day != attempts[end - 1].local_day)
    problems = (end for end in ends if attempts[end - 1].finished)
    return next(days, None) or next(problems, ends[0])


def _remembered(before: list[Pattern], window: list[ProblemRecord]) -> list[Pattern]:
    """The slips in a `window` of problems. One known `before` keeps its fuller description."""
    known, found = {pattern.slip: pattern for pattern in before}, []
    for pattern in judge.slips(window, before):
        old = known.get(pattern.slip, pattern)
        fuller = old.outgrown == pattern.outgrown and old.problems > pattern.problems
        found.append(old if fuller else pattern)
    return found


def _checkpoints(parts: dict[str, LogPart], taken: list[Attempt]) -> Checkpoints:
    summarised, checkpoints = set(map(id, taken)), {}
    for log, part in parts.items():
        for attempt, start in zip(part.attempts, part.starts, strict=True):
            if id(attempt) in summarised:
                checkpoints[log] = [start, *attempt.key]
    return checkpoints


def _read_after_checkpoints(
    read: Callable[[str, int], LogPart], logs: list[str], checkpoints: Checkpoints
) -> dict[str, LogPart] | None:
    """What each log has after its checkpoint; None if one is not the log that was summarised."""
    parts = {}
    for log in logs:
        if log not in checkpoints:
            parts[log] = read(log, 0)
            continue
        start, *last = checkpoints[log]
        part = read(log, start)
        if not part.attempts or [*part.attempts[0].key] != last:
            return None
        parts[log] = LogPart(part.attempts[1:], part.starts[1:], part.unread)
    return parts


def _serialise(fingerprint: str, summary: Findings, checkpoints: Checkpoints, unread: int) -> str:
    kept = [summary.totals, summary.evidence, summary.timeline, summary.patterns, summary.streak]
    kept += [summary.carried, checkpoints, unread]
    body = json.dumps(kept, separators=(",", ":"), default=_as_list)
    return f"{_heading(fingerprint, body)}{body}}}"


def _heading(fingerprint: str, body: str) -> str:
    """The stored summary's opening text, with a checksum.

    The checksum also covers what the summary was made from, so it finds any reason to rebuild.
    """
    check = zlib.crc32((fingerprint + body).encode(errors="replace"))
    return f'{{"format":"fantan-summary","check":"{check:08x}","summary":'


def _as_list(record: Evidence | ProblemRecord | ProblemRun) -> list[object]:
    return [getattr(record, field.name) for field in fields(record)]


def _stored_body(store: Store, key: str, fingerprint: str) -> str:
    """The stored summary's text; empty if there is none, or it has to be made again."""
    try:
        text = store.read(key) or ""
    except OSError:
        text = ""
    body = text[len(_heading("", "")) : -1]
    return body if text.startswith(_heading(fingerprint, body)) else ""


def _parse(body: str) -> tuple[Findings, Checkpoints, int]:
    if not body:
        return Findings(), {}, 0
    totals, evidence, timeline, patterns, streak, carried, checkpoints, unread = json.loads(body)
    summary = Findings(
        totals=Totals(*totals),
        evidence={activity: _evidence(*own) for activity, own in evidence.items()},
        timeline=[*map(TimelineEntry._make, timeline)],
        patterns=[Pattern(Slip(slip), *rest) for slip, *rest in patterns],
        streak=streak,
        carried=_problems(carried),
    )
    return summary, checkpoints, unread


def _evidence(count: int, level: int, marks: list[str], recent: Any, runs: Any) -> Evidence:
    return Evidence(count, level, marks, _problems(recent), [ProblemRun(*run) for run in runs])


def _problems(stored: list[list[Any]]) -> list[ProblemRecord]:
    problems = [ProblemRecord(*own) for own in stored]
    for problem in problems:
        problem.mistakes = [*map(Mistake._make, problem.mistakes)]
    return problems
