"""Everything that Fan Tan knows about older formats. The rest of the code sees only the current.

Earlier releases kept the first class in `records/` (in a browser, at the top), and each further
one in `classes/N/`. A learner was only a name, and a key began with a hash of it.

`migrate` moves those records into learners' folders. It writes every new record before it deletes
an old one, and finds learners again by name, so it can be killed at any point and run again.
"""

import hashlib
import json
import re
from collections import defaultdict
from collections.abc import Callable, Iterable, Iterator
from contextlib import suppress
from dataclasses import replace
from functools import lru_cache
from operator import attrgetter
from pathlib import Path
from typing import Any, NamedTuple

from fantan_edu.art.pictures import PICTURES
from fantan_edu.files import (
    FormatError,
    NewerFormatError,
    check_format,
    decode,
    parse_json,
    remove,
)
from fantan_edu.records import keys
from fantan_edu.records.attempts import (
    LINE_START,
    TABLE_LEVEL,
    Attempt,
    Kind,
    attempt_from,
    pieces,
    records_on,
)
from fantan_edu.records.classes import class_titles, title_in, usual_title
from fantan_edu.records.formats import Record, Shape, fields_of, record_text
from fantan_edu.records.learner_folders import LearnerFolders
from fantan_edu.records.logs import log_keys, read_log
from fantan_edu.records.names import (
    clean_name,
    identity,
    mentioned_in,
    name_key,
    picture_name,
    picture_of,
)
from fantan_edu.records.profiles import Profile
from fantan_edu.records.roster import Roster, folder_of
from fantan_edu.records.store import (
    MAX_RECORD_BYTES,
    MemoryStore,
    Storage,
    is_id,
    is_key,
    unique_id,
)

# The levels at which a saved seed may give another problem than it gave in the first release.
RECAST = {
    "order.count": (1,),
    "order.match": (1, 2, 3),
    "order.stairs": (1,),
    "counting_up.hop": (1, 3),
    "counting_up.one_more": (1,),
    "counting_up.check": (1, 2, 3),
    "counting_down.hop": (1, 3),
    "counting_down.one_less": (1,),
    "counting_down.mirror": (1,),
    "counting_down.check": (1,),
    "little.check": (1, 2, 3),
}
_FOLDERS = ("progress", "practice", "tables", "seats", "stations", "live", "damaged")
_SINGLE = ("settings.json", "same-child.json", "class.json")
_CLASSES, _RUNNING = "classes/classes.json", "classes/running.json"
_LAST_VERSIONS = {"settings": 2, "score-pad": 2}  # every other kind had only version 1
_OWNED = re.compile(r"(?:^|/)(progress|practice|tables|seats)/([0-9a-f]{12})-([^/]+)$")
_STORE_LOG = re.compile(r"([0-9a-f]{12}|handed-in)-[0-9a-z-]+\.jsonl")
_CLASS_PATH = re.compile(r"(.*?)(?:records|classes/(\d+))/progress/[^/]+")
_DRAFT = re.compile(r"(?:^|/)\.[0-9a-f]{12}\.tmp$")
_STOP = (int, str, int | None, int, bool)
_SEAT: Shape = {"name": str, "computer": str, "faces": str, "help": str}
_LIVE_CHILD: Shape = {"language": str, "cards": str, "help": str, "muted": bool, "sent": str}
_LIVE_CLASS: Shape = {"sent": str, "paused": bool, "watchers": dict, "at": int | float}
_TRAIL, _BEFORE_ANY_RECORD = "trail.json", "2025-01-01T12:00:00.000000Z"
_TRAIL_SHAPE: Shape = {
    "trail": {
        "placed_at": int | None,
        "since": int,
        "seed": int,
        "answers": [bool],
        "cards": [str],
        "lately": [str],
        "finished_on": str,
    }
}
_MOST_INFERRED_STEPS, _TRUSTED_SHARE = 6, 0.85
_clean_name = lru_cache(maxsize=4096)(clean_name)


# Progress files, of every version.


