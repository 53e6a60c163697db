"""A store that keeps every change which fails, and makes it once the disk allows."""

from collections.abc import Collection
from contextlib import AbstractContextManager, nullcontext
from typing import Literal, NamedTuple

from fantan_edu.records.store import Store, checked_key


class Change(NamedTuple):
    kind: Literal["write", "append", "delete"]
    key: str
    text: str = ""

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
        failed: set[str] = set()
        self._failure = ""
        for change in list(self.waiting):
            if must_wait(change, failed):
                continue
            try:
                change.make(self._store)
            except OSError as error:
                failed.add(change.key)
                self._failure = error.strerror or str(error)
            else:
                self.waiting.remove(change)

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


def must_wait(change: Change, unmade: Collection[str]) -> bool:
    """Is a change held up by the earlier ones to these keys, which have not been made yet?

    A deletion waits for those in its folder, since one of them may be the record's replacement.
    """
    folder = change.key.rpartition("/")[0]
    neighbours = (key for key in unmade if key.rpartition("/")[0] == folder)
    return change.key in unmade or (change.kind == "delete" and any(neighbours))
