"""The attempts in files from elsewhere: tablets' files, zips of them, and copied workspaces."""

import hashlib
import re
from collections import defaultdict
from collections.abc import Iterable
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

from fantan_edu.files import FormatError, NewerFormatError, decode
from fantan_edu.records import keys, migrations
from fantan_edu.records.attempts import FORMAT, LINE_START, Attempt
from fantan_edu.records.classes import title_in, usual_title
from fantan_edu.records.logs import read_log
from fantan_edu.records.names import identity
from fantan_edu.records.profiles import Profile
from fantan_edu.records.progress_files import (
    SNIFF_BYTES,
    files_in,
    has_attempts,
    is_zip,
    read_file,
    unpack,
)
from fantan_edu.records.roster import joined_groups
from fantan_edu.records.store import MemoryStore

_LEARNERS_LOG = re.compile(
    r"((?:(.*/classes/(\d+))/learners|.*)/([0-9a-f]{16}))/(?:attempts|journal)[^/]*\.jsonl"
)
_RECORD = ('{"format": "fantan-', '{"format":"fantan-summary"')


class DeviceWork(NamedTuple):
    """What one device recorded under one name. A loose file's has no class.

    `device` stands for that device and name together, and `origin` for the device alone.
    """

    name: str
    device: str
    origin: str
    class_id: str
    attempts: list[Attempt]


