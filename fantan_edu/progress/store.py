"""Where records are kept: a folder in Jupyter, IndexedDB on the site, memory in tests."""

import os
import re
from pathlib import Path
from typing import Protocol

from fantan_edu.files import decode, read_limited, remove, write_atomically

MAX_RECORD_BYTES = 1_000_000
_KEY = re.compile(r"[a-z0-9][a-z0-9_.-]*(/[a-z0-9][a-z0-9_.-]*)?")


class Store(Protocol):
    """Named pieces of text. A write replaces a record whole, or raises OSError."""

    def read(self, key: str) -> str | None:
        """The record, or None if there is none."""

    def write(self, key: str, text: str) -> None:
        """Keep a record."""

    def delete(self, key: str) -> None:
        """Forget a record, if there is one."""

    def names(self, folder: str) -> list[str]:
        """The keys that begin with `folder/`, sorted."""


def checked_key(key: str) -> str:
    """Keys are made by the program, never from what a person typed; this holds that."""
    if not _KEY.fullmatch(key):
        raise ValueError(f"{key!r} is not a store key.")
    return key


def unique_id() -> str:
    """An id that no other tab, notebook or device will choose."""
    return os.urandom(8).hex()


def workspace() -> Path:
    """The folder that holds a family's or class's notebooks and records."""
    return Path(os.environ.get("FANTAN_HOME") or Path.home() / "FanTan").expanduser().absolute()


class MemoryStore:
    """Records that last as long as the object does."""

    def __init__(self, records: dict[str, str] | None = None) -> None:
        self.records = dict(records or {})

    def read(self, key: str) -> str | None:
        return self.records.get(checked_key(key))

    def write(self, key: str, text: str) -> None:
        self.records[checked_key(key)] = text

    def delete(self, key: str) -> None:
        self.records.pop(checked_key(key), None)

    def names(self, folder: str) -> list[str]:
        return sorted(key for key in self.records if key.startswith(f"{folder}/"))


class FolderStore:
    """One atomically written file for each record."""

    def __init__(self, root: Path | None = None) -> None:
        self.root = root or workspace() / "records"

    def read(self, key: str) -> str | None:
        path = self.root / checked_key(key)
        return decode(read_limited(path, MAX_RECORD_BYTES, "record")) if path.exists() else None

    def write(self, key: str, text: str) -> None:
        path = self.root / checked_key(key)
        path.parent.mkdir(parents=True, exist_ok=True)
        write_atomically(path, text)

    def delete(self, key: str) -> None:
        remove(self.root / checked_key(key))

    def names(self, folder: str) -> list[str]:
        keys = (
            f"{folder}/{path.name}" for path in (self.root / folder).glob("*") if path.is_file()
        )
        return sorted(key for key in keys if _KEY.fullmatch(key))
