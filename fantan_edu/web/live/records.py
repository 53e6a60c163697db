"""A live class's records: written without holding anybody up, and kept apart child by child."""

import asyncio
from collections.abc import Callable, Sequence
from concurrent.futures import ThreadPoolExecutor
from contextlib import AbstractContextManager, nullcontext

from fantan_edu.progress.page import Page
from fantan_edu.records import keys
from fantan_edu.records.attempts import Attempt, attempt_from, records_on
from fantan_edu.records.retrying import Change, RetryingStore, make_changes
from fantan_edu.records.roster import Roster
from fantan_edu.records.store import MemoryStore, Store
from fantan_edu.web.handlers.sockets import Saves

_WRITERS = ThreadPoolExecutor(8, "records")


class QueuedStore(RetryingStore):
    """Makes its changes on other threads, since one wait for the disk would stop everyone.

    Those in one folder are made in order, so a record is deleted only after its replacement has
    been written. One that fails waits for `try_again`, and `failure` says why.
    """

    def __init__(self, store: Store) -> None:
        super().__init__(store)
        self._batches: dict[str, asyncio.Task[None]] = {}  # the latest for each folder
        self._not_begun: set[str] = set()  # the folders whose latest batch can still take changes
        self._failures: dict[str, str] = {}  # by folder
        self._latest: Saves | None = None

    def latest_saves(self) -> Saves:
        """The writes that the current event has caused, which its answers must wait for."""
        if self._latest is None:
            self._latest = []
            asyncio.get_running_loop().call_soon(self._end_event)
        return self._latest

    def try_again(self) -> None:
        for change in self.waiting:
            self._next_batch(change.folder)

    async def settle(self) -> None:
        """Wait until every change so far has been made, or has failed again."""
        self.try_again()
        if self._batches:
            await asyncio.wait(self._batches.values())

    def _added(self, change: Change) -> None:
        self.latest_saves().append(self._next_batch(change.folder))

    def _end_event(self) -> None:
        self._latest = None

    def _next_batch(self, folder: str) -> asyncio.Task[None]:
        """The task that will make all the changes now waiting in a folder, in one go."""
        if folder not in self._not_begun:
            self._not_begun.add(folder)
            earlier = self._batches.get(folder)
            self._batches[folder] = asyncio.create_task(self._write(folder, earlier))
        return self._batches[folder]

    async def _write(self, folder: str, earlier: asyncio.Task[None] | None) -> None:
        if earlier:
            await asyncio.wait([earlier])
        self._not_begun.remove(folder)
        batch = [change for change in self.waiting if change.folder == folder]
        try:
            made, failure = await asyncio.get_running_loop().run_in_executor(
                _WRITERS, make_changes, batch, self._store
            )
        finally:
            if folder not in self._not_begun:
                del self._batches[folder]
        self._forget(made)
        self._failures.pop(folder, None)
        if failure:
            self._failures[folder] = failure
        self._failure = next(iter(self._failures.values()), "")


class OwnRecords:
    """What one device may reach: its child's folder. Any other key is the device's, in memory.

    `ids` gives her id and those joined to it, and `noted` hears of each attempt that she makes.
    """

    failure = ""  # that is for the teacher's page to tell

    def __init__(
        self, store: Store, ids: Callable[[], Sequence[str]], noted: Callable[[Attempt], None]
    ) -> None:
        self._store, self.ids, self._noted = store, ids, noted
        self.clear()

    def clear(self) -> None:
        """Forget what the device kept for its last child."""
        self._scratch = MemoryStore()

    def read(self, key: str) -> str | None:
        return self._home(key).read(key)

    def read_from(self, key: str, start: int) -> bytes:
        return self._home(key).read_from(key, start)

    def write(self, key: str, text: str) -> None:
        self._home(key).write(key, text)

    def append(self, key: str, text: str) -> None:
        self._home(key).append(key, text)
        for attempt in filter(None, map(attempt_from, records_on(text))):
            self._noted(attempt)

    def delete(self, key: str) -> None:
        self._home(key).delete(key)

    def names(self, folder: str) -> list[str]:
        return self._home(folder).names(folder)

    def lock(self) -> AbstractContextManager[object]:
        return nullcontext()

    def _home(self, key: str) -> Store:
        top, id, *_ = f"{key}/".split("/")
        return self._store if top == keys.LEARNERS and id in self.ids() else self._scratch


class PupilPage(Page):
    """A pupil's device. The class says who is playing on it, and keeps her up to date."""

    def __init__(self, roster: Roster, records: OwnRecords) -> None:
        self._start(roster, records)
        self._own = records

    def joined_ids(self) -> Sequence[str]:
        return self._own.ids()

    def follow_changes(self) -> None:
        """`ClassMembers` follows the roster for everyone."""
