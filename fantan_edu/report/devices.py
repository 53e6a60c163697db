"""Deciding whose work a device's file is, when all that it gives is a picture or a nickname."""

from collections import defaultdict
from collections.abc import Iterable, Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass, field, replace
from datetime import datetime
from itertools import count

from fantan_edu.records import keys
from fantan_edu.records.attempts import Attempt
from fantan_edu.records.logs import log_keys, read_log
from fantan_edu.records.names import MAX_NAME, identity
from fantan_edu.records.profiles import Profile
from fantan_edu.records.store import Store
from fantan_edu.report.collection import DeviceWork

LONGEST_PAUSE = 5 * 60  # seconds between two answers, within which a child is still at the device
CLOCKS_DIFFER = 60  # seconds by which two devices may seem to overlap when a child changes over

Span = tuple[float, float]


@dataclass
class Log:
    """One device's attempts by one child, with the lines of her journal.

    The first `stored` are kept already, by the learner whose id is `stored_by`.
    Two logs with one `origin` are from one device, under two names.
    """

    origin: str
    attempts: list[Attempt]
    stored_by: str = ""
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


@dataclass(eq=False)
class ChildLogs:
    """A child's profile, and her logs by device. This device's log is under her own id."""

    profile: Profile
    logs: dict[str, Log] = field(default_factory=dict)


def stored_children(store: Store, groups: Iterable[list[Profile]]) -> list[ChildLogs]:
    """These learners, each with every attempt in her own folder."""
    children = [ChildLogs(profile) for group in groups for profile in group]
    for child in children:
        id = child.profile.id
        for key in (*log_keys(store, [id]), *log_keys(store, [id], journal=True)):
            device = keys.device_of(key)
            log = child.logs.setdefault(device or id, Log(device, [], stored_by=id))
            log.add(read_log(store, key).attempts)
            log.stored = len(log.attempts)
    return children


def by_kept_name(
    children: list[ChildLogs], joins: Sequence[Mapping[str, str]]
) -> dict[str, list[ChildLogs]]:
    """The children who count as one, under the name that was kept and with its owner first.

    Each of `joins` gives the kept name for the identity of a joined one, and they apply in turn.
    """
    spelled = {identity(child.profile.name): child.profile.name for child in children}
    found: dict[str, list[ChildLogs]] = defaultdict(list)
    for child in children:
        name = _kept(child, children).profile.name
        for joined in joins:
            name = joined.get(identity(name), name)
        found[spelled.setdefault(identity(name), name)].append(child)
    for name, own in found.items():
        own.sort(key=lambda child: child.profile.name != name)
        if own[0].profile.name != name:
            own.insert(0, ChildLogs(Profile.called(name)))
    return dict(sorted(found.items(), key=lambda item: identity(item[0])))


def share_out(
    sources: Iterable[DeviceWork], children: list[ChildLogs], elsewhere: Sequence[ChildLogs] = ()
) -> int:
    """Give each source's attempts to a child, adding children as needed. Returns the repeat count.

    Devices with the same name are one child's, unless they were in use at the same time. A
    child who is `elsewhere`, in another class, gets only the work of a device that is already hers.
    """
    logs = [log for child in (*children, *elsewhere) for log in child.logs.values()]
    holder = {attempt[:2]: log for log in logs for attempt in log.attempts}
    repeats = 0
    for source in sources:
        by_key = {attempt[:2]: attempt for attempt in source.attempts}
        held = [key for key in by_key if key in holder]
        new = {key: by_key[key] for key in by_key if key not in holder} if held else by_key
        repeats += len(held)
        if not new:
            continue
        child, device = _owner_of_device(
            source, holder[held[0]] if held else None, [*children, *elsewhere]
        )
        log = (child and child.logs.pop(device, None)) or Log(source.origin, [])
        log.add([*new.values()])
        holder.update(dict.fromkeys(new, log))
        may_leave = child and device != child.profile.id and child not in elsewhere
        if child is None or (may_leave and _clashes(log, child)):
            child = _child_for(source.name, log, children)
        child.logs[device] = log
    return repeats


def _owner_of_device(
    source: DeviceWork, known: Log | None, children: list[ChildLogs]
) -> tuple[ChildLogs | None, str]:
    """The child who has this device's earlier work, whatever she is now called, and its log."""
    for child in children:
        if known is None and source.device in child.logs:
            return child, source.device
        for device, log in child.logs.items() if known else ():
            if log is known:
                # Older releases kept what was handed in together with the device's own work.
                return child, source.device if device == child.profile.id else device
    return None, source.device


def _child_for(name: str, log: Log, children: list[ChildLogs]) -> ChildLogs:
    """The first of Fox, Fox (2) and so on who was not busy elsewhere when this log was made."""
    by_name = {identity(child.profile.name): child for child in children}
    for number in count(1):
        ending = f" ({number})" * (number > 1)
        numbered = name[: MAX_NAME - len(ending)] + ending
        child = by_name.get(identity(numbered)) or _new_child(numbered, number > 1, children)
        if not (_clashes(log, child) or _clashes(log, _kept(child, children))):
            if child not in children:
                children.append(child)
            return child
    raise AssertionError("a new child has no log to clash with")


def _new_child(name: str, doubled: bool, children: list[ChildLogs]) -> ChildLogs:
    """A child with no logs yet.

    If her name is a picture that another child has, she is joined to that child, so that a
    teacher can undo the match.
    """
    new = replace(Profile.called(name), doubled=doubled)
    pictured = [c.profile for c in children if new.picture and c.profile.picture == new.picture]
    holder = max(pictured, key=lambda profile: bool(profile.listed), default=None)
    return ChildLogs(replace(new, same_as=holder.id) if holder else new)


def _kept(child: ChildLogs, children: list[ChildLogs]) -> ChildLogs:
    """The child whom this one is directly joined to, or else herself."""
    joined_to = child.profile.same_as
    return next((c for c in children if joined_to and c.profile.id == joined_to), child)


def _clashes(log: Log, child: ChildLogs) -> bool:
    """Was this log's device in use at the same time as one of the child's?"""
    child_spans = [span for other in child.logs.values() for span in other.spans]
    return any(
        _overlaps((start, end), (since, until))
        for start, end in log.spans
        for since, until in child_spans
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