class NamedAttempt(NamedTuple):
    """A line of a progress file. Before version 3, it did not say which `device` made it."""

    name: str
    device: str
    attempt: Attempt


def named_attempts(text: str) -> tuple[list[NamedAttempt], list[str]]:
    """A progress file's attempts, and its damaged lines. Raises NewerFormatError."""
    found, damaged = [], []
    for line in filter(str.strip, text.splitlines()):
        on_line = [*filter(None, map(_named, records_on(line)))]
        found += on_line
        if not on_line or line.count("{") > len(on_line):
            damaged += [piece for piece in pieces(line) if _is_damaged(piece)]
    return found, damaged


def with_problems(attempts: Iterable[Attempt]) -> list[Attempt]:
    """One learner's attempts in order of time, with the problems that version 1 did not name."""
    sittings = defaultdict(list)
    for attempt in sorted(attempts, key=attrgetter("n")):
        sittings[attempt.sitting, attempt.group].append(attempt)
    in_order = sorted(sittings.values(), key=lambda sitting: (sitting[0].at, sitting[0].sitting))
    return [attempt for sitting in in_order for attempt in _inferred(sitting)]


def _named(record: Record) -> NamedAttempt | None:
    if record["version"] == 1:
        record = {**Attempt._field_defaults, **record, "step_helped": record.get("helped")}
    name, device, attempt = record.get("learner"), record.get("device"), attempt_from(record)
    try:
        name = _clean_name(name) if isinstance(name, str) else ""
    except ValueError:
        return None
    device = device if isinstance(device, str) and is_id(device) else ""
    return NamedAttempt(name, device, attempt) if name and attempt else None


def _is_damaged(piece: str) -> bool:
    return bool(piece.strip("\ufeff \t")) and not any(map(_named, records_on(piece)))


def _inferred(sitting: list[Attempt]) -> Iterator[Attempt]:
    """Where attempts name no problem, a run of steps stands for one, known by its numbers."""
    if all(attempt.problem or not attempt.is_answer for attempt in sitting):
        yield from sitting
        return
    solved = [attempt for attempt in sitting if attempt.right and not attempt.problem]
    # A run may be only the easy part of a problem, so it is trusted only in a good sitting.
    trusted = sum(not attempt.helped for attempt in solved) >= _TRUSTED_SHARE * len(solved)
    run: list[Attempt] = []
    for attempt in sitting:
        if run and (attempt.problem or _ends_before(run, attempt)):
            yield from _as_one_problem(run, trusted)
            run = []
        if attempt.problem:
            yield attempt
        else:
            run.append(attempt)
    yield from _as_one_problem(run, trusted)


def _ends_before(run: list[Attempt], attempt: Attempt) -> bool:
    last = run[-1]
    if (last.activity, last.level) != (attempt.activity, attempt.level):
        return True
    if not last.right:
        return False
    numbers = [step.number for step in run if step.right]
    starts_over = attempt.number != 0 and attempt.number in numbers
    return starts_over or last.level == TABLE_LEVEL or len(numbers) >= _MOST_INFERRED_STEPS


def _as_one_problem(run: list[Attempt], trusted: bool) -> Iterator[Attempt]:
    numbers = [step.number for step in run if step.right]
    for step in run:
        known_by_numbers = any(numbers) and step.level != TABLE_LEVEL
        problem = str(numbers) if known_by_numbers else f"{run[0].sitting}-{run[0].n}"
        finished = step is run[-1] and step.right
        helped = step.helped or (finished and not trusted)
        yield step._replace(problem=problem, finished=finished, helped=helped)


# What a report needs to know of an older folder that it only reads.


class OldClass(NamedTuple):
    """A class in an older workspace. `joins` gives the kept name for each joined identity."""

    id: str
    folder: str
    title: str
    joins: dict[str, str]


