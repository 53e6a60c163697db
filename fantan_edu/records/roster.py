"""Who is in each class, and where each learner's folder is. The folders are the only list."""

from dataclasses import replace
from functools import lru_cache

from fantan_edu.records import keys
from fantan_edu.records.classes import class_titles
from fantan_edu.records.names import identity, picture_of
from fantan_edu.records.profiles import Profile
from fantan_edu.records.store import Storage, is_id, unique_id

_parse_profile = lru_cache(maxsize=2048)(Profile.parse)


class Roster:
    """Finds profiles, reading afresh each time because another process may have changed them."""

    def __init__(self, storage: Storage) -> None:
        self.storage = storage
        self._class_of: dict[str, str] = {}  # where each learner was last seen
        self._unsaved: dict[str, Profile] = {}  # those who enrolled while the disk was full
        self._saved_as: dict[str, str] = {}  # those of them whom another process enrolled first

    def profiles(self, class_id: str) -> list[Profile]:
        """Everyone in a class by name, with those who have been joined to another."""
        ids = filter(is_id, self.storage.names(keys.class_learners(class_id)))
        found = [*filter(None, (self._read(class_id, id) for id in ids))]
        found += [new for new in list(self._unsaved.values()) if new.class_id == class_id]
        return sorted(found, key=lambda profile: (identity(profile.name), profile.id))

    def groups(self, class_id: str) -> list[list[Profile]]:
        """Each child of a class: the profile whose name was kept, then any joined to it."""
        return joined_groups(self.profiles(class_id))

    def group(self, learner: Profile) -> list[Profile]:
        """The profiles that count as one child with `learner`; none if she has gone."""
        groups = self.groups(learner.class_id)
        return next((group for group in groups if learner.id in (p.id for p in group)), [])

    def profile(self, id: str) -> Profile | None:
        """The profile with this id, in whichever class; None if it has been deleted."""
        id = self._saved_as.get(id, id)
        if not is_id(id):
            return None
        if found := self._unsaved.get(id) or self._search(id):
            return found
        with self.storage.lock():  # or a learner could be missed on her way between two classes
            return self._search(id)

    def learner(self, id: str) -> Profile | None:
        """The child that an id now stands for: herself, or the one that she was joined to."""
        seen, found = {id}, self.profile(id)
        while found and found.same_as not in ("", *seen):
            seen.add(found.same_as)
            if not (kept := self.profile(found.same_as)):
                break
            found = kept
        return found

    def enrol(self, class_id: str, name: str) -> Profile:
        """The child with this name or picture, who is added to the class if she is new.

        If the disk refuses, she is added with the first of her records that it takes.
        """
        new = replace(Profile.called(name), id=unique_id(), class_id=class_id)
        try:
            if known := known_as(self.groups(class_id), name):
                return known
            return self._add(new)
        except OSError:
            waiting = [[old] for old in self._unsaved.values() if old.class_id == class_id]
            new = known_as(waiting, name) or new
            self._unsaved[new.id] = new
            return new

    def create(self, profile: Profile) -> Profile:
        """Give a new learner an id and a folder. The caller holds the lock."""
        return self.save(replace(profile, id=unique_id()))

    def save(self, profile: Profile) -> Profile:
        """Write a profile. The caller has held the lock since reading it."""
        if profile.unreadable == "newer":
            raise ValueError(f"{profile.name} was saved by a newer Fan Tan. Update it first.")
        self.storage.write(f"{folder_of(profile)}/{keys.PROFILE}", profile.text())
        return profile

    def folder(self, id: str, to_write: bool = False) -> str | None:
        """Where a learner's folder is now; None if she has been deleted."""
        if to_write and id in self._unsaved:
            with self.storage.lock():
                if new := self._unsaved.get(id):
                    self._saved_as[id] = self._add(new).id
                    del self._unsaved[id]
        found = self.profile(id)
        return folder_of(found) if found else None

    def _add(self, new: Profile) -> Profile:
        with self.storage.lock():
            saved = [p for p in self.profiles(new.class_id) if p is not new]
            return known_as(joined_groups(saved), new.name) or self.save(new)

    def _search(self, id: str) -> Profile | None:
        if id in self._class_of and (found := self._read(self._class_of[id], id)):
            return found
        for class_id in class_titles(self.storage):
            if id in self.storage.names(keys.class_learners(class_id)):
                return self._read(class_id, id)
        return None

    def _read(self, class_id: str, id: str) -> Profile | None:
        text = self.storage.read(f"{keys.folder_in_class(class_id, id)}/{keys.PROFILE}")
        if text is None:
            return None
        self._class_of[id] = class_id
        return _parse_profile(id, class_id, text)


def folder_of(profile: Profile) -> str:
    return keys.folder_in_class(profile.class_id, profile.id)


def joined_groups(profiles: list[Profile]) -> list[list[Profile]]:
    """The profiles in groups that are one child, each led by the one whose name was kept."""
    by_id = {profile.id: profile for profile in profiles}
    groups: dict[str, list[Profile]] = {}
    for profile in profiles:
        chain = [profile.id]
        while (kept := by_id[chain[-1]].same_as) in by_id and kept not in chain:
            chain.append(kept)
        group = groups.setdefault(chain[-1], [by_id[chain[-1]]])
        if len(chain) > 1:
            group.append(profile)
    return sorted(groups.values(), key=lambda group: identity(group[0].name))


def known_as(groups: list[list[Profile]], name: str) -> Profile | None:
    """The child with this name; or for a picture's name, the child who has that picture."""
    wanted, picture = identity(name), picture_of(name)
    listed_first = sorted(groups, key=lambda group: not group[0].listed)
    by_name = (g for g in groups if any(identity(profile.name) == wanted for profile in g))
    by_picture = (g for g in listed_first if any(profile.picture == picture for profile in g))
    group = next(by_name, None) or next(by_picture, None)
    return group[0] if group else None
