"""Matches in progress, kept so that a reload or a restart loses none."""

import hashlib
import time
from contextlib import suppress
from dataclasses import fields
from functools import partial
from typing import NamedTuple

from fantan_edu.engine import Game, Match, OwnRule, Rules
from fantan_edu.files import FormatError
from fantan_edu.learner_code import FunctionProblem
from fantan_edu.progress.sitting import Sitting
from fantan_edu.records import keys
from fantan_edu.records.formats import SEAT, Record
from fantan_edu.records.record_store import RecordStore
from fantan_edu.records.store import unique_id
from fantan_edu.table.seating import Seat, Seating, enrolled

KEPT = 8  # unfinished matches for each table and learner; the oldest beyond that is dropped
_SHAPE = {"at": int | float, "games": list, "seats": [SEAT], "open_hands": bool, "owner": str}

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
    seated = ", ".join(_stable_repr(seat, Seat) for seat in seats)
    set_up = f"(({seated}), {_stable_repr(rules, Rules)}, {seed!r}, {open_hands}, {guided})"
    if game:
        set_up += f"{game.deck} {game.sizes} {game.dealer} {game.moves}"
    return hashlib.sha256(set_up.encode()).hexdigest()[:10]


def is_lesson_slot(slot: str) -> bool:
    """Is this the table of Today or of a lesson? Those have names such as `today.3`."""
    return "." in slot


def _stable_repr(record: Seat | Rules, kind: type[Seat | Rules]) -> str:
    """A record as text. Any other field counts only when set, so adding one moves no slot."""
    values = [
        f"{field.name}={getattr(record, field.name)!r}"
        for field in fields(record)
        if field.name in _ALWAYS_IN_SLOT[kind] or getattr(record, field.name) != field.default
    ]
    return f"{kind.__name__}({', '.join(values)})"


class SavedMatch(NamedTuple):
    """`owner` is the id of the learner at whose table a shared match was begun, if any.

    A match that `needs_rule` was played with an own rule that is not at hand, or has changed. It
    cannot be resumed, and its `match` is only as it was dealt.
    """

    at: float
    key: str
    match: Match
    seats: tuple[Seat, ...]
    open_hands: bool
    owner: str
    needs_rule: bool = False

    @property
    def is_of_a_lesson(self) -> bool:
        return is_lesson_slot(self.key.rpartition("/")[2].removesuffix(".json"))


