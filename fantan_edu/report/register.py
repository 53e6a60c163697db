"""The records on a computer, and the teacher's changes to them."""

import hashlib
from collections import defaultdict
from collections.abc import Sequence
from pathlib import Path
from typing import Any

from fantan_edu.files import FormatError, remove, write_atomically
from fantan_edu.progress.attempts import Attempt, clean_name, identity, name_key
from fantan_edu.progress.findings import Findings, class_findings
from fantan_edu.progress.reading import Collection
from fantan_edu.progress.shelf import Shelf
from fantan_edu.progress.store import FolderStore
from fantan_edu.report.deleting import Deletion
from fantan_edu.report.pages import find_learner, no_records
from fantan_edu.report.sources import add_file, files_in, gather, read_file
from fantan_edu.tutor.phrases import Voice

_SAME = "same-child.json"
_LINES_A_FILE = 1000


class Register:
    """The records in `places`, or with none given, those in `store` or on this device."""

    def __init__(self, places: Sequence[Path] = (), store: FolderStore | None = None) -> None:
        for place in places:
            if not place.exists():
                raise ValueError(f"There is no folder or file called {place}.")
        self._store = store or FolderStore()
        self._shelf = Shelf(self._store)
        self._on_this_device = not places
        self._places = places or [self._store.root / "progress"]

    def read(self) -> tuple[list[Findings], list[str]]:
        """Every learner's findings, and notes about the files."""
        (attempts, notes), same = self._gathered(), self._same()
        trouble = [Voice()(self._shelf.notice)] if self._shelf.notice else []
        return class_findings(attempts, same), notes + trouble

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
        """Keep the attempts in a file or zip with this device's own, and give notes about it."""
        collection, lines = Collection(), defaultdict(list)
        add_file(collection, name, content)
        for attempt in collection.attempts:
            lines[name_key(attempt.learner)].append(attempt.line())
        for key, own in lines.items():
            for start in range(0, len(own), _LINES_A_FILE):
                text = "".join(own[start : start + _LINES_A_FILE])
                digest = hashlib.sha256(text.encode()).hexdigest()[:20]
                self._store.write(f"progress/{key}-in-{digest}.jsonl", text)
        return collection.notes

    def plan_deletion(self, name: str | None = None) -> Deletion:
        """What deleting a learner, under every name joined to hers, or everyone would do."""
        if name is None:
            return self._planned(Deletion("everyone"))
        same = self._same()
        learner = identity(same.get(identity(name), name))
        names = {learner, *(key for key, value in same.items() if identity(value) == learner)}
        plan = self._planned(Deletion(name, names)) if learner else None
        if not (plan and (plan.changes or plan.left)):
            raise no_records(self.read()[0], name)
        return plan

    def delete(self, agreed: Deletion) -> None:
        """Carry a plan out on the files that it listed, as they are by now."""
        now = Deletion(agreed.whose, agreed.names)
        _consider(now, [Path(path) for path in agreed.changes if Path(path).exists()])
        for path, rest in now.changes.items():
            if rest:
                write_atomically(path, rest)
            else:
                remove(Path(path))

    def _gathered(self) -> tuple[list[Attempt], list[str]]:
        collection = gather(self._places)
        return collection.attempts, collection.notes

    def _planned(self, plan: Deletion) -> Deletion:
        # On a hub the progress folder is a link, which a search from above does not follow.
        places = [self._store.root, *self._places] if self._on_this_device else [*self._places]
        if plan.names:
            places.append(self._store.root / _SAME)
        _consider(plan, files_in(place.absolute() for place in places))
        return plan

    def _same(self) -> dict[str, str]:
        return self._shelf.load(_SAME, "same-child", _joined_names) or {}

    def _keep_same(self, same: dict[str, str]) -> None:
        if not self._shelf.save(_SAME, "same-child", names=same):
            raise ValueError(Voice()(self._shelf.notice))


def _joined_names(record: dict[str, Any]) -> dict[str, str]:
    return {key: clean_name(name) for key, name in record["names"].items()}


def _consider(plan: Deletion, paths: list[Path]) -> None:
    for path in paths:
        try:
            content = read_file(path)
        except FormatError:
            plan.left.append(str(path))
            continue
        read_whole = len(content) == path.stat().st_size
        if read_whole and not path.is_symlink():
            plan.consider(str(path), content)
        else:
            plan.leave(str(path), content)
