"""A learner's summary, which spares reading her whole history. It can always be made again.

Her latest attempts are read from her logs. Older ones are taken into the summary a block at a
time, and the summary notes where in each log they end. The blocks depend on the logs alone, so a
summary that has grown day by day is the same as one that is rebuilt.
"""

import heapq
import json
import zlib
from collections.abc import Iterable, Sequence
from contextlib import suppress
from typing import Any

from fantan_edu.progress.findings import (
    NO_SUMMARY,
    EarlierWork,
    Findings,
    Scope,
    Summary,
    Totals,
    learner_findings,
    problems_in,
)
from fantan_edu.progress.patterns import Pattern, patterns, with_remembered
from fantan_edu.progress.problems import ProblemRecord
from fantan_edu.progress.standing import Evidence
from fantan_edu.records import keys
from fantan_edu.records.attempts import Attempt
from fantan_edu.records.logs import LogPart, log_keys, read_log
from fantan_edu.records.profiles import Profile
from fantan_edu.records.store import Store
from fantan_edu.tutor.ladder import Slip

READ_IN_FULL = 480  # at least so many of the latest attempts stay out of the summary
BLOCK, LONGEST_BLOCK = 240, 360
# Raise this whenever the judging changes, so that every summary is made again.
_VERSION = 1

# For each log, the byte at which its last summarised attempt's line begins, and that attempt.
Checkpoints = dict[str, Any]


def findings_from_logs(
    name: str, logs: Iterable[Sequence[Attempt]], scopes: Sequence[Scope]
) -> Findings:
    """Findings from logs that are held in memory. They are the same as from a stored summary."""
    attempts = _merged(logs)
    summary, taken = _summarise(NO_SUMMARY, attempts, scopes)
    return learner_findings(name, attempts[taken:], summary)


def stored_findings(
    store: Store, group: Sequence[Profile], scopes: Sequence[Scope], placed_after: int | None = None
) -> tuple[Findings, int]:
    """The findings of a learner and those joined to her, and how many lines could not be read.

    Give `placed_after` if `Findings.since` will be asked for that number of problems.
    """
    key = f"{keys.learner_folder(group[0].id)}/{keys.SUMMARY}"
    logs = log_keys(store, [profile.id for profile in group])
    fingerprint = json.dumps([_VERSION, logs, [scope.name for scope in scopes]])
    summary, checkpoints, unread = _load(store, key, fingerprint)
    parts = _read_after_checkpoints(store, logs, checkpoints)
    if parts is None or not _covers_placement(summary, placed_after):
        summary, checkpoints, unread = NO_SUMMARY, {}, 0
        parts = {log: read_log(store, log) for log in logs}
    if placed_after is not None and not (summary.placed and summary.placed.start == placed_after):
        summary = summary._replace(placed=EarlierWork(placed_after) if placed_after else None)

    attempts = _merged(part.attempts for part in parts.values())
    summary, taken = _summarise(summary, attempts, scopes)
    if taken:
        checkpoints = {**checkpoints, **_checkpoints(parts, attempts[:taken])}
        passed = sum(end < checkpoints[log][0] for log in checkpoints for end in parts[log].unread)
        with suppress(OSError):  # the summary is only a saving of time
            store.write(key, _serialise(fingerprint, summary, checkpoints, unread + passed))
    findings = learner_findings(group[0].name, attempts[taken:], summary)
    devices = len({keys.device_of(log) for log in logs})
    unread += sum(len(part.unread) for part in parts.values())
    return findings._replace(devices=devices), unread


def _merged(logs: Iterable[Sequence[Attempt]]) -> list[Attempt]:
    return list(heapq.merge(*logs, key=lambda attempt: attempt.at))


def _summarise(
    summary: Summary, attempts: list[Attempt], scopes: Sequence[Scope]
) -> tuple[Summary, int]:
    """The summary with every block that is old enough taken in, and how many attempts that was."""
    taken = 0
    while len(attempts) - taken >= BLOCK + READ_IN_FULL:
        end = _end_of_block(attempts, taken)
        if len(attempts) - end < READ_IN_FULL:
            break
        summary = _with_block(summary, attempts[taken:end], attempts[end:][:READ_IN_FULL], scopes)
        taken = end
    return summary, taken


