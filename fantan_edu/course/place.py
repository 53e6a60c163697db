"""A child's place in the course, worked out from her timeline. docs/judging.md has the rules."""

from collections import Counter, deque
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field
from itertools import chain

from fantan_edu.course.catalogue import LESSON_OF, LESSONS, find_lesson
from fantan_edu.course.lesson import Lesson, Step
from fantan_edu.progress.findings import TimelineEntry, is_plausible_day
from fantan_edu.progress.judge import ENOUGH_PROBLEMS
from fantan_edu.records.attempts import TABLE, Kind, Skill

YEARS_AHEAD = 2  # how far above her age a lesson's youngest may be
SUSTAINED_PROBLEMS = 10  # unaided, in a later lesson
LATEST_PROBLEMS = 12  # which stand in for the place of a child who has none
TIMES_OFFERED = 2  # she may leave an activity that has no right answer, and it comes once more
# A child who has only played games is taken to be at the first lesson that is about playing.
_FIRST_GAME = next(each.number for each in LESSONS if each.steps[0].skill is Skill.PLAYING)


@dataclass
class CoursePlace:
    """Where a child started, and what she has done since.

    start: the lesson that she was placed at, or that sustained work took her to; 0 for neither.
    chosen: the lesson that a grown-up chose, if one did.
    played: what she has finished, of the things that have no right answer.
    """

    start: int = 0
    placed: bool = False
    chosen: int = 0
    age: int | None = None
    passed: set[Step] = field(default_factory=set)
    tried: set[str] = field(default_factory=set)
    played: set[str] = field(default_factory=set)
    _birthday: tuple[int, str] = (0, "")  # the year of her birth, and the day that stands for it
    _latest: deque[int] = field(default_factory=lambda: deque(maxlen=LATEST_PROBLEMS))
    _ahead: Counter[int] = field(default_factory=Counter)  # unaided problems, by lesson
    _done: Counter[str] = field(default_factory=Counter)  # unaided problems or offers, by activity

    @property
    def lesson(self) -> Lesson:
        """Her first unfinished lesson from where she started; or if none is left, her last."""
        first = max(self.start or self._most_worked(), 1)
        ahead = (each for each in LESSONS[first - 1 :] if not self.has_finished(each))
        return next(filter(self.suits, chain(ahead, reversed(LESSONS))))

    def has_finished(self, lesson: Lesson) -> bool:
        return all(step.optional for step in self.steps_left(lesson))

    def steps_left(self, lesson: Lesson) -> list[Step]:
        return [step for step in lesson.steps if step not in self.passed]

    def suits(self, lesson: Lesson) -> bool:
        """May she be led to this lesson?"""
        near_her_age = self.age is None or lesson.youngest <= self.age + YEARS_AHEAD
        return near_her_age or lesson.number in (self.chosen, LESSONS[0].number)

    def foundations(self, lesson: Lesson) -> list[Lesson]:
        """What a lesson builds on, and what those do, from the latest; if she may be led there."""
        needed = set(lesson.builds_on)
        for earlier in reversed(LESSONS):
            needed.update(earlier.builds_on if earlier.number in needed else ())
        return [each for each in reversed(LESSONS) if each.number in needed and self.suits(each)]

    def add(self, entry: TimelineEntry) -> None:
        """Take in the next entry of her timeline."""
        if self.age is not None and is_plausible_day(entry.day):
            year, day = _year_and_day(entry.day)
            self.age = max(self.age, year - self._birthday[0] - (day < self._birthday[1]))
        match entry.kind:
            case Kind.AGE:
                self._take_age(entry)
            case Kind.PLACED if 1 <= entry.number <= len(LESSONS):
                self._take_riddles(entry.number)
            case Kind.CHOSEN if 1 <= entry.number <= len(LESSONS):
                self._take_choice(entry.number)
            case Kind.PLAYED:
                self._take_play(entry)
            case Kind.ANSWER if entry.activity in LESSON_OF:
                self._take_problems(entry)
            case Kind.ANSWER:
                self.tried.add(entry.activity)

    def _most_worked(self) -> int:
        counts = Counter(self._latest)
        suitable = (number for number in counts if self.suits(LESSONS[number - 1]))
        return max(suitable, key=counts.__getitem__, default=_FIRST_GAME * (TABLE in self.tried))

    def _take_age(self, entry: TimelineEntry) -> None:
        self.age = entry.number
        # With a wrong clock there is no telling when she grows older.
        year, day = _year_and_day(entry.day if is_plausible_day(entry.day) else "9999")
        self._birthday = year - entry.number, day
        if self.start and not self.suits(find_lesson(self.start)):
            self.start, self.placed = 0, False

    def _take_riddles(self, number: int) -> None:
        """A few riddles, on this device or a new one, never undo what she has shown."""
        lesson = self.lesson
        has_shown = self.start or not self.passed.isdisjoint(lesson.steps)
        self.start, self.placed = max(number, lesson.number if has_shown else 0), True

    def _take_choice(self, number: int) -> None:
        if number < self.lesson.number or self.has_finished(find_lesson(number)):
            again = [step for lesson in LESSONS[number - 1 :] for step in lesson.steps]
            self.passed -= set(again)
            for step in again:
                del self._done[step.activity]
        self.start, self.placed, self.chosen = number, True, number
        self._ahead.clear()

    def _take_play(self, entry: TimelineEntry) -> None:
        self.tried.add(entry.activity)
        self._done[entry.activity] += 1
        if entry.unaided:
            self.played.add(entry.activity)
        if entry.activity in LESSON_OF:
            self._latest.append(LESSON_OF[entry.activity].number)
            if entry.unaided or self._done[entry.activity] >= TIMES_OFFERED:
                self.passed.add(next(_steps_of(entry.activity)))

    def _take_problems(self, entry: TimelineEntry) -> None:
        lesson, here = LESSON_OF[entry.activity], self.lesson.number if self.start else 0
        self.tried.add(entry.activity)
        self._latest.extend([lesson.number] * min(entry.problems, LATEST_PROBLEMS))
        self._done[entry.activity] += entry.unaided
        # After she is moved back, what she knew before needs a few problems to pass again.
        if self._done[entry.activity] >= ENOUGH_PROBLEMS:
            steps = _steps_of(entry.activity)
            self.passed.update(s for s in steps if s.level and s.level <= entry.passed)
        if lesson.number == here:
            self._ahead.clear()
        elif lesson.number > here and self.suits(lesson):
            self._ahead[lesson.number] += entry.unaided
            if self._ahead[lesson.number] >= SUSTAINED_PROBLEMS:
                self.start = lesson.number
                self._ahead.clear()


def place_of(timeline: Iterable[TimelineEntry]) -> CoursePlace:
    """A child's place after all of her timeline."""
    place = CoursePlace()
    for entry in timeline:
        place.add(entry)
    return place


def _steps_of(activity: str) -> Iterator[Step]:
    return (step for step in LESSON_OF[activity].steps if step.activity == activity)


def _year_and_day(day: str) -> tuple[int, str]:
    return int(day[:4]), day[4:]
