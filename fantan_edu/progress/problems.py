"""A learner's attempts gathered into problems, which are the unit of evidence."""

from collections import defaultdict
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field
from math import prod
from operator import attrgetter

from fantan_edu.progress.attempts import Attempt
from fantan_edu.progress.luck import chance_of_right

TABLE_LEVEL = 0
JUST_MET = 12  # problems back, on one day, within which meeting one again is a repeat
_MOST_INFERRED_STEPS, _TRUSTED_SHARE = 6, 0.85


@dataclass(slots=True)
class Meeting:
    """One problem, from her first answer to her last."""

    activity: str
    level: int
    problem: str
    day: str
    tries: list[Attempt] = field(default_factory=list)  # her own first answer to each step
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
        """The chance of guessing all of it."""
        return prod(map(chance_of_right, self.tries))


def meetings(attempts: Iterable[Attempt]) -> list[Meeting]:
    """The problems that say something about her, from attempts in the order she made them."""
    found: list[Meeting] = []
    places: dict[tuple[str, int], list[Meeting]] = defaultdict(list)
    for attempt in attempts:
        earlier = places[attempt.activity, attempt.level]
        # An unfinished problem carries on after a reload, or a visit to another level.
        if not earlier or earlier[-1].finished or earlier[-1].problem != attempt.problem:
            problem, day = attempt.problem, attempt.at[:10]
            repeat = any(m.problem == problem and m.day == day for m in earlier[-JUST_MET:])
            earlier.append(Meeting(attempt.activity, attempt.level, problem, day, repeat=repeat))
            found.append(earlier[-1])
        earlier[-1].add(attempt)
    return [meeting for meeting in found if _says_something(meeting)]


def sittings(attempts: Iterable[Attempt]) -> list[list[Attempt]]:
    """Her work alone, sitting by sitting in order of time, with every attempt in a problem."""
    by_id = defaultdict(list)
    for attempt in attempts:
        if not attempt.group:
            by_id[attempt.sitting].append(attempt)
    found = [sorted(sitting, key=attrgetter("n")) for sitting in by_id.values()]
    found.sort(key=lambda sitting: (sitting[0].at, sitting[0].sitting))
    return [list(_with_problems(sitting)) for sitting in found]


def _says_something(meeting: Meeting) -> bool:
    if meeting.level == TABLE_LEVEL:
        return bool(meeting.tries)  # some tables guide every turn
    return meeting.finished or not meeting.faultless


def _with_problems(sitting: list[Attempt]) -> Iterator[Attempt]:
    """Version 1 names no problems, so a run of steps stands for one, known by its numbers."""
    solved = [attempt for attempt in sitting if attempt.right and not attempt.problem]
    # A run may be only the easy part of a problem, so it is trusted only in a good sitting.
    trusted = sum(not attempt.helped for attempt in solved) >= _TRUSTED_SHARE * len(solved)
    run: list[Attempt] = []
    for attempt in sitting:
        if run and (attempt.problem or _ends_before(run, attempt)):
            yield from _as_one_problem(run, trusted)
            run = []
        if attempt.problem:
            yield attempt
        else:
            run.append(attempt)
    yield from _as_one_problem(run, trusted)


def _ends_before(run: list[Attempt], attempt: Attempt) -> bool:
    last = run[-1]
    if (last.activity, last.level) != (attempt.activity, attempt.level):
        return True
    if not last.right:
        return False
    numbers = [step.number for step in run if step.right]
    starts_over = attempt.number != 0 and attempt.number in numbers
    return starts_over or last.level == TABLE_LEVEL or len(numbers) >= _MOST_INFERRED_STEPS


def _as_one_problem(run: list[Attempt], trusted: bool) -> Iterator[Attempt]:
    numbers = [step.number for step in run if step.right]
    for step in run:
        known_by_numbers = any(numbers) and step.level != TABLE_LEVEL
        problem = str(numbers) if known_by_numbers else f"{run[0].sitting}-{run[0].n}"
        finished = step is run[-1] and step.right
        helped = step.helped or (finished and not trusted)
        yield step._replace(problem=problem, finished=finished, helped=helped)