def _end_of_block(attempts: list[Attempt], start: int) -> int:
    """A block ends with a day if it can, or else with a problem."""
    ends = range(start + BLOCK, start + LONGEST_BLOCK)
    days = (end for end in ends if attempts[end].at[:10] != attempts[end - 1].at[:10])
    problems = (end for end in ends if attempts[end - 1].finished)
    return next(days, None) or next(problems, ends[0])


def _with_block(
    summary: Summary, block: list[Attempt], following: list[Attempt], scopes: Sequence[Scope]
) -> Summary:
    work, totals = problems_in(block)
    placed = summary.placed
    if placed:
        placed = placed.after(work[max(placed.start - summary.totals.problems, 0) :], scopes)
    slips = _remembered(summary.slips, work, [*work, *problems_in(following)[0]])
    return Summary(summary.totals.plus(totals), summary.whole.after(work, scopes), placed, slips)


def _remembered(
    before: Sequence[Pattern], block: list[ProblemRecord], window: list[ProblemRecord]
) -> list[Pattern]:
    """The learner's slips, judged on a `window` of problems that begins with `block`.

    Where a slip was known `before`, the pattern with more instances is kept, unless only one of
    the two is retired.
    """
    leaving = {attempt.slip for record in block for attempt in record.tries}
    known, found = {pattern.slip: pattern for pattern in before}, []
    for pattern in patterns(window, leaving | known.keys()):
        old = known.get(pattern.slip, pattern)
        fuller = old.retired == pattern.retired and old.instances > pattern.instances
        found.append(old if fuller else pattern)
    return with_remembered(found, before, window)


def _covers_placement(summary: Summary, placed_after: int | None) -> bool:
    """Has the summary kept apart the work done since the learner was placed, if it needs to?"""
    if not placed_after or placed_after >= summary.totals.problems:
        return True
    return summary.placed is not None and summary.placed.start == placed_after


def _checkpoints(parts: dict[str, LogPart], taken: list[Attempt]) -> Checkpoints:
    summarised, checkpoints = set(map(id, taken)), {}
    for log, part in parts.items():
        for attempt, start in zip(part.attempts, part.starts, strict=True):
            if id(attempt) in summarised:
                checkpoints[log] = [start, *attempt.key]
    return checkpoints


def _read_after_checkpoints(
    store: Store, logs: list[str], checkpoints: Checkpoints
) -> dict[str, LogPart] | None:
    """What each log has after its checkpoint; None if one is not the log that was summarised."""
    parts = {}
    for log in logs:
        if log not in checkpoints:
            parts[log] = read_log(store, log)
            continue
        start, *last = checkpoints[log]
        part = read_log(store, log, start)
        if not part.attempts or [*part.attempts[0].key] != last:
            return None
        parts[log] = LogPart(part.attempts[1:], part.starts[1:], part.unread)
    return parts


def _serialise(fingerprint: str, summary: Summary, checkpoints: Checkpoints, unread: int) -> str:
    body = json.dumps(
        [summary, checkpoints, unread], separators=(",", ":"), default=_problem_fields
    )
    return f"{_heading(fingerprint, body)}{body}}}"


def _heading(fingerprint: str, body: str) -> str:
    """The stored summary's opening text, with a checksum.

    The checksum also covers what the summary was made from, so it finds any reason to rebuild.
    """
    check = zlib.crc32((fingerprint + body).encode(errors="replace"))
    return f'{{"format":"fantan-summary","check":"{check:08x}","summary":'


def _problem_fields(record: ProblemRecord) -> tuple[str, int, bool]:
    return record.activity, record.level, record.faultless


def _load(store: Store, key: str, fingerprint: str) -> tuple[Summary, Checkpoints, int]:
    try:
        text = store.read(key) or ""
    except OSError:
        text = ""
    body = text[len(_heading("", "")) : -1]
    if not text.startswith(_heading(fingerprint, body)):
        return NO_SUMMARY, {}, 0
    (totals, whole, placed, slips), checkpoints, unread = json.loads(body)
    remembered = [Pattern(Slip(slip), *rest) for slip, *rest in slips]
    placed = placed and _earlier_work(*placed)
    return Summary(Totals(*totals), _earlier_work(*whole), placed, remembered), checkpoints, unread


def _earlier_work(start: int, evidence: dict[str, Any], last: list[Any]) -> EarlierWork:
    problem_records = [
        ProblemRecord(activity, level, "", "", faultless=good) for activity, level, good in last
    ]
    return EarlierWork(
        start, {name: Evidence(*own) for name, own in evidence.items()}, problem_records
    )
