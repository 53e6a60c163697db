"""All that a learner's attempts show: how she stands, her latest problems, and her slips."""

from collections.abc import Collection, Iterable, Mapping, Sequence
from datetime import UTC, datetime, timedelta
from itertools import chain
from typing import NamedTuple

from fantan_edu.progress.patterns import Pattern, patterns, with_remembered
from fantan_edu.progress.problems import ProblemRecord, problem_records, sittings
from fantan_edu.progress.standing import ENOUGH_PROBLEMS, SECURE_LEVEL, Evidence, Standing
from fantan_edu.records.attempts import Attempt

EARLIEST_DAY = "2025-01-01"  # no record is really older
_RECENT_ATTEMPTS = 40


class Scope(NamedTuple):
    """Some activities that are judged together, on the way to a level."""

    activities: frozenset[str]
    level: int

    @property
    def name(self) -> str:
        return f"{' '.join(sorted(self.activities))} {self.level}"


class EarlierWork(NamedTuple):
    """What is kept of a learner's problems once they are no longer read one by one.

    start: how many of her first problems it leaves out.
    evidence: by the name of each scope.
    last: her last few problems of each activity, in order and without their answers.
    """

    start: int = 0
    evidence: Mapping[str, Evidence] = {}
    last: Sequence[ProblemRecord] = ()

    def after(self, work: Sequence[ProblemRecord], scopes: Iterable[Scope]) -> "EarlierWork":
        """A copy that also covers this later `work`."""
        evidence, activities_tried = dict(self.evidence), {record.activity for record in work}
        for scope in scopes:
            if scope.activities & activities_tried:
                own = [record for record in work if record.activity in scope.activities]
                evidence[scope.name] = evidence.get(scope.name, Evidence()).after(own, scope.level)
        last: list[ProblemRecord] = []
        kept: dict[str, int] = {}
        for record in reversed([*self.last, *work]):
            kept[record.activity] = kept.get(record.activity, 0) + 1
            if kept[record.activity] <= ENOUGH_PROBLEMS:
                last.append(
                    ProblemRecord(record.activity, record.level, "", "", faultless=record.faultless)
                )
        return EarlierWork(self.start, evidence, last[::-1])


class Totals(NamedTuple):
    """Counts of a learner's work. `misdated` attempts came from a device with a wrong clock."""

    attempts: int = 0
    in_groups: int = 0
    misdated: int = 0
    problems: int = 0
    last_seen: str = ""

    def plus(self, later: "Totals") -> "Totals":
        return Totals(
            self.attempts + later.attempts,
            self.in_groups + later.in_groups,
            self.misdated + later.misdated,
            self.problems + later.problems,
            max(self.last_seen, later.last_seen, key=lambda day: (_is_plausible_day(day), day)),
        )


class Summary(NamedTuple):
    """A learner's older work, judged once.

    `placed` covers only the part since she was last placed at a lesson.
    """

    totals: Totals = Totals()
    whole: EarlierWork = EarlierWork()
    placed: EarlierWork | None = None
    slips: Sequence[Pattern] = ()


NO_SUMMARY = Summary()


class Findings(NamedTuple):
    """What is known of one learner.

    `recent` are her latest problems in full, and `summary` has what came before them.
    """

    name: str
    totals: Totals
    recent: list[ProblemRecord]
    slips: list[Pattern]
    retired: list[Pattern]
    summary: Summary = NO_SUMMARY
    devices: int = 1

    @property
    def attempts(self) -> int:
        return self.totals.attempts

    @property
    def work(self) -> list[ProblemRecord]:
        """The learner's problems in order. Of the older ones, only each activity's last few."""
        return [*self.summary.whole.last, *self.recent]

    def standing(self, activities: Collection[str], level: int = SECURE_LEVEL) -> Standing | None:
        """The learner's standing at these activities together; None if she has tried none."""
        earlier = self.summary.whole.evidence.get(Scope(frozenset(activities), level).name)
        work = [record for record in self.recent if record.activity in activities]
        if not (work or earlier):
            return None
        evidence = (earlier or Evidence()).after(work, level)
        slips = {pattern.slip for pattern in (*self.slips, *self.retired)}
        return evidence.standing(any(slip in slips for own in evidence.slips for slip in own))

    def since(self, problems: int) -> "Findings":
        """These findings without the first so many problems, or any slip made only in those."""
        if not problems:
            return self
        older = self.summary.totals.problems
        earlier = self.summary.placed if problems < older else EarlierWork()
        assert earlier is not None, "these findings were not read for this placement"
        later = self._replace(
            recent=self.recent[max(problems - older, 0) :], summary=Summary(whole=earlier)
        )
        activities_tried = {record.activity for record in later.work}
        return later._replace(
            slips=[found for found in self.slips if found.activity in activities_tried]
        )


def learner_findings(
    name: str, attempts: Sequence[Attempt], summary: Summary = NO_SUMMARY
) -> Findings:
    """Findings from a learner's attempts, in any order, and the summary of any before them."""
    work, totals = problems_in(attempts)
    found = with_remembered(patterns(work), summary.slips, work)
    slips, retired = [p for p in found if not p.retired], [p for p in found if p.retired]
    return Findings(name, summary.totals.plus(totals), work, slips, retired, summary)


def problems_in(attempts: Sequence[Attempt]) -> tuple[list[ProblemRecord], Totals]:
    """The problems in these attempts, in the order they were most likely done, and their totals."""
    days = {attempt.at[:10] for attempt in attempts}
    plausible_days = set(filter(_is_plausible_day, days))
    dated: list[Attempt] = []
    misdated: list[Attempt] = []
    for sitting in sittings(attempts):
        if sitting[0].at[:10] in plausible_days:
            dated += sitting
        else:
            misdated += sitting
    work = problem_records(_in_likely_order(dated, misdated))
    in_groups, last_seen = sum(a.group for a in attempts), max(plausible_days or days, default="")
    return work, Totals(len(attempts), in_groups, len(misdated), len(work), last_seen)


def _is_plausible_day(day: str) -> bool:
    return EARLIEST_DAY <= day <= (datetime.now(UTC) + timedelta(days=1)).date().isoformat()


def _in_likely_order(dated: list[Attempt], misdated: list[Attempt]) -> Iterable[Attempt]:
    """Both lists joined, with the better work last.

    When misdated work was done is unknown, but children learn.
    """
    if _recent_unaided_share(misdated) > _recent_unaided_share(dated):
        return chain(dated, misdated)
    return chain(misdated, dated)


def _recent_unaided_share(attempts: list[Attempt]) -> float:
    recent = attempts[-_RECENT_ATTEMPTS:]
    return sum(attempt.right and not attempt.helped for attempt in recent) / max(len(recent), 1)
