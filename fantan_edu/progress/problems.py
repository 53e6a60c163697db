"""A learner's attempts gathered into problems, which are the unit of evidence."""

from collections import defaultdict
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field, replace
from operator import attrgetter, itemgetter
from typing import NamedTuple

from fantan_edu.records.attempts import TABLE_LEVEL, Attempt, Kind

REPEAT_WINDOW = 12  # a problem met again within so many problems, on one day, is a repeat
_SLIP = attrgetter("slip")
_CHANCE_IF_UNKNOWN, _SHARE_IF_UNKNOWN = 1 / 3, 1 / 2
_LEAST_CHANCE = 1 / 4  # however many answers there are, a guesser favours a few of them


class Mistake(NamedTuple):
    """A wrong first answer. `share` of that step's wrong answers would show the same `slip`."""

    slip: str
    share: float
    cards: str


@dataclass(slots=True)
class ProblemRecord:
    """One problem, from a learner's first answer to her last.

    A try is her first answer to a step, if she gave it before any help with that step.
    """

    activity: str
    level: int
    problem: str
    day: str
    sitting: str
    repeat: bool = False  # she has just met it
    shown: bool = True  # it was the activity's demonstration, and she only copied it
    warm_up: bool = False
    unaided: bool = True  # no wrong answer and no help
    finished: bool = False
    steps: int = 0  # how many she completed, with help or without
    wrong: int = 0  # answers, tries or not
    tries: int = 0
    chance: float = 0  # how many of the tries a guesser could expect to get right
    blind_chance: float = 0  # the same for one who favours no answer
    luck: float = 1  # the chance of getting them all right by guessing
    mistakes: list[Mistake] = field(default_factory=list)

    def add(self, attempt: Attempt) -> None:
        self.shown &= attempt.kind == Kind.SHOWN
        self.warm_up |= attempt.kind == Kind.WARM_UP
        self.unaided &= attempt.right and not attempt.helped
        self.finished = attempt.finished
        self.steps, self.wrong = self.steps + attempt.right, self.wrong + (not attempt.right)
        if not attempt.step_helped:
            chance = _chance_of_right(attempt)
            self.tries, self.chance = self.tries + 1, self.chance + chance
            self.luck *= chance
            self.blind_chance += attempt.right_choices / attempt.choices if attempt.choices else 0
            if not attempt.right:
                share = _share_by_chance(attempt)
                self.mistakes.append(Mistake(attempt.slip, share, attempt.evidence))

    @property
    def right(self) -> int:
        """How many of the tries were right."""
        return self.tries - len(self.mistakes)

    @property
    def is_new(self) -> bool:
        """Can it say anything about her that was not known?"""
        return not (self.repeat or self.shown)

    def shows(self, slip: str) -> bool:
        return slip in map(_SLIP, self.mistakes)


Work = list[ProblemRecord | Attempt]  # an Attempt here is a note, and no answer


def gather(
    attempts: Iterable[Attempt], carried: Sequence[ProblemRecord] = ()
) -> tuple[Work, list[ProblemRecord]]:
    """Group one learner's attempts into problems.

    Args:
        attempts: Her attempts and notes, in order.
        carried: What this function returned for the attempts just before these.

    Returns:
        Her problems and notes, in the order in which each ended. Then the problems to carry
        forward, because later attempts might finish them or repeat them on the same day.
    """
    found: dict[int, ProblemRecord | Attempt] = {}
    by_level: dict[tuple[str, int], list[ProblemRecord]] = defaultdict(list)
    copies = [replace(record, mistakes=[*record.mistakes]) for record in carried]
    already_counted, last_day = {id(record) for record in copies if _is_evidence(record)}, ""
    for record in copies:
        by_level[record.activity, record.level].append(record)
    for attempt in attempts:
        if not attempt.is_answer:
            found[id(attempt)] = attempt
            continue
        earlier, last_day = by_level[attempt.activity, attempt.level], attempt.local_day
        # An unfinished problem carries on after a reload, or a visit to another level.
        if not earlier or earlier[-1].finished or earlier[-1].problem != attempt.problem:
            earlier.append(_begun_by(attempt, earlier[-REPEAT_WINDOW:]))
        record = earlier[-1]
        record.add(attempt)
        if id(record) not in already_counted:
            found[id(record)] = found.pop(id(record), record)
    work = [item for item in found.values() if isinstance(item, Attempt) or _is_evidence(item)]
    return work, [
        record
        for records in by_level.values()
        for record in records[-REPEAT_WINDOW:]
        if record.day >= last_day or (record is records[-1] and not record.finished)
    ]


def solo_attempts_by_time(attempts: Iterable[Attempt]) -> list[Attempt]:
    """The attempts not made in a group, by time. A clock that is put back reorders no sitting."""
    timed, latest = [], dict[str, str]()
    for attempt in sorted(attempts, key=attrgetter("n")):
        if not attempt.group:
            latest[attempt.sitting] = at = max(attempt.at, latest.get(attempt.sitting, ""))
            timed.append(((at, attempt.sitting), attempt))
    return [attempt for _, attempt in sorted(timed, key=itemgetter(0))]


def _begun_by(attempt: Attempt, earlier: list[ProblemRecord]) -> ProblemRecord:
    problem, day = attempt.problem, attempt.local_day
    repeat = any(record.problem == problem and record.day == day for record in earlier)
    return ProblemRecord(attempt.activity, attempt.level, problem, day, attempt.sitting, repeat)


def _is_evidence(record: ProblemRecord) -> bool:
    if record.level == TABLE_LEVEL:
        return record.tries > 0  # some tables guide every turn
    return record.finished or not record.unaided


def _chance_of_right(attempt: Attempt) -> float:
    """How often a guess would be right at this step."""
    if attempt.choices <= 0:
        return _CHANCE_IF_UNKNOWN
    return min(max(attempt.right_choices / attempt.choices, _LEAST_CHANCE), 1)


def _share_by_chance(attempt: Attempt) -> float:
    """The share of this step's wrong answers that would look like the attempt's slip."""
    wrong_choices = attempt.choices - attempt.right_choices
    if 0 < attempt.slip_choices <= wrong_choices:
        return attempt.slip_choices / wrong_choices
    return 1.0 if wrong_choices == 1 else _SHARE_IF_UNKNOWN
