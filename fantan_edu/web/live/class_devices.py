"""All the devices of one class: which child has which, and when each is sent a new scene."""

import time
from collections.abc import Iterable, Mapping
from typing import Any

from fantan_edu.web.live.child import Child
from fantan_edu.web.live.device import Connection, Device, DeviceContext
from fantan_edu.web.live.state import FORGET_SECONDS
from fantan_edu.web.live.tables import LiveTable


class ClassDevices:
    """A child has at most one device, and a device at most one child.

    Those of a lesson that is still going on are here from the start, waiting to connect again.
    """

    def __init__(self, context: DeviceContext) -> None:
        self._context, self._members, self._state = context, context.members, context.state
        self._devices: dict[str, Device] = {}
        self._acting: Device | None = None
        self._stale: set[Device] = set()
        self._offer_changed = False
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

    def connect(self, id: str, connection: Connection) -> Device:
        device = self._find_or_add(id)
        device.connect(connection)
        return device

    def disconnect(self, device: Device, connection: Connection) -> None:
        if device.connection is connection:
            device.connection, device.last_active = None, time.monotonic()
            if not (device.child or device.watching):
                del self._devices[device.id]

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
        self._stale.discard(device)
        self.refresh(())

    def refresh(self, devices: Iterable[Device]) -> None:
        """Send these a new scene; but not in the middle of an event, whose own answer is unmade."""
        self._stale.update(devices)
        while self._stale and not self._acting:
            self._stale.pop().refresh()

    def refresh_all(self) -> None:
        self.refresh(self._devices.values())

    def refresh_table(self, table: LiveTable) -> None:
        """Send a new scene to those who sit at a table or watch it."""
        seated = filter(None, (self._members.with_id(seat.learner) for seat in table.seats))
        watchers = [device for device in self._devices.values() if device.watching == table.number]
        self.refresh([*filter(None, map(self.of, seated)), *watchers])

    def claim(self, device: Device, name: str) -> None:
        """Give a child this device, taking her off any other."""
        if child := self._members.admit(name):
            if other := self.of(child):
                self.release(other)
            self._give(device, child)
            self._offer_changed = True
            self._state.save()

    def release(self, device: Device) -> None:
        """Have a device ask who is playing."""
        if child := device.child:
            child.device = ""
            child.save(self._context.records)
        device.give_to(None)
        if not device.connection:
            del self._devices[device.id]
        self._offer_changed = True
        self._state.save()
        self.refresh([device])

    def release_all(self) -> None:
        """Have every device ask who is playing, as when the tablets change hands."""
        for device in list(self._devices.values()):
            self.release(device)

    def drop_stale_claims(self) -> None:
        """Make a child who has just come back to the class forget the device that she once had."""
        for child in self._members.children:
            device = self.of(child)
            child.device = device.id if device and device.child is child else ""

    def follow_members(self, gone: list[Child]) -> None:
        """Show each child under her present name, and pass on the devices of those who are gone."""
        for device in list(self._devices.values()):
            if device.child in gone:
                self._hand_on(device)
            elif device.child and device.child.profile != device.page.learner:
                device.page.seat(device.child.profile)
                self.refresh([device])
        self._offer_changed = True

    def sweep(self) -> None:
        """Forget devices that are long gone, and show those still choosing who is on offer now."""
        now = time.monotonic()
        for device in list(self._devices.values()):
            if not device.connection and now - device.last_active > FORGET_SECONDS:
                self.release(device)
        if self._offer_changed:
            self._offer_changed = False
            self.refresh(d for d in self._devices.values() if not (d.child or d.watching))

    def _find_or_add(self, id: str) -> Device:
        if id not in self._devices:
            self._devices[id] = Device(id, self._context, self.claim, self.release)
        return self._devices[id]

    def _give(self, device: Device, child: Child, returning: bool = False) -> None:
        child.device = device.id
        child.save(self._context.records)
        device.give_to(child, returning)

    def _hand_on(self, device: Device) -> None:
        """Its child has gone. If she was joined to one who has no device, it is now that one's."""
        kept = device.child and self._members.known_by(device.child.id)
        if kept and not kept.device:
            self._give(device, kept, returning=True)
            self.refresh([device])
        else:
            self.release(device)

    def _restore(self) -> None:
        for child in self._members.children:
            if not self._state.resumed or child.device in self._devices:
                child.device = ""
            if child.device:
                self._find_or_add(child.device).give_to(child, returning=True)
                self._context.alerts.recall(self._context.store, child.id)
        for id in self._state.watchers:
            self._find_or_add(id)