class Collection:
    """Any number of files, and notes for the adult about them. Nothing here changes a file.

    After `sources` has been called, `titles` has the classes of any workspaces among the files,
    `folders` says which class each one's folder is, `joins` has each class's kept name for every
    joined identity, and `learners` has the profile in each learner's folder.
    """

    def __init__(self) -> None:
        self.unread: list[str] = []  # what is damaged, too large or too new
        self.ignored: list[str] = []
        self.repeats = 0
        self.titles: dict[str, str] = {}
        self.folders: dict[str, str] = {}
        self.joins: dict[str, dict[str, str]] = defaultdict(dict)
        self.learners: dict[str, Profile] = {}
        self.first_attempts: dict[str, tuple[str, int]] = {}  # a key, for each of those folders
        self._named: dict[str, list[migrations.NamedAttempt]] = {}
        self._records: dict[str, str] = {}

    @property
    def notes(self) -> list[str]:
        """What was skipped, and why."""
        notes = list(self.unread)
        if self.repeats:
            notes.append(
                f"{self.repeats} attempts were handed in more than once; each counts once."
            )
        if ignored := self.ignored:
            more = f" and {len(ignored) - 5} more" if len(ignored) > 5 else ""
            notes.append(f"Not progress files, so ignored: {', '.join(ignored[:5])}{more}.")
        return notes

    def add_places(self, places: Iterable[Path]) -> "Collection":
        """Take in these files and folders, and the folders and zips within them."""
        paths = {path.resolve(): path for path in files_in(places) if not path.name.startswith(".")}
        for whole, path in paths.items():
            try:
                self.add_file(whole.as_posix(), read_file(path))
            except FormatError as error:
                self.unread.append(f"{path.name} was not read. {error}")
        return self

    def add_file(self, path: str, content: bytes) -> None:
        """Take in a progress file or a zip of them. What cannot be read becomes a note."""
        name = path.rpartition("/")[2]
        try:
            found = unpack(content)
        except FormatError as error:
            self.unread.append(f"{name} was not read. {error}")
            return
        if is_zip(content) and not any(is_zip(raw) or has_attempts(raw) for _, raw in found):
            self.ignored.append(name)  # such as a spreadsheet, which is a zip too
            return
        while path in self._named:  # two tablets' files may be given with one name
            path = f"another/{path}"
        for inner, raw in found:
            label = f"{inner} in {name}" if inner else name
            if is_zip(raw):
                self.unread.append(f"{label} was not read. Take it out of the outer zip first.")
            else:
                text = decode(raw if has_attempts(raw) else raw[:SNIFF_BYTES])
                self._add_text(f"{path}/{inner}" if inner else path, label, text)

    def sources(self) -> list[DeviceWork]:
        """Each device's work under each name."""
        found: dict[tuple[str, str, str], list[tuple[str, Attempt]]] = defaultdict(list)
        for path, named in self._named.items():
            class_id, usual = self._older_class(path), migrations.device_of_file(path)
            for name, device, attempt in named:
                found[name, class_id, device or usual].append((device, attempt))
        sources = [self._source(*whose, lines) for whose, lines in found.items()]
        return sorted(
            [*sources, *self._learners_sources()],
            key=lambda source: (source.name, source.attempts[0].at, source.device),
        )

    def _add_text(self, path: str, label: str, text: str) -> None:
        if text.startswith(_RECORD) and not LINE_START.match(text):
            self._records[path] = text
            return
        if _LEARNERS_LOG.fullmatch(path):
            self._records[path] = text
            return
        try:
            named, damaged = migrations.named_attempts(text) if FORMAT in text else ([], [])
        except NewerFormatError as error:
            self.unread.append(f"{label} was left untouched: {error}. Update Fan Tan to read it.")
            return
        if not (named or LINE_START.match(text)):
            if text and not label.rpartition("/")[2].startswith(keys.DAMAGED):
                self.ignored.append(label)
            return
        self._named[path] = named
        if damaged:
            self.unread.append(
                f"{label}: {len(damaged)} damaged line(s) skipped; the rest was read."
            )

    def _source(
        self, name: str, class_id: str, origin: str, lines: list[tuple[str, Attempt]]
    ) -> DeviceWork:
        once = {attempt[:2]: attempt for _, attempt in lines}
        self.repeats += len(lines) - len(once)
        attempts = migrations.with_problems(once.values())
        # A file that does not name its device is known by its first attempt.
        device = lines[0][0] or hashlib.sha256(str(attempts[0].key).encode()).hexdigest()[:16]
        return DeviceWork(name, device, origin, class_id, attempts)

    def _older_class(self, path: str) -> str:
        if not (old := migrations.class_of_log(path, self._records)):
            return ""
        self.titles.setdefault(old.id, old.title)
        self.folders[old.folder] = old.id
        self.joins[old.id].update(old.joins)
        return old.id

    def _learners_sources(self) -> list[DeviceWork]:
        """The logs in learners' folders, whose lines name nobody."""
        self._find_learners()
        sources = []
        for path, text in self._records.items():
            if found := _LEARNERS_LOG.fullmatch(path):
                learner, log = self.learners[found[1]], read_log(MemoryStore({"log": text}), "log")
                if log.unread:
                    self.unread.append(unread_note(learner.name, len(log.unread)))
                if log.attempts:
                    self.first_attempts[found[1]] = log.attempts[0].key
                    device = keys.device_of(path) or learner.id
                    origin = keys.device_of(path) or found[1].rpartition("/")[0]
                    sources.append(
                        DeviceWork(learner.name, device, origin, learner.class_id, log.attempts)
                    )
        return sources

    def _find_learners(self) -> None:
        for path in self._records:
            folder, _, name = path.rpartition("/")
            found = _LEARNERS_LOG.fullmatch(f"{folder}/attempts.jsonl")
            if found and (name == keys.PROFILE or name.startswith((keys.ATTEMPTS, keys.JOURNAL))):
                _, class_folder, class_id, id = found.groups("")
                profile = self._records.get(f"{folder}/{keys.PROFILE}", "")
                self.learners[folder] = Profile.parse(id, class_id, profile)
                if class_id:
                    self.folders[f"{class_folder}/"] = class_id
                    self.titles.setdefault(class_id, usual_title(class_id))
                    with suppress(ValueError):
                        title = title_in(self._records.get(f"{class_folder}/class.json", ""))
                        self.titles[class_id] = title
        for kept, *joined in joined_groups(list(self.learners.values())):
            self.joins[kept.class_id].update({identity(other.name): kept.name for other in joined})


def unread_note(name: str, lines: int) -> str:
    return (
        f"{name}: {lines} line(s) are damaged or from a newer version of Fan Tan. "
        "They were skipped and left as they are; the rest was read."
    )
