"""A learner's attempts gathered into problems, which are the unit of evidence."""

from collections import defaultdict
from collections.abc import Iterable
from dataclasses import dataclass, field
from math import prod
from operator import attrgetter

from fantan_edu.progress.luck import chance_of_right
from fantan_edu.records.attempts import TABLE_LEVEL, Attempt

REPEAT_WINDOW = 12  # a problem met again within so many problems, on one day, is a repeat


@dataclass(slots=True)
class ProblemRecord:
    """One problem, from a learner's first answer to her last."""

    activity: str
    level: int
    problem: str
    day: str
    tries: list[Attempt] = field(default_factory=list)  # each step's first answer, if unaided
    faultless: bool = True  # no wrong answer and no help
    finished: bool = False
    repeat: bool = False

    def add(self, attempt: Attempt) -> None:
        if not attempt.step_helped:
            self.tries.append(attempt)
        if attempt.helped or not attempt.right:
            self.faultless = False
        self.finished = attempt.finished

    @property
    def luck(self) -> float:
        """The chance of getting every step right by guessing."""
        return prod(map(chance_of_right, self.tries))


def problem_records(attempts: Iterable[Attempt]) -> list[ProblemRecord]:
    """The problems that count as evidence, from one learner's attempts in the order made."""
    found: list[ProblemRecord] = []
    places: dict[tuple[str, int], list[ProblemRecord]] = defaultdict(list)
    for attempt in attempts:
        earlier = places[attempt.activity, attempt.level]
        # An unfinished problem carries on after a reload, or a visit to another level.
        if not earlier or earlier[-1].finished or earlier[-1].problem != attempt.problem:
            problem, day = attempt.problem, attempt.at[:10]
            repeat = any(
                record.problem == problem and record.day == day
                for record in earlier[-REPEAT_WINDOW:]
            )
            earlier.append(
                ProblemRecord(attempt.activity, attempt.level, problem, day, repeat=repeat)
            )
            found.append(earlier[-1])
        earlier[-1].add(attempt)
    return [record for record in found if _is_evidence(record)]


def sittings(attempts: Iterable[Attempt]) -> list[list[Attempt]]:
    """The attempts that were not made in a group, sitting by sitting in order of time."""
    by_id = defaultdict(list)
    for attempt in attempts:
        if not attempt.group:
            by_id[attempt.sitting].append(attempt)
    found = [sorted(sitting, key=attrgetter("n")) for sitting in by_id.values()]
    return sorted(found, key=lambda sitting: (sitting[0].at, sitting[0].sitting))


def _is_evidence(record: ProblemRecord) -> bool:
    if record.level == TABLE_LEVEL:
        return bool(record.tries)  # some tables guide every turn
    return record.finished or not record.faultless
