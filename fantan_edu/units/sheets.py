"""Every worksheet by name: `3.1` is lesson 3 at level 1, and `8.stories` is a sheet of lesson 8."""

from collections.abc import Callable
from functools import cache, partial
from importlib import import_module
from random import Random
from typing import NamedTuple

from fantan_edu.course.catalogue import LESSONS
from fantan_edu.course.lesson import Lesson
from fantan_edu.files import visible_files
from fantan_edu.practice.paper import Worksheet
from fantan_edu.records.attempts import LEVELS
from fantan_edu.shipped import PACKAGE
from fantan_edu.tutor.phrases import Phrase, Translator

VERSIONS = {"A": 1, "B": 2, "C": 3}  # the seed of each
_CHECK_TRIES = 40


class NamedSheet(NamedTuple):
    """One side of paper, whose problems change with the seed. A unit's check has no `lesson`."""

    name: str
    title: Phrase
    make: Callable[[Random], Worksheet]
    lesson: Lesson | None = None
    level: int = 0

    @property
    def printable(self) -> str:
        """The name of the PDF that has all its versions, and their key."""
        return ("sheet-" if self.lesson else "") + self.name.replace(".", "-")

    def design(self, seed: int = VERSIONS["A"]) -> Worksheet:
        """What is on the sheet."""
        if self.lesson and self.level:
            return self.make(Random(seed * 100 + self.lesson.number * 3 + self.level))
        rng = Random(f"{self.name} {seed}")
        return self.make(rng) if self.lesson else self._unlike_earlier_versions(rng, seed)

    def _unlike_earlier_versions(self, rng: Random, seed: int) -> Worksheet:
        """Of some tries, the check that repeats the fewest items of the versions before it."""
        earlier = [it for it in VERSIONS.values() if it < seed <= len(VERSIONS)]
        seen = [item for each in earlier for item in self.design(each).items]
        tries = (self.make(rng) for _ in range(_CHECK_TRIES if seen else 1))
        return min(tries, key=lambda sheet: sum(item in seen for item in sheet.items))

    def heading(self, translator: Translator) -> str:
        """What is printed at its top, with no lesson's number, which would look like a period's."""
        return f"{translator(self.title)} {'●' * self.level}".strip()


@cache
def lesson_sheets(lesson: Lesson) -> tuple[NamedSheet, ...]:
    """The three levels of a lesson's `worksheet.py`, and then each of its `NAME_sheet.py`."""
    package, number = f"fantan_edu.course.{lesson.slug}", lesson.number
    folder, sheets = PACKAGE / "course" / lesson.slug, []
    if (folder / "worksheet.py").exists():
        levelled = import_module(f"{package}.worksheet").worksheet
        sheets += [
            NamedSheet(f"{number}.{level}", lesson.name, partial(levelled, level), lesson, level)
            for level in LEVELS
        ]
    for path in visible_files(folder, "*_sheet.py"):
        module, name = import_module(f"{package}.{path.stem}"), path.stem.removesuffix("_sheet")
        sheets.append(NamedSheet(f"{number}.{name}", module.TITLE, module.worksheet, lesson))
    return tuple(sheets)


def every_sheet() -> list[NamedSheet]:
    """The worksheets of all the lessons."""
    return [sheet for lesson in LESSONS for sheet in lesson_sheets(lesson)]


def find_sheet(name: str) -> NamedSheet:
    """The worksheet of this name. Raises ValueError if there is none."""
    for sheet in every_sheet():
        if sheet.name == name:
            return sheet
    raise ValueError(f"There is no worksheet {name!r}.")


@cache
def check_sheet(unit: str) -> NamedSheet:
    """The check of the unit of this name. Version A is for before the unit, and B for after."""
    module = import_module(f"fantan_edu.units.checks.{unit.replace('-', '_')}")
    return NamedSheet(f"check.{unit}", module.TITLE, module.worksheet)
