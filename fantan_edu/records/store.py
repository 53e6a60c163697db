"""Named pieces of text: files on a computer, IndexedDB on the site, memory in tests."""

import os
import re
from contextlib import AbstractContextManager, nullcontext
from typing import Protocol

MAX_RECORD_BYTES = 1_000_000
_KEY = re.compile(r"[a-z0-9][a-z0-9_.-]*(/[a-z0-9][a-z0-9_.-]*)*")


class Store(Protocol):
    """Records by key. A key is a path with slashes, and a change that fails raises OSError."""

    @property
    def failure(self) -> str:
        """Why changes that were accepted are still waiting to be kept; empty if none is."""

    def read(self, key: str) -> str | None:
        """The record, or None if there is none."""

    def read_from(self, key: str, start: int) -> bytes:
        """A log from this byte on, counted from its end if negative. A missing log is empty."""

    def write(self, key: str, text: str) -> None:
        """Replace a record whole."""

    def append(self, key: str, text: str) -> None:
        """Add to the end of a log."""

    def delete(self, key: str) -> None:
        """Forget a record, if there is one."""

    def names(self, folder: str) -> list[str]:
        """The names of the records and folders directly in a folder, sorted."""

    def lock(self) -> AbstractContextManager[object]:
        """Keep other processes out while something is read, changed and written."""


class Storage(Store, Protocol):
    """A store that really holds the records, and so can rearrange its folders."""

    def write(self, key: str, text: str, make_folder: bool = True) -> None:
        """Without `make_folder`, a folder that has gone raises FileNotFoundError."""

    def move(self, key: str, to: str) -> None:
        """Rename a record or a folder, in one step."""

    def delete_folder(self, folder: str) -> None:
        """Forget a folder and everything in it."""

    def delete_drafts(self) -> None:
        """Forget whatever is left of writes that were cut short."""


def is_key(key: str) -> bool:
    """Is this a valid key? Keys are made by the program, never from what a person typed."""
    return bool(_KEY.fullmatch(key))


def is_id(name: str) -> bool:
    """Could `unique_id` have made this?"""
    return bool(re.fullmatch(r"[0-9a-f]{16}", name))


def checked_key(key: str) -> str:
    if not is_key(key):
        raise ValueError(f"{key!r} is not a store key.")
    return key


def keys_in(store: Store, folder: str, prefix: str = "") -> list[str]:
    """The keys in a folder whose names begin with `prefix`."""
    return [f"{folder}/{name}" for name in store.names(folder) if name.startswith(prefix)]


def unique_id() -> str:
    """An id that no other tab, notebook or device will choose."""
    return os.urandom(8).hex()


class MemoryStore:
    """Records that last as long as the object does. Every change goes through `_set`."""

    failure = ""

    def __init__(self, records: dict[str, str] | None = None) -> None:
        self.records = dict(records or {})

    def read(self, key: str) -> str | None:
        return self.records.get(checked_key(key))

    def read_from(self, key: str, start: int) -> bytes:
        return (self.read(key) or "").encode(errors="replace")[start:]

    def write(self, key: str, text: str, make_folder: bool = True) -> None:
        self._set(checked_key(key), text)

    def append(self, key: str, text: str) -> None:
        self.records[key] = (self.read(key) or "") + text

    def delete(self, key: str) -> None:
        if checked_key(key) in self.records:
            self._set(key, None)

    def names(self, folder: str) -> list[str]:
        inside = (key.removeprefix(f"{folder}/") for key in self._under(folder))
        return sorted({path.partition("/")[0] for path in inside})

    def lock(self) -> AbstractContextManager[object]:
        return nullcontext()

    def move(self, key: str, to: str) -> None:
        for old in [key] if key in self.records else self._under(key):
            self._set(to + old.removeprefix(key), self.records[old])
            self._set(old, None)

    def delete_folder(self, folder: str) -> None:
        for key in self._under(folder):
            self._set(key, None)

    def delete_drafts(self) -> None:
        """A write to memory is never cut short."""

    def _under(self, folder: str) -> list[str]:
        prefix = f"{folder}/"
        return [key for key in self.records if key.startswith(prefix)]

    def _set(self, key: str, text: str | None) -> None:
        if text is None:
            self.records.pop(key, None)
        else:
            self.records[key] = text