def class_of_log(path: str, records: dict[str, str]) -> OldClass | None:
    """The class of a progress file in an older workspace, given the JSON files by their paths."""
    if not (found := _CLASS_PATH.fullmatch(path)):
        return None
    id, home = found[2] or keys.FIRST_CLASS, path.rpartition("progress/")[0]
    title = _titles(records.get(found[1] + _CLASSES, "")).get(id, usual_title(id))
    return OldClass(id, home, title, _joins(records.get(f"{home}same-child.json", "")))


def device_of_file(path: str) -> str:
    """What stands for the device that an older file came from: itself, or a store's folder."""
    folder, _, name = path.rpartition("/")
    return folder if _STORE_LOG.fullmatch(name) else path


def is_record_of(path: str, names: Iterable[str] | None) -> bool:
    """Is this an older store's own file, of one of these learners or, with None, of anyone?"""
    found = _OWNED.search(path)
    return bool(found and (names is None or found[2] in map(name_key, names)))


def old_folders(root: Path, class_id: str) -> list[Path]:
    """Where a class's older files were. What the migration could not take is still there."""
    home = root / _home(class_id)
    return [home / name for name in (*_FOLDERS, "same-child.json") if (home / name).exists()]


def class_at(root: Path, place: Path) -> str | None:
    """The class whose records were once in this folder of the workspace."""
    return keys.FIRST_CLASS if place in (root / "records", root / "records/progress") else None


# The migration.


def migrate(roster: Roster) -> None:
    """Bring a workspace or a browser's records up to date. Raises OSError if the disk refuses."""
    old = _OldFiles(roster.storage)
    if old.class_ids():
        _migrate_classes(roster, old)
    for class_id in class_titles(roster.storage):
        learners = keys.class_learners(class_id)
        folders = [f"{learners}/{id}" for id in filter(is_id, roster.storage.names(learners))]
        for folder in (*folders, keys.guest_folder(class_id)):
            if _TRAIL in roster.storage.names(folder):
                with roster.storage.lock(), suppress(FormatError):
                    _migrate_trail(roster.storage, folder)


def _migrate_trail(storage: Storage, folder: str) -> None:
    """Turn an old `trail.json` into a planner and a note of her place.

    Her place was once a record of Today's own. It is now a note among her attempts.
    """
    trail = _old_record(storage.read(f"{folder}/{_TRAIL}") or "", "trail", _TRAIL_SHAPE)["trail"]
    lesson, id = trail["placed_at"], folder.rpartition("/")[2]
    with suppress(FormatError, IndexError):  # her last sitting shows how far she had come since
        route = _old_record(storage.read(f"{folder}/today.json") or "", "route", {"stops": [_STOP]})
        lesson = lesson and route["stops"][-1][0]
    if lesson and is_id(id):
        log = f"{folder}/attempts.jsonl"
        attempts = read_log(storage, log).attempts
        at = max((attempt.at for attempt in attempts), default=_BEFORE_ANY_RECORD)
        # Only a grown-up could place a child who had done some problems already.
        kind = Kind.CHOSEN if trail["since"] else Kind.PLACED
        note = Attempt.note(f"placed-{id}", 1, at, kind, number=lesson)
        if all(attempt.key != note.key for attempt in attempts):
            storage.append(log, note.line())
    if storage.read(key := f"{folder}/{keys.PLANNER}") is None:
        kept = {name: trail[name] for name in ("seed", "cards", "finished_on")}
        new = {"answers": [], "asks_again": "", "mains": trail["lately"], "warm_ups": []}
        storage.write(key, record_text("planner", **kept, **new))
    storage.delete(f"{folder}/{_TRAIL}")


def _migrate_classes(roster: Roster, old: "_OldFiles") -> None:
    with roster.storage.lock():
        old.keep_hub_link()
        classes = old.text(_CLASSES)
        for class_id in old.class_ids():
            _ClassMigration(roster, old, class_id, _titles(classes).get(class_id)).run()
        with suppress(NewerFormatError):
            _migrate_access(roster.storage, classes)
            for key in (_RUNNING, _CLASSES, *old.drafts("classes")):
                old.delete(key)
        old.remove_empty_folders()


