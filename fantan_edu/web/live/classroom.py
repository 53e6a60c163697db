"""One class in its lesson: the children, their devices and tables, and what they have been sent."""

import time
from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import asdict, replace
from typing import Any, NamedTuple

from fantan_edu.engine import Match
from fantan_edu.progress.attempts import identity
from fantan_edu.progress.shelf import Shelf
from fantan_edu.progress.store import FolderStore
from fantan_edu.table.saved import keep_match, load_match
from fantan_edu.table.seating import Seat
from fantan_edu.web.live.class_list import Child, picture_children
from fantan_edu.web.live.device import Device, Line, activity_for
from fantan_edu.web.live.poll import Poll
from fantan_edu.web.live.records import QueuedStore
from fantan_edu.web.live.signs import Signs
from fantan_edu.web.live.tables import LiveTable, PicturedSeating, deal_tables
from fantan_edu.web.site.links import Link

TODAY = "#play=today"
# After so long away, a device may be in another child's hands, and so it asks again.
FORGET_SECONDS = 45 * 60
_SAVE_SECONDS = 5 * 60
_KEY = "class.json"
_STAND_IN = "easy"


class Stored(NamedTuple):
    children: list[Child]
    listed: bool = False
    sent: str = TODAY
    paused: bool = False
    watchers: Mapping[str, int] = {}
    at: float = 0

    @staticmethod
    def from_record(record: dict[str, Any]) -> "Stored":
        return Stored(
            [Child.from_record(child) for child in record["children"]],
            bool(record["listed"]),
            str(record["sent"]),
            bool(record["paused"]),
            {id: int(number) for id, number in record["watchers"].items()},
            float(record["at"]),
        )


