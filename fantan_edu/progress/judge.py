"""The one judge: a learner's standing at an activity, her level there, and her slips.

Activities, tiles, the map, Today and the report all read it, through `Findings`.
docs/judging.md states each rule, with examples that the tests run.
"""

from collections import Counter, defaultdict
from collections.abc import Collection, Iterable, Sequence
from dataclasses import dataclass, field
from enum import StrEnum
from math import ceil, inf, log
from typing import NamedTuple

from fantan_edu.progress import luck
from fantan_edu.progress.advice import SLIPS
from fantan_edu.progress.problems import Mistake, ProblemRecord
from fantan_edu.records.attempts import LEVELS, TABLE_LEVEL
from fantan_edu.tutor.ladder import Slip

ENOUGH_PROBLEMS, RECENT_PROBLEMS = 3, 6
GROWING_SHARE = 0.7
GUESSING_TRIES, GUESSING_LUCK = 8, 1 / 100
SECURE_LEVEL, SECURE_PROBLEMS, SECURE_SHARE, SECURE_LUCK = 2, 4, 0.8, 1 / 50_000
LONGEST_RUN, FLUENT_PROBLEMS = 20, 8
LAST_FEW, UNAIDED_TO_GO_UP, MISSES_TO_GO_DOWN = 5, 4, 3
SLIP_LUCK, SUSPECTED_SLIP_LUCK = 1 / 200, 1 / 20
HABIT_PROBLEMS, HABIT_SHARE, NEW_HABIT_WINDOW = 5, 3 / 4, 12
_UNAIDED, _MISSED = "unaided", "missed"


class Status(StrEnum):
    """The word for how a learner is doing at an activity. docs/judging.md defines each."""

    SECURE = "secure"
    GROWING = "growing"
    NEEDS_HELP = "needs help"
    GUESSING = "guessing"
    TOO_EARLY = "too early to tell"


class Standing(NamedTuple):
    """A status, and the recent problems behind it: how many, how many unaided, and the mistakes."""

    status: Status
    problems: int
    unaided: int
    mistakes: Sequence[Mistake] = ()
    steps_right: float = 1  # the share that were right at the first try, with no hint

    @property
    def trouble(self) -> bool:
        return self.status in (Status.NEEDS_HELP, Status.GUESSING)


class Pattern(NamedTuple):
    """A slip that a learner makes, or has `outgrown`; its cards; and where she last made it."""

    slip: Slip
    problems: int
    sittings: int
    cards: list[str]
    activity: str
    level: int
    outgrown: bool


@dataclass(slots=True)
class ProblemRun:
    """A learner's way to being secure at one `level` of an activity.

    `problems` has her latest there, as (name, chance of guessing it); a miss has no name.
    `streak` counts those unaided in a row, repeats included.
    """

    level: int
    secure: bool = False
    streak: int = 0
    problems: list[tuple[str, float]] = field(default_factory=list)


@dataclass(slots=True)
class Evidence:
    """All that the judge keeps of one activity. It stays small, however much she has done.

    `marks` says of her last problems at her `level` whether each was unaided, had one slip alone
    (by its name), or was missed in some other way.
    """

    count: int = 0
    level: int = 0
    marks: list[str] = field(default_factory=list)
    recent: list[ProblemRecord] = field(default_factory=list)
    runs: list[ProblemRun] = field(
        default_factory=lambda: [ProblemRun(level) for level in LEVELS[1:]]
    )

    def copy(self) -> "Evidence":
        """A copy that can take in more problems. Only the runs are ever changed in place."""
        runs = [ProblemRun(run.level, run.secure, run.streak, [*run.problems]) for run in self.runs]
        return Evidence(self.count, self.level, self.marks, self.recent, runs)

    def add(self, problem: ProblemRecord, streak: int = 0) -> None:
        """Take in a problem. With it, she has done a `streak` in a row unaided, at any activity."""
        if problem.is_new:
            self.count, self.recent = self.count + 1, [*self.recent, problem][-RECENT_PROBLEMS:]
        if not problem.warm_up:
            self.level, self.marks = _level_after(self, problem, streak >= FLUENT_PROBLEMS)
        for run in self.runs:
            _extend(run, problem)

    @property
    def passed_level(self) -> int:
        """The highest level at which she is secure, or gets all of its few problems right."""
        passed = (run.level for run in self.runs if run.secure or run.streak >= FLUENT_PROBLEMS)
        return max(passed, default=0)

    @property
    def finds_it_hard(self) -> bool:
        """Should she be offered an easier level? It is one miss short of being moved there."""
        misses = sum(mark != _UNAIDED for mark in self.marks[-MISSES_TO_GO_DOWN:])
        return self.level > LEVELS[0] and misses >= MISSES_TO_GO_DOWN - 1


# Her standing.


