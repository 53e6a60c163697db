"""All that is known of one learner: what the judge makes of her work, and her timeline."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field, replace
from datetime import UTC, date, datetime, timedelta
from itertools import chain
from typing import NamedTuple

from fantan_edu.progress import judge
from fantan_edu.progress.judge import SECURE_LEVEL, Evidence, Pattern, Standing
from fantan_edu.progress.problems import ProblemRecord, Work, gather, solo_attempts_by_time
from fantan_edu.records.attempts import TABLE, Attempt, Kind
from fantan_edu.records.journal import Journal

EARLIEST_DAY = date(2025, 1, 1)  # no record is really older
_RECENT_ATTEMPTS = 40


class TimelineEntry(NamedTuple):
    """A line of a learner's timeline: some problems in a row at one activity, or a note.

    `passed` is the highest level that she had passed there during them. A note on something that
    she played counts it as one problem, which is `unaided` if she finished it.
    """

    day: str
    kind: str
    activity: str
    problems: int = 0
    unaided: int = 0
    passed: int = 0
    number: int = 0


class Totals(NamedTuple):
    """Counts of a learner's answers. The `misdated` came from a device with a wrong clock.

    `last_seen` is the last day on which she answered or played.
    """

    attempts: int = 0
    in_groups: int = 0
    misdated: int = 0
    last_seen: str = ""

    def plus(self, later: "Totals") -> "Totals":
        return Totals(
            self.attempts + later.attempts,
            self.in_groups + later.in_groups,
            self.misdated + later.misdated,
            max(self.last_seen, later.last_seen, key=lambda day: (is_plausible_day(day), day)),
        )


@dataclass
class Findings:
    """What a learner's attempts show. `patterns` has her slips, outgrown or not."""

    name: str = ""
    totals: Totals = field(default_factory=Totals)
    evidence: dict[str, Evidence] = field(default_factory=dict)  # by activity, the latest last
    timeline: list[TimelineEntry] = field(default_factory=list)
    patterns: list[Pattern] = field(default_factory=list)
    streak: int = 0  # her latest problems in a row that were unaided, games apart
    carried: list[ProblemRecord] = field(default_factory=list)  # later work may finish or repeat
    devices: int = 1
    journal: Journal = field(default_factory=Journal)  # only for the report; it is never judged

    @property
    def attempts(self) -> int:
        return self.totals.attempts

    @property
    def has_started(self) -> bool:
        return bool(self.attempts) or any(entry.problems for entry in self.timeline)

    @property
    def latest_activity(self) -> str:
        return next(reversed(self.evidence), "")

    @property
    def slips(self) -> list[Pattern]:
        return [pattern for pattern in self.patterns if not pattern.outgrown]

    @property
    def outgrown(self) -> list[Pattern]:
        return [pattern for pattern in self.patterns if pattern.outgrown]

    def standing(self, activity: str, level: int = SECURE_LEVEL) -> Standing | None:
        """How she stands at an activity, on the way to a level; None if she has not tried it."""
        evidence, named = self.evidence.get(activity), {found.slip for found in self.patterns}
        return judge.standing(evidence, named, level) if evidence else None

    def slip_at(self, activity: str) -> Pattern | None:
        """The commonest of her slips that shows in her recent problems at an activity."""
        recent = self.evidence[activity].recent if activity in self.evidence else []
        return next((p for p in self.slips if any(it.shows(p.slip) for it in recent)), None)

    def level(self, activity: str) -> int | None:
        """The level of her next problem there; None if she has had none but warm-ups."""
        return (activity in self.evidence and self.evidence[activity].level) or None

    def copy(self) -> "Findings":
        """A copy that can take in more work, and leave these findings as they are."""
        evidence = {activity: own.copy() for activity, own in self.evidence.items()}
        return replace(self, evidence=evidence, timeline=[*self.timeline])

    def add(self, attempts: Sequence[Attempt]) -> Work:
        """Take in later attempts, and return their work, in which the caller looks for slips."""
        work, totals, self.carried = work_in(attempts, self.carried)
        self.totals = self.totals.plus(totals)
        for item in work:
            if isinstance(item, ProblemRecord):
                self._add_problem(item)
            else:
                played = int(item.kind == Kind.PLAYED), int(item.finished)
                self.timeline.append(
                    TimelineEntry(
                        item.local_day, item.kind, item.activity, *played, number=item.number
                    )
                )
        return work

    def _add_problem(self, problem: ProblemRecord) -> None:
        evidence = self.evidence.pop(problem.activity, None) or Evidence()
        self.evidence[problem.activity] = evidence
        if problem.activity != TABLE and not problem.shown:
            self.streak = self.streak + 1 if problem.unaided else 0
        evidence.add(problem, self.streak)
        heading = problem.day, Kind.WARM_UP if problem.warm_up else Kind.ANSWER, problem.activity
        same = self.timeline and self.timeline[-1][:3] == heading
        entry = self.timeline.pop() if same else TimelineEntry(*heading)
        problems, unaided = entry.problems + (not problem.shown), entry.unaided + problem.unaided
        passed = max(entry.passed, evidence.passed_level)
        self.timeline.append(TimelineEntry(*heading, problems, unaided, passed))


def learner_findings(
    name: str, attempts: Sequence[Attempt], earlier: Findings | None = None
) -> Findings:
    """Findings from a learner's attempts, in any order. Any `earlier` findings are used up."""
    findings = earlier or Findings()
    work = findings.add(attempts)
    return replace(findings, name=name, patterns=judge.slips(problems_of(work), findings.patterns))


def work_in(
    attempts: Sequence[Attempt], carried: Sequence[ProblemRecord] = ()
) -> tuple[Work, Totals, list[ProblemRecord]]:
    """Return the work in these attempts, their totals, and the problems that `gather` carries on.

    The work is in the order in which it was most likely done.
    """
    answers = [attempt for attempt in attempts if attempt.is_answer]
    plausible = {day: is_plausible_day(day) for day in {attempt.local_day for attempt in attempts}}
    dated: list[Attempt] = []
    misdated: list[Attempt] = []
    for attempt in solo_attempts_by_time(attempts):
        (dated if plausible[attempt.local_day] else misdated).append(attempt)
    played = {it.local_day for it in attempts if it.is_answer or it.kind == Kind.PLAYED}
    last_seen = max(played, key=lambda day: (plausible[day], day), default="")
    totals = Totals(len(answers), sum(a.group for a in answers), len(misdated), last_seen)
    work, carried_on = gather(_in_likely_order(dated, misdated), carried)
    return work, totals, carried_on


def problems_of(work: Work) -> list[ProblemRecord]:
    return [item for item in work if isinstance(item, ProblemRecord)]


def is_plausible_day(day: str) -> bool:
    try:
        return EARLIEST_DAY <= date.fromisoformat(day) <= datetime.now(UTC).date() + timedelta(1)
    except ValueError:
        return False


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
