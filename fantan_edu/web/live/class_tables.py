"""All the tables of one class: who sits where, and each table's record."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from typing import Any

from fantan_edu.engine import Match
from fantan_edu.records import keys
from fantan_edu.records.mentions import STAND_IN
from fantan_edu.table.saved import SavedMatch, keep_match, load_match
from fantan_edu.table.seating import Seat, Seating
from fantan_edu.web.live.child import Child
from fantan_edu.web.live.live_table import LiveTable
from fantan_edu.web.live.members import ClassMembers
from fantan_edu.web.live.put_away import GameId, PutAwayGames
from fantan_edu.web.live.state import ClassState


class ClassTables:
    """All the card tables of a live class.

    Each change to a table is saved, and then `changed` is called with that table.

    A game that leaves its table unfinished goes among those that are `put_away`.
    """

    def __init__(
        self, state: ClassState, members: ClassMembers, changed: Callable[[LiveTable], None]
    ) -> None:
        self._records, self._folder = state.records, keys.live_tables(state.class_id)
        self._members, self._changed = members, changed
        self._resumed = state.resumed
        self._tables: dict[int, LiveTable] = {}
        self.put_away = PutAwayGames(self._records, self._folder)

    def __len__(self) -> int:
        return len(self._tables)

    @property
    def numbers(self) -> list[int]:
        return sorted(self._tables)

    @property
    def unfinished(self) -> list[LiveTable]:
        """In the order of their numbers."""
        return [table for _, table in sorted(self._tables.items()) if not table.match.finished]

    def numbered(self, number: int) -> LiveTable | None:
        return self._tables.get(number)

    def table_of(self, child: Child) -> LiveTable | None:
        """The table at which a child has a seat, if she has one."""
        return self.table_and_seat(child)[0]

    def table_and_seat(self, child: Child) -> tuple[LiveTable, int] | tuple[None, None]:
        """The table at which a child has a seat, and that seat's number."""
        for table in self._tables.values():
            if (seat := table.seat_of(child.id)) is not None:
                return table, seat
        return None, None

    def is_playing(self, child: Child) -> bool:
        """Has she a seat that no computer is playing for her?"""
        table = self.table_of(child)
        return table is not None and child.id in table.playing

    def emptied_without(self, children: Sequence[Child]) -> list[LiveTable]:
        """The tables of these children at which no other child is playing."""
        ids = {child.id for child in children}
        return [
            table
            for table in self._tables.values()
            if table.playing <= ids and not ids.isdisjoint(table.match.seating.by_learner)
        ]

    def restore(self) -> None:
        """Open the saved tables, or put them away if their lesson is over.

        Their computer players wait until `hold` lets them go.
        """
        for key in self._records.keys_in(self._folder, keys.MATCH):
            number = key.removeprefix(f"{self._folder}/{keys.MATCH}").removesuffix(".json")
            if number.isdecimal() and (saved := load_match(self._records, key)):
                self._open(int(number), saved.match, saved.seats).played_at = saved.at
        self.follow_members()
        if not self._resumed:
            self.end_all()

    def add(self, deals: Match, seats: tuple[Seat, ...], number: int = 0) -> None:
        """Open a table under this number if it is free, and otherwise the lowest that is."""
        if not number or number in self._tables:
            number = next(n for n in range(1, len(self) + 2) if n not in self._tables)
        self._save_and_tell(self._open(number, deals, seats))

    def children_in(self, game: SavedMatch) -> list[Child | None]:
        """Each seat's child, if she is still in the class. Two who were joined have one seat."""
        seated = [self._members.with_id(seat.learner) for seat in game.seats]
        for index, seat in enumerate(game.seats):
            if (kept := self._members.known_by(seat.learner)) not in seated:
                seated[index] = kept
        return seated

    def bring_back(self, id: GameId, game: SavedMatch) -> None:
        """Put a game on a table again. A computer plays for any child who has no device."""
        seated = self.children_in(game)
        seats = [
            replace(child.seat, computer="" if child.device else STAND_IN)
            if child
            else Seat(computer=seat.computer or STAND_IN)
            for seat, child in zip(game.seats, seated, strict=True)
        ]
        self.add(game.match, tuple(seats), id.number)
        self.put_away.remove(id)

    def hold(self, held: bool) -> None:
        """Stop all the computer players, or let them go on."""
        for table in self._tables.values():
            table.hold(held)

    def hand_over(self, child: Child, to_computer: bool) -> None:
        """Let a computer play her seat, or give it back to her."""
        if self.table_of(child) is None:
            raise ValueError(f"{child.name} is not at a table.")
        self._change_seat(child, computer=STAND_IN if to_computer else "")

    def take_settings(self, child: Child) -> None:
        """Give her seat, if she has one, her present cards and help."""
        self._change_seat(child, faces=child.cards, help=child.help)

    def excuse(self, children: Sequence[Child]) -> None:
        """Have computers play their seats until they return, and end any table that is empty."""
        self.end(self.emptied_without(children))
        for child in children:
            self._change_seat(child, computer=STAND_IN)

    def unseat(self, children: Sequence[Child]) -> None:
        """Give their seats to computers for good, and end the tables that this empties."""
        self.end(self.emptied_without(children))
        ids = {child.id for child in children}
        for table in self._tables.values():
            seated = table.match.seating.by_learner
            table.reseat({seated[id]: Seat(computer=STAND_IN) for id in ids & seated.keys()})

    def end(self, tables: Sequence[LiveTable]) -> None:
        """Close these tables, and put away the games that are not finished."""
        self.put_away.add([table for table in tables if not table.match.finished])
        for table in tables:
            self._remove(table)

    def end_all(self) -> None:
        self.end(list(self._tables.values()))

    def follow_members(self) -> None:
        """Give each seat its child's present name, or to a computer player if she has gone."""
        self.put_away.follow_records()
        for table in list(self._tables.values()):
            seated = self._children_at(table)
            if not any(seated):
                self._remove(table)
                continue
            seats = [
                seat.taken_by(child.profile) if child else Seat(computer=seat.computer or STAND_IN)
                for seat, child in zip(table.seats, seated, strict=True)
            ]
            table.reseat(dict(enumerate(seats)))

    def _children_at(self, table: LiveTable) -> list[Child | None]:
        """Each seat's child. One who has no seat takes that of a child who was joined to her."""
        seated = [self._members.with_id(seat.learner) for seat in table.seats]
        for index, seat in enumerate(table.seats):
            kept = self._members.known_by(seat.learner)
            if kept and kept not in seated and self.table_of(kept) is None:
                seated[index] = kept
        return seated

    def _change_seat(self, child: Child, **changes: Any) -> None:
        table, index = self.table_and_seat(child)
        if table and index is not None:
            table.reseat({index: replace(table.seats[index], **changes)})

    def _open(self, number: int, deals: Match, seats: tuple[Seat, ...]) -> LiveTable:
        self._tables[number] = LiveTable(number, deals, Seating(seats), self._save_and_tell)
        return self._tables[number]

    def _save_and_tell(self, table: LiveTable) -> None:
        keep_match(self._records, self._key(table), table.match.deals, table.seats)
        self._changed(table)

    def _remove(self, table: LiveTable) -> None:
        table.hold(True)
        del self._tables[table.number]
        self._records.delete(self._key(table))

    def _key(self, table: LiveTable) -> str:
        return f"{self._folder}/{keys.MATCH}{table.number}.json"