def standing(evidence: Evidence, named: Collection[str], level: int = SECURE_LEVEL) -> Standing:
    """How a learner stands on the way to `level`. `named` has her slips, past and present."""
    run, recent = evidence.runs[level - SECURE_LEVEL], evidence.recent
    if run.secure:
        return Standing(Status.SECURE, len(run.problems), sum(bool(n) for n, _ in run.problems))
    mistakes = [mistake for problem in recent for mistake in problem.mistakes]
    status = _status(recent, mistakes, named, few=evidence.count <= RECENT_PROBLEMS)
    unaided = sum(problem.unaided for problem in recent)
    return Standing(status, len(recent), unaided, mistakes, _steps_right(recent))


def _status(
    recent: list[ProblemRecord], mistakes: list[Mistake], named: Collection[str], few: bool
) -> Status:
    if len(recent) < ENOUGH_PROBLEMS:
        return Status.TOO_EARLY
    if 2 * sum(problem.unaided for problem in recent) > len(recent):
        varied = len({problem.problem for problem in recent}) >= ENOUGH_PROBLEMS
        return Status.GROWING if varied else Status.TOO_EARLY
    slipping = any(mistake.slip in named for mistake in mistakes)
    suspected = _may_be_one_slip(mistakes)
    if suspected and few and not slipping:
        return Status.TOO_EARLY
    if _steps_right(recent) >= GROWING_SHARE:
        return Status.GROWING
    return Status.NEEDS_HELP if slipping or suspected or not _guesses(recent) else Status.GUESSING


def _steps_right(recent: list[ProblemRecord]) -> float:
    steps = sum(problem.steps + (not problem.finished) for problem in recent)
    return sum(problem.right for problem in recent) / max(steps, 1)


def _may_be_one_slip(mistakes: list[Mistake]) -> bool:
    return any(
        count == len(mistakes) or luck.of_bunching(slip, mistakes) <= SUSPECTED_SLIP_LUCK
        for slip, count in Counter(mistake.slip for mistake in mistakes).items()
        if slip in SLIPS
    )


def _guesses(recent: list[ProblemRecord]) -> bool:
    tries, right = sum(p.tries for p in recent), sum(p.right for p in recent)
    # Problems of one step never come to many tries, so nearly all must be wrong.
    enough = tries >= GUESSING_TRIES or (tries >= RECENT_PROBLEMS and right <= 1)
    return enough and luck.of_doing_so_well(recent) > GUESSING_LUCK


def _extend(run: ProblemRun, problem: ProblemRecord) -> None:
    # Easier work says nothing about this level, and nor does missing a harder problem.
    harder = problem.level > run.level and problem.unaided
    if problem.shown or not (problem.level in (run.level, TABLE_LEVEL) or harder):
        return
    run.streak = run.streak + 1 if problem.unaided else 0
    if problem.repeat:
        return
    name = f"{problem.level} {problem.problem}" if problem.unaided else ""
    run.problems.append((name, problem.luck))
    if problem.unaided:
        run.secure = run.secure or _ends_beyond_luck(run.problems)
    elif sum(not name for name, _ in run.problems[-LAST_FEW:]) >= MISSES_TO_GO_DOWN:
        run.secure, run.problems = False, run.problems[1 - LAST_FEW :]
    del run.problems[: -(LAST_FEW if run.secure else LONGEST_RUN)]


def _ends_beyond_luck(problems: list[tuple[str, float]]) -> bool:
    solved: dict[str, float] = {}
    misses = 0
    for name, chance in reversed(problems):
        if not name:
            misses += 1
            continue
        solved[name] = chance
        hits, tries = len(solved), len(solved) + misses
        enough = hits >= SECURE_PROBLEMS and hits >= SECURE_SHARE * tries
        if enough and luck.at_least(hits, tries, sum(solved.values()) / hits) <= SECURE_LUCK:
            return True
    return False


# Her level.


def _level_after(before: Evidence, problem: ProblemRecord, fluent: bool) -> tuple[int, list[str]]:
    level, marks = problem.level, before.marks if problem.level == before.level else []
    if problem.shown or not problem.finished or level not in LEVELS:
        return level, marks
    slips = {mistake.slip for mistake in problem.mistakes}
    one_slip = slips.pop() if len(slips) == 1 else ""
    marks = [*marks, _UNAIDED if problem.unaided else one_slip or _MISSED][-LAST_FEW:]
    ready = marks.count(_UNAIDED) >= UNAIDED_TO_GO_UP or (fluent and level == LEVELS[0])
    if problem.unaided and ready and level < LEVELS[-1]:
        return level + 1, []
    last = marks[-MISSES_TO_GO_DOWN:]
    all_missed = len(last) == MISSES_TO_GO_DOWN and _UNAIDED not in last
    # One slip calls for its cure, and not for easier work.
    if all_missed and (_MISSED in last or len(set(last)) > 1) and level > LEVELS[0]:
        return level - 1, []
    return level, marks


# Her slips.


