"""All that a learner's attempts show: her problems in order, and her slips."""

from collections import defaultdict
from collections.abc import Collection, Iterable, Mapping
from datetime import UTC, datetime, timedelta
from itertools import chain
from typing import NamedTuple

from fantan_edu.progress import reading
from fantan_edu.progress.attempts import Attempt, identity, name_key
from fantan_edu.progress.patterns import Pattern, patterns
from fantan_edu.progress.problems import Meeting, meetings, sittings
from fantan_edu.progress.standing import SECURE_LEVEL, Standing, standing
from fantan_edu.progress.store import Store

EARLIEST_DAY = "2025-01-01"  # no record is really older
_RECENT_ATTEMPTS = 40


class Findings(NamedTuple):
    """`misdated` counts attempts from a device whose clock cannot be right."""

    name: str
    attempts: int
    in_groups: int
    misdated: int
    last_seen: str
    work: list[Meeting]
    slips: list[Pattern]
    retired: list[Pattern]

    def standing(self, activities: Collection[str], level: int = SECURE_LEVEL) -> Standing | None:
        """How she stands at these activities taken together; None if she has not tried them."""
        work = [meeting for meeting in self.work if meeting.activity in activities]
        if not work:
            return None
        slips = {pattern.slip for pattern in (*self.slips, *self.retired)}
        slipping = any(a.slip in slips for meeting in work[-3:] for a in meeting.tries)
        return standing(work, level, slipping)


def class_findings(
    attempts: Iterable[Attempt], same: Mapping[str, str] | None = None
) -> list[Findings]:
    """Findings for each learner. `same` maps a name's identity to the name it belongs under."""
    by_spelling = defaultdict(list)
    for attempt in attempts:
        by_spelling[attempt.learner].append(attempt)
    learners: dict[str, tuple[str, list[Attempt]]] = {}
    for spelling in sorted(by_spelling):
        name = (same or {}).get(identity(spelling), spelling)
        learners.setdefault(identity(name), (name, []))[1].extend(by_spelling[spelling])
    return [learner_findings(*learners[key]) for key in sorted(learners)]


def stored_findings(store: Store, name: str) -> Findings:
    """Findings from the attempts that a device keeps under one name, even if there are none."""
    collection = reading.Collection()
    collection.add_store(store, f"progress/{name_key(name)}-")
    return learner_findings(name, collection.attempts)


def learner_findings(name: str, attempts: list[Attempt]) -> Findings:
    """Findings from one learner's attempts, in any order."""
    tomorrow = (datetime.now(UTC) + timedelta(days=1)).date().isoformat()
    days = {attempt.at[:10] for attempt in attempts}
    true_days = {day for day in days if EARLIEST_DAY <= day <= tomorrow}
    dated: list[Attempt] = []
    misdated: list[Attempt] = []
    for sitting in sittings(attempts):
        if sitting[0].at[:10] in true_days:
            dated += sitting
        else:
            misdated += sitting
    work = meetings(_in_likely_order(dated, misdated))
    found = patterns(work)
    return Findings(
        name,
        len(attempts),
        sum(attempt.group for attempt in attempts),
        len(misdated),
        max(true_days or days, default=""),
        work,
        [pattern for pattern in found if not pattern.retired],
        [pattern for pattern in found if pattern.retired],
    )


def _in_likely_order(dated: list[Attempt], misdated: list[Attempt]) -> Iterable[Attempt]:
    """When misdated work was done is unknown. Children learn, so the better work is the later."""
    if _lately_unaided(misdated) > _lately_unaided(dated):
        return chain(dated, misdated)
    return chain(misdated, dated)


def _lately_unaided(attempts: list[Attempt]) -> float:
    recent = attempts[-_RECENT_ATTEMPTS:]
    return sum(attempt.right and not attempt.helped for attempt in recent) / max(len(recent), 1)
