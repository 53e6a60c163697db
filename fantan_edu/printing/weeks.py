"""A week in one file, read from the guide's pacing tables."""

import re
from collections.abc import Iterator
from math import ceil
from typing import NamedTuple

from fantan_edu.course.catalogue import find_lesson
from fantan_edu.documents import bullets, heading, paragraph, table
from fantan_edu.printing import forms
from fantan_edu.printing.handouts import CHILD, GROUP, PAIR, TEACHER, Handout, handouts
from fantan_edu.printing.markdown import plain, read_blocks
from fantan_edu.printing.printable import Options
from fantan_edu.printing.typeset import Sheet
from fantan_edu.shipped import GUIDE

_CLASS_SIZES = (12, 18, 24, 30)
_WHO = {TEACHER: "you", CHILD: "each child", PAIR: "each pair", GROUP: "each four"}
_LAST_FOR_BEGINNERS = 2


class Period(NamedTuple):
    """One teaching period of a week.

    `what` is a cell of the pacing guide: any lessons, and dots for a worksheet's level.
    """

    when: str
    what: str

    @property
    def lessons(self) -> list[int]:
        named = re.match(r"Lessons? (\d+)(?: and (\d+))?", self.what)
        return [int(number) for number in named.groups() if number] if named else []

    @property
    def levels(self) -> list[int]:
        return [len(dots) for dots in re.findall("●+", self.what)]


class Week(NamedTuple):
    """One week's periods. `first` marks the first week of a class's course."""

    name: str
    title: str
    periods: list[Period]
    first: bool


FIVE_DAYS = Week(
    "five-days",
    "Five days: lessons 1 to 5",
    [
        Period(day, f"Lesson {number} ●")
        for number, day in enumerate(("Monday", "Tuesday", "Wednesday", "Thursday", "Friday"), 1)
    ],
    first=True,
)


def weeks() -> Iterator[Week]:
    """Each row of the pacing guide, and then the five-day plan."""
    for block in read_blocks(GUIDE / "pacing.md"):
        if block["kind"] == "heading":
            grades = plain(block["text"]).partition(":")[0]
        elif block["kind"] == "table":
            _, *columns = map(plain, block["head"])
            for row in block["rows"]:
                number, *cells = map(plain, row)
                periods = [
                    Period(when, what)
                    for when, what in zip(columns, cells, strict=True)
                    if not when.startswith("Move on")
                ]
                title = f"Week {number}: {grades}"
                yield Week(f"week-{number}", title, periods, row is block["rows"][0])
    yield FIVE_DAYS


def week_sheets(week: Week, options: Options) -> list[Sheet]:
    """A page that says what to copy, and then each page once, where it is first needed."""
    pages: dict[str, tuple[str, Handout]] = {}
    lessons = [number for period in week.periods for number in period.lessons]
    if week.first and lessons[0] <= _LAST_FOR_BEGINNERS:
        (letter,) = forms.letter_home(options.language)
        pages["letter"] = "Before", Handout("Letter home", letter, CHILD)
        pages["grid"] = "Before", Handout("Observation grid", forms.observation_grid()[0], TEACHER)
    for period in week.periods:
        for number in period.lessons:
            for page in handouts(find_lesson(number), period.levels, options):
                pages.setdefault(page.title, (period.when, page))
    rows = [
        [str(number), when, page.title, _WHO[page.shared_by], *_copies(page)]
        for number, (when, page) in enumerate(pages.values(), 2)
    ]
    head = ["Page", "Period", "What", "One for", *map(str, _CLASS_SIZES)]
    cover = [
        heading(week.title, 1),
        bullets(f"{period.when}: {period.what}" for period in week.periods),
        heading("Copy"),
        paragraph(
            "Find the size of your class at the top right. Copy on one side, in black and white. "
            "Nothing needs cutting out. A lesson's own file has all three levels of its worksheet."
        ),
        table(head, rows, widths=[1.3, 2.3, 6, 2.2, 0.9, 0.9, 0.9, 0.9]),
        heading("Gather"),
        bullets(f"Lesson {number}. {_materials(number)}" for number in dict.fromkeys(lessons)),
    ]
    first = Sheet(f"Fan Tan · {week.title}", cover, one_page=True)
    return [first, *(page.sheet for _, page in pages.values())]


def _copies(page: Handout) -> list[str]:
    return [str(ceil(size / page.shared_by) if page.shared_by else 1) for size in _CLASS_SIZES]


def _materials(lesson: int) -> str:
    """The plan's own list, without what is on screen."""
    blocks = read_blocks(GUIDE / "plans" / f"{find_lesson(lesson).stem}.md")
    lines = (plain(block["text"]) for block in blocks if block["kind"] == "paragraph")
    materials = next(line for line in lines if line.startswith("Materials."))
    return materials.removeprefix("Materials. ").partition(" On screen")[0]