def slips(work: Sequence[ProblemRecord], earlier: Iterable[Pattern] = ()) -> list[Pattern]:
    """The slips in a learner's problems, the commonest first, with those that she has outgrown.

    An `earlier` one, from before this work, stands until she has done a few problems that test it.
    """
    work = [problem for problem in work if not problem.shown]
    made = defaultdict(list)
    for problem in work:
        for name in {mistake.slip for mistake in problem.mistakes}:
            made[name].append(problem)
    common = (slip for slip in Slip if len(made[slip]) >= ENOUGH_PROBLEMS)
    found = {slip: pattern for slip in common if (pattern := _pattern(slip, made[slip], work))}
    for old in earlier:
        places = (old.activity, SLIPS[old.slip].activity)
        since = [problem for problem in work if problem.activity in places][-HABIT_PROBLEMS:]
        if old.outgrown or len(since) < HABIT_PROBLEMS:
            found.setdefault(old.slip, old)
        elif not any(problem.shows(old.slip) for problem in since):
            found.setdefault(old.slip, old._replace(outgrown=True))
    return sorted(found.values(), key=lambda pattern: -pattern.problems)


def _pattern(slip: Slip, made: list[ProblemRecord], work: list[ProblemRecord]) -> Pattern | None:
    """The slip that she `made` in some problems, as a present habit or one that she outgrew."""
    lowest = {SLIPS[slip].activity: SLIPS[slip].level}
    for problem in made:
        lowest[problem.activity] = min(problem.level, lowest.get(problem.activity, problem.level))
    # One stray tap does not make an activity a test of whether she has outgrown the slip.
    tests = Counter([SLIPS[slip].activity] * 2 + [problem.activity for problem in made])
    habit: list[ProblemRecord] = []  # her problems up to the last that showed it
    since: list[ProblemRecord] = []
    clear, needed, outgrown = 0, 0, None
    for problem in work:
        if problem.level < lowest.get(problem.activity, inf):
            continue
        since.append(problem)
        if problem.shows(slip):
            habit, since, clear = habit + since, [], 0
        elif habit and tests[problem.activity] > 1:
            clear += 1
            if clear == HABIT_PROBLEMS:
                needed = _enough_to_outgrow(slip, habit)
            if clear == needed and _is_habit(slip, habit):
                habit, outgrown = [], _described(slip, habit, outgrown=True)
    return _described(slip, habit, outgrown=False) if _is_habit(slip, habit) else outgrown


def _enough_to_outgrow(slip: Slip, habit: list[ProblemRecord]) -> int:
    """How many problems in a row would hardly be free of the slip, at her former rate."""
    latest = habit[-NEW_HABIT_WINDOW:]
    rate = sum(problem.shows(slip) for problem in latest) / (len(latest) + 1)
    return max(ceil(log(SLIP_LUCK, 1 - rate)), HABIT_PROBLEMS)


def _is_habit(slip: Slip, problems: list[ProblemRecord]) -> bool:
    return any(_stands_out(slip, window) for window in (problems, problems[-NEW_HABIT_WINDOW:]))


def _stands_out(slip: Slip, problems: list[ProblemRecord]) -> bool:
    """Is the slip too common in these problems to come from careless taps, or from guessing?"""
    mistakes = [mistake for problem in problems for mistake in problem.mistakes]
    share = sum(mistake.slip == slip for mistake in mistakes) / max(len(mistakes), 1)
    if share <= luck.LEAST_SHARE:
        return False  # no more than any guesser's, so none of the tests below could pass
    made = [problem for problem in problems if problem.shows(slip)]
    if len(made) < ENOUGH_PROBLEMS or len({problem.problem for problem in made}) == 1:
        return False
    if luck.of_carelessness(slip, problems) > SLIP_LUCK:
        return False
    if luck.of_bunching(slip, mistakes) <= SLIP_LUCK:
        return True
    # A guesser seldom puts a wrong answer right at once.
    once_each = len(made) >= HABIT_PROBLEMS and sum(p.wrong for p in problems) == len(made)
    if once_each and any(mistake.share < 1 for mistake in mistakes):
        return True
    # Most wrong answers may look like this slip. It counts if she is plainly not guessing.
    if share == 1 and luck.of_doing_so_badly(problems) <= SLIP_LUCK:
        return True
    return share >= HABIT_SHARE and luck.of_doing_so_well(problems) <= SLIP_LUCK


def _described(slip: Slip, problems: list[ProblemRecord], outgrown: bool) -> Pattern:
    made = [problem for problem in problems if problem.shows(slip)]
    cards = [m.cards for problem in reversed(made) for m in problem.mistakes if m.slip == slip]
    examples, last = [*dict.fromkeys(filter(None, cards))][:3], made[-1]
    sittings = len({problem.sitting for problem in made})
    return Pattern(slip, len(made), sittings, examples, last.activity, last.level, outgrown)
