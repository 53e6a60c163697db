"""A class in a few groups, each with one activity."""

from collections.abc import Sequence
from itertools import pairwise
from typing import NamedTuple

from fantan_edu.course.next_step import NextStep, next_step
from fantan_edu.progress.advice import SLIPS
from fantan_edu.progress.findings import Findings
from fantan_edu.tutor.phrases import Translator

GROUPS, MOST_GROUPS = 3, 12


class Group(NamedTuple):
    """Each child's own next step, by name, from the earliest in the course."""

    members: list[tuple[str, NextStep]]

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
    """At most this many groups, made by joining those whose needs are closest."""
    if not 1 <= most <= MOST_GROUPS:
        raise ValueError(f"The number of groups is from 1 to {MOST_GROUPS}, not {most}.")
    sharing: dict[tuple[int, int], Group] = {}
    for child in everyone:
        step = next_step(child)
        need = step.position, step.level or 0
        sharing.setdefault(need, Group([])).members.append((child.name, step))
    found = [sharing[need] for need in sorted(sharing)]
    while len(found) > most:
        earlier, later = min(pairwise(found), key=lambda pair: _steps_lost(*pair))
        found.remove(later)
        earlier.members.extend(later.members)
    return found


def _steps_lost(earlier: Group, later: Group) -> int:
    """How far back, in all, the later group would go by joining the earlier."""
    return len(later.members) * (later.step.position - earlier.step.position)
