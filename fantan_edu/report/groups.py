"""A class in a few groups, each with what to do. Those who need help are never with the rest."""

from collections.abc import Sequence
from itertools import pairwise
from typing import NamedTuple

from fantan_edu.course.next_step import NextStep, next_step
from fantan_edu.progress.findings import Findings
from fantan_edu.records.names import identity
from fantan_edu.report.needs import needs_help

GROUPS, MOST_GROUPS = 3, 12


class Group(NamedTuple):
    """Children whom the report advises to work together.

    Each child's own next step, by name, from the earliest in the course.
    """

    members: list[tuple[str, NextStep]]
    needs_help: bool

    @property
    def step(self) -> NextStep:
        """The earliest need, so that nobody is sent beyond her own next step."""
        return self.members[0][1]

    @property
    def parts(self) -> list["Group"]:
        """The group as those who can share an activity. Nobody goes back more than one lesson.

        A child who has a slip to cure shares only with those who have the same one.
        """
        parts: list[Group] = []
        for name, step in self.members:
            near = (p for p in parts if step.lesson.number - p.step.lesson.number <= 1)
            part = next((p for p in near if p.step.slip is step.slip), None)
            if part is None:
                parts.append(part := Group([], self.needs_help))
            part.members.append((name, step))
        return parts

    @property
    def names(self) -> list[str]:
        return sorted((name for name, _ in self.members), key=identity)


def groups(everyone: Sequence[Findings], most: int = GROUPS) -> list[Group]:
    """The children who have started, in groups whose needs are close, those who need help first.

    There are at most so many, or two if one would mix those who need help with the rest.
    """
    if not 1 <= most <= MOST_GROUPS:
        raise ValueError(f"The number of groups is from 1 to {MOST_GROUPS}, not {most}.")
    sharing: dict[tuple[bool, int, int], Group] = {}
    for child in everyone:
        if child.has_started:
            step = next_step(child)
            helped = needs_help(child, step)
            need = not helped, step.position, step.level or 0
            sharing.setdefault(need, Group([], helped)).members.append((child.name, step))
    found = [sharing[need] for need in sorted(sharing)]
    while len(found) > most:
        alike = [pair for pair in pairwise(found) if pair[0].needs_help == pair[1].needs_help]
        if not alike:
            break
        earlier, later = min(alike, key=lambda pair: _steps_lost(*pair))
        found.remove(later)
        earlier.members.extend(later.members)
    return found


def _steps_lost(earlier: Group, later: Group) -> int:
    """How far back, in all, the later group would go by joining the earlier."""
    return len(later.members) * (later.step.position - earlier.step.position)