def _home(class_id: str) -> str:
    return "records/" if class_id == keys.FIRST_CLASS else f"classes/{class_id}/"


def _old_record(text: str, kind: str, shape: Shape) -> Record:
    record = parse_json(text, MAX_RECORD_BYTES, "record")
    checked = check_format(record, f"fantan-{kind}", _LAST_VERSIONS.get(kind, 1), "record")
    fields_of(checked, shape)
    return checked


def _titles(classes: str) -> dict[str, str]:
    try:
        titles = _old_record(classes, "classes", {"titles": dict})["titles"]
        return {id: clean_name(str(name)) for id, name in titles.items() if id.isdecimal()}
    except ValueError:
        return {}


def _joins(same_child: str) -> dict[str, str]:
    try:
        names = _old_record(same_child, "same-child", {"names": dict})["names"]
        return {key: clean_name(str(name)) for key, name in names.items() if key and name}
    except ValueError:
        return {}


def _migrate_access(storage: Storage, classes: str) -> None:
    try:
        old = _old_record(classes, "classes", {"code": str, "token": str, "current": str})
    except NewerFormatError:
        raise
    except FormatError:
        return  # the live class makes a new code
    access = record_text("live-access", code=old["code"], token=old["token"])
    storage.write(keys.LIVE_ACCESS, access)
    storage.write(keys.CURRENT_CLASS, record_text("current-class", id=old["current"]))


class _OldFiles:
    """The older records by their paths. On a disk, a progress file could have any name."""

    def __init__(self, storage: Storage) -> None:
        self._storage = storage
        self._memory = storage.records if isinstance(storage, MemoryStore) else {}
        self._root: Path | None = getattr(storage, "root", None)

    def home(self, class_id: str) -> str:
        return _home(class_id) if self._root else ""

    def class_ids(self) -> list[str]:
        """The classes that have older records."""
        if not self._root:
            old = any(key.partition("/")[0] in (*_FOLDERS, *_SINGLE) for key in self._memory)
            return [keys.FIRST_CLASS] * old
        ids = {*_titles(self.text(_CLASSES))}
        if (self._root / "records").exists() or (self._root / _CLASSES).exists():
            ids.add(keys.FIRST_CLASS)
        for id in filter(str.isdecimal, self._storage.names("classes")):
            inside = self._storage.names(keys.class_folder(id))
            if {*inside} & {*_FOLDERS, "same-child.json"} or '"children"' in self.text(
                keys.class_record(id)
            ):
                ids.add(id)
        return sorted(ids, key=int)

    def new_id(self, name: str) -> str:
        """A browser's tabs share no lock, so two that migrate at once must make the same ids."""
        if self._root:
            return unique_id()
        old = [self._memory[path] for path in self.paths(keys.FIRST_CLASS)]
        return hashlib.sha256(json.dumps([identity(name), old]).encode()).hexdigest()[:16]

    def paths(self, class_id: str) -> list[str]:
        """A class's older files, from its own folder."""
        if not self._root:
            return sorted(k for k in self._memory if k.partition("/")[0] in (*_FOLDERS, *_SINGLE))
        home = self._root / _home(class_id)
        found = [path for name in _FOLDERS for path in sorted((home / name).rglob("*"))]
        found += [*(home / name for name in _SINGLE), *home.glob(".*.tmp")]
        inside = (path.relative_to(home) for path in found if path.is_file())
        # On a hub, the old progress folder also holds the learners' new folders.
        return [path.as_posix() for path in inside if not any(map(is_id, path.parts[:-1]))]

    def drafts(self, folder: str) -> list[str]:
        found = (self._root / folder).glob(".*.tmp") if self._root else ()
        return [f"{folder}/{path.name}" for path in found]

    def text(self, path: str) -> str:
        """A file's text; empty if it is missing, too large, a zip, or cannot be opened."""
        if not self._root:
            return self._memory.get(path, "")
        if not (self._root / path).is_file():
            return ""
        from fantan_edu.records import progress_files  # slow to load, and seldom needed

        try:
            content = progress_files.read_file(self._root / path)
        except FormatError:
            return ""
        whole = len(content) == (self._root / path).stat().st_size
        return decode(content) if whole and not progress_files.is_zip(content) else ""

    def is_empty(self, path: str) -> bool:
        return not ((self._root / path).stat().st_size if self._root else self._memory[path])

    def delete(self, path: str) -> None:
        if self._root:
            remove(self._root / path)
        else:
            self._storage.delete(path)

    def keep_hub_link(self) -> None:
        """On a hub, her progress was a link into the shared folder. Now her learners are."""
        if self._root and (progress := self._root / "records/progress").is_symlink():
            learners = self._root / keys.class_learners(keys.FIRST_CLASS)
            if not (learners.is_symlink() or learners.exists()):
                learners.parent.mkdir(parents=True, exist_ok=True)
                learners.symlink_to(progress.readlink(), target_is_directory=True)

    def remove_empty_folders(self) -> None:
        if not self._root:
            return
        if (self._root / "records/progress").is_symlink():
            (self._root / "records/progress").unlink()
        for home in (self._root / "records", *self._root.glob("classes/*/")):
            for folder in (home / name for name in _FOLDERS):
                for inner in (*sorted(folder.rglob("*"), reverse=True), folder):
                    with suppress(OSError):  # it is a file, or it still holds one
                        inner.rmdir()
        with suppress(OSError):
            (self._root / "records").rmdir()


