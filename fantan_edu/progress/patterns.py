"""Slips: patterns in a learner's wrong answers that chance would not make."""

from collections import Counter, defaultdict
from collections.abc import Container, Iterable, Sequence
from itertools import starmap
from math import ceil
from operator import attrgetter
from statistics import fmean
from typing import NamedTuple

from fantan_edu.progress.advice import SLIPS
from fantan_edu.progress.luck import at_least, at_most, usual_chance
from fantan_edu.progress.problems import ProblemRecord
from fantan_edu.records.attempts import Attempt
from fantan_edu.tutor.ladder import Slip

SLIP_PROBLEMS = 3
SLIP_LUCK = 1 / 200
STRAY_SHARE = 0.05  # of tries, that anyone gets wrong with a careless tap
# A short look finds a new habit; only a long one tells a habit from guessing between two answers.
SHORT_LOOK, LONG_LOOK = 40, 600
RETIRING_PROBLEMS, RETIRING_DROP = 5, 1 / 3
# One stray tap among much good work does not make that work a test of the slip.
_USUAL_SHARE = STRAY_SHARE / 2
# The share of a guesser's wrong answers that look like one slip: at least, and if unrecorded.
_LEAST_SHARE, _SHARE_IF_UNKNOWN = 1 / 3, 1 / 2
_NEARLY_ALL = 3 / 4
_PLACE = attrgetter("activity", "level")


class Pattern(NamedTuple):
    """A slip that she makes, the cards behind it, and where she last made it."""

    slip: Slip
    instances: int
    sittings: int
    evidence: list[str]
    activity: str
    level: int
    retired: bool

    @property
    def confirmed(self) -> bool:
        return self.sittings > 1


def patterns(work: Sequence[ProblemRecord], among: Container[str] = SLIPS) -> list[Pattern]:
    """Her slips, the commonest first, with those that she has since grown out of."""
    tries = [attempt for record in work if not record.repeat for attempt in record.tries]
    places: dict[tuple[str, int], list[int]] = defaultdict(list)
    made: dict[str, list[int]] = defaultdict(list)
    for index, attempt in enumerate(tries):
        places[attempt.activity, attempt.level].append(index)
        made[attempt.slip].append(index)
    common = [slip for slip in Slip if slip in among and len(made[slip]) >= SLIP_PROBLEMS]
    chances = {slip: _chances(slip, made[slip], tries, places) for slip in common}
    found = filter(None, starmap(_pattern, chances.items()))
    return sorted(found, key=lambda pattern: -pattern.instances)


def with_remembered(
    found: list[Pattern], remembered: Iterable[Pattern], work: Sequence[ProblemRecord]
) -> list[Pattern]:
    """The slips `found` in her recent `work`, and those from before that it does not overrule.

    An earlier slip stands until she has done a few problems where she made it, or at its cure.
    If the last of those are free of it, she no longer makes it.
    """
    slips = {pattern.slip: pattern for pattern in found}
    for old in remembered:
        places = (old.activity, SLIPS[old.slip].activity)
        since = [record for record in work if record.activity in places][-RETIRING_PROBLEMS:]
        if old.retired or len(since) < RETIRING_PROBLEMS:
            slips.setdefault(old.slip, old)
        elif not any(attempt.slip == old.slip for record in since for attempt in record.tries):
            slips.setdefault(old.slip, old._replace(retired=True))
    return sorted(slips.values(), key=lambda pattern: -pattern.instances)


