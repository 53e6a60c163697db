"""How a learner stands at some work. docs/report.md gives each rule in words."""

from collections.abc import Sequence
from enum import StrEnum
from typing import NamedTuple

from fantan_edu.progress.luck import at_least, usual_chance
from fantan_edu.progress.problems import TABLE_LEVEL, Meeting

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
    """A verdict, how many of her recent problems she did unaided, and the level of the last.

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


def standing(
    work: Sequence[Meeting], level: int = SECURE_LEVEL, slipping: bool = False
) -> Standing:
    """How she stands on the way to `level`. Errors that are a known slip are not guesses."""
    # Easier work says nothing about this level, and nor does failing at a harder one.
    at_level = [
        m for m in work if m.level in (level, TABLE_LEVEL) or (m.level > level and m.faultless)
    ]
    counted = [meeting for meeting in at_level if not meeting.repeat]
    secure = _secure(counted)
    recent = (counted if secure else [m for m in work if not m.repeat])[-RECENT_PROBLEMS:]
    last = at_level[-FLUENT_PROBLEMS:]
    fluent = len(last) == FLUENT_PROBLEMS and all(meeting.faultless for meeting in last)
    return Standing(
        Status.SECURE if secure else _short_of_secure(recent, slipping),
        sum(meeting.faultless for meeting in recent),
        len(recent),
        work[-1].level if work else 0,
        secure or fluent,
    )


def _secure(work: list[Meeting]) -> bool:
    """Has she shown it since the last time that she missed several problems close together?"""
    since: list[Meeting] = []
    secure = False
    for meeting in work:
        since.append(meeting)
        if meeting.faultless:
            secure = secure or _ends_in_a_sure_run(since)
        elif sum(not recent.faultless for recent in since[-LOST_OUT_OF:]) >= LOST_MISSES:
            since, secure = since[-LOST_OUT_OF + 1 :], False
    return secure


def _ends_in_a_sure_run(work: list[Meeting]) -> bool:
    solved: dict[tuple[str, int, str], float] = {}
    misses = 0
    for meeting in reversed(work[-_LONGEST_RUN:]):
        if not meeting.faultless:
            misses += 1
            continue
        solved[meeting.activity, meeting.level, meeting.problem] = meeting.luck
        hits, tries = len(solved), len(solved) + misses
        enough = hits >= SECURE_PROBLEMS and hits >= SECURE_SHARE * tries
        if enough and at_least(hits, tries, sum(solved.values()) / hits) <= SECURE_LUCK:
            return True
    return False


def _short_of_secure(recent: list[Meeting], slipping: bool) -> Status:
    if len(recent) < ENOUGH_PROBLEMS:
        return Status.TOO_FEW
    tries = [attempt for meeting in recent for attempt in meeting.tries]
    right = sum(attempt.right for attempt in tries)
    alone = sum(attempt.right and not attempt.helped for attempt in tries)
    varied = len({meeting.problem for meeting in recent}) >= ENOUGH_PROBLEMS
    growing = Status.GROWING if varied else Status.TOO_FEW
    if 2 * sum(meeting.faultless for meeting in recent) > len(recent):
        return growing
    beats_luck = bool(tries) and at_least(right, len(tries), usual_chance(tries)) <= GUESSING_LUCK
    if right >= GROWING_SHARE * len(tries):
        return growing if beats_luck and alone >= len(recent) else Status.NEEDS_HELP
    # Problems of one step never come to many tries, so nearly all must be wrong.
    enough = len(tries) >= GUESSING_TRIES or (len(tries) >= RECENT_PROBLEMS and right <= 1)
    if enough and not (beats_luck or slipping):
        return Status.GUESSING
    return Status.NEEDS_HELP
