"""The teacher's changes to the records: joining names, taking in files, and deleting."""

import hashlib
import json
from collections.abc import Sequence
from pathlib import Path
from typing import Any

from fantan_edu.files import decode, write_atomically
from fantan_edu.progress.attempts import clean_name, identity, name_key
from fantan_edu.progress.findings import Findings, class_findings
from fantan_edu.progress.reading import MAX_FILE_BYTES, Collection, gather, parse_line
from fantan_edu.progress.report import find_learner
from fantan_edu.progress.shelf import Shelf
from fantan_edu.progress.sitting import Sitting
from fantan_edu.progress.store import FolderStore
from fantan_edu.tutor.phrases import Voice

_SAME = "same-child.json"
_GAME_FOLDERS = ("practice", "tables")


class Register:
    """The records in `places`, or with none given, those on this device."""

    def __init__(self, places: Sequence[Path] = ()) -> None:
        for place in places:
            if not place.exists():
                raise ValueError(f"There is no folder or file called {place}.")
        self._store = FolderStore()
        self._shelf = Shelf(self._store)
        self._on_this_device = not places
        self._places = places or [self._store.root / "progress"]

    def read(self) -> tuple[list[Findings], list[str]]:
        """Every learner's findings, and notes about the files."""
        collection, same = gather(self._places), self._same()
        trouble = [Voice()(self._shelf.notice)] if self._shelf.notice else []
        return class_findings(collection.attempts, same), collection.notes + trouble

    def join(self, name: str, other: str) -> None:
        """Count `other` as the same child as `name`. No record is changed."""
        everyone, same = self.read()[0], self._same()
        kept, joined = (
            find_learner(everyone, same.get(identity(n), n)).name for n in (name, other)
        )
        if kept != joined:
            same = {key: kept if value == joined else value for key, value in same.items()}
            self._keep_same({**same, identity(joined): kept})

    def part(self, name: str) -> None:
        """Undo `join` for a name, and for any that were joined to it."""
        same = self._same()
        rest = {k: v for k, v in same.items() if identity(name) not in (k, identity(v))}
        if rest == same:
            raise ValueError(f"{name!r} has not been joined with another name.")
        self._keep_same(rest)

    def take_in(self, name: str, content: bytes) -> list[str]:
        """Keep a file from another device with this one's records, and give notes about it."""
        if len(content) > MAX_FILE_BYTES:
            return [f"{name} is too large: the limit is {MAX_FILE_BYTES // 10**6} MB."]
        collection, text = Collection(), decode(content)
        if collection.add_text(name, text):
            digest = hashlib.sha256(content).hexdigest()[:20]
            self._store.write(f"progress/handed-in-{digest}.jsonl", text)
        return collection.notes

    def delete(self, name: str) -> None:
        """Delete one learner, under every name joined to theirs."""
        same = self._same()
        learner = identity(find_learner(self.read()[0], same.get(identity(name), name)).name)
        names = {learner, *(key for key, value in same.items() if identity(value) == learner)}
        for path in gather(self._places).files:
            _drop_lines(path, names)
        if names & same.keys():
            self._keep_same({key: value for key, value in same.items() if key not in names})
        if self._on_this_device:
            self._forget_games(names)

    def delete_all(self) -> None:
        """Delete every progress file, and on this device its saved games and names too."""
        for path in gather(self._places).files:
            path.unlink()
        if self._on_this_device:
            keys = [
                key for folder in (*_GAME_FOLDERS, "damaged") for key in self._store.names(folder)
            ]
            for key in (*keys, _SAME, "settings.json"):
                self._store.delete(key)

    def _forget_games(self, names: set[str]) -> None:
        prefixes = tuple(
            f"{folder}/{name_key(name)}-" for folder in _GAME_FOLDERS for name in names
        )
        for key in [key for folder in _GAME_FOLDERS for key in self._store.names(folder)]:
            seated = self._shelf.load(key, "table", _seat_names) if "tables/" in key else None
            if key.startswith(prefixes) or (seated and seated & names):
                self._store.delete(key)
        sitting = Sitting(self._store)
        if identity(sitting.settings.learner) in names:
            sitting.change(learner="")

    def _same(self) -> dict[str, str]:
        return self._shelf.load(_SAME, "same-child", _joined_names) or {}

    def _keep_same(self, same: dict[str, str]) -> None:
        if not self._shelf.save(_SAME, "same-child", names=same):
            raise ValueError(Voice()(self._shelf.notice))


def _joined_names(record: dict[str, Any]) -> dict[str, str]:
    return {key: clean_name(name) for key, name in record["names"].items()}


def _seat_names(record: dict[str, Any]) -> set[str]:
    return {identity(seat["name"]) for seat in record["seats"]}


def _drop_lines(path: Path, names: set[str]) -> None:
    def theirs(line: str) -> bool:
        if attempt := parse_line(line):
            return identity(attempt.learner) in names
        # A damaged line goes too, if the name can still be made out in it.
        return any(f'"learner":{json.dumps(name)}' in line.casefold() for name in names)

    lines = decode(path.read_bytes()).splitlines(keepends=True)
    kept = [line for line in lines if not theirs(line)]
    if not "".join(kept).strip():
        path.unlink()
    elif kept != lines:
        write_atomically(path, "".join(kept))