class SavedMatches:
    """One table's matches. Each has a record of its own, so two tabs never overwrite each other.

    A match against computer players alone is in the learner's own folder. One that has named
    seats or several people is shared: it is in the class's folder, and outlasts any one of them.
    """

    def __init__(self, sitting: Sitting, slot: str, own_rule: OwnRule | None = None) -> None:
        self._own_rule = own_rule
        self._sitting, self._records, self._slot = sitting, sitting.records, slot
        self._owner, self._id = sitting.learner.id, unique_id()
        self._key = ""  # where the match on the table was last kept

    def resumable(self, any_table: bool = False) -> list[SavedMatch]:
        """The matches that the learner can resume, newest first: this table's, or any table's.

        She is offered a shared match if she began it, has a seat in it, or a guest began it.
        """
        return [saved for saved in self._hers(any_table) if not saved.needs_rule]

    def _hers(self, any_table: bool = False) -> list[SavedMatch]:
        records, page, learner_id = self._records, self._sitting.page, self._sitting.learner.id
        prefix = keys.MATCH if any_table else f"{keys.MATCH}{self._slot}-"
        found = [
            saved._replace(seats=enrolled(saved.seats, page))
            for folder in (self._sitting.folder, keys.shared_matches(page.class_id))
            for key in records.keys_in(folder, prefix)
            if (saved := self._load(key))
        ]
        offered = [
            saved
            for saved in found
            if saved.owner in ("", learner_id)
            or (learner_id and learner_id in Seating(saved.seats).by_learner)
        ]
        return sorted(offered, key=lambda saved: -saved.at)

    def _load(self, key: str) -> SavedMatch | None:
        try:
            return load_match(self._records, key, self._own_rule)
        except FunctionProblem:
            self._own_rule = None  # or an endless loop would be waited out for every match
            return load_match(self._records, key)

    def began_here(self, saved: SavedMatch) -> bool:
        return f"/{keys.MATCH}{self._slot}-" in saved.key

    def begin(self) -> None:
        """Keep what follows as a new match, and drop this table's finished and oldest ones."""
        self._start_anew()
        own = [saved for saved in self._hers() if self._is_own(saved)]
        unfinished = [saved for saved in own if not saved.match.over]
        for old in own:
            if old not in unfinished[: KEPT - 1]:
                self.give_up(old)

    def take_over(self, saved: SavedMatch) -> None:
        """Carry a match on under a new key, in case another tab still has the old one open."""
        self._start_anew()
        if _is_shared(saved.seats):
            self._owner = saved.owner
        self.keep(saved.match, saved.seats, saved.open_hands)
        self.give_up(saved)

    def keep(self, match: Match, seats: tuple[Seat, ...], open_hands: bool) -> None:
        """Save the match as it stands."""
        sitting, shared, before = self._sitting, _is_shared(seats), self._key
        folder = keys.shared_matches(sitting.page.class_id) if shared else sitting.folder
        self._key = f"{folder}/{keys.MATCH}{self._slot}-{self._id}.json"
        owner = shared and self._owner and sitting.page.roster.learner(self._owner)
        keep_match(self._records, self._key, match, seats, open_hands, owner.id if owner else "")
        # When someone else takes the table over, a learner or another class keeps its own copy.
        if before != self._key and before.startswith(
            f"{keys.class_folder(sitting.page.class_id)}/"
        ):
            self._records.delete(before)

    def give_up(self, saved: SavedMatch) -> None:
        """Forget a match that nobody means to finish."""
        self._records.delete(saved.key)

    def finish(self) -> None:
        """Forget a match that has been played to its end."""
        if self._key:
            self._records.delete(self._key)

    def _start_anew(self) -> None:
        self._owner, self._id, self._key = self._sitting.learner.id, unique_id(), ""

    def _is_own(self, saved: SavedMatch) -> bool:
        return saved.owner == self._owner or saved.key.startswith(self._sitting.folder)


def keep_match(
    records: RecordStore,
    key: str,
    match: Match,
    seats: tuple[Seat, ...],
    open_hands: bool = False,
    owner: str = "",
) -> None:
    """Save a match under a key."""
    games = [game.to_record() for game in match.games]
    stored = {"games": games, "seats": [seat.record() for seat in seats], "open_hands": open_hands}
    records.save(key, "table", at=time.time(), owner=owner, **stored)


def load_match(records: RecordStore, key: str, own: OwnRule | None = None) -> SavedMatch | None:
    """A saved match. Its seats have their learners' ids, and no names yet."""
    return records.load(key, "table", _SHAPE, partial(_saved, key, own))


def _is_shared(seats: tuple[Seat, ...]) -> bool:
    return len(Seating(seats).people) > 1 or any(seat.learner for seat in seats)


def _games(records: list[object], own: OwnRule | None) -> tuple[tuple[Game, ...], bool]:
    """A match's games, and whether they are only as dealt for want of their own rule."""
    named = [each for each in records if isinstance(each, dict) and "own_rule" in each]
    if not named:
        return tuple(map(Game.from_record, records)), False
    with suppress(FormatError):
        return tuple(Game.from_record(each, own) for each in records), False
    return (Game.from_record(named[0] | {"moves": []}, OwnRule(named[0]["own_rule"])),), True


def _saved(key: str, own: OwnRule | None, record: Record) -> SavedMatch:
    games, needs_rule = _games(record["games"], own)
    seats = tuple(Seat(**seat) for seat in record["seats"])
    if {game.players for game in games} != {len(seats)} or not 0 <= record["at"] < 10**12:
        raise ValueError("the seats do not match the games, or the time is impossible")
    at, open_hands, owner = record["at"], record["open_hands"], record["owner"]
    return SavedMatch(at, key, Match(games), seats, open_hands, owner, needs_rule)