class _ClassMigration:
    """One class's older records. A file stays where it is if it is newer, or is not Fan Tan's."""

    def __init__(self, roster: Roster, old: _OldFiles, class_id: str, title: str | None) -> None:
        self._roster, self._old, self._class_id, self._title = roster, old, class_id, title
        self._store, self._home = LearnerFolders(roster), old.home(class_id)
        self._texts = {path: old.text(self._home + path) for path in old.paths(class_id)}
        self._known = {identity(p.name): p for p in roster.profiles(class_id)}
        self._moved: list[str] = []

    def run(self) -> None:
        with suppress(ValueError):
            title_in(self._texts.get("class.json", ""))
            del self._texts["class.json"]  # it is the new record, which has the same path
        # The records that spell names out come first, so that the hashes can then be matched.
        self._move("class.json", self._class_list)
        self._attempts()
        self._move("settings.json", self._settings)
        self._move("same-child.json", self._joined_names)
        for folder, convert in (
            ("live/", self._live_table),
            ("tables/", self._saved_match),
            ("seats/", self._seats),
            ("stations/", self._station),
            ("practice/", self._place),
            ("damaged/", self._set_aside),
        ):
            for path in [path for path in self._texts if path.startswith(folder)]:
                self._move(path, convert)
        if self._title or self._class_id != keys.FIRST_CLASS:
            self._write_title()
        for path in [*self._moved, *filter(_DRAFT.search, self._texts)]:
            if self._home + path != keys.class_record(self._class_id):
                self._old.delete(self._home + path)

    def _move(self, path: str, convert: Callable[[str, str], None]) -> None:
        """Have `convert` write a record in its new form, and note that the old one can go."""
        if path not in self._texts or not is_key(path):
            return
        text = self._texts[path]
        if not (text or self._old.is_empty(self._home + path)):
            return
        try:
            convert(path, text)
        except (NewerFormatError, _UnclaimedError):
            return
        except ValueError:
            self._set_aside(path, text)
        self._moved.append(path)

    def _write_title(self) -> None:
        key = keys.class_record(self._class_id)
        replaces_list = "class.json" in self._moved and self._home + "class.json" == key
        if replaces_list or self._store.read(key) is None:
            title = self._title or usual_title(self._class_id)
            self._store.write(key, record_text("class", title=title))

    def _learner(self, name: str) -> Profile:
        if not (name := clean_name(name)):
            raise FormatError("A name is empty.")
        if identity(name) not in self._known:
            new = replace(Profile.called(name), class_id=self._class_id)
            self._known[identity(name)] = self._roster.save(replace(new, id=self._old.new_id(name)))
        return self._known[identity(name)]

    def _change(self, name: str, **fields: Any) -> Profile:
        changed = self._roster.save(replace(self._learner(name), **fields))
        self._known[identity(changed.name)] = changed
        return changed

    def _owner(self, path: str) -> tuple[Profile | None, str]:
        """Whose record this is, or None for the guest's; and the rest of its name."""
        if found := _OWNED.search(path):
            if found[2] == name_key(""):
                return None, found[3]
            for name in (*self._known, *map(picture_name, PICTURES)):
                if name_key(name) == found[2]:
                    return self._learner(name), found[3]
        raise _UnclaimedError

    def _folder(self, owner: Profile | None) -> str:
        return folder_of(owner) if owner else keys.guest_folder(self._class_id)

    def _write_new(self, key: str, text: str) -> None:
        if self._store.read(key) is None:
            self._store.write(key, text)

    def _set_aside(self, path: str, text: str) -> None:
        """Keep what cannot be read, in the folder of the learner whose it seems to be."""
        owner = next((p for p in self._known.values() if mentioned_in(text, p.name)), None)
        with suppress(_UnclaimedError):
            owner = owner or self._owner(path)[0]
        folder = folder_of(owner) if owner else keys.class_folder(self._class_id)
        self._store.write(f"{folder}/{keys.DAMAGED}{name_key(path + text)}.txt", text)

    def _attempts(self) -> None:
        by_spelling: dict[str, list[Attempt]] = defaultdict(list)
        damaged = []
        for path, text in self._texts.items():
            if path.startswith("progress/") and "/." not in path:
                with suppress(NewerFormatError):
                    found, lines = named_attempts(text)
                    if found or LINE_START.match(text) or (text and is_record_of(path, None)):
                        for name, _, attempt in found:
                            by_spelling[name].append(attempt)
                        damaged += [(path, line) for line in lines]
                        self._moved.append(path)
        hers: dict[str, dict[tuple[str, int], Attempt]] = defaultdict(dict)
        for name in sorted(by_spelling):
            hers[self._learner(name).id].update((each.key, each) for each in by_spelling[name])
        for id, attempts in hers.items():
            logs = [read_log(self._store, key) for key in log_keys(self._store, [id])]
            kept = {attempt.key for log in logs for attempt in log.attempts}
            new = [each for each in with_problems(attempts.values()) if each.key not in kept]
            self._store.append(keys.attempt_log(id), "".join(each.line() for each in new))
        for path, line in damaged:
            self._set_aside(path, line)

    def _class_list(self, _path: str, text: str) -> None:
        child = {"name": str, "picture": int, "device": str, **_LIVE_CHILD}
        old = _old_record(text, "class", {"children": [child], "listed": bool, **_LIVE_CLASS})
        for place, child in enumerate(old["children"], 1):
            picture = PICTURES[child["picture"] % len(PICTURES)]
            learner = self._change(child["name"], picture=picture, listed=place * old["listed"])
            settings = {name: child[name] for name in (*_LIVE_CHILD, "device")}
            live = record_text("live-learner", class_id=self._class_id, **settings)
            self._write_new(f"{folder_of(learner)}/{keys.LIVE}", live)
        live = record_text("live-class", **fields_of(old, _LIVE_CLASS))
        self._write_new(keys.live_class(self._class_id), live)

    def _settings(self, _path: str, text: str) -> None:
        look = {"language": str, "theme": str, "muted": bool}
        old = _old_record(text, "settings", {"learner": str, **look})
        # Version 1 remembered only the latest learner.
        names = fields_of({"recent": [old["learner"]], **old}, {"recent": [str]})["recent"]
        learner = old["learner"] and self._learner(old["learner"]).id
        recent = [self._learner(name).id for name in names if name]
        settings = record_text("settings", learner=learner, recent=recent, **fields_of(old, look))
        self._write_new(keys.SETTINGS, settings)

    def _joined_names(self, _path: str, text: str) -> None:
        _old_record(text, "same-child", {"names": dict})
        for name, kept_name in _joins(text).items():
            picture = picture_of(name)
            other, kept = self._learner(picture_name(picture) if picture else name), kept_name
            if identity(kept) != identity(other.name):
                listed = self._learner(kept).listed or other.listed
                picture = self._learner(kept).picture or other.picture * bool(other.listed)
                kept_id = self._change(kept, listed=listed, picture=picture).id
                self._change(other.name, same_as=kept_id)

    def _with_ids(self, old: Record) -> list[Record]:
        seats = [dict(seat) for seat in old["seats"]]
        for seat in seats:
            name = seat.pop("name")
            seat["learner"] = name and self._learner(name).id
        return seats

    def _match(self, text: str) -> Record:
        match = {"at": int | float, "games": list, "open_hands": bool}
        old = _old_record(text, "table", {**match, "seats": [_SEAT]})
        return {**fields_of(old, match), "seats": self._with_ids(old)}

    def _live_table(self, path: str, text: str) -> None:
        name = keys.MATCH + path.rpartition("-")[2]
        table = record_text("table", owner="", **self._match(text))
        self._write_new(f"{keys.live_tables(self._class_id)}/{name}", table)

    def _saved_match(self, path: str, text: str) -> None:
        match = self._match(text)
        owner, name = self._owner(path)
        people = [seat["learner"] for seat in match["seats"] if not seat["computer"]]
        shared = len(people) > 1 or any(people)
        folder = keys.shared_matches(self._class_id) if shared else self._folder(owner)
        table = record_text("table", owner=owner.id if owner and shared else "", **match)
        # The game that ended a lesson's list of activities is now offered under its own tile.
        name = re.sub(r"^lesson\.(\d+)\.\d+", r"lesson\1", name)
        self._write_new(f"{folder}/{keys.MATCH}{name}", table)

    def _seats(self, path: str, text: str) -> None:
        old = _old_record(text, "seats", {"seats": [_SEAT], "open_hands": bool})
        seats = record_text("seats", seats=self._with_ids(old), open_hands=old["open_hands"])
        owner, name = self._owner(path)
        self._write_new(f"{self._folder(owner)}/{keys.SEATS}{name}", seats)

    def _station(self, path: str, text: str) -> None:
        _old_record(text, "station", {})
        self._write_new(f"device/station-{path.rpartition('/')[2]}", text)

    def _place(self, path: str, text: str) -> None:
        owner, name = self._owner(path)
        if name == "score.pad.json":
            text = json.dumps(
                {"scoring": "cards", **_old_record(text, "score-pad", {}), "version": 2}
            )
        key = f"{self._folder(owner)}/{name}"
        if lesson := re.fullmatch(r"lesson\.(\d+)\.json", name):
            key = keys.lesson_place(self._folder(owner), lesson[1])
            text = self._lesson_place(path.removesuffix(name), text)
        if self._store.read(key) not in (None, text):
            raise FormatError("She has played here since, while this could not be migrated.")
        self._write_new(key, text)

    def _lesson_place(self, prefix: str, text: str) -> str:
        """A route through a lesson's activities, as a place among the steps of its page.

        The route ticked every activity before hers, so only those that she opened stay ticked.
        `prefix` begins the path of each of her places.
        """
        route = _old_record(text, "route", {"stops": [_STOP], "at": int, "problems": int})
        steps = {
            activity.replace(".", "_") + (f"_level_{level}" if level else ""): activity
            for _, activity, level, *_ in route["stops"]
        }
        names, at = [*steps, "end"], min(max(route["at"], 0), len(steps))
        hers = (path.removeprefix(prefix) for path in self._texts if path.startswith(prefix))
        opened = {path.removesuffix(".json").partition("-")[0] for path in hers}
        done = [name for name in names[:at] if steps[name] in opened]
        return record_text("lesson-place", step=names[at], done=done, problems=route["problems"])


class _UnclaimedError(Exception):
    """A record's hash is of a nickname that nothing spells out. It waits until she types it."""
