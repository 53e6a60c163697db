"""One class in its lesson: the children, their devices and tables, and what they have been sent."""

import time
from collections.abc import Callable, Iterable, Mapping, Sequence
from contextlib import suppress
from dataclasses import replace
from typing import Any

from fantan_edu.art.pictures import PICTURES
from fantan_edu.engine import Match
from fantan_edu.records import keys
from fantan_edu.records.changes import finish_changes
from fantan_edu.records.classes import class_titles
from fantan_edu.records.mentions import STAND_IN
from fantan_edu.records.names import identity, picture_name
from fantan_edu.records.profiles import Profile
from fantan_edu.records.record_store import RecordStore
from fantan_edu.records.roster import Roster, known_as
from fantan_edu.table.saved import keep_match, load_match
from fantan_edu.table.seating import Seat, Seating
from fantan_edu.web.links import Link
from fantan_edu.web.live.alerts import Alerts
from fantan_edu.web.live.child import Child
from fantan_edu.web.live.device import Connection, Device, activity_for
from fantan_edu.web.live.poll import Poll
from fantan_edu.web.live.records import QueuedStore
from fantan_edu.web.live.tables import LiveTable, deal_tables

TODAY = "#play=today"
# After so long away, a device may be in another child's hands, and so it asks again.
FORGET_SECONDS = 45 * 60
_SAVE_SECONDS = 5 * 60
_FOLLOW_SECONDS = 1  # how soon another process's change to the class is seen
_KIND, _SHAPE = "live-class", {"sent": str, "paused": bool, "watchers": dict, "at": int | float}


