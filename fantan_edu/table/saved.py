"""Matches in progress, kept so that a reload or a restart loses none."""

import hashlib
import time
from dataclasses import asdict, fields
from typing import Any, NamedTuple

from fantan_edu.engine import Game, Match, Rules
from fantan_edu.progress.attempts import name_key
from fantan_edu.progress.shelf import Shelf
from fantan_edu.progress.store import unique_id
from fantan_edu.table.seating import Seat

KEPT = 8  # unfinished matches for each table and learner; the oldest beyond that is dropped

# The fields that every slot is made from. Stored keys depend on these, so never add to them.
_ALWAYS_IN_SLOT = {
    Seat: ("name", "computer", "faces", "help"),
    Rules: ("opening", "style", "decks", "suits", "top_rank", "start", "together"),
}


def slot_for(
    seats: tuple[Seat, ...],
    rules: Rules,
    seed: int | None,
    open_hands: bool,
    guided: bool,
    game: Game | None = None,
) -> str:
    """The name under which a table with this set-up keeps its matches."""
    seated = ", ".join(_spelled(seat, Seat) for seat in seats)
    set_up = f"(({seated}), {_spelled(rules, Rules)}, {seed!r}, {open_hands}, {guided})"
    if game:
        set_up += f"{game.deck} {game.sizes} {game.dealer} {game.moves}"
    return hashlib.sha256(set_up.encode()).hexdigest()[:10]


def _spelled(record: Seat | Rules, kind: type[Seat | Rules]) -> str:
    """A record as text. Any other field counts only when set, so adding one moves no slot."""
    values = [
        f"{field.name}={getattr(record, field.name)!r}"
        for field in fields(record)
        if field.name in _ALWAYS_IN_SLOT[kind] or getattr(record, field.name) != field.default
    ]
    return f"{kind.__name__}({', '.join(values)})"


class SavedMatch(NamedTuple):
    at: float
    key: str
    match: Match
    seats: tuple[Seat, ...]
    open_hands: bool


class SavedMatches:
    """One table's matches. Each has a record of its own, so two tabs never overwrite each other."""

    def __init__(self, shelf: Shelf, slot: str, learner: str) -> None:
        self._shelf, self._slot, self._learner = shelf, slot, learner
        self._id = unique_id()

    def unfinished(self) -> list[SavedMatch]:
        """The matches that can be carried on, newest first."""
        found = [
            saved._replace(key=key)
            for key in self._shelf.names("tables")
            if key.startswith(self._prefix) and (saved := load_match(self._shelf, key))
        ]
        return sorted(found, key=lambda saved: -saved.at)

    def begin(self) -> None:
        """Keep what follows as a new match."""
        self._id = unique_id()
        for old in self.unfinished()[KEPT - 1 :]:
            self._shelf.delete(old.key)

    def take_over(self, saved: SavedMatch) -> None:
        """Carry a match on under a new key, in case another tab still has the old one open."""
        self._id = unique_id()
        if self.keep(saved.match, saved.seats, saved.open_hands):
            self._shelf.delete(saved.key)

    def keep(self, match: Match, seats: tuple[Seat, ...], open_hands: bool) -> bool:
        """Save the match as it stands."""
        return keep_match(self._shelf, self._key, match, seats, open_hands)

    def give_up(self, saved: SavedMatch) -> None:
        """Forget a match that nobody means to finish."""
        self._shelf.delete(saved.key)

    def finish(self) -> None:
        """Forget a match that has been played to its end."""
        self._shelf.delete(self._key)

    def hand_to(self, learner: str) -> None:
        """Keep the match for another learner from now on. The last one keeps it as she left it."""
        if not self._learner:
            self.finish()
        self._learner = learner

    @property
    def _prefix(self) -> str:
        return f"tables/{name_key(self._learner)}-{self._slot}-"

    @property
    def _key(self) -> str:
        return f"{self._prefix}{self._id}.json"


def keep_match(
    shelf: Shelf, key: str, match: Match, seats: tuple[Seat, ...], open_hands: bool
) -> bool:
    """Save a match under a key, and say whether that worked."""
    return shelf.save(
        key,
        "table",
        at=time.time(),
        games=[game.to_record() for game in match.games],
        seats=[asdict(seat) for seat in seats],
        open_hands=open_hands,
    )


def load_match(shelf: Shelf, key: str) -> SavedMatch | None:
    return shelf.load(key, "table", _saved)


def _saved(record: dict[str, Any]) -> SavedMatch:
    match = Match(tuple(map(Game.from_record, record["games"])))
    seats = tuple(Seat(**seat) for seat in record["seats"])
    if {game.players for game in match.games} != {len(seats)}:
        raise ValueError("the seats do not match the games")
    return SavedMatch(float(record["at"]), "", match, seats, bool(record["open_hands"]))
