"""Reads what a teacher asks of the units, such as `grade 2 week 3`, into names of printables."""

import re
from itertools import pairwise
from typing import NamedTuple

from fantan_edu.printing.weeks import week_name
from fantan_edu.units.reading import units
from fantan_edu.units.records import Unit

_ORDINALS = ("first", "second", "third", "fourth", "fifth", "sixth", "seventh", "eighth")
_UNIT = (
    r"(?:kindergarten|kinder|(?:grade[ -]?)?k)\b"
    r"|grades?[ -]?(?P<grade>\d+)(?:(?: ?- ?| to | and | )(?P<last>\d+))?"
    rf"|(?P<ordinal>\d+(?:st|nd|rd|th)|{'|'.join(_ORDINALS)})[ -]grade\b"
)
_KIND = (
    r"(?P<kind>week|period)s?[ -]?(?P<number>\d+)"
    r"|(?P<page>(?<!placement[ -])check|(?:observation[ -])?grid|weeks|periods)s?\b"
)
_REQUEST = re.compile(rf"\b(?:(?P<unit>{_UNIT})|{_KIND})")
_HOW_TO_ASK = "Ask for a week or a period, such as `kindergarten week 1` or `grade 2 period 5`."


class _Request(NamedTuple):
    """A week, a period, a check or a grid. With no `number`, it is every week or period."""

    kind: str
    number: int | None = None


def unit_requests(typed: str) -> tuple[list[str], str]:
    """The names that some lower-case words ask for from the units, and the words left over.

    A unit alone is all its weeks, and a week alone is that week of every unit.
    """
    typed = re.sub(r"[_–]", "-", typed)
    if re.search(r"\b(five|5)[ -]?days?\b", typed):
        raise ValueError(f"The units have replaced the five-day plan. {_HOW_TO_ASK}")
    typed = re.sub(r"\bday(?=[ -]?\d)", "period", typed)
    found = list(_REQUEST.finditer(typed))
    named = {match: _unit(match) for match in found if match["unit"]}
    # In a name such as `week-1-kindergarten`, the unit belongs to that week alone.
    joined = {
        match: following
        for match, following in pairwise(found)
        if following in named
        and match not in named
        and typed[match.end() : following.start()] == "-"
    }
    free = [match for match in named if match not in joined.values()]
    unit_comes_first = bool(found and found[0]["unit"])
    names, used = [], set()
    for match in (match for match in found if match not in named):
        before = [it for it in free if it.start() < match.start()][-1:]
        after = [it for it in free if it.start() > match.start()][:1]
        nearest = (before or after) if unit_comes_first else (after or before)
        own = [joined[match]] if match in joined else nearest
        used.update(own)
        names += _names(_request(match), [named[it] for it in own] or units())
    for match, unit in named.items():
        if match not in used:
            names += _names(_Request("week"), [unit])
    rest = _REQUEST.sub(" ", typed)
    return names, re.sub(r"\b(of|for|and|the|unit)\b", " ", rest) if found else rest


def _unit(match: re.Match[str]) -> Unit:
    grades = {int(grade) for grade in (match["grade"], match["last"]) if grade}
    if ordinal := match["ordinal"]:
        grades = {_ORDINALS.index(ordinal) + 1 if ordinal in _ORDINALS else int(ordinal[:-2])}
    for unit in units():
        if (grades or {0}) <= set(unit.grades):
            return unit
    known = ", ".join(unit.name for unit in units())
    raise ValueError(f"No one unit is for {match[0]}. The units are {known}.")


def _request(match: re.Match[str]) -> _Request:
    if match["kind"]:
        return _Request(match["kind"], int(match["number"]))
    return _Request("observation-grid" if "grid" in match["page"] else match["page"].rstrip("s"))


def _names(request: _Request, among: list[Unit]) -> list[str]:
    kind, number = request
    if kind not in ("week", "period"):
        return [f"{kind}-{unit.name}" for unit in among]
    numbered = {
        unit: {week: week_name(unit, week) for week in unit.weeks}
        if kind == "week"
        else {period.number: period.name for period in unit.periods}
        for unit in among
    }
    names = [name for own in numbered.values() for n, name in own.items() if number in (n, None)]
    if not names:
        counts = ", ".join(f"{unit.name} has {len(own)}" for unit, own in numbered.items())
        raise ValueError(
            f"There is no {kind} {number}. Each unit counts its own {kind}s from 1: {counts}. "
            f"{_HOW_TO_ASK}"
        )
    return names