def _chances(
    slip: Slip, made: list[int], tries: list[Attempt], places: dict[tuple[str, int], list[int]]
) -> list[Attempt]:
    """The tries in which she could have made it: where she did, and later at its cure or above."""
    remedy = SLIPS[slip]
    counts = Counter((tries[index].activity, tries[index].level) for index in made)
    usual = [
        place
        for place, count in counts.items()
        if count >= _USUAL_SHARE * min(len(places[place]), LONG_LOOK)
    ]
    tests, midway = [*usual, (remedy.activity, remedy.level)], made[len(made) // 2]
    chosen: list[int] = []
    for (activity, level), indexes in places.items():
        if (activity, level) in usual:
            chosen += indexes
        elif any(activity == tested and level >= lowest for tested, lowest in tests):
            chosen += [index for index in indexes if index > midway]
    return [tries[index] for index in sorted(chosen)[-LONG_LOOK:]]


def _pattern(slip: Slip, chances: list[Attempt]) -> Pattern | None:
    turn = _turning_point(slip, chances)
    for tries, retired in ((chances[turn:], False), (chances[:turn], True)):
        if _is_habit(slip, tries) or _is_habit(slip, tries[-SHORT_LOOK:]):
            made = [attempt for attempt in tries if attempt.slip == slip]
            cards = list(dict.fromkeys(a.evidence for a in reversed(made) if a.evidence))[:3]
            sittings, last = len({attempt.sitting for attempt in made}), made[-1]
            return Pattern(slip, len(made), sittings, cards, last.activity, last.level, retired)
    return None


def _is_habit(slip: Slip, tries: list[Attempt]) -> bool:
    made = [attempt for attempt in tries if attempt.slip == slip]
    if len({attempt.problem for attempt in made}) < SLIP_PROBLEMS:
        return False
    ranks = SLIPS[slip].ranks
    possible = sum(not ranks or a.number in ranks or a.slip == slip for a in tries)
    if occasions := SLIPS[slip].occasions:
        problems = len({attempt.problem for attempt in tries})
        possible = max(len(made), ceil(occasions * problems))
    if at_least(len(made), possible, STRAY_SHARE) > SLIP_LUCK:
        return False
    wrong = sum(not attempt.right for attempt in tries)
    share = max(fmean(map(_share_by_chance, made)), _LEAST_SHARE)
    if at_least(len(made), wrong, share) <= SLIP_LUCK:
        return True
    # Any wrong answer may look like this slip. It is still hers if she is plainly not guessing.
    if len(made) < _NEARLY_ALL * wrong:
        return False
    right = len(tries) - wrong
    blind_chance = fmean(a.right_choices / a.choices if a.choices > 0 else 0 for a in tries)
    too_good = at_least(right, len(tries), usual_chance(tries))
    return min(too_good, at_most(right, len(tries), blind_chance)) <= SLIP_LUCK


def _share_by_chance(attempt: Attempt) -> float:
    wrong_choices = attempt.choices - attempt.right_choices
    if 0 < attempt.slip_choices <= wrong_choices:
        return attempt.slip_choices / wrong_choices
    return 1.0 if wrong_choices == 1 else _SHARE_IF_UNKNOWN


def _turning_point(slip: Slip, chances: list[Attempt]) -> int:
    """The last place after which the slip is no more than a stray tap; or else 0."""
    ends = [index + 1 for index, attempt in enumerate(chances) if attempt.slip == slip]
    for after, turn in enumerate(reversed(ends[SLIP_PROBLEMS - 1 :])):
        # The instance that was picked to end the habit would make its rate look higher.
        rate = (len(ends) - after - 1) / (turn - 1)
        if not _is_much_rarer(after, len(chances) - turn, rate):
            continue
        later = chances[turn:]
        varied = len({attempt.problem for attempt in later}) >= RETIRING_PROBLEMS
        rate_there = _rate_to_expect(slip, chances[: turn - 1], later)
        if varied and _is_much_rarer(after, len(later), rate_there):
            return turn
    return 0


def _is_much_rarer(instances: int, tries: int, rate_before: float) -> bool:
    few = instances < min(2 * STRAY_SHARE, RETIRING_DROP * rate_before) * tries
    return few and at_most(instances, tries, rate_before) <= SLIP_LUCK


def _rate_to_expect(slip: Slip, earlier: list[Attempt], later: list[Attempt]) -> float:
    """How often she would make it in the later tries, since some activities invite it less."""
    tries = Counter(map(_PLACE, earlier))
    made = Counter(_PLACE(attempt) for attempt in earlier if attempt.slip == slip)
    rates = {place: count / tries[place] for place, count in made.items()}
    overall = made.total() / tries.total()
    return fmean(rates.get(place, overall) for place in map(_PLACE, later))