class Classroom:
    """Every change is saved as it is made. Until a class is `listed`, any picture may join it."""

    def __init__(self, folder: FolderStore) -> None:
        self.store = QueuedStore(folder)
        self.shelf, self.signs = Shelf(self.store), Signs()
        self.devices: dict[str, Device] = {}
        self.tables: dict[int, LiveTable] = {}
        self.poll: Poll | None = None
        self.projectors: set[Callable[[], None]] = set()  # each is called when the poll changes
        self._acting: Device | None = None
        self._stale: set[Device] = set()
        self.closed = self._offer_changed = False
        self._saved_at = time.monotonic()
        stored = self.shelf.load(_KEY, "class", Stored.from_record) or Stored([])
        self._children = {identity(child.name): child for child in stored.children}
        self.listed, self.sent = stored.listed and bool(stored.children), stored.sent
        recent = time.time() - stored.at < FORGET_SECONDS
        self.paused = stored.paused and recent
        self._restore_tables()
        self._restore_devices(stored, recent)

    @property
    def children(self) -> list[Child]:
        return list(self._children.values())

    @property
    def present(self) -> list[Child]:
        return [child for child in self._children.values() if self.is_present(child)]

    def child(self, name: str) -> Child | None:
        return self._children.get(identity(name))

    def is_present(self, child: Child) -> bool:
        return bool(child.device and self.devices[child.device].line)

    def on_offer(self) -> Sequence[Child]:
        if self.listed:
            return self.children
        return [self.child(child.name) or child for child in picture_children()]

    def table_numbers(self) -> Sequence[int]:
        return sorted(self.tables)

    def place_of(self, name: str) -> tuple[LiveTable, int] | tuple[None, None]:
        """Her table and seat."""
        for table in self.tables.values():
            if (seat := table.seat_of(name)) is not None:
                return table, seat
        return None, None

    # What devices do.

    def connect(self, id: str, line: Line) -> Device:
        if id not in self.devices:
            self.devices[id] = Device(id, self)
        self.devices[id].connect(line)
        return self.devices[id]

    def disconnect(self, device: Device, line: Line) -> None:
        if device.line is line:
            device.line, device.last_active = None, time.monotonic()
            if not (device.name or device.watching):
                del self.devices[device.id]

    def receive(self, device: Device, event: Mapping[str, Any]) -> None:
        """Pass a device its event, and then show the others whatever that changed."""
        self._acting = device
        try:
            device.receive(event)
        finally:
            self._acting = None
        self._stale.discard(device)
        self._show(())

    def claim(self, device: Device, name: str) -> None:
        """Give a child this device, taking her off any other."""
        child = next((child for child in self.on_offer() if child.name == name), None)
        if child is None:
            return
        if child.device:
            self.release(self.devices[child.device])
        self._children[identity(name)], child.device = child, device.id
        device.give_to(child)
        self._offer_changed = True
        self.save()

    def release(self, device: Device) -> None:
        """Have a device ask who is playing."""
        if child := device.child:
            child.device = ""
        device.give_to(None)
        if not device.line:
            del self.devices[device.id]
        self._offer_changed = True
        self.save()
        self._show([device])

    # What the teacher does.

    def set_list(self, children: Sequence[Child]) -> None:
        names = {child.name for child in children}
        for gone in [child for child in self.children if child.name not in names]:
            self._unseat([gone])
            if gone.device:
                self.release(self.devices[gone.device])
        self._children = {identity(child.name): child for child in children}
        for child in children:
            device = self.devices.get(child.device)
            child.device = device.id if device and device.name == child.name else ""
        self.listed = bool(children)
        self._save_and_show_all()

    def send(self, link: Link, to: Sequence[Child] = ()) -> None:
        """Give some children something to do; or with none named, all, and any who come later."""
        if link.station:
            raise ValueError("A station's link is for the site. Here each child taps her picture.")
        link.check_code()
        activity_for(link, Child("", 0))  # so that a link which would not open is refused here
        fragment = link.fragment()
        if not to:
            self.sent, self.paused = fragment, False
            self.close_poll()
        self._unseat(to or self.children)
        for child in to or self.children:
            child.sent = fragment if to else ""
            self.signs.clear(child.name)
            self._change_settings(child, link.language, link.cards, "")
        self._save_and_show_all()

    def adjust(self, child: Child, language: str, cards: str, help: str) -> None:
        """Change a child's language, cards or help. Any left empty stays as it is."""
        self._change_settings(child, language, cards, help)
        self.save()
        self._show(self._devices_of([child.name]))

    def pause(self, paused: bool) -> None:
        self.paused = paused
        self._hold_tables()
        self._save_and_show_all()

    def seat(
        self, link: Link, to: Sequence[Child], seats: int, most_children: int, same_deal: bool
    ) -> None:
        """Seat some children at new tables; or with none named, all who are here."""
        children = to or self.present
        if not children:
            raise ValueError("Nobody has joined yet, so there is nobody to seat.")
        dealt = deal_tables(children, link, seats, most_children, same_deal)
        self._unseat(to or self.children)
        if not to:
            self.paused = False
            self.close_poll()
        for deals, seated in dealt:
            number = next(n for n in range(1, len(self.tables) + 2) if n not in self.tables)
            self._table_changed(self._add_table(number, deals, seated))
        for child in children:
            self.signs.clear(child.name)
        self._hold_tables()
        self._save_and_show_all()

    def note_visit(self, child: Child) -> None:
        """She has been seen to, so her tile starts afresh."""
        self.signs.clear(child.name)
        for device in self._devices_of([child.name]):
            device.last_active = time.monotonic()

    def ask_everyone(self) -> None:
        """Have every device ask who is playing, as when the tablets change hands."""
        for device in list(self.devices.values()):
            self.release(device)

    def hand_over(self, child: Child, to_computer: bool) -> None:
        """Let a computer play her seat, or give it back to her."""
        table, index = self.place_of(child.name)
        if table is None or index is None:
            raise ValueError(f"{child.name} is not at a table.")
        table.reseat(index, replace(table.seats[index], computer=_STAND_IN if to_computer else ""))

    def end_tables(self) -> None:
        for table in list(self.tables.values()):
            self._remove(table)
        self._save_and_show_all()

    def project(self, name: str, level: int | None) -> None:
        self.poll = Poll(
            name, level, lambda: len(self.present), self._poll_changed, self.close_poll
        )
        self.paused = False
        self.save()
        self._poll_changed()

    def close_poll(self) -> None:
        if self.poll:
            self.poll = None
            self._poll_changed()

    def show_poll(self) -> None:
        for projector in self.projectors:
            projector()

    # Keeping house.

    def sweep(self) -> None:
        """Do what needs no hurry. This is called every so often."""
        now = time.monotonic()
        self.store.try_again()
        for device in list(self.devices.values()):
            if not device.line and now - device.last_active > FORGET_SECONDS:
                self.release(device)
        if self._offer_changed:
            self._offer_changed = False
            self._show(d for d in self.devices.values() if not (d.name or d.watching))
        if self.devices and now - self._saved_at > _SAVE_SECONDS:
            self.save()  # its time tells the next run whether this lesson is still going on

    def save(self) -> None:
        self._saved_at = time.monotonic()
        watchers = {id: device.watching for id, device in self.devices.items() if device.watching}
        stored = Stored(self.children, self.listed, self.sent, self.paused, watchers, time.time())
        children = [asdict(child) for child in stored.children]
        self.shelf.save(_KEY, "class", **{**stored._asdict(), "children": children})

    def hang_up(self) -> None:
        """Make every device come in again."""
        for device in list(self.devices.values()):
            if device.line:
                device.line.hang_up()

    async def close(self) -> None:
        """Stop the tables and the devices, and wait until everything is on the disk."""
        self.closed = True
        for table in self.tables.values():
            table.hold(True)
        self.hang_up()
        await self.store.settle()

    def _restore_tables(self) -> None:
        for key in self.shelf.names("live"):
            number = key.removeprefix("live/table-").removesuffix(".json")
            if number.isdecimal() and (saved := load_match(self.shelf, key)):
                self._add_table(int(number), saved.match, saved.seats)
        self._hold_tables()

    def _restore_devices(self, stored: Stored, recent: bool) -> None:
        for child in stored.children:
            if not recent or child.device in self.devices:
                child.device = ""
            if child.device:
                self.devices[child.device] = device = Device(child.device, self)
                device.give_to(child, returning=True)
                self.signs.recall(self.store, child.name)
        for id, number in stored.watchers.items() if recent else ():
            self.devices.setdefault(id, Device(id, self)).watching = number

    def _change_settings(self, child: Child, language: str, cards: str, help: str) -> None:
        child.language = language or child.language
        child.cards, child.help = cards or child.cards, help or child.help
        if language and child.device:
            self.devices[child.device].take_settings(child)
        table, index = self.place_of(child.name)
        if table and index is not None:
            table.reseat(index, replace(table.seats[index], faces=child.cards, help=child.help))

    def _add_table(self, number: int, deals: Match, seats: tuple[Seat, ...]) -> LiveTable:
        seating = PicturedSeating(seats, children=self.child)
        self.tables[number] = LiveTable(number, deals, seating, self._table_changed)
        return self.tables[number]

    def _table_changed(self, table: LiveTable) -> None:
        keep_match(self.shelf, _table_key(table), table.match.deals, table.seats, False)
        watchers = [device for device in self.devices.values() if device.watching == table.number]
        self._show([*self._devices_of(seat.name for seat in table.seats), *watchers])

    def _unseat(self, children: Sequence[Child]) -> None:
        names = {child.name for child in children}
        for table in list(self.tables.values()):
            if all(seat.name in names for seat in table.seats if seat.name):
                self._remove(table)
                continue
            for index, seat in enumerate(table.seats):
                if seat.name in names:
                    table.reseat(index, Seat(computer=_STAND_IN))

    def _remove(self, table: LiveTable) -> None:
        table.hold(True)
        del self.tables[table.number]
        self.shelf.delete(_table_key(table))

    def _hold_tables(self) -> None:
        for table in self.tables.values():
            table.hold(self.paused or self.poll is not None)

    def _poll_changed(self) -> None:
        self._hold_tables()
        self._show(self.devices.values())
        self.show_poll()

    def _devices_of(self, names: Iterable[str]) -> list[Device]:
        children = filter(None, map(self.child, names))
        return [self.devices[child.device] for child in children if child.device]

    def _save_and_show_all(self) -> None:
        self.save()
        self._show(self.devices.values())

    def _show(self, devices: Iterable[Device]) -> None:
        """Refresh these devices; but not in the middle of an event, whose own answer is unmade."""
        self._stale.update(devices)
        while self._stale and not self._acting:
            self._stale.pop().refresh()


def _table_key(table: LiveTable) -> str:
    return f"live/table-{table.number}.json"
