"""The children of the class in the room, kept in step with the roster."""

import time
from collections.abc import Callable
from contextlib import suppress

from fantan_edu.art.pictures import PICTURES
from fantan_edu.records.changes import finish_changes
from fantan_edu.records.classes import class_titles
from fantan_edu.records.names import identity, picture_name
from fantan_edu.records.profiles import Profile
from fantan_edu.records.record_store import RecordStore
from fantan_edu.records.roster import Roster, known_as
from fantan_edu.web.live.child import Child

_FOLLOW_SECONDS = 1  # how soon another process's change to the class is seen


class ClassMembers:
    """Who is in the class. Until it is `listed`, any picture may join it.

    Other processes may change the roster at any time. `changed` is called after each such change,
    with the children who have gone.
    """

    def __init__(
        self,
        roster: Roster,
        records: RecordStore,
        class_id: str,
        changed: Callable[[list[Child]], None],
    ) -> None:
        self._roster, self._records, self._class_id = roster, records, class_id
        self._changed = changed
        self.listed = False
        self.title_to_name = ""  # the class's title, if there are other classes
        self._children: dict[str, Child] = {}
        self._groups: list[list[Profile]] = []
        self._followed_at = time.monotonic()
        self._read_roster()

    @property
    def children(self) -> list[Child]:
        return list(self._children.values())

    def with_id(self, id: str) -> Child | None:
        return self._children.get(id)

    def known_by(self, id: str) -> Child | None:
        """The child who has this id, or has been joined to it."""
        return next((child for child in self.children if id in child.ids), None)

    def named(self, name: str) -> Child | None:
        return next((c for c in self.children if identity(c.name) == identity(name)), None)

    def on_offer(self) -> list[Child]:
        """The children on the list; with no list, whoever each picture stands for."""
        if self.listed:
            return self.children
        names = map(picture_name, PICTURES)
        found = dict.fromkeys(
            known_as(self._groups, name) or Profile.called(name) for name in names
        )
        return [self.with_id(profile.id) or Child(profile) for profile in found]

    def admit(self, name: str) -> Child | None:
        """The child on offer with this name, who is enrolled first if she is new."""
        child = next((child for child in self.on_offer() if child.name == name), None)
        if child is None or child.id in self._children:
            return child
        profile = self._roster.enrol(self._class_id, name)
        child = Child.load(self._records, profile) or Child(profile)
        child.device, child.ids, self._children[profile.id] = "", (profile.id,), child
        self._groups = []  # so that she is read again, with anyone who is joined to her
        self.follow_roster()
        return self.with_id(profile.id)  # nobody, if a list without her has just been saved

    def follow_roster(self) -> None:
        """Take in whoever has been added, renamed, joined, moved or deleted, here or elsewhere."""
        self._followed_at, before = time.monotonic(), (self._groups, self.title_to_name)
        with suppress(OSError):  # the class goes on as it was while the records cannot be read
            finish_changes(self._roster)
            gone = self._read_roster()
            if gone or before != (self._groups, self.title_to_name):
                self._changed(gone)

    def follow_if_due(self) -> None:
        if time.monotonic() - self._followed_at >= _FOLLOW_SECONDS:
            self.follow_roster()

    def follow_if_changed(self, child: Child) -> None:
        """Follow the roster at once if this child's profile is no longer the stored one."""
        try:
            changed = self._roster.profile(child.id) != child.profile
        except OSError:
            return
        if changed:
            self.follow_roster()

    def _read_roster(self) -> list[Child]:
        """Make the children those of the roster, and give any who are no longer here."""
        groups, titles = self._roster.groups(self._class_id), class_titles(self._roster.storage)
        self.title_to_name = titles.get(self._class_id, "") if len(titles) > 1 else ""
        if groups == self._groups:
            return []
        was_listed, self.listed = self.listed, any(kept.listed for kept, *_ in groups)
        before, self._children, self._groups = self._children, {}, groups
        joined_at = {id: at for at, id in enumerate(before)}  # the order, if there is no list
        for group in sorted(groups, key=lambda g: (g[0].listed, joined_at.get(g[0].id, 0))):
            profile = group[0]
            child = before.get(profile.id) or Child.load(self._records, profile)
            if profile.listed or (child and not (self.listed or was_listed)):
                self._children[profile.id] = child = child or Child(profile)
                child.profile, child.ids = profile, tuple(each.id for each in group)
        return [child for id, child in before.items() if id not in self._children]
