"""A class in a few groups, each with one activity. Those who need help are never with the rest."""

from collections.abc import Sequence
from itertools import pairwise
from typing import NamedTuple

from fantan_edu.course.next_step import NextStep, next_step
from fantan_edu.progress.advice import SLIPS
from fantan_edu.progress.findings import Findings
from fantan_edu.report.needs import needs_help
from fantan_edu.tutor.phrases import Translator

GROUPS, MOST_GROUPS = 3, 12


class Group(NamedTuple):
    """Each child's own next step, by name, from the earliest in the course."""

    members: list[tuple[str, NextStep]]
    needs_help: bool

    @property
    def step(self) -> NextStep:
        """The earliest need, so that nobody is sent beyond her own next step."""
        return self.members[0][1]

    @property
    def with_cards(self) -> str:
        """One thing to do with real cards: a slip's cure if most of the group make that slip."""
        slip = self.step.slip
        if slip and 2 * sum(own.slip is slip for _, own in self.members) > len(self.members):
            return SLIPS[slip].with_cards
        return Translator()(self.step.lesson.with_cards)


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
