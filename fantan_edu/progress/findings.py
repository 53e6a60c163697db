"""What a learner's attempts suggest. teacher_guide/progress.md explains each threshold."""

from collections import defaultdict
from collections.abc import Iterable, Mapping, Sequence
from enum import StrEnum
from operator import itemgetter
from typing import NamedTuple

from fantan_edu.progress.attempts import Attempt, Skill, identity
from fantan_edu.tutor.ladder import Slip

ENOUGH_TRIES, RECENT_TRIES = 8, 20
SECURE_SHARE, GROWING_SHARE = 0.8, 0.6
SLIP_INSTANCES, SLIP_SITTINGS = 3, 2
# Anyone who taps long enough makes every slip three times, so it must also be a fair share of
# the recent tries in which it could have been made.
SLIP_WINDOW, SLIP_SHARE, CARD_SLIP_SHARE = 150, 0.12, 0.25
_ONLY_ON = {Slip.SIX_NINE: (6, 9), Slip.CONVENTION: (1, 11, 12, 13)}
_IN_ORDER = itemgetter(2, 0, 1)  # time, then sitting, then position in it


class Status(StrEnum):
    SECURE = "secure"
    GROWING = "growing"
    NEEDS_HELP = "needs help"
    TOO_FEW = "too few attempts"


class Standing(NamedTuple):
    """How the recent tries at one skill went."""

    status: Status
    unaided: int
    tries: int
    level: int


class RecurringSlip(NamedTuple):
    slip: Slip
    instances: int
    sittings: int
    evidence: list[str]


class Findings(NamedTuple):
    """All that the report knows of one learner."""

    name: str
    attempts: int
    in_groups: int
    last_seen: str
    skills: dict[Skill, Standing]
    slips: list[RecurringSlip]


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
    return [_findings(*learners[key]) for key in sorted(learners)]


def _findings(name: str, attempts: list[Attempt]) -> Findings:
    attempts.sort(key=_IN_ORDER)
    tries = _first_tries(attempts)
    by_skill = defaultdict(list)
    for attempt in tries:
        by_skill[attempt.skill].append(attempt)
    touched = {attempt.skill for attempt in attempts}
    skills = {skill: _standing(by_skill[skill]) for skill in Skill if skill in touched}
    in_groups = sum(attempt.group for attempt in attempts)
    return Findings(name, len(attempts), in_groups, attempts[-1].at[:10], skills, _slips(tries))


def _first_tries(attempts: Sequence[Attempt]) -> list[Attempt]:
    """One attempt for each step worked alone. One begun with a hint is a try, not a success."""
    tries, mid_step = [], set()
    for attempt in attempts:
        # A table that guides every turn (level 0) says nothing either way.
        hinted_first = attempt.level > 0 and attempt.sitting not in mid_step
        if not attempt.group and (not attempt.helped or hinted_first):
            tries.append(attempt)
        if attempt.right:
            mid_step.discard(attempt.sitting)
        else:
            mid_step.add(attempt.sitting)
    return tries


def _standing(tries: Sequence[Attempt]) -> Standing:
    recent = tries[-RECENT_TRIES:]
    successes = [attempt for attempt in recent if attempt.right and not attempt.helped]
    level = max((attempt.level for attempt in recent), default=0)
    if len(recent) < ENOUGH_TRIES:
        status = Status.TOO_FEW
    elif len(successes) >= SECURE_SHARE * len(recent) and any(a.level != 1 for a in successes):
        status = Status.SECURE
    elif len(successes) >= GROWING_SHARE * len(recent):
        status = Status.GROWING
    else:
        status = Status.NEEDS_HELP
    return Standing(status, len(successes), len(recent), level)


def _slips(tries: Sequence[Attempt]) -> list[RecurringSlip]:
    by_activity = defaultdict(list)
    for attempt in tries:
        by_activity[attempt.activity].append(attempt)
    windows = [attempts[-SLIP_WINDOW:] for attempts in by_activity.values()]
    found = []
    for slip in Slip:
        ranks, share = _ONLY_ON.get(slip), CARD_SLIP_SHARE if slip in _ONLY_ON else SLIP_SHARE
        made: list[Attempt] = []
        chances = 0
        for window in windows:
            if here := [attempt for attempt in window if attempt.slip == slip]:
                made += here
                chances += sum(not ranks or a.number in ranks or a.slip == slip for a in window)
        sittings = len({attempt.sitting for attempt in made})
        if len(made) >= max(SLIP_INSTANCES, share * chances) and sittings >= SLIP_SITTINGS:
            latest = dict.fromkeys(a.evidence for a in sorted(made, key=_IN_ORDER, reverse=True))
            found.append(RecurringSlip(slip, len(made), sittings, list(latest)[:3]))
    return sorted(found, key=lambda recurring: -recurring.instances)
