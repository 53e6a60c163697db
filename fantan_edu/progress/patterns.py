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
SLIP_LUCK = 1 / 200  # the p-value at or below which luck is ruled out
STRAY_SHARE = 0.05  # of tries, that anyone gets wrong with a careless tap
# In tries. A short window finds a new habit; only a long one tells a habit from guessing between
# two answers.
SHORT_WINDOW, LONG_WINDOW = 40, 600
RETIRING_PROBLEMS, RETIRING_DROP = 5, 1 / 3
# One stray tap among much good work does not make that work a test of the slip.
_USUAL_SHARE = STRAY_SHARE / 2
# The share of a guesser's wrong answers that look like one slip: at least, and if unrecorded.
_LEAST_SHARE, _SHARE_IF_UNKNOWN = 1 / 3, 1 / 2
_NEARLY_ALL = 3 / 4
_ACTIVITY_AND_LEVEL = attrgetter("activity", "level")


class Pattern(NamedTuple):
    """A slip that a learner makes, the cards behind it, and where she last made it.

    `retired` means that she has since grown out of it.
    """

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
    """The slips in a learner's work, the commonest first, including retired ones."""
    tries = [attempt for record in work if not record.repeat for attempt in record.tries]
    places: dict[tuple[str, int], list[int]] = defaultdict(list)
    made: dict[str, list[int]] = defaultdict(list)
    for index, attempt in enumerate(tries):
        places[attempt.activity, attempt.level].append(index)
        made[attempt.slip].append(index)
    common = [slip for slip in Slip if slip in among and len(made[slip]) >= SLIP_PROBLEMS]
    opportunities = {slip: _opportunities(slip, made[slip], tries, places) for slip in common}
    found = filter(None, starmap(_pattern, opportunities.items()))
    return sorted(found, key=lambda pattern: -pattern.instances)


def with_remembered(
    found: list[Pattern], remembered: Iterable[Pattern], work: Sequence[ProblemRecord]
) -> list[Pattern]:
    """The slips `found` in a learner's recent `work`, and earlier ones that it does not overrule.

    An earlier slip stands until she has done a few problems where she made it, or at the activity
    that cures it. If the last of those are free of it, it is retired.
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


def _opportunities(
    slip: Slip, made: list[int], tries: list[Attempt], places: dict[tuple[str, int], list[int]]
) -> list[Attempt]:
    """The latest tries in which the learner had an opportunity to make `slip`, in order.

    A place is an (activity, level) pair. `made` and `places` hold indexes into `tries`.
    Every try counts at a place where she makes the slip more than rarely. After her middle
    instance of it, so do tries at that activity's higher levels, and at the activity that cures
    the slip, from the remedy's level up. So if she skips numbers at level 1 and then stops at
    level 2, the level 2 tries can show that she has grown out of it.
    """
    remedy = SLIPS[slip]
    counts = Counter((tries[index].activity, tries[index].level) for index in made)
    usual = [
        place
        for place, count in counts.items()
        if count >= _USUAL_SHARE * min(len(places[place]), LONG_WINDOW)
    ]
    tests, midway = [*usual, (remedy.activity, remedy.level)], made[len(made) // 2]
    chosen: list[int] = []
    for (activity, level), indexes in places.items():
        if (activity, level) in usual:
            chosen += indexes
        elif any(activity == tested and level >= lowest for tested, lowest in tests):
            chosen += [index for index in indexes if index > midway]
    return [tries[index] for index in sorted(chosen)[-LONG_WINDOW:]]


def _pattern(slip: Slip, opportunities: list[Attempt]) -> Pattern | None:
    """The slip as a present habit, or else as a retired one; None if it was never a habit."""
    cut = _habit_end(slip, opportunities)
    for tries, retired in ((opportunities[cut:], False), (opportunities[:cut], True)):
        if _is_habit(slip, tries) or _is_habit(slip, tries[-SHORT_WINDOW:]):
            made = [attempt for attempt in tries if attempt.slip == slip]
            cards = list(dict.fromkeys(a.evidence for a in reversed(made) if a.evidence))[:3]
            sittings, last = len({attempt.sitting for attempt in made}), made[-1]
            return Pattern(slip, len(made), sittings, cards, last.activity, last.level, retired)
    return None


def _is_habit(slip: Slip, tries: list[Attempt]) -> bool:
    """Is `slip` too common in these tries to be put down to careless taps or to guessing?"""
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
    # Any wrong answer may look like this slip. It counts if the learner is plainly not guessing.
    if len(made) < _NEARLY_ALL * wrong:
        return False
    right = len(tries) - wrong
    blind_chance = fmean(a.right_choices / a.choices if a.choices > 0 else 0 for a in tries)
    too_good = at_least(right, len(tries), usual_chance(tries))
    return min(too_good, at_most(right, len(tries), blind_chance)) <= SLIP_LUCK


def _share_by_chance(attempt: Attempt) -> float:
    """The share of this step's wrong answers that would look like the attempt's slip."""
    wrong_choices = attempt.choices - attempt.right_choices
    if 0 < attempt.slip_choices <= wrong_choices:
        return attempt.slip_choices / wrong_choices
    return 1.0 if wrong_choices == 1 else _SHARE_IF_UNKNOWN


def _habit_end(slip: Slip, opportunities: list[Attempt]) -> int:
    """The last index after which `slip` is no commoner than a stray tap; 0 if there is none."""
    ends = [index + 1 for index, attempt in enumerate(opportunities) if attempt.slip == slip]
    for made_later, cut in enumerate(reversed(ends[SLIP_PROBLEMS - 1 :])):
        # The instance that was picked to end the habit would make its rate look higher.
        rate = (len(ends) - made_later - 1) / (cut - 1)
        if not _is_much_rarer(made_later, len(opportunities) - cut, rate):
            continue
        later = opportunities[cut:]
        varied = len({attempt.problem for attempt in later}) >= RETIRING_PROBLEMS
        rate_there = _rate_to_expect(slip, opportunities[: cut - 1], later)
        if varied and _is_much_rarer(made_later, len(later), rate_there):
            return cut
    return 0


def _is_much_rarer(instances: int, tries: int, rate_before: float) -> bool:
    few = instances < min(2 * STRAY_SHARE, RETIRING_DROP * rate_before) * tries
    return few and at_most(instances, tries, rate_before) <= SLIP_LUCK


def _rate_to_expect(slip: Slip, earlier: list[Attempt], later: list[Attempt]) -> float:
    """The rate of `slip` to expect in the `later` tries, if the learner had not changed.

    Some activities invite a slip less, so each activity and level has its own `earlier` rate.
    """
    tries = Counter(map(_ACTIVITY_AND_LEVEL, earlier))
    made = Counter(_ACTIVITY_AND_LEVEL(attempt) for attempt in earlier if attempt.slip == slip)
    rates = {place: count / tries[place] for place, count in made.items()}
    overall = made.total() / tries.total()
    return fmean(rates.get(place, overall) for place in map(_ACTIVITY_AND_LEVEL, later))
