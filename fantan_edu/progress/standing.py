"""How a learner stands at some work. docs/report.md gives each rule in words."""

from collections.abc import Sequence
from enum import StrEnum
from typing import NamedTuple

from fantan_edu.progress.luck import at_least, chance_of_right
from fantan_edu.progress.problems import ProblemRecord
from fantan_edu.records.attempts import TABLE_LEVEL

SECURE_LEVEL = 2
ENOUGH_PROBLEMS, RECENT_PROBLEMS = 3, 6
SECURE_PROBLEMS, SECURE_SHARE, SECURE_LUCK = 4, 0.8, 1 / 50_000
LOST_MISSES, LOST_OUT_OF = 3, 5
GROWING_SHARE = 0.7
GUESSING_TRIES, GUESSING_LUCK = 8, 0.01
FLUENT_PROBLEMS = 8
_LONGEST_RUN = 20


class Status(StrEnum):
    SECURE = "secure"
    GROWING = "growing"
    NEEDS_HELP = "needs help"
    GUESSING = "guessing"
    TOO_FEW = "too few problems"


class Standing(NamedTuple):
    """A learner's status, how many recent problems she did unaided, and the level of the last.

    `done` is also true when she has run out of different problems and gets them all right.
    """

    status: Status
    unaided: int
    problems: int
    level: int
    done: bool

    @property
    def trouble(self) -> bool:
        return self.status in (Status.NEEDS_HELP, Status.GUESSING)


class Result(NamedTuple):
    """How one problem went.

    tries: how many steps had a first answer of the learner's own.
    right: how many of those answers were right.
    alone: how many of the right ones came before any help with the problem.
    chance: how many a guesser could expect to get right.
    """

    problem: str
    faultless: bool
    tries: int
    right: int
    alone: int
    chance: float


class Evidence(NamedTuple):
    """All that a standing needs of a learner's work. It stays small, however much she has done.

    secure: she has had a run too good for luck since she last missed several close together.
    run: her latest problems at the level, as (name, chance of a guess). A miss is ("", 0).
    marks: which of her latest problems at the level were faultless.
    streak: how many problems in a row at the level were faultless, with repeats.
    recent: her latest problems at any level.
    slips: the slips in each of her last three problems.
    """

    secure: bool = False
    run: Sequence[tuple[str, float]] = ()
    marks: Sequence[bool] = ()
    streak: int = 0
    recent: Sequence[Result] = ()
    slips: Sequence[Sequence[str]] = ()
    level: int = 0

    def after(self, work: Sequence[ProblemRecord], level: int) -> "Evidence":
        """The evidence on the way to `level`, once the learner has also done this work."""
        if not work:
            return self
        # Easier work says nothing about this level, and nor does failing at a harder one.
        at_level = [
            record
            for record in work
            if record.level in (level, TABLE_LEVEL) or (record.level > level and record.faultless)
        ]
        counted = [record for record in at_level if not record.repeat]
        secure, run = _secure_after(self.secure, [*self.run], counted)
        streak = self.streak
        for record in at_level:
            streak = streak + 1 if record.faultless else 0
        fresh = [record for record in work if not record.repeat][-RECENT_PROBLEMS:]
        slips = [sorted({a.slip for a in record.tries} - {""}) for record in work[-3:]]
        return Evidence(
            secure,
            run,
            [*self.marks, *(record.faultless for record in counted)][-RECENT_PROBLEMS:],
            streak,
            [*self.recent, *map(_result, fresh)][-RECENT_PROBLEMS:],
            [*self.slips, *slips][-3:],
            work[-1].level,
        )

    def standing(self, slipping: bool) -> Standing:
        """The verdict. `slipping` says that the errors are a known slip, and so not guesses."""
        recent = [Result(*result) for result in self.recent]
        marks = self.marks if self.secure else [result.faultless for result in recent]
        status = Status.SECURE if self.secure else _status_below_secure(recent, slipping)
        done = self.secure or self.streak >= FLUENT_PROBLEMS
        return Standing(status, sum(marks), len(marks), self.level, done)


def standing(
    work: Sequence[ProblemRecord], level: int = SECURE_LEVEL, slipping: bool = False
) -> Standing:
    """How a learner stands on the way to `level`, from this work alone."""
    return Evidence().after(work, level).standing(slipping)


def _result(record: ProblemRecord) -> Result:
    tries = record.tries
    right = [attempt for attempt in tries if attempt.right]
    alone, chance = sum(not attempt.helped for attempt in right), sum(map(chance_of_right, tries))
    return Result(record.problem, record.faultless, len(tries), len(right), alone, chance)


def _secure_after(
    secure: bool, run: list[tuple[str, float]], work: list[ProblemRecord]
) -> tuple[bool, list[tuple[str, float]]]:
    """Whether the learner is secure after this work, and as much of `run` as can still matter."""
    for record in work:
        if record.faultless:
            run.append((f"{record.activity} {record.level} {record.problem}", record.luck))
            secure = secure or _ends_in_secure_run(run)
            continue
        run.append(("", 0))
        if sum(not problem for problem, _ in run[-LOST_OUT_OF:]) >= LOST_MISSES:
            run, secure = run[-LOST_OUT_OF + 1 :], False
    return secure, run[-(LOST_OUT_OF if secure else _LONGEST_RUN) :]


def _ends_in_secure_run(run: list[tuple[str, float]]) -> bool:
    """Do the latest problems include enough different faultless ones to rule out luck?"""
    solved: dict[str, float] = {}
    misses = 0
    for problem, luck in reversed(run[-_LONGEST_RUN:]):
        if not problem:
            misses += 1
            continue
        solved[problem] = luck
        hits, tries = len(solved), len(solved) + misses
        enough = hits >= SECURE_PROBLEMS and hits >= SECURE_SHARE * tries
        if enough and at_least(hits, tries, sum(solved.values()) / hits) <= SECURE_LUCK:
            return True
    return False


def _status_below_secure(recent: list[Result], slipping: bool) -> Status:
    if len(recent) < ENOUGH_PROBLEMS:
        return Status.TOO_FEW
    tries, right = sum(result.tries for result in recent), sum(result.right for result in recent)
    alone, chance = sum(result.alone for result in recent), sum(result.chance for result in recent)
    varied = len({result.problem for result in recent}) >= ENOUGH_PROBLEMS
    growing = Status.GROWING if varied else Status.TOO_FEW
    if 2 * sum(result.faultless for result in recent) > len(recent):
        return growing
    beats_luck = tries > 0 and at_least(right, tries, chance / tries) <= GUESSING_LUCK
    if right >= GROWING_SHARE * tries:
        return growing if beats_luck and alone >= len(recent) else Status.NEEDS_HELP
    # Problems of one step never come to many tries, so nearly all must be wrong.
    enough = tries >= GUESSING_TRIES or (tries >= RECENT_PROBLEMS and right <= 1)
    if enough and not (beats_luck or slipping):
        return Status.GUESSING
    return Status.NEEDS_HELP
