"""Reads the units from their TOML files in the teacher guide."""

import tomllib
from functools import cache
from pathlib import Path
from typing import Any

from fantan_edu.course.catalogue import find_lesson
from fantan_edu.course.lesson import Lesson
from fantan_edu.engine.rules import check_choice
from fantan_edu.files import visible_files
from fantan_edu.shipped import GUIDE
from fantan_edu.units.records import (
    PART_KINDS,
    Materials,
    Observed,
    Period,
    PeriodPart,
    PeriodStep,
    Tablets,
    Unit,
    Variation,
    Watch,
    Word,
)
from fantan_edu.units.sheets import find_sheet
from fantan_edu.units.wording import with_phrases

FOLDER = GUIDE / "units"
UNIT_NAMES = ("kindergarten", "grades-1-2", "grades-3-5", "grades-6-8")

Fields = dict[str, Any]


def units() -> list[Unit]:
    """Every unit, from the youngest."""
    return [find_unit(name) for name in UNIT_NAMES]


def every_period() -> list[Period]:
    """The periods of all the units, in order."""
    return [period for unit in units() for period in unit.periods]


def periods_of(lesson: Lesson) -> list[Period]:
    """The periods that teach a lesson, in any unit."""
    return [period for period in every_period() if period.lesson == lesson]


@cache
def find_unit(name: str) -> Unit:
    """The unit in the folder of this name."""
    fields = _read(FOLDER / name / "unit.toml")
    for key in ("check_items", "observed"):
        fields[key] = tuple(Observed(it["skill"], tuple(it["periods"])) for it in fields[key])
    for key in ("grades", "move_on"):
        fields[key] = tuple(fields[key])
    periods = tuple(map(read_period, visible_files(FOLDER / name, "[0-9]*.toml")))
    return Unit(name, periods=periods, **fields)


def read_period(path: Path) -> Period:
    """The period in a file. Raises ValueError, naming the file, if a field is wrong or missing."""
    try:
        fields = _with_records(read_fields(path))
        return Period(path.parent.name, int(path.stem.partition("_")[0]), path.stem, **fields)
    except (KeyError, TypeError, ValueError) as error:
        raise ValueError(f"{path.parent.name}/{path.name} has a fault: {error!r}") from error


@cache
def shared(kind: str) -> Fields:
    """The `words`, `watch` or `steps` that the lessons' files hold for any period, by name."""
    entries: Fields = {}
    for path in visible_files(FOLDER / "shared", "*.toml"):
        for name, entry in read_fields(path).get(kind, {}).items():
            if entries.setdefault(name, entry) is not entry:
                raise ValueError(f"{path.name} has a second {kind}.{name}.")
    return entries


def read_fields(path: Path) -> Fields:
    """What is in the file of a period or of shared text, with phrases for children's words."""
    fields: Fields = with_phrases(_read(path))
    return fields


def _read(path: Path) -> Fields:
    return tomllib.loads(path.read_text(encoding="utf-8"))


def _with_records(fields: Fields) -> Fields:
    return fields | {
        "lesson": find_lesson(fields["lesson"]),
        "materials": Materials(**fields["materials"]),
        "sheet": find_sheet(fields["sheet"]),
        "pages": tuple(fields.get("pages", ())),
        "tablets": Tablets(**fields["tablets"]),
        "words": tuple(Word(**shared("words")[name]) for name in fields["words"]),
        "parts": tuple(_part(**part) for part in fields["parts"]),
        "watch": tuple(Watch(**shared("watch")[name]) for name in fields["watch"]),
        "easier": _variation(**fields["easier"]),
        "harder": _variation(**fields["harder"]),
    }


def _part(kind: str, minutes: int, steps: list[Fields]) -> PeriodPart:
    whole = (shared("steps")[step["use"]] if step.keys() == {"use"} else step for step in steps)
    return PeriodPart(
        check_choice("kind", kind, PART_KINDS), minutes, tuple(PeriodStep(**it) for it in whole)
    )


def _variation(text: str, sheet: str = "") -> Variation:
    return Variation(text, find_sheet(sheet) if sheet else None)
