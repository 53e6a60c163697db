"""A store in which a learner's records are found by her id, whichever class she is in."""

from collections.abc import Callable
from contextlib import AbstractContextManager
from typing import TypeVar

from fantan_edu.records import keys
from fantan_edu.records.roster import Roster

T = TypeVar("T")


class LearnerFolders:
    """`learners/ID/…` leads into her folder, and any other key stays as it is.

    No change here makes a learner's folder, so nothing can write a deleted child back.
    """

    def __init__(self, roster: Roster) -> None:
        self._roster, self._storage = roster, roster.storage

    @property
    def failure(self) -> str:
        return self._storage.failure

    def read(self, key: str) -> str | None:
        return self._look(key, self._storage.read, None)

    def read_from(self, key: str, start: int) -> bytes:
        return self._look(key, lambda place: self._storage.read_from(place, start), b"")

    def names(self, folder: str) -> list[str]:
        return self._look(folder, self._storage.names, [])

    def write(self, key: str, text: str) -> None:
        self._change(key, lambda place: self._storage.write(place, text, make_folder=place == key))

    def append(self, key: str, text: str) -> None:
        self._change(key, lambda place: self._storage.append(place, text))

    def delete(self, key: str) -> None:
        self._change(key, self._storage.delete)

    def lock(self) -> AbstractContextManager[object]:
        return self._storage.lock()

    def _place(self, key: str, to_write: bool = False) -> str | None:
        top, _, rest = key.partition("/")
        if top != keys.LEARNERS:
            return key
        id = rest.partition("/")[0]
        folder = self._roster.folder(id, to_write)
        return folder and folder + rest.removeprefix(id)

    def _look(self, key: str, look: Callable[[str], T], nothing: T) -> T:
        """If nothing is found, her folder may just have been moved, so it is looked for again."""
        while place := self._place(key):
            if (found := look(place)) != nothing or place == self._place(key):
                return found
        return nothing

    def _change(self, key: str, change: Callable[[str], None]) -> None:
        """If her folder goes in the middle of a change, the lock holds it still for another try."""
        try:
            if place := self._place(key, to_write=True):
                change(place)
        except FileNotFoundError:
            with self.lock():
                if place := self._place(key, to_write=True):
                    change(place)
