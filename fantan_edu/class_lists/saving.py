"""What a new class list would change, and making those changes. No child's work is ever lost."""

import unicodedata
from collections import Counter
from collections.abc import Collection, Sequence
from dataclasses import replace
from difflib import SequenceMatcher
from typing import NamedTuple

from fantan_edu.art.pictures import PICTURES
from fantan_edu.records import changes, keys
from fantan_edu.records.names import clean_name, identity, picture_name, picture_of
from fantan_edu.records.profiles import Profile
from fantan_edu.records.roster import Roster, folder_of

_ALIKE = 0.75  # of two names' letters, for one to be a likely correction of the other


class ListEntry(NamedTuple):
    """A child on the new list. `was` is the id of a learner whose name this corrects."""

    name: str
    picture: str = ""
    was: str = ""


class Comparison:
    """What saving a class list would change.

    New names beside the class as it is. `before` are the ids of those on the list now.
    """

    def __init__(
        self, groups: list[list[Profile]], before: Collection[str], names: Sequence[str]
    ) -> None:
        self._known = {identity(profile.name): group[0] for group in groups for profile in group}
        staying = {learner.id for learner in map(self.learner, names) if learner}
        self.leaving = [kept for kept, *_ in groups if kept.id in before and kept.id not in staying]

    def learner(self, name: str) -> Profile | None:
        """The child who already has this name; None if it is new."""
        return self._known.get(identity(name))

    def likely_before(self, name: str) -> Profile | None:
        """Someone leaving the list, whose name this may only correct or add an initial to."""
        if self.learner(name) or picture_of(name):
            return None
        alike = [(_likeness(name, old.name), old) for old in self.leaving]
        score, nearest = max(alike, key=lambda pair: pair[0], default=(0, None))
        return nearest if score >= _ALIKE else None


def save_list(
    roster: Roster, class_id: str, entries: Sequence[ListEntry], busy: Collection[str]
) -> None:
    """Put exactly these children on a class's list. Raises ValueError before changing anything.

    A child who comes off the list keeps her folder, unless it has no work and she is not `busy`.
    """
    entries = [_tidied(entry) for entry in entries]
    with changes.changing(roster):
        groups = roster.groups(class_id)
        known, by_id = Comparison(groups, (), ()), {kept.id: kept for kept, *_ in groups}
        learners = [
            known.learner(entry.name)
            or by_id.get(entry.was)
            or Profile(class_id=class_id, name=entry.name)
            for entry in entries
        ]
        _check(entries, learners)
        staying = {learner.id for learner in learners}
        others = [g for g in groups if g[0].id not in staying]
        gone = [g[0] for g in others if len(g) == 1 and g[0].listed and _has_no_work(roster, g[0])]
        gone = [learner for learner in gone if learner.id not in busy]
        held = [profile.picture for g in others for profile in g if g[0] not in gone]
        for kept, *_ in others:
            if kept in gone:
                changes.delete(roster, kept.id)
            elif kept.listed:
                roster.save(replace(kept, listed=0))
        pictures = _pictures(entries, learners, held)
        for at, (entry, old) in enumerate(zip(entries, learners, strict=True)):
            is_joined_name = known.learner(entry.name) and identity(old.name) != identity(
                entry.name
            )
            name = old.name if is_joined_name else entry.name
            new = replace(old, name=name, picture=pictures[at], listed=at + 1)
            if not new.id:
                roster.create(new)
            elif new != old:
                roster.save(new)


def _tidied(entry: ListEntry) -> ListEntry:
    try:
        name = clean_name(entry.name)
    except ValueError as error:
        raise ValueError(f"“{entry.name[:30]}…” is too long. {error}") from None
    if not name:
        raise ValueError("A row that is ticked has no name. Type one, or untick the row.")
    picture = picture_of(name)
    return (
        ListEntry(picture_name(picture), picture, entry.was)
        if picture
        else entry._replace(name=name)
    )


def _check(entries: Sequence[ListEntry], learners: Sequence[Profile]) -> None:
    for at, (entry, learner) in enumerate(zip(entries, learners, strict=True)):
        for earlier, other in zip(entries[:at], learners, strict=False):
            if identity(earlier.name) == identity(entry.name):
                raise ValueError(
                    f"Two children are called {earlier.name}. Add an initial to one of them."
                )
            if learner.id and learner.id == other.id:
                raise ValueError(
                    f"{earlier.name} and {entry.name} would both be {other.name}. Change one."
                )
            if entry.picture and entry.picture == earlier.picture:
                raise ValueError(
                    f"{earlier.name} and {entry.name} each need a picture of their own."
                )


def _pictures(
    entries: Sequence[ListEntry], learners: Sequence[Profile], held: list[str]
) -> list[str]:
    """Each child's picture: the one that she asks for, or has, or else the least used."""
    asked = {entry.picture for entry in entries}
    pictures = [
        entry.picture or ("" if learner.picture in asked else learner.picture)
        for entry, learner in zip(entries, learners, strict=True)
    ]
    uses = Counter(pictures)
    for at in (at for at, picture in enumerate(pictures) if not picture):
        pictures[at] = min(PICTURES, key=lambda picture: (uses[picture], picture in held))
        uses[pictures[at]] += 1
    return pictures


def _has_no_work(roster: Roster, learner: Profile) -> bool:
    return {*roster.storage.names(folder_of(learner))} <= {keys.PROFILE, keys.LIVE}


def _likeness(name: str, other: str) -> float:
    first, second = _plain(name), _plain(other)
    if first.startswith(f"{second} ") or second.startswith(f"{first} "):
        return _ALIKE
    same_letters = _ALIKE * (sorted(first) == sorted(second))
    return max(SequenceMatcher(None, first, second).ratio(), same_letters)


def _plain(name: str) -> str:
    letters = unicodedata.normalize("NFD", identity(name))
    return "".join(letter for letter in letters if not unicodedata.combining(letter))
