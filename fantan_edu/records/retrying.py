"""A store that keeps every change which fails, and makes it once the disk allows."""

from collections.abc import Sequence
from contextlib import AbstractContextManager, nullcontext
from typing import Literal, NamedTuple

from fantan_edu.records.store import Store, checked_key


class Change(NamedTuple):
    """One write or deletion that is waiting for the disk."""

    kind: Literal["write", "append", "delete"]
    key: str
    text: str = ""

    @property
    def folder(self) -> str:
        return self.key.rpartition("/")[0]

    def make(self, store: Store) -> None:
        if self.kind == "write":
            store.write(self.key, self.text)
        elif self.kind == "append":
            store.append(self.key, self.text)
        else:
            store.delete(self.key)


class RetryingStore:
    """A store whose changes never raise. Reading sees the changes that are still waiting."""

    def __init__(self, store: Store) -> None:
        self._store, self._failure = store, ""
        self.waiting: list[Change] = []

    @property
    def failure(self) -> str:
        return self._failure or self._store.failure

    def read(self, key: str) -> str | None:
        for change in reversed(self.waiting):
            if change.key == key:
                return None if change.kind == "delete" else change.text
        return self._store.read(key)

    def read_from(self, key: str, start: int) -> bytes:
        added = [change.text.encode() for change in self.waiting if change.key == key]
        stored = self._store.read_from(key, start)
        if added and stored.endswith(added[0]):  # another thread has just made that change
            del added[0]
        return stored + b"".join(added)

    def write(self, key: str, text: str) -> None:
        self._add(Change("write", checked_key(key), text))

    def append(self, key: str, text: str) -> None:
        self._add(Change("append", checked_key(key), text))

    def delete(self, key: str) -> None:
        self._add(Change("delete", checked_key(key)))

    def names(self, folder: str) -> list[str]:
        found = set(self._store.names(folder))
        for change in self.waiting:
            parent, _, name = change.key.rpartition("/")
            if parent == folder:
                found = found - {name} if change.kind == "delete" else found | {name}
        return sorted(found)

    def lock(self) -> AbstractContextManager[object]:
        try:
            return self._store.lock()
        except OSError:  # then nothing can be written either, and the change will wait
            return nullcontext()

    def try_again(self) -> None:
        """Make every waiting change that can be made."""
        made, self._failure = make_changes(self.waiting, self._store)
        self._forget(made)

    def _forget(self, made: list[Change]) -> None:
        """Take these very changes off the queue, and not later ones that are equal to them."""
        done = set(map(id, made))
        self.waiting = [change for change in self.waiting if id(change) not in done]

    def _add(self, change: Change) -> None:
        """Queue a change. A write replaces a waiting change to its key, which it makes needless."""
        earlier = [at for at, old in enumerate(self.waiting) if old.key == change.key]
        if change.kind == "write" and earlier:
            self.waiting[earlier[-1]] = change
        else:
            self.waiting.append(change)
        self._added(change)

    def _added(self, change: Change) -> None:
        self.try_again()


def make_changes(changes: Sequence[Change], store: Store) -> tuple[list[Change], str]:
    """Make what can be made, in order. Gives those changes, and the cause of any failure.

    A change waits for a failed one to its key. A deletion waits for any in its folder, since that
    may be the record's replacement.
    """
    made, failed, failure = [], list[Change](), ""
    for change in changes:
        deleting = change.kind == "delete"
        if any(it.key == change.key or (deleting and it.folder == change.folder) for it in failed):
            continue
        try:
            change.make(store)
        except OSError as error:
            failed.append(change)
            failure = error.strerror or str(error)
        else:
            made.append(change)
    return made, failure
