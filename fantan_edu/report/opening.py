"""The registers of a computer: its workspace, a hub's shared folder, or files from elsewhere."""

import os
from collections.abc import Container, Iterable, Sequence
from contextlib import suppress
from dataclasses import replace
from pathlib import Path

from fantan_edu.progress.findings import Findings
from fantan_edu.records import changes, hub, keys, migrations
from fantan_edu.records.classes import current_class, find_class
from fantan_edu.records.folder_store import FolderStore, workspace
from fantan_edu.records.names import MAX_NAME, identity
from fantan_edu.records.opening import bring_up_to_date
from fantan_edu.records.profiles import Profile
from fantan_edu.records.progress_files import files_in
from fantan_edu.records.roster import Roster
from fantan_edu.records.store import is_id
from fantan_edu.report.collection import Collection, DeviceWork
from fantan_edu.report.deleting import Deletion
from fantan_edu.report.deleting_files import FileDeletion
from fantan_edu.report.devices import ChildLogs
from fantan_edu.report.register import Register


def open_register(
    places: Sequence[Path] = (), class_name: str | None = None, in_the_room: bool = False
) -> Register:
    """The records in `places`; with none, this computer's, or on a hub the shared folder's.

    With no `class_name` it shows the first class, or if asked, the one that is `in_the_room`.
    """
    shared, whole = hub.class_folder(), [place.resolve() for place in places]
    if shared and os.access(shared, os.R_OK) and whole in ([], [shared.resolve()]):
        register: Register = HubRegister(hub.HubStore(shared))
    elif not places or whole == [workspace().resolve()]:
        register = WorkspaceRegister(FolderStore(), with_other_files=bool(places))
        if in_the_room:
            register.class_id = current_class(register.roster.storage)
    elif len(whole) == 1 and (class_id := class_at(whole[0])):
        register = WorkspaceRegister(FolderStore()).of_class(class_id)
        class_name = class_name or class_id
    else:
        register = FolderRegister(places)
    if class_name is None:
        return register
    return register.of_class(find_class(register.classes, class_name))


def class_at(place: Path) -> str | None:
    """The class of this computer whose own folder this is."""
    root, place = workspace().resolve(), place.resolve()
    if place.parent == root / "classes" and place.name.isdecimal():
        return place.name
    return migrations.class_at(root, place)


class WorkspaceRegister(Register):
    """A class on this computer, with any older files that its migration could not take.

    If the workspace was named as a folder to read, the other files in it count too.
    """

    def __init__(self, storage: FolderStore, with_other_files: bool = False) -> None:
        super().__init__(Roster(storage), keys.FIRST_CLASS)
        self._root, self._with_other_files = storage.root, with_other_files
        self._bring_up_to_date()

    def _bring_up_to_date(self) -> str:
        return bring_up_to_date(self.roster)

    def _places(self) -> list[Path]:
        others = sorted(self._root.glob("[!.]*")) if self._with_other_files else []
        others = [path for path in others if path.name not in ("classes", "device", "records")]
        return [*migrations.old_folders(self._root, self.class_id), *others]

    def _files(self) -> Collection:
        files = Collection()
        if cause := self._bring_up_to_date():
            files.unread.append(f"Older records could not be brought up to date yet: {cause}.")
        return files.add_places(self._places())

    def _in_files(
        self, files: Collection, names: Sequence[str] | None, others: Container[tuple[str, int]]
    ) -> FileDeletion:
        return FileDeletion(names, others).consider(files_in(self._places()))


class FolderRegister(Register):
    """Files from elsewhere. Of this computer's records it uses only which names are joined."""

    def __init__(self, places: Sequence[Path]) -> None:
        for place in places:
            if not place.exists():
                raise ValueError(f"There is no folder or file called {place}.")
        super().__init__(Roster(FolderStore()), keys.FIRST_CLASS)
        bring_up_to_date(self.roster)
        self._places = places
        self._first_read: tuple[Collection, list[DeviceWork]] | None = None
        files = self._files()
        self._titles, self._first_read = files.titles, (files, self._read_sources)
        self.class_id = min(self._titles, key=int, default=keys.FIRST_CLASS)

    @property
    def title(self) -> str:
        first, *more = (place.resolve().name for place in self._places)
        return self._titles.get(self.class_id) or first + f" and {len(more)} more" * bool(more)

    @property
    def classes(self) -> dict[str, str]:
        return dict(sorted(self._titles.items())) or {self.class_id: self.title}

    def import_files(self, files: Iterable[tuple[str, bytes]]) -> list[str]:
        self.added += files
        return [f"They are shown with {self.title}, and are not kept."]

    def part(self, name: str) -> str:
        """Undo a join, and delete any profile that was made only to record it."""
        group, done = self._group_named(name, self._groups()), super().part(name)
        for kept, *joined in self._groups():
            if kept.id in (p.id for p in group) and not joined and self._is_only_a_name(kept):
                changes.delete(self.roster, kept.id)
        return done

    def _is_only_a_name(self, profile: Profile) -> bool:
        inside = self._store.names(keys.learner_folder(profile.id))
        return inside == [keys.PROFILE] and not profile.listed

    def _groups_shown(self) -> list[list[Profile]]:
        return []

    def _files(self) -> Collection:
        """The files as they are now. Those read to find the classes serve the first report too."""
        if self._first_read and not self.added:
            (files, self._read_sources), self._first_read = self._first_read, None
        else:
            files = super()._files().add_places(self._places)
            self._read_sources = files.sources()
        return files

    def _sources(self, files: Collection) -> list[DeviceWork]:
        return [source for source in self._read_sources if source.class_id in ("", self.class_id)]

    def _add_whole_class(self, plan: Deletion) -> None:
        """Nothing on this computer is deleted with the files."""

    def _add_to(self, plan: Deletion, own: list[ChildLogs], where: str = "") -> None:
        """A join that was made for these files alone goes with them."""
        super()._add_to(plan, own, where)
        for group in self._groups():
            unused = len(group) > 1 and all(map(self._is_only_a_name, group))
            if unused and identity(group[0].name) == identity(own[0].profile.name):
                plan.ids += [profile.id for profile in group]

    def _in_files(
        self, files: Collection, names: Sequence[str] | None, others: Container[tuple[str, int]]
    ) -> FileDeletion:
        wanted = None if names is None else {*map(identity, names)}
        folders = [
            folder
            for folder, learner in files.learners.items()
            if learner.class_id in ("", self.class_id)
            and (wanted is None or identity(learner.name) in wanted)
            and files.first_attempts.get(folder, ("", 0)) not in others
        ]
        other_classes = tuple(folder for folder, id in files.folders.items() if id != self.class_id)
        paths = files_in(place.absolute() for place in self._places)
        here = [path for path in paths if not path.resolve().as_posix().startswith(other_classes)]
        return FileDeletion(names, others, folders).consider(here)


