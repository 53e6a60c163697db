"""A store in which a learner's records are found by her id, whichever class she is in."""

from collections.abc import Callable
from contextlib import AbstractContextManager
from typing import TypeVar

from fantan_edu.records import keys
from fantan_edu.records.roster import Roster

T = TypeVar("T")


class LearnerFolders:
    """A store that finds a learner's folder, whichever class she is in now.

    `learners/ID/…` leads into that learner's folder, and any other key stays as it is.

    No change here makes a learner's folder, so nothing can write a deleted child back.
    """

    def __init__(self, roster: Roster) -> None:
        self._roster, self._storage = roster, roster.storage
        self._last_read_at: dict[str, str] = {}

    @property
    def failure(self) -> str:
        return self._storage.failure

    def read(self, key: str) -> str | None:
        return self._read(key, self._storage.read, None)

    def read_from(self, key: str, start: int) -> bytes:
        return self._read(key, lambda real_key: self._storage.read_from(real_key, start), b"")

    def names(self, folder: str) -> list[str]:
        return self._read(folder, self._storage.names, [])

    def write(self, key: str, text: str) -> None:
        self._change(
            key, lambda real_key: self._storage.write(real_key, text, make_folder=real_key == key)
        )

    def append(self, key: str, text: str) -> None:
        self._change(key, lambda real_key: self._storage.append(real_key, text))

    def delete(self, key: str) -> None:
        self._change(key, self._storage.delete)

    def lock(self) -> AbstractContextManager[object]:
        return self._storage.lock()

    def _resolve(self, key: str, to_write: bool = False) -> str | None:
        top, _, rest = key.partition("/")
        if top != keys.LEARNERS:
            return key
        id = rest.partition("/")[0]
        folder = self._roster.folder(id, to_write)
        return folder and folder + rest.removeprefix(id)

    def _read(self, key: str, read: Callable[[str], T], missing: T) -> T:
        """Call `read` on a key's real place, beginning where it was last found.

        If nothing is found, the learner's folder may just have moved, so it is looked for again.
        """
        real_key = self._last_read_at.get(key) or self._resolve(key)
        while real_key:
            if (found := read(real_key)) != missing:
                self._last_read_at[key] = real_key
                return found
            if real_key == (real_key := self._resolve(key)):
                break
        self._last_read_at.pop(key, None)
        return missing

    def _change(self, key: str, change: Callable[[str], None]) -> None:
        """Call `change` on a key's real place.

        If the learner's folder moves meanwhile, try once more under the lock, which holds it still.
        """
        try:
            if real_key := self._resolve(key, to_write=True):
                change(real_key)
        except FileNotFoundError:
            with self.lock():
                if real_key := self._resolve(key, to_write=True):
                    change(real_key)
