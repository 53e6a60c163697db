"""One class's records, as a teacher reads and changes them. Children are given by name."""

from collections.abc import Container, Iterable, Sequence
from copy import copy
from dataclasses import replace

from fantan_edu.progress.findings import Findings
from fantan_edu.progress.summary import findings_from_logs, stored_findings
from fantan_edu.records import changes, keys
from fantan_edu.records.classes import class_title, class_titles, find_class
from fantan_edu.records.journal import Journal
from fantan_edu.records.learner_folders import LearnerFolders
from fantan_edu.records.logs import log_keys, read_log
from fantan_edu.records.names import identity
from fantan_edu.records.profiles import Profile
from fantan_edu.records.roster import Roster
from fantan_edu.report.collection import Collection, DeviceWork, unread_note
from fantan_edu.report.deleting import Deletion
from fantan_edu.report.deleting_files import FileDeletion
from fantan_edu.report.devices import ChildLogs, by_kept_name, share_out, stored_children


class Register:
    """The learners of a class, with any `added` files, which are read and not kept."""

    def __init__(self, roster: Roster, class_id: str) -> None:
        self.roster, self.class_id = roster, class_id
        self.added: list[tuple[str, bytes]] = []
        self._store = LearnerFolders(roster)

    @property
    def title(self) -> str:
        return class_title(self.roster.storage, self.class_id)

    @property
    def where(self) -> str:
        """The words that follow a child's name to say which records are meant."""
        return f"in {self.title}"

    @property
    def classes(self) -> dict[str, str]:
        """The title of each class that this could show, by its id."""
        return class_titles(self.roster.storage)

    # Reading.

    def read(self, name: str | None = None) -> tuple[list[Findings], list[str]]:
        """The findings of everyone, started or not, or of one child, and notes for the adult."""
        files = self._files()
        sources, notes = self._sources(files), []
        if sources:
            children, everyone = self._logs_by_child(files, sources), []
            for kept, own in children.items():
                logs = [log for child in own for log in child.logs.values()]
                findings = findings_from_logs(kept, [log.attempts for log in logs])
                everyone.append(replace(findings, devices=len({log.origin for log in logs})))
            groups = [[child.profile for child in own] for own in children.values()]
        else:
            everyone, groups = [], self._groups_shown()
            for group in [g for g in groups if name is None or _has_name(g, name)]:
                ids = [profile.id for profile in group]
                findings, unread = stored_findings(self._store, group[0].name, ids)
                everyone.append(replace(findings, journal=Journal.read(self._store, ids)))
                notes += [unread_note(findings.name, unread)] * bool(unread)
        if name is not None:
            groups = [self._group_named(name, groups)]
            everyone = [child for child in everyone if child.name == groups[0][0].name]
        notes += [note for group in groups for note in _notes_on(group)]
        return everyone, notes + files.notes

    def names(self) -> dict[str, list[str]]:
        """Every child, with or without attempts, and the names that have been joined to hers."""
        return {
            kept.name: [*dict.fromkeys(p.name for p in joined if p.name != kept.name)]
            for kept, *joined in self._everyone()
        }

    def namesakes(self, name: str) -> str:
        """A sentence on each other class that has a child of this name."""
        others = [self.of_class(id) for id in self.classes if id != self.class_id]
        found = [
            other.title
            for other in others
            if any(_has_name(g, name) for g in other._groups_shown())
        ]
        return "".join(f" The class {title} has a child of that name." for title in found)

    def export(self) -> str:
        """This class's work as a progress file, which names each learner and device.

        Words that a learner has since changed or rubbed out are left behind.
        """
        lines = []
        for group in self._groups():
            ids = [profile.id for profile in group]
            journals = log_keys(self._store, ids, journal=True)
            for key in (*log_keys(self._store, ids), *journals):
                whose = {"learner": group[0].name, "device": keys.device_of(key) or group[0].id}
                kept = read_log(self._store, key).attempts
                kept = Journal(kept).lines if key in journals else kept
                lines += [attempt.line(**whose) for attempt in kept]
        return "".join(lines)

    # Changing. Each gives a sentence that says what was done.

    def rename(self, name: str, new_name: str) -> str:
        before = self._stored(name)
        after = changes.rename(self.roster, before.id, new_name)
        return f"{before.name} is now called {after.name}."

    def move(self, name: str, to_class: str) -> str:
        learner, titles = self._stored(name), self.classes
        changes.move(self.roster, learner.id, class_id := find_class(titles, to_class))
        return f"Moved {learner.name}, with all their work, to {titles[class_id]}."

    def join(self, name: str, other: str) -> str:
        """Count `other` as the same child as `name`."""
        everyone = self._everyone()
        kept, joined = (self._group_named(each, everyone)[0] for each in (name, other))
        if kept.name != joined.name:
            with changes.changing(self.roster):
                changes.join(self.roster, self._with_folder(kept).id, self._with_folder(joined).id)
        elif identity(name) == identity(other):
            raise ValueError(f"Choose another child to join to {kept.name}.")
        return f"{joined.name} and {kept.name} now count as one child, called {kept.name}."

    def part(self, name: str) -> str:
        """Undo `join` for a joined name, or for every name that was joined to this one."""
        group = self._group_named(name, self._groups())
        named = [profile for profile in group if identity(profile.name) == identity(name)]
        left = {profile.id for profile in changes.part(self.roster, named[0].id)}
        names = ", ".join(profile.name for profile in group if profile.id in left)
        kept = group[0].name
        return f"Parted {names} from {kept}. Work done while they were joined stays with {kept}."

    def import_files(self, files: Iterable[tuple[str, bytes]]) -> list[str]:
        """Keep the attempts in these files or zips with the class, and give notes on them."""
        collection = Collection()
        for name, content in files:
            collection.add_file(name, content)
        sources = self._of_one_class(collection, collection.sources())
        with changes.changing(self.roster):
            children = stored_children(self._store, self._groups())
            others = [self.of_class(id)._groups() for id in self.classes if id != self.class_id]
            elsewhere = stored_children(self._store, (group for own in others for group in own))
            collection.repeats += share_out(sources, children, elsewhere)
            notes = [*filter(None, map(self._reassignment_note, [*children, *elsewhere]))]
            for child in (*children, *elsewhere):
                self._keep(child)
        return notes + collection.notes

    def plan_deletion(self, name: str) -> Deletion:
        """What deleting a child would do, under every name that is joined to hers."""
        files = self._files()
        children = self._logs_by_child(files, self._sources(files), only=name)
        try:
            group = self._group_named(name, [[c.profile for c in own] for own in children.values()])
        except ValueError:
            if not (identity(name) and (found := self._in_files(files, [name], ())).changed):
                raise
            return Deletion(f"{name} {self.where}", [name], files=found)
        child_logs, plan = children.pop(group[0].name), Deletion(f"{group[0].name} {self.where}")
        self._add_to(plan, child_logs)
        # A child who was shown apart, as Fox (2), is still called Fox in her files.
        names = [p.name.rpartition(" (")[0] if p.doubled else p.name for p in group]
        others = [log for own in children.values() for c in own for log in c.logs.values()]
        plan.files = self._in_files(files, names, {a[:2] for log in others for a in log.attempts})
        plan.add_games(self.roster, self.class_id, [p for p in group if p.id in plan.ids])
        return plan

    def plan_deleting_all(self, every_class: bool = False) -> Deletion:
        """What deleting everyone in this class, or in every class, would do."""
        titles = self.classes if every_class else {self.class_id: self.title}
        names = ", ".join(titles.values())
        where = f"in every class ({names})" if every_class else self.where
        plan = Deletion(f"everyone {where}")
        plan.files.names = None
        for class_id, title in titles.items():
            register = self.of_class(class_id)
            files = register._files()
            for own in register._logs_by_child(files, register._sources(files)).values():
                register._add_to(plan, own, f" in {title}" * (len(titles) > 1))
            register._add_whole_class(plan)
            found = register._in_files(files, None, ())
            plan.files.changed += [path for path in found.changed if path not in plan.files.changed]
            plan.files.left += [name for name in found.left if name not in plan.files.left]
            plan.files.folders = [*plan.files.folders, *found.folders]
        return plan

    def delete(self, agreed: Deletion) -> str:
        """Carry a plan out, unless someone new has since been joined to a child that it names."""
        if agreed.ids or agreed.classes:
            with changes.changing(self.roster):
                for class_id in agreed.classes:
                    changes.empty_class(self.roster, class_id)
                self._check_unchanged(agreed.ids)
                for id in agreed.ids:
                    changes.delete(self.roster, id)
        agreed.files.carry_out()
        return agreed.outcome

    def of_class(self, class_id: str) -> "Register":
        """The same records, showing another class."""
        other = copy(self)
        other.class_id = class_id
        return other

    # What a register of other files, or of a hub, does in its own way.

    def _groups(self) -> list[list[Profile]]:
        """The class's profiles, child by child, with the names that the teacher knows them by."""
        return self.roster.groups(self.class_id)

    def _groups_shown(self) -> list[list[Profile]]:
        return self._groups()

    def _files(self) -> Collection:
        files = Collection()
        for name, content in self.added:
            files.add_file(name, content)
        return files

    def _sources(self, files: Collection) -> list[DeviceWork]:
        return self._of_one_class(files, files.sources())

    def _in_files(
        self, files: Collection, names: Sequence[str] | None, others: Container[tuple[str, int]]
    ) -> FileDeletion:
        plan = FileDeletion(names, others)
        for name, content in self.added:
            plan.leave(name, content)
        return plan

    def _add_whole_class(self, plan: Deletion) -> None:
        plan.classes.append(self.class_id)
        plan.add_games(self.roster, self.class_id, self.roster.profiles(self.class_id))

    def _add_to(self, plan: Deletion, own: list[ChildLogs], where: str = "") -> None:
        kept, *joined = dict.fromkeys(child.profile.name for child in own)
        logs = [log for child in own for log in child.logs.values()]
        answers = sum(attempt.is_answer for log in logs for attempt in log.attempts)
        also = f" (joined with {', '.join(joined)})" if joined else ""
        wrote = any(attempt.in_journal for log in logs for attempt in log.attempts)
        work = f"{answers} answer{'s' * (answers != 1)}{' and a journal' * wrote}"
        plan.children.append(f"{kept}{also}{where}: {work}")
        plan.ids += [child.profile.id for child in own if child.profile.id]

    # Working out who is who.

    def _of_one_class(self, files: Collection, sources: list[DeviceWork]) -> list[DeviceWork]:
        """The sources of one class: this one if the files have it, or else their first."""
        same = (id for id, title in files.titles.items() if identity(title) == identity(self.title))
        chosen = next(same, None) or min(files.titles, key=int, default="")
        files.joins[self.class_id] = files.joins[chosen]
        if others := [title for id, title in files.titles.items() if id != chosen]:
            files.unread.append(
                f"Only {files.titles[chosen]} was read, and not {', '.join(others)}."
            )
        return [source for source in sources if source.class_id in ("", chosen)]

    def _everyone(self) -> list[list[Profile]]:
        files = self._files()
        if not (sources := self._sources(files)):
            return self._groups_shown()
        return [[c.profile for c in own] for own in self._logs_by_child(files, sources).values()]

    def _logs_by_child(
        self, files: Collection, sources: list[DeviceWork], only: str | None = None
    ) -> dict[str, list[ChildLogs]]:
        """The stored logs and the files' attempts, by each child's kept name.

        In each list, the owner of that name comes before those joined to her.
        """
        shown = self._groups_shown()
        if only is not None and not sources:
            shown = [group for group in shown if _has_name(group, only)] or shown
        children = stored_children(self._store, shown)
        files.repeats += share_out(sources, children)
        own = {identity(p.name): kept.name for kept, *joined in self._groups() for p in joined}
        return by_kept_name(children, [files.joins[self.class_id], files.joins[""], own])

    def _reassignment_note(self, child: ChildLogs) -> str:
        """A note on new work that has gone to a child whom the file did not name."""
        profile = child.profile
        if not any(log.attempts[log.stored :] for log in child.logs.values()):
            return ""
        if profile.class_id not in ("", self.class_id):
            title = self.classes[profile.class_id]
            return f"One device's work went to {profile.name}, who is now in {title}."
        if not profile.id and (kept := self.roster.learner(profile.same_as)):
            return f"{profile.name} is joined to {kept.name}, who has that picture."
        return ""

    def _keep(self, child: ChildLogs) -> None:
        """Store whatever `share_out` has given this child."""
        id = self._with_folder(child.profile).id
        for device, log in child.logs.items():
            if log.stored_by not in ("", id):
                changes.hand_over_logs(self.roster, device, log.stored_by, id)
            for journal in (False, True):
                key = keys.attempt_log(id, "" if device == id else device, journal)
                if new := [it for it in log.attempts[log.stored :] if it.in_journal == journal]:
                    self._store.append(key, "".join(attempt.line() for attempt in new))

    def _with_folder(self, profile: Profile) -> Profile:
        """A stored profile for this child, which is made if she is known only from files."""
        if profile.id:
            return profile
        stored = (each for group in self._groups() for each in group)
        same = next(
            (each for each in stored if identity(each.name) == identity(profile.name)), None
        )
        return same or self.roster.create(replace(profile, class_id=self.class_id))

    def _stored(self, name: str) -> Profile:
        group = self._group_named(name, self._everyone())
        named = [p for p in group if p.id and identity(p.name) == identity(name)]
        if not named:
            raise ValueError(
                f"{name} is only in files, which this report reads and does not keep. To keep them "
                "and make changes, use Add files in the start page's report."
            )
        return named[-1]

    def _group_named(self, name: str, groups: list[list[Profile]]) -> list[Profile]:
        for group in groups:
            if _has_name(group, name):
                return group
        known = ", ".join(group[0].name for group in groups) or "nobody"
        raise ValueError(
            f"There are no records for {name[:40]!r} {self.where}, only for: {known}."
            + self.namesakes(name)
        )

    def _check_unchanged(self, ids: list[str]) -> None:
        for learner in filter(None, map(self.roster.profile, ids)):
            if unnamed := [p.name for p in self.roster.group(learner) if p.id not in ids]:
                raise ValueError(
                    f"{unnamed[0]} has just been joined to them, so nothing was deleted."
                )


def _has_name(group: list[Profile], name: str) -> bool:
    return any(identity(profile.name) == identity(name) for profile in group)


def _notes_on(group: list[Profile]) -> list[str]:
    notes = []
    if group[0].doubled:
        notes.append(
            f"{group[0].name} had another child's picture or name, on another device at the same "
            "time, so they are shown apart."
            + " Rename them, or join them if they are one child."
            * bool(group[0].id)
        )
    for profile in group:
        if profile.unreadable == "newer":
            notes.append(f"{profile.name} was saved by a newer version of Fan Tan. Update it.")
        elif profile.unreadable:
            notes.append(
                f"The name of {profile.name} is damaged, but the work is whole. Rename them."
            )
    return notes
