"""Matches in progress, kept so that a reload or a restart loses none."""

import time
from typing import Any, NamedTuple

from fantan_edu.activities.table.seating import Seat
from fantan_edu.engine import Match, saves
from fantan_edu.progress.shelf import Shelf
from fantan_edu.progress.store import unique_id

KEPT = 8  # unfinished matches for each table and learner; the oldest beyond that is dropped


class SavedMatch(NamedTuple):
    at: float
    key: str
    match: Match
    seats: tuple[Seat, ...]
    open_hands: bool


class SavedMatches:
    """One table's matches. Each has a record of its own, so two tabs never overwrite each other."""

    def __init__(self, shelf: Shelf, slot: str) -> None:
        self._shelf, self._prefix = shelf, f"tables/{slot}-"
        self._key = self._new_key()

    def unfinished(self) -> list[SavedMatch]:
        """The matches that can be carried on, newest first."""
        found = [
            saved._replace(key=key)
            for key in self._shelf.names("tables")
            if key.startswith(self._prefix) and (saved := self._shelf.load(key, "table", _saved))
        ]
        return sorted(found, key=lambda saved: -saved.at)

    def begin(self) -> None:
        """Keep what follows as a new match."""
        self._key = self._new_key()
        for old in self.unfinished()[KEPT - 1 :]:
            self._shelf.delete(old.key)

    def take_over(self, saved: SavedMatch) -> None:
        """Carry a match on under a new key, in case another tab still has the old one open."""
        self._key = self._new_key()
        if self.keep(saved.match, saved.seats, saved.open_hands):
            self._shelf.delete(saved.key)

    def keep(self, match: Match, seats: tuple[Seat, ...], open_hands: bool) -> bool:
        """Save the match as it stands."""
        return self._shelf.save(
            self._key,
            "table",
            at=time.time(),
            games=[saves.to_record(game) for game in match.games],
            seats=[vars(seat) for seat in seats],
            open_hands=open_hands,
        )

    def finish(self) -> None:
        """Forget a match that has been played to its end."""
        self._shelf.delete(self._key)

    def _new_key(self) -> str:
        return f"{self._prefix}{unique_id()}.json"


def _saved(record: dict[str, Any]) -> SavedMatch:
    match = Match(tuple(map(saves.from_record, record["games"])))
    seats = tuple(Seat(**seat) for seat in record["seats"])
    if {game.players for game in match.games} != {len(seats)}:
        raise ValueError("the seats do not match the games")
    return SavedMatch(float(record["at"]), "", match, seats, bool(record["open_hands"]))