class Classroom:
    """Every change is saved as it is made. Until a class is `listed`, any picture may join it.

    Who is in the class is the roster's to say, and other processes may change that at any time.
    """

    def __init__(self, roster: Roster, store: QueuedStore, class_id: str) -> None:
        self.roster, self.store, self.class_id = roster, store, class_id
        self.records, self.alerts = RecordStore(store), Alerts()
        self.devices: dict[str, Device] = {}
        self.tables: dict[int, LiveTable] = {}
        self.poll: Poll | None = None
        self.projectors: set[Callable[[], None]] = set()  # each is called when the poll changes
        self._children: dict[str, Child] = {}
        self._groups: list[list[Profile]] = []
        self._acting: Device | None = None
        self._stale: set[Device] = set()
        self.closed = self._offer_changed = self.listed = False
        self.title_to_name = ""  # the class's title, if there are other classes
        self._saved_at = self._followed_at = time.monotonic()
        stored = self.records.load(keys.live_class(class_id), _KIND, _SHAPE, dict) or {}
        recent = time.time() - stored.get("at", 0) < FORGET_SECONDS
        self.sent: str = stored.get("sent", TODAY)
        self.paused: bool = recent and stored["paused"]
        self._read_children()
        self._restore_devices(stored["watchers"] if recent else {}, recent)
        self._restore_tables()

    @property
    def children(self) -> list[Child]:
        return list(self._children.values())

    @property
    def present(self) -> list[Child]:
        return [child for child in self._children.values() if self.is_present(child)]

    def child(self, name: str) -> Child | None:
        return next(
            (c for c in self._children.values() if identity(c.name) == identity(name)), None
        )

    def is_present(self, child: Child) -> bool:
        return bool(child.device and self.devices[child.device].connection)

    def on_offer(self) -> Sequence[Child]:
        """The children on the list; with no list, whoever each picture stands for."""
        if self.listed:
            return self.children
        names = map(picture_name, PICTURES)
        found = dict.fromkeys(
            known_as(self._groups, name) or Profile.called(name) for name in names
        )
        return [self._children.get(profile.id) or Child(profile) for profile in found]

    def table_numbers(self) -> Sequence[int]:
        return sorted(self.tables)

    def place_of(self, child: Child) -> tuple[LiveTable, int] | tuple[None, None]:
        """Her table and seat."""
        for table in self.tables.values():
            if (seat := table.seat_of(child.id)) is not None:
                return table, seat
        return None, None

    def follow_roster(self) -> None:
        """Take in whoever has been added, renamed, joined, moved or deleted, here or elsewhere."""
        self._followed_at, before = time.monotonic(), (self._groups, self.title_to_name)
        with suppress(OSError):  # the class goes on as it was while the records cannot be read
            finish_changes(self.roster)
            gone = self._read_children()
            if gone or before != (self._groups, self.title_to_name):
                self._after_roster_change(gone)

    # What devices do.

    def connect(self, id: str, connection: Connection) -> Device:
        if id not in self.devices:
            self.devices[id] = Device(id, self)
        self.devices[id].connect(connection)
        return self.devices[id]

    def disconnect(self, device: Device, connection: Connection) -> None:
        if device.connection is connection:
            device.connection, device.last_active = None, time.monotonic()
            if not (device.child or device.watching):
                del self.devices[device.id]

    def receive(self, device: Device, event: Mapping[str, Any]) -> None:
        """Pass a device its event, and then show the others whatever that changed."""
        if device.child and not self._is_as_stored(device.child):
            self.follow_roster()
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
        if child.id not in self._children:
            profile = self.roster.enrol(self.class_id, name)
            child = Child.load(self.records, profile) or Child(profile)
            child.device, child.ids, self._children[profile.id] = "", (profile.id,), child
            self._groups = []  # so that she is read again, with anyone who is joined to her
            self.follow_roster()
            if profile.id not in self._children:
                return  # a list without her has just been saved
        if child.device:
            self.release(self.devices[child.device])
        self._give(device, child)
        self._offer_changed = True
        self.save()

    def release(self, device: Device) -> None:
        """Have a device ask who is playing."""
        if child := device.child:
            child.device = ""
            child.save(self.records)
        device.give_to(None)
        if not device.connection:
            del self.devices[device.id]
        self._offer_changed = True
        self.save()
        self._show([device])

    # What the teacher does.

    def send(self, link: Link, to: Sequence[Child] = ()) -> None:
        """Give some children something to do; or with none named, all, and any who come later."""
        if link.station:
            raise ValueError("A station's link is for the site. Here each child taps her picture.")
        link.check_code()
        activity_for(link, Child(Profile()))  # so that a link which would not open is refused here
        fragment = link.fragment()
        if not to:
            self.sent, self.paused = fragment, False
            self.close_poll()
        self._unseat(to or self.children)
        for child in to or self.children:
            child.sent = fragment if to else ""
            self.alerts.clear(child.id)
            self._change_settings(child, link.language, link.cards, "")
        self._save_and_show_all()

    def adjust(self, child: Child, language: str, cards: str, help: str) -> None:
        """Change a child's language, cards or help. Any left empty stays as it is."""
        self._change_settings(child, language, cards, help)
        self._show(self._devices_of([child]))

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
            self.alerts.clear(child.id)
        self._hold_tables()
        self._save_and_show_all()

    def note_visit(self, child: Child) -> None:
        """She has been seen to, so her tile starts afresh."""
        self.alerts.clear(child.id)
        for device in self._devices_of([child]):
            device.last_active = time.monotonic()

    def ask_everyone(self) -> None:
        """Have every device ask who is playing, as when the tablets change hands."""
        for device in list(self.devices.values()):
            self.release(device)

    def hand_over(self, child: Child, to_computer: bool) -> None:
        """Let a computer play her seat, or give it back to her."""
        table, index = self.place_of(child)
        if table is None or index is None:
            raise ValueError(f"{child.name} is not at a table.")
        table.reseat({index: replace(table.seats[index], computer=STAND_IN if to_computer else "")})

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
        if now - self._followed_at >= _FOLLOW_SECONDS:
            self.follow_roster()
        for device in list(self.devices.values()):
            if not device.connection and now - device.last_active > FORGET_SECONDS:
                self.release(device)
        if self._offer_changed:
            self._offer_changed = False
            self._show(d for d in self.devices.values() if not (d.child or d.watching))
        if self.devices and now - self._saved_at > _SAVE_SECONDS:
            self.save()  # its time tells the next run whether this lesson is still going on

    def save(self) -> None:
        self._saved_at = time.monotonic()
        watchers = {id: device.watching for id, device in self.devices.items() if device.watching}
        state = {"sent": self.sent, "paused": self.paused, "watchers": watchers, "at": time.time()}
        self.records.save(keys.live_class(self.class_id), _KIND, **state)

    def hang_up(self) -> None:
        """Make every device come in again."""
        for device in list(self.devices.values()):
            if device.connection:
                device.connection.hang_up()

    def close(self) -> None:
        """Stop the tables and the devices. The store goes on saving whatever is waiting."""
        self.closed = True
        for table in self.tables.values():
            table.hold(True)
        self.hang_up()

    def _is_as_stored(self, child: Child) -> bool:
        try:
            return self.roster.profile(child.id) == child.profile
        except OSError:
            return True

    def _read_children(self) -> list[Child]:
        """Make the children those of the roster, and give any who are no longer here."""
        groups, titles = self.roster.groups(self.class_id), class_titles(self.roster.storage)
        self.title_to_name = titles.get(self.class_id, "") if len(titles) > 1 else ""
        if groups == self._groups:
            return []
        was_listed, self.listed = self.listed, any(kept.listed for kept, *_ in groups)
        before, self._children, self._groups = self._children, {}, groups
        joined_at = {id: at for at, id in enumerate(before)}  # the order, if there is no list
        for group in sorted(groups, key=lambda g: (g[0].listed, joined_at.get(g[0].id, 0))):
            profile = group[0]
            child = before.get(profile.id) or Child.load(self.records, profile)
            if profile.listed or (child and not (self.listed or was_listed)):
                self._children[profile.id] = child = child or Child(profile)
                child.profile, child.ids = profile, tuple(each.id for each in group)
        return [child for id, child in before.items() if id not in self._children]

    def _after_roster_change(self, gone: list[Child]) -> None:
        for child in gone:
            self.alerts.clear(child.id)
        for child in self.children:
            device = self.devices.get(child.device)
            child.device = device.id if device and device.child is child else ""
        for table in list(self.tables.values()):
            self._match_seats_to_children(table)
        for device in list(self.devices.values()):
            if device.child in gone:
                self._hand_on(device)
            elif device.child and device.child.profile != device.page.learner:
                device.page.seat(device.child.profile)
                self._show([device])
        self._offer_changed = True

    def _known_by(self, id: str) -> Child | None:
        """The child who has this id, or has been joined to it."""
        return next((child for child in self._children.values() if id in child.ids), None)

    def _hand_on(self, device: Device) -> None:
        """Its child has gone. If she was joined to one who has no device, it is now that one's."""
        kept = device.child and self._known_by(device.child.id)
        if kept and not kept.device:
            self._give(device, kept, returning=True)
            self._show([device])
        else:
            self.release(device)

    def _give(self, device: Device, child: Child, returning: bool = False) -> None:
        child.device = device.id
        child.save(self.records)
        device.give_to(child, returning)

    def _match_seats_to_children(self, table: LiveTable) -> None:
        """Give each seat its child's present name, or to a computer player if she has gone."""
        seated = [self._children.get(seat.learner) for seat in table.seats]
        for index, seat in enumerate(table.seats):
            kept = self._known_by(seat.learner)
            if kept and kept not in seated and self.place_of(kept)[0] is None:
                seated[index] = kept
        if not any(seated):
            self._remove(table)
            return
        seats = [
            seat.taken_by(child.profile) if child else Seat(computer=seat.computer or STAND_IN)
            for seat, child in zip(table.seats, seated, strict=True)
        ]
        table.reseat(dict(enumerate(seats)))

    def _restore_tables(self) -> None:
        for key in self.records.keys_in(keys.live_tables(self.class_id), keys.MATCH):
            number = key.rpartition("-")[2].removesuffix(".json")
            if number.isdecimal() and (saved := load_match(self.records, key)):
                self._add_table(int(number), saved.match, saved.seats)
        for table in list(self.tables.values()):
            self._match_seats_to_children(table)
        self._hold_tables()

    def _restore_devices(self, watchers: Mapping[str, object], recent: bool) -> None:
        for child in self.children:
            if not recent or child.device in self.devices:
                child.device = ""
            if child.device:
                self.devices[child.device] = device = Device(child.device, self)
                device.give_to(child, returning=True)
                self.alerts.recall(self.store, child.id)
        for id, number in watchers.items():
            if isinstance(number, int):
                self.devices.setdefault(id, Device(id, self)).watching = number

    def _change_settings(self, child: Child, language: str, cards: str, help: str) -> None:
        child.language = language or child.language
        child.cards, child.help = cards or child.cards, help or child.help
        child.save(self.records)
        if language and child.device:
            self.devices[child.device].take_settings(child)
        table, index = self.place_of(child)
        if table and index is not None:
            table.reseat({index: replace(table.seats[index], faces=child.cards, help=child.help)})

    def _add_table(self, number: int, deals: Match, seats: tuple[Seat, ...]) -> LiveTable:
        self.tables[number] = LiveTable(number, deals, Seating(seats), self._table_changed)
        return self.tables[number]

    def _table_changed(self, table: LiveTable) -> None:
        keep_match(self.records, self._table_key(table), table.match.deals, table.seats)
        watchers = [device for device in self.devices.values() if device.watching == table.number]
        seated = filter(None, (self._children.get(seat.learner) for seat in table.seats))
        self._show([*self._devices_of(seated), *watchers])

    def _unseat(self, children: Sequence[Child]) -> None:
        ids = {child.id for child in children}
        for table in list(self.tables.values()):
            seated = table.match.seating.by_learner
            if seated.keys() <= ids:
                self._remove(table)
            else:
                table.reseat({seated[id]: Seat(computer=STAND_IN) for id in ids & seated.keys()})

    def _remove(self, table: LiveTable) -> None:
        table.hold(True)
        del self.tables[table.number]
        self.records.delete(self._table_key(table))

    def _hold_tables(self) -> None:
        for table in self.tables.values():
            table.hold(self.paused or self.poll is not None)

    def _poll_changed(self) -> None:
        self._hold_tables()
        self._show(self.devices.values())
        self.show_poll()

    def _table_key(self, table: LiveTable) -> str:
        return f"{keys.live_tables(self.class_id)}/{keys.MATCH}{table.number}.json"

    def _devices_of(self, children: Iterable[Child]) -> list[Device]:
        return [self.devices[child.device] for child in children if child.device]

    def _save_and_show_all(self) -> None:
        self.save()
        self._show(self.devices.values())

    def _show(self, devices: Iterable[Device]) -> None:
        """Refresh these devices; but not in the middle of an event, whose own answer is unmade."""
        self._stale.update(devices)
        while self._stale and not self._acting:
            self._stale.pop().refresh()
