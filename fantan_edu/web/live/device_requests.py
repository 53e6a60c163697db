"""Devices that are waiting for the teacher to move a child's picture to them."""

from itertools import cycle
from typing import NamedTuple

from fantan_edu.records.store import unique_id
from fantan_edu.web.live.child import Child
from fantan_edu.web.live.class_tables import ClassTables


class DeviceRequest(NamedTuple):
    """A device's request for a child who is on another device, or has a seat.

    The device shows `number`, so that the teacher can see who is holding it.

    Numbers come round again, but an `id` never does.
    """

    id: str
    number: int
    child: Child
    device: str


class DeviceRequests:
    """The requests that are waiting for the teacher's answer.

    A device asks for one child at a time, and several devices may ask for the same child.
    """

    def __init__(self, tables: ClassTables) -> None:
        self._tables, self._numbers = tables, cycle(range(1, 100))
        self._by_device: dict[str, DeviceRequest] = {}

    def needs_teacher(self, child: Child, device: str) -> bool:
        """Is she on a device, or has she a seat that this is not her own device for?"""
        if child.device:
            return True
        return device != child.left_device and self._tables.table_of(child) is not None

    def add(self, child: Child, device: str) -> None:
        self._by_device[device] = DeviceRequest(unique_id(), next(self._numbers), child, device)

    def withdraw(self, device: str) -> None:
        self._by_device.pop(device, None)

    def from_device(self, device: str) -> DeviceRequest | None:
        return self._by_device.get(device)

    def for_child(self, child: Child) -> list[DeviceRequest]:
        return [request for request in self._by_device.values() if request.child is child]

    def find(self, child: Child, id: str = "") -> DeviceRequest:
        """The request for her with this id, or with no id her only one. Raises ValueError."""
        found = [request for request in self.for_child(child) if id in ("", request.id)]
        if not found:
            raise ValueError(f"That tablet is no longer asking for {child.name}. Nothing was done.")
        if len(found) > 1:
            raise ValueError(f"{len(found)} tablets are asking for {child.name}. Choose one.")
        return found[0]
