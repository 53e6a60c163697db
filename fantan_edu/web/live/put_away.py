"""A class's unfinished games that are off the tables, for the teacher to bring back."""

import re
from collections.abc import Sequence
from datetime import datetime
from typing import NamedTuple

from fantan_edu.records import keys
from fantan_edu.records.record_store import RecordStore
from fantan_edu.table.saved import SavedMatch, keep_match, load_match
from fantan_edu.web.live.live_table import LiveTable

MAX_PUT_AWAY = 60
_PREFIX = f"{keys.MATCH}away-"
_ID = re.compile(r"(\d{1,13})-(\d{1,4})")


class GameId(NamedTuple):
    """The last play at the games put away with it, in Unix milliseconds, and its table's number."""

    at: int
    number: int

    def __str__(self) -> str:
        return f"{self.at}-{self.number}"

    @property
    def when(self) -> datetime:
        return datetime.fromtimestamp(self.at / 1000).astimezone()


class PutAwayGames:
    """The interrupted games that the teacher can bring back.

    They are kept beside the tables' records, where moving or deleting a child reaches them.

    `ids` has the latest first, and those that were put away together in the order of their tables.
    """

    def __init__(self, records: RecordStore, folder: str) -> None:
        self._records, self._prefix, self._folder = records, f"{folder}/{_PREFIX}", folder
        self.ids: list[GameId] = []

    def follow_records(self) -> None:
        """List the games afresh. One goes when the last of its children leaves the class."""
        found = self._records.keys_in(self._folder, _PREFIX)
        names = (key.removeprefix(self._prefix).removesuffix(".json") for key in found)
        self._list([GameId(int(it[1]), int(it[2])) for it in map(_ID.fullmatch, names) if it])

    def add(self, tables: Sequence[LiveTable]) -> None:
        """Keep all of these, and as many of the latest others as make `MAX_PUT_AWAY`."""
        if not tables:
            return
        at = int(1000 * max(table.played_at for table in tables))
        while any(id.at == at for id in self.ids):
            at += 1
        for old in self.ids[max(MAX_PUT_AWAY - len(tables), 0) :]:
            self.remove(old)
        for table in tables:
            key = self._key(GameId(at, table.number))
            keep_match(self._records, key, table.match.deals, table.seats)
        self._list([*self.ids, *(GameId(at, table.number) for table in tables)])

    def find(self, id: str) -> tuple[GameId, SavedMatch]:
        """The game whose id is this text. Raises ValueError if it has gone."""
        for known in self.ids:
            if str(known) == id and (saved := self.load(known)):
                return known, saved
        raise ValueError("That game is no longer among those that are put away.")

    def load(self, id: GameId) -> SavedMatch | None:
        return load_match(self._records, self._key(id))

    def remove(self, id: GameId) -> None:
        self.ids = [other for other in self.ids if other != id]
        self._records.delete(self._key(id))

    def _list(self, ids: list[GameId]) -> None:
        self.ids = sorted(ids, key=lambda id: (-id.at, id.number))

    def _key(self, id: GameId) -> str:
        return f"{self._prefix}{id}.json"
