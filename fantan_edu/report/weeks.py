"""A child's path through the weeks, as a picture: her place, and the lessons that she worked in."""

from collections import Counter
from dataclasses import dataclass, field
from datetime import date, timedelta
from html import escape
from math import ceil

from fantan_edu.art.glyphs import svg
from fantan_edu.course.catalogue import LESSON_OF, find_lesson
from fantan_edu.course.place import Place
from fantan_edu.documents import Block, figure
from fantan_edu.progress.findings import Findings, is_plausible_day
from fantan_edu.records.attempts import Kind
from fantan_edu.report.symbols import GREEN, GREY, INK

KEY = (
    "The line follows the child's place from week to week. A large dot is a lesson with most "
    "problems unaided that week, a ring is one with fewer, and a star is one that was finished."
)
_MOST_WEEKS = 52
_TALLEST = 90  # millimetres, which leaves room for the rest of a portfolio page
_WIDTH, _LABELS, _ROW, _FOOT, _WIDEST_WEEK = 420, 164, 19, 24, 64
_STAR = "m0-10 3 6.5 7 .9-5.2 4.8 1.4 7L0 5.7l-6.2 3.5 1.4-7L-10-2.6l7-.9z"
_MONTHS = "Jan Feb Mar Apr May Jun Jul Aug Sep Oct Nov Dec"


@dataclass
class Week:
    """Her problems and unaided ones by lesson, the lessons `finished`, and her last `place`."""

    place: int = 0
    problems: Counter[int] = field(default_factory=Counter)
    unaided: Counter[int] = field(default_factory=Counter)
    finished: set[int] = field(default_factory=set)

    @property
    def lessons(self) -> set[int]:
        return {self.place, *self.problems, *self.finished}


def weeks_of(child: Findings) -> dict[date, Week]:
    """The weeks of the last year in which a child did anything, by their Mondays."""
    place, weeks = Place(), dict[date, Week]()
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


def path_picture(child: Findings, millimetres: float) -> list[Block]:
    """Her path, if she has one."""
    weeks = weeks_of(child)
    description = " ".join(_in_words(monday, week) for monday, week in weeks.items())
    return [figure(_path_svg(weeks), millimetres, _TALLEST, description)] if weeks else []


def _in_words(monday: date, week: Week) -> str:
    worked = [
        f"lesson {number}, {week.unaided[number]} of {count} unaided"
        for number, count in sorted(week.problems.items())
    ]
    worked += [f"finished lesson {number}" for number in sorted(week.finished)]
    return f"Week of {_short(monday)}: {'; '.join([*worked, f'ended at lesson {week.place}'])}."


def _path_svg(weeks: dict[date, Week]) -> str:
    lessons = sorted({n for week in weeks.values() for n in week.lessons})[::-1]
    first = min(weeks)
    count = (max(weeks) - first).days // 7 + 1
    across, bottom = min((_WIDTH - _LABELS - 20) / count, _WIDEST_WEEK), _ROW * len(lessons) + 4
    y = {number: _ROW * (row + 0.5) + 2 for row, number in enumerate(lessons)}
    x = {day: _LABELS + across * ((day - first).days // 7 + 0.5) for day in weeks}
    body = f'<rect width="{_WIDTH}" height="{bottom + _FOOT}" rx="8" fill="#fff"/>'
    for number in lessons:
        body += f'<path d="M{_LABELS} {y[number]}H{_WIDTH - 8}" stroke="#d5d9e0"/>'
        body += _label(f"{number} {find_lesson(number).title}", 6, y[number] + 4, "start")
    for column in range(0, count, ceil(52 / across)):
        monday = first + timedelta(weeks=column)
        body += _label(_short(monday), _LABELS + across * (column + 0.5), bottom + 15, "middle")
    line = " ".join(f"{x[day]:.1f},{y[week.place]}" for day, week in weeks.items())
    body += f'<polyline points="{line}" fill="none" stroke="{INK}" stroke-width="2"/>'
    size = min(max(across / 18, 0.5), 1)
    for day, week in weeks.items():
        for number in sorted(week.lessons):
            at = f"translate({x[day]:.1f} {y[number]})scale({size:.2f})"
            body += f'<g transform="{at}">{_mark(week, number)}</g>'
    return svg(_WIDTH, bottom + _FOOT, body)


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


def _short(day: date) -> str:
    return f"{day.day} {_MONTHS.split()[day.month - 1]}"
