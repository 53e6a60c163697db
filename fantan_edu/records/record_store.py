"""Versioned records in a store, read and written so that no failure of the store stops play."""

from collections.abc import Callable
from typing import TypeVar

from fantan_edu.files import NewerFormatError
from fantan_edu.records import keys
from fantan_edu.records.formats import Record, Shape, parse_record, record_text
from fantan_edu.records.store import Store, keys_in, unique_id
from fantan_edu.tutor.phrases import Phrase, say

T = TypeVar("T")


class RecordStore:
    """Loads and saves records, and leaves a `notice` for the adult when it cannot.

    Its `store` must accept every change, and keep any that fails for later.
    """

    def __init__(self, store: Store) -> None:
        self.store = store
        self._unreadable: Phrase | None = None
        self._protected_keys: set[str] = set()

    @property
    def notice(self) -> Phrase | None:
        failure = self.store.failure
        return (
            say(
                "For the grown-up: play goes on, but nothing is being saved ({cause}). "
                "Free some space or allow this device to save.",
                cause=failure,
            )
            if failure
            else self._unreadable
        )

    def load(self, key: str, kind: str, shape: Shape, build: Callable[[Record], T]) -> T | None:
        """What `build` makes of a record's fields; None if there is none or it cannot be used.

        A record is damaged only if it does not fit `shape`, or `build` raises ValueError. It is
        then set aside in its own folder. Any other error is a bug, and leaves it where it is.
        """
        name, text = key.rpartition("/")[2], None
        try:
            text = self.store.read(key)
            return None if text is None else build(parse_record(text, kind, shape))
        except NewerFormatError:
            self._protected_keys.add(key)
            self._unreadable = say(
                "For the grown-up: {key} was saved by a newer Fan Tan, so it was left as it is. "
                "Update Fan Tan to open it.",
                key=name,
            )
        except OSError:
            self._protected_keys.add(key)
            self._unreadable = say(
                "For the grown-up: {key} is damaged or too large to read. "
                "It was kept, and play starts afresh.",
                key=name,
            )
        except ValueError:
            if text is None:
                raise
            self._unreadable = say(
                "For the grown-up: {key} is damaged or too large to read. "
                "It was kept, and play starts afresh.",
                key=name,
            )
            self.store.write(f"{key.removesuffix(name)}{keys.DAMAGED}{unique_id()}.txt", text)
            self.store.delete(key)
        return None

    def save(self, key: str, kind: str, **fields: object) -> None:
        """Keep a record, unless that would write over one that could not be read."""
        if key not in self._protected_keys:
            self.store.write(key, record_text(kind, **fields))

    def delete(self, key: str) -> None:
        """Forget a record."""
        self.store.delete(key)

    def keys_in(self, folder: str, prefix: str = "") -> list[str]:
        """The keys in a folder whose names begin with `prefix`; none if it cannot be read."""
        try:
            return keys_in(self.store, folder, prefix)
        except OSError:
            self._unreadable = say(
                "For the grown-up: {key} is damaged or too large to read. "
                "It was kept, and play starts afresh.",
                key=folder,
            )
            return []
