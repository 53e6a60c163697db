"""A child's path through the weeks, as a picture: her place, and the lessons that she worked in."""

from collections import Counter
from dataclasses import dataclass, field
from datetime import date, timedelta
from html import escape
from math import ceil

from fantan_edu.art.glyphs import svg
from fantan_edu.course.catalogue import LESSON_OF, find_lesson
from fantan_edu.course.place import CoursePlace
from fantan_edu.documents import Block, figure
from fantan_edu.progress.findings import Findings, is_plausible_day
from fantan_edu.records.attempts import Kind
from fantan_edu.report.symbols import GREEN, GREY, INK
from fantan_edu.tutor.phrases import Phrase, Translator, say

KEY = say(
    "The line follows the child's place from week to week. A large dot is a lesson with most "
    "problems unaided that week, a ring is one with fewer, and a star is one that was finished."
)
_MOST_WEEKS = 52
_WIDE, _TALLEST = 140, 90  # millimetres, which leaves room for the rest of a portfolio page
_PLOT, _LETTER, _ROW, _FOOT, _WIDEST_WEEK = 256, 6.8, 19, 24, 64
_NARROWEST_LABELS = 164
_STAR = "m0-10 3 6.5 7 .9-5.2 4.8 1.4 7L0 5.7l-6.2 3.5 1.4-7L-10-2.6l7-.9z"
_DATES = (
    say("{day} Jan"),
    say("{day} Feb"),
    say("{day} Mar"),
    say("{day} Apr"),
    say("{day} May"),
    say("{day} Jun"),
    say("{day} Jul"),
    say("{day} Aug"),
    say("{day} Sep"),
    say("{day} Oct"),
    say("{day} Nov"),
    say("{day} Dec"),
)


@dataclass
class Week:
    """One week of a learner's work, for the picture of her path.

    Her problems and unaided ones by lesson, the lessons `finished`, and her last `place`.
    """

    place: int = 0
    problems: Counter[int] = field(default_factory=Counter)
    unaided: Counter[int] = field(default_factory=Counter)
    finished: set[int] = field(default_factory=set)

    @property
    def lessons(self) -> set[int]:
        return {self.place, *self.problems, *self.finished}


def weeks_of(child: Findings) -> dict[date, Week]:
    """The weeks of the last year in which a child did anything, by their Mondays."""
    place, weeks = CoursePlace(), dict[date, Week]()
    for entry in child.timeline:
        lesson = LESSON_OF.get(entry.activity)
        unfinished = lesson and place.steps_left(lesson)
        place.add(entry)
        if not is_plausible_day(entry.day):
            continue
        day = date.fromisoformat(entry.day)
        week = weeks.setdefault(day - timedelta(day.weekday()), Week())
        week.place = place.lesson.number
        if lesson and entry.kind == Kind.ANSWER and entry.problems:
            week.problems[lesson.number] += entry.problems
            week.unaided[lesson.number] += entry.unaided
        if lesson and unfinished and not place.steps_left(lesson):
            week.finished.add(lesson.number)
    latest = max(weeks, default=date.max)
    return {day: weeks[day] for day in sorted(weeks) if (latest - day).days < 7 * _MOST_WEEKS}


def path_picture(child: Findings, translator: Translator) -> list[Block]:
    """Her path, if she has one."""
    weeks = weeks_of(child)
    description = " ".join(translator(_in_words(monday, week)) for monday, week in weeks.items())
    return [figure(_path_svg(weeks, translator), _WIDE, _TALLEST, description)] if weeks else []


def _in_words(monday: date, week: Week) -> Phrase:
    words = say("Week of {date}.", date=_short(monday))
    for number, problems in sorted(week.problems.items()):
        worked = say("Lesson {number}: {unaided} of {problems} unaided.")
        words += worked.fill(number=number, unaided=week.unaided[number], problems=problems)
    for number in sorted(week.finished):
        words += say("Finished lesson {number}.", number=number)
    return words + say("Ended at lesson {number}.", number=week.place)


def _path_svg(weeks: dict[date, Week], translator: Translator) -> str:
    lessons = sorted({n for week in weeks.values() for n in week.lessons})[::-1]
    titles = {number: f"{number} {translator(find_lesson(number).name)}" for number in lessons}
    left = max(_NARROWEST_LABELS, ceil(_LETTER * max(map(len, titles.values()))) + 8)
    first, width = min(weeks), left + _PLOT
    count = (max(weeks) - first).days // 7 + 1
    across, bottom = min((_PLOT - 20) / count, _WIDEST_WEEK), _ROW * len(lessons) + 4
    y = {number: _ROW * (row + 0.5) + 2 for row, number in enumerate(lessons)}
    x = {day: left + across * ((day - first).days // 7 + 0.5) for day in weeks}
    body = f'<rect width="{width}" height="{bottom + _FOOT}" rx="8" fill="#fff"/>'
    for number in lessons:
        body += f'<path d="M{left} {y[number]}H{width - 8}" stroke="#d5d9e0"/>'
        body += _label(titles[number], 6, y[number] + 4, "start")
    for column in range(0, count, ceil(52 / across)):
        monday = first + timedelta(weeks=column)
        body += _label(
            translator(_short(monday)), left + across * (column + 0.5), bottom + 15, "middle"
        )
    line = " ".join(f"{x[day]:.1f},{y[week.place]}" for day, week in weeks.items())
    body += f'<polyline points="{line}" fill="none" stroke="{INK}" stroke-width="2"/>'
    size = min(max(across / 18, 0.5), 1)
    for day, week in weeks.items():
        for number in sorted(week.lessons):
            at = f"translate({x[day]:.1f} {y[number]})scale({size:.2f})"
            body += f'<g transform="{at}">{_mark(week, number)}</g>'
    return svg(width, bottom + _FOOT, body)


def _mark(week: Week, lesson: int) -> str:
    if lesson in week.finished:
        return f'<path d="{_STAR}" fill="#ffd166" stroke="{INK}" stroke-width="1.3"/>'
    if not week.problems[lesson]:
        return f'<circle r="2.5" fill="{INK}"/>'
    if 2 * week.unaided[lesson] > week.problems[lesson]:
        return f'<circle r="7" fill="{GREEN}"/>'
    return f'<circle r="6" fill="#fff" stroke="{GREY}" stroke-width="2.4"/>'


def _label(words: str, x: float, y: float, anchor: str) -> str:
    look = f'font-family="DejaVu Sans, sans-serif" font-size="12" fill="{INK}"'
    return f'<text x="{x:.1f}" y="{y}" text-anchor="{anchor}" {look}>{escape(words)}</text>'


def _short(day: date) -> Phrase:
    return _DATES[day.month - 1].fill(day=day.day)
