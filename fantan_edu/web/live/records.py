"""A class's records: written without holding anybody up, and kept apart child by child."""

import asyncio
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor

from fantan_edu.progress.attempts import Attempt, name_key
from fantan_edu.progress.reading import parse_line
from fantan_edu.progress.store import FolderStore, MemoryStore, Store, checked_key

Saves = list[asyncio.Task[None]]
_WRITERS = ThreadPoolExecutor(16, "records")


class QueuedStore:
    """A folder that is written on other threads, since one wait for the disk would stop everyone.

    A write that fails is kept for `try_again`, and `failure` says why.
    """

    def __init__(self, folder: FolderStore) -> None:
        self.folder = folder
        self.failure = ""
        self._waiting: dict[str, str | None] = {}  # None is a deletion
        self._writing: dict[str, asyncio.Task[None]] = {}
        self._listed: dict[str, set[str]] = {}
        self._latest: Saves | None = None

    def read(self, key: str) -> str | None:
        return self._waiting[key] if key in self._waiting else self.folder.read(key)

    def write(self, key: str, text: str) -> None:
        self._keys_in(key.partition("/")[0]).add(checked_key(key))
        self._change(key, text)

    def delete(self, key: str) -> None:
        self._keys_in(key.partition("/")[0]).discard(checked_key(key))
        self._change(key, None)

    def names(self, folder: str) -> list[str]:
        return sorted(self._keys_in(folder))

    def latest_saves(self) -> Saves:
        """The writes that the event in hand has caused, which its answers must wait for."""
        if self._latest is None:
            self._latest = []
            asyncio.get_running_loop().call_soon(self._end_event)
        return self._latest

    def try_again(self) -> None:
        for key in self._waiting.keys() - self._writing.keys():
            self._change(key, self._waiting[key])

    async def settle(self) -> None:
        """Wait for every write that has been asked for so far."""
        self.try_again()
        if self._writing:
            await asyncio.wait(self._writing.values())

    def _end_event(self) -> None:
        self._latest = None

    def _keys_in(self, folder: str) -> set[str]:
        # A year's folder takes too long to list for each child's every problem.
        if folder not in self._listed:
            self._listed[folder] = set(self.folder.names(folder))
        return self._listed[folder]

    def _change(self, key: str, text: str | None) -> None:
        self._waiting[key] = text
        if key not in self._writing:
            self._writing[key] = asyncio.create_task(self._keep(key))
        self.latest_saves().append(self._writing[key])

    async def _keep(self, key: str) -> None:
        loop = asyncio.get_running_loop()
        try:
            while key in self._waiting:
                text = self._waiting[key]
                if text is None:
                    await loop.run_in_executor(_WRITERS, self.folder.delete, key)
                else:
                    await loop.run_in_executor(_WRITERS, self.folder.write, key, text)
                if self._waiting[key] is text:
                    del self._waiting[key]
        except OSError as error:
            self.failure = error.strerror or str(error)
        finally:
            del self._writing[key]
        if self._waiting.keys() <= self._writing.keys():
            self.failure = ""


class OwnRecords:
    """What one device may reach: its child's records. Any other key is the device's, in memory.

    `noted` hears of each attempt that she makes.
    """

    def __init__(self, store: Store, noted: Callable[[Attempt], None]) -> None:
        self._store, self._noted = store, noted
        self.hand_to("")

    def hand_to(self, learner: str) -> None:
        self._mark = f"/{name_key(learner)}-" if learner else None
        self._scratch = MemoryStore()

    def read(self, key: str) -> str | None:
        return self._home(key).read(key)

    def write(self, key: str, text: str) -> None:
        home = self._store if key.startswith("damaged/") else self._home(key)
        home.write(key, text)
        logged = home is self._store and key.startswith("progress/")
        if logged and (attempt := parse_line(text.rstrip().rpartition("\n")[2])):
            self._noted(attempt)

    def delete(self, key: str) -> None:
        self._home(key).delete(key)

    def names(self, folder: str) -> list[str]:
        hers = [key for key in self._store.names(folder) if self._mark and self._mark in key]
        return sorted([*hers, *self._scratch.names(folder)])

    def _home(self, key: str) -> Store:
        return self._store if self._mark and self._mark in key else self._scratch
