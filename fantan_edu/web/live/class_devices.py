"""All the devices of one class: which child has which, and when each is sent a new scene."""

import time
from collections.abc import Iterable, Mapping
from typing import Any

from fantan_edu.web.live.child import Child
from fantan_edu.web.live.device import Connection, Device, DeviceContext
from fantan_edu.web.live.device_requests import DeviceRequest, DeviceRequests
from fantan_edu.web.live.live_table import LiveTable
from fantan_edu.web.live.state import FORGET_SECONDS


class ClassDevices:
    """Keeps track of which child is on which device, and sends the devices their scenes.

    A child has at most one device, and a device at most one child. If the server was restarted
    in the middle of a session, its devices are restored at once, and wait to connect again.
    """

    def __init__(self, context: DeviceContext) -> None:
        self._context, self._members, self._state = context, context.members, context.state
        self._devices: dict[str, Device] = {}
        self.requests = DeviceRequests(context.tables)
        self._last_seen: dict[str, float] = {}  # of each child who has left her device, by her id
        self._swept_on = time.time()
        self._acting: Device | None = None
        self._to_refresh: set[Device] = set()
        self._free_pictures_changed = False
        self._restore()

    def __contains__(self, id: str) -> bool:
        return id in self._devices

    def __len__(self) -> int:
        return len(self._devices)

    @property
    def connected(self) -> list[Device]:
        return [device for device in self._devices.values() if device.connection]

    @property
    def children_present(self) -> list[Child]:
        children = self._members.children
        return [child for child in children if (device := self.of(child)) and device.connection]

    def of(self, child: Child) -> Device | None:
        return self._devices.get(child.device)

    def asking(self, request: DeviceRequest) -> Device:
        return self._devices[request.device]

    def connect(self, id: str, connection: Connection) -> Device:
        device = self._find_or_add(id)
        device.connect(connection)
        return device

    def disconnect(self, device: Device, connection: Connection) -> None:
        if device.connection is connection:
            device.connection, device.last_active = None, time.monotonic()
            if not (device.child or device.watching):
                self._forget(device)

    def hang_up(self) -> None:
        """Make every device come in again."""
        for device in list(self._devices.values()):
            if device.connection:
                device.connection.hang_up()

    def receive(self, device: Device, event: Mapping[str, Any]) -> None:
        """Pass a device its event, and then show the others whatever that changed."""
        if device.child:
            self._members.follow_if_changed(device.child)
        self._acting = device
        try:
            device.receive(event)
        finally:
            self._acting = None
        self._to_refresh.discard(device)
        self.refresh(())

    def refresh(self, devices: Iterable[Device]) -> None:
        """Send these devices a new scene. During an event, that waits until it has its reply."""
        self._to_refresh.update(devices)
        while self._to_refresh and not self._acting:
            self._to_refresh.pop().refresh()

    def refresh_all(self) -> None:
        self.refresh(self._devices.values())

    def refresh_table(self, table: LiveTable) -> None:
        """Send a new scene to those who sit at a table or watch it."""
        seated = filter(None, (self._members.with_id(seat.learner) for seat in table.seats))
        watchers = [device for device in self._devices.values() if device.watching == table.number]
        self.refresh([*filter(None, map(self.of, seated)), *watchers])

    def claim(self, device: Device, name: str) -> None:
        """Give a child this device, or have it ask the teacher if her picture is taken."""
        if child := self._members.admit(name):
            if (last := self.of(child)) and last.id == device.sibling and not last.connection:
                self.release(last)  # it was a tab of this same browser, and has been closed
                self._give(device, child, returning=True)
            elif self.requests.needs_teacher(child, device.id):
                self.requests.add(child, device.id)
            else:
                self._give(device, child)

    def allow(self, request: DeviceRequest) -> None:
        """Move a child to the device that asked for her, taking her off any other."""
        if other := self.of(request.child):
            self.release(other)
        self._give(device := self.asking(request), request.child, returning=True)
        self.refresh([device])

    def refuse(self, request: DeviceRequest) -> None:
        (device := self.asking(request)).turn_down()
        self.refresh([device])

    def release(self, device: Device) -> None:
        """Have a device ask who is playing. A child who has a seat may take it up again there."""
        if child := device.child:
            self._last_seen[child.id] = device.last_active
            seated = self._context.tables.table_of(child) is not None
            self._set_devices_of(child, left=device.id if seated else "")
        device.give_to(None)
        if not device.connection:
            self._forget(device)
        self._free_pictures_changed = True
        self._state.save()
        self.refresh([device])

    def release_all(self) -> None:
        """Have every device ask who is playing."""
        for device in list(self._devices.values()):
            self.release(device)

    def swap_tablets(self) -> None:
        """Have every device ask who is playing, and forget whose each one was."""
        self.release_all()
        for child in self._members.children:
            self._set_devices_of(child)

    def release_outdated(self) -> None:
        """Undo the pairings of child and device that a change to the class has made wrong."""
        for child in self._members.children:
            if not ((device := self.of(child)) and device.child is child):
                # She is back in the class, and her record still names a device that she once had.
                self._set_devices_of(child, left=child.left_device)
        for device in list(self._devices.values()):
            kept = device.child and self._members.known_by(device.child.id)
            if kept and kept is not device.child and self._context.tables.table_of(kept):
                # Its child was merged into one who is at a table, and whose cards must not show.
                self.release(device)

    def follow_members(self, gone: list[Child]) -> None:
        """Show each child under her present name, and pass on the devices of those who are gone."""
        for child in gone:
            self._refuse_all(child)
        for device in list(self._devices.values()):
            if device.last_child in gone:
                device.last_child = None
            if device.child in gone:
                self._pass_to_merged_child(device)
            elif device.child and device.child.profile != device.page.learner:
                device.page.set_learner(device.child.profile)
                self.refresh([device])
        self._free_pictures_changed = True

    def sweep(self) -> None:
        """Forget devices that are long gone, and show those still choosing who is on offer now."""
        # The monotonic clock stands still while a laptop sleeps.
        slept, self._swept_on = time.time() - self._swept_on, time.time()
        if slept > FORGET_SECONDS:
            self._end_session()
        long_ago = time.monotonic() - FORGET_SECONDS
        for device in list(self._devices.values()):
            if not device.connection and device.last_active < long_ago:
                self.release(device)
        for id in [id for id, at in self._last_seen.items() if at < long_ago]:
            del self._last_seen[id]
            self._context.alerts.clear(id)
        self._put_away_deserted(long_ago)
        if self._free_pictures_changed:
            self._free_pictures_changed = False
            self.refresh(d for d in self._devices.values() if not (d.child or d.watching))

    def _find_or_add(self, id: str) -> Device:
        if id not in self._devices:
            self._devices[id] = Device(id, self._context, self.requests, self.claim, self.release)
        return self._devices[id]

    def _forget(self, device: Device) -> None:
        self.requests.withdraw(device.id)
        del self._devices[device.id]

    def _give(self, device: Device, child: Child, returning: bool = False) -> None:
        for other in self._members.children:
            if other.left_device == device.id and other is not child:
                self._set_devices_of(other)
        self._set_devices_of(child, on=device.id)
        self._last_seen.pop(child.id, None)
        device.give_to(child, returning)
        self._refuse_all(child)
        self._free_pictures_changed = True
        self._state.save()

    def _set_devices_of(self, child: Child, on: str = "", left: str = "") -> None:
        """Save the ids of the device that a child is `on`, and of one that she `left`."""
        if (child.device, child.left_device) != (on, left):
            child.device, child.left_device = on, left
            child.save(self._context.records)

    def _refuse_all(self, child: Child) -> None:
        for request in self.requests.for_child(child):
            self.refuse(request)

    def _put_away_deserted(self, long_ago: float) -> None:
        """End each table that has stood still since then, and lacks a child who could go on."""
        tables = self._context.tables
        idle = [t for t in map(tables.numbered, tables.numbers) if t and t.changed_at < long_ago]
        present = {child.id for child in self.children_present} if idle else set()
        if deserted := [table for table in idle if not table.playing or table.playing - present]:
            tables.end(deserted)
            self.refresh_all()

    def _end_session(self) -> None:
        """Leave the class as it would be if the server had been stopped for all that time."""
        self._context.tables.end_all()
        self._context.projection.end()
        self._state.paused = False
        self._state.save()
        self.swap_tablets()
        for child in self._members.children:
            self._context.alerts.clear(child.id)

    def _pass_to_merged_child(self, device: Device) -> None:
        """Deal with a device whose child has left the class.

        If her record was merged into that of a child who has no device, that child gets it.
        """
        kept = device.child and self._members.known_by(device.child.id)
        if kept and not kept.device:
            self._give(device, kept, returning=True)
            self.refresh([device])
        else:
            self.release(device)

    def _restore(self) -> None:
        for child in self._members.children:
            if not self._state.resumed or child.device in self._devices:
                self._set_devices_of(child)
            if child.device:
                self._find_or_add(child.device).give_to(child, returning=True)
                self._context.alerts.recall(self._context.store, child.id)
        for id in self._state.watchers:
            self._find_or_add(id)
