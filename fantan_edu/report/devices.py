"""Deciding whose work a device's file is, when all that it gives is a picture or a nickname."""

from collections.abc import Iterable
from contextlib import suppress
from dataclasses import dataclass, field
from datetime import datetime
from itertools import count

from fantan_edu.records.attempts import Attempt
from fantan_edu.records.names import MAX_NAME, identity
from fantan_edu.records.profiles import Profile
from fantan_edu.report.collection import Source

LONGEST_PAUSE = 5 * 60  # seconds between two answers, within which she is still at the device
CLOCKS_DIFFER = 60  # seconds by which two devices may seem to overlap when she has only swapped

Span = tuple[float, float]


@dataclass
class Log:
    """One device's attempts by one child. `stored_at` and `stored` say what is kept already.

    Two logs with one `origin` are from one device, under two names.
    """

    origin: str
    attempts: list[Attempt]
    stored_at: str = ""
    stored: int = 0
    _spans: list[Span] | None = None

    @property
    def spans(self) -> list[Span]:
        """The stretches of time in which the device was in use."""
        if self._spans is None:
            self._spans = _busy_spans(self.attempts)
        return self._spans

    def add(self, attempts: list[Attempt]) -> None:
        self.attempts, self._spans = [*self.attempts, *attempts], None


@dataclass
class Child:
    """A name, and her logs by device. The log of this device is under her own id."""

    profile: Profile
    logs: dict[str, Log] = field(default_factory=dict)


def share_out(sources: Iterable[Source], children: list[Child]) -> int:
    """Give each source's attempts to a child, adding children as needed. Gives how many were known.

    Devices with the same name are one child's, unless they were in use at the same time.
    """
    holder = {a[:2]: log for child in children for log in child.logs.values() for a in log.attempts}
    repeats = 0
    for source in sources:
        by_key = {attempt[:2]: attempt for attempt in source.attempts}
        held = [key for key in by_key if key in holder]
        new = {key: by_key[key] for key in by_key if key not in holder} if held else by_key
        repeats += len(held)
        if not new:
            continue
        child, device = _home_of(source, holder[held[0]] if held else None, children)
        log = (child and child.logs.pop(device, None)) or Log(source.origin, [])
        log.add([*new.values()])
        holder.update(dict.fromkeys(new, log))
        if child is None or (device != child.profile.id and _clashes(log, child)):
            child = _child_for(source.name, log, children)
        child.logs[device] = log
    return repeats


def _home_of(source: Source, known: Log | None, children: list[Child]) -> tuple[Child | None, str]:
    """The child who has this device's earlier work, whatever she is now called, and its log."""
    for child in children:
        if known is None and source.device in child.logs:
            return child, source.device
        for device, log in child.logs.items() if known else ():
            if log is known:
                # Older releases kept what was handed in together with the device's own work.
                return child, source.device if device == child.profile.id else device
    return None, source.device


def _child_for(name: str, log: Log, children: list[Child]) -> Child:
    """The first of Fox, Fox (2) and so on who was not busy elsewhere when this log was made."""
    by_name = {identity(child.profile.name): child for child in children}
    for number in count(1):
        ending = f" ({number})" * (number > 1)
        numbered = name[: MAX_NAME - len(ending)] + ending
        if (child := by_name.get(identity(numbered))) is None:
            new = Profile(name=numbered, doubled=True) if ending else Profile.called(name)
            children.append(child := Child(new))
        if not _clashes(log, child):
            return child
    raise AssertionError("a new child has no log to clash with")


def _clashes(log: Log, child: Child) -> bool:
    """Was this log's device in use at the same time as one of hers?"""
    hers = [span for other in child.logs.values() for span in other.spans]
    return any(
        _overlaps((start, end), (since, until))
        for start, end in log.spans
        for since, until in hers
        if since <= end and start <= until
    )


def _overlaps(first: Span, second: Span) -> bool:
    """Do two stretches share more time than clocks differ by, or half of the shorter one?"""
    shared = min(first[1], second[1]) - max(first[0], second[0])
    shorter = min(first[1] - first[0], second[1] - second[0])
    return shared >= min(CLOCKS_DIFFER, shorter / 2)


def _busy_spans(attempts: list[Attempt]) -> list[Span]:
    times = []
    for attempt in attempts:
        with suppress(ValueError, OverflowError, OSError):
            times.append(datetime.fromisoformat(attempt.at).timestamp())
    spans: list[Span] = []
    for time in sorted(times):
        if spans and time - spans[-1][1] <= LONGEST_PAUSE:
            spans[-1] = spans[-1][0], time
        else:
            spans.append((time, time))
    return spans