class HubRegister(WorkspaceRegister):
    """The learners in a JupyterHub's shared folder, as one class.

    Each child goes by her login, with her learner's name after it if she chose another.

    A pupil who has not been back since an upgrade still has older files, which are only read.
    """

    def __init__(self, storage: hub.HubStore) -> None:
        self._hub = storage
        super().__init__(storage)

    @property
    def title(self) -> str:
        return self._hub.shared.name

    @property
    def classes(self) -> dict[str, str]:
        return {self.class_id: self.title}

    def read(self, name: str | None = None) -> tuple[list[Findings], list[str]]:
        """The unused learner of the teacher, or of a pupil who chose a picture, is left out."""
        everyone, notes = super().read(name)
        started = {identity(c.name) for c in everyone if c.has_started or c.journal.names}
        groups = (group for group in self._groups() if identity(group[0].name) in started)
        active = {self._hub.login_of(profile.id) for group in groups for profile in group}
        unused = {identity(hub.learner_name(login)) for login in (hub.login(), *active)} - started
        return [child for child in everyone if name or identity(child.name) not in unused], notes

    def _bring_up_to_date(self) -> str:
        # The teacher's own records are migrated apart, so that none goes to a pupil of that name.
        with suppress(OSError):
            changes.finish_changes(self.roster)
        return bring_up_to_date(Roster(FolderStore()))

    def _groups(self) -> list[list[Profile]]:
        """A name that is also in the teacher's folder, from a join or a file, is one child."""
        merged: list[list[Profile]] = []
        for group in sorted(super()._groups(), key=len, reverse=True):
            named = [self._as_shown(profile) for profile in group]
            names = {identity(profile.name) for profile in named}
            same = next((g for g in merged if names & {identity(p.name) for p in g}), None)
            if same is None:
                merged.append(named)
            else:
                same += named
        return sorted(merged, key=lambda group: identity(group[0].name))

    def _as_shown(self, profile: Profile) -> Profile:
        """A pupil's picture is hers within her login alone, so no file is matched by it."""
        login = self._hub.login_of(profile.id)
        picture = profile.picture if login == hub.login() else ""
        return replace(profile, name=_shown_name(login, profile.name), picture=picture)

    def _loose_files(self) -> dict[str, list[Path]]:
        readable = [own for own in self._hub.logins() if os.access(own, os.R_OK | os.X_OK)]
        return {
            own.name: [p for p in own.iterdir() if not (is_id(p.name) or p.is_symlink())]
            for own in readable
        }

    def _files(self) -> Collection:
        files = super()._files()
        for own in self._hub.logins():
            if not os.access(own, os.R_OK | os.X_OK):
                files.unread.append(
                    f"{own.name}: You may not read this folder. Ask the hub's administrator."
                )
        return files

    def _sources(self, files: Collection) -> list[DeviceWork]:
        sources = super()._sources(files)
        for login, paths in self._loose_files().items():
            own = Collection().add_places(paths)
            sources += [s._replace(name=_shown_name(login, s.name)) for s in own.sources()]
            files.unread += [f"{login}: {note}" for note in own.notes]
        return sources

    def _in_files(
        self, files: Collection, names: Sequence[str] | None, others: Container[tuple[str, int]]
    ) -> FileDeletion:
        typed_names: list[str] = []
        paths: list[Path] = []
        wanted = {*map(identity, names or ())}
        for login, loose in self._loose_files().items():
            typed = [source.name for source in Collection().add_places(loose).sources()]
            found = [name for name in typed if identity(_shown_name(login, name)) in wanted]
            if found or names is None:
                typed_names, paths = [*typed_names, *found], [*paths, *loose]
        return FileDeletion(None if names is None else typed_names, others).consider(
            files_in(paths)
        )


def _shown_name(login: str, name: str) -> str:
    usual = hub.learner_name(login)
    # The teacher's own folder holds the files that she added, from tablets.
    if login == hub.login() or identity(name) == identity(usual):
        return name
    chosen = f" ({name[:12]})"
    return usual[: MAX_NAME - len(chosen)] + chosen
