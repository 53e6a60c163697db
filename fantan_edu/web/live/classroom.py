"""The class that is in the room: its parts, and how a change in one reaches the others."""

from fantan_edu.records.record_store import RecordStore
from fantan_edu.records.roster import Roster
from fantan_edu.web.live.alerts import Alerts
from fantan_edu.web.live.child import Child
from fantan_edu.web.live.class_devices import ClassDevices
from fantan_edu.web.live.class_tables import ClassTables
from fantan_edu.web.live.device import DeviceContext
from fantan_edu.web.live.live_table import LiveTable
from fantan_edu.web.live.members import ClassMembers
from fantan_edu.web.live.pool import ClassPool
from fantan_edu.web.live.projection import Projection
from fantan_edu.web.live.records import QueuedStore
from fantan_edu.web.live.state import ClassState


class Classroom:
    """Holds the members, tables, devices and projector of one live class.

    It opens as the class was last left, since each part saves every change as it is made.
    """

    def __init__(self, roster: Roster, store: QueuedStore, class_id: str) -> None:
        self.roster, self.store, self.class_id = roster, store, class_id
        self.records, self.alerts = RecordStore(store), Alerts()
        self.closed = False
        self.state = ClassState(self.records, class_id)
        self.projection = Projection(self.state, self._count_present, self._projection_changed)
        self.members = ClassMembers(roster, self.records, class_id, self._members_changed)
        self.tables = ClassTables(self.state, self.members, self._table_changed)
        self.devices = ClassDevices(
            DeviceContext(
                roster=roster,
                store=store,
                records=self.records,
                members=self.members,
                state=self.state,
                tables=self.tables,
                alerts=self.alerts,
                projection=self.projection,
            )
        )
        self.pool = ClassPool(self.records, class_id, self.members, self.devices)
        self.tables.restore()
        self.tables.hold(self.interrupted)

    @property
    def interrupted(self) -> bool:
        """Is the children's own work hidden by a pause or a projected problem?"""
        return self.state.paused or self.projection.poll is not None

    def sweep(self) -> None:
        """Do what needs no hurry. This is called every so often."""
        self.members.follow_if_due()
        self.devices.sweep()
        self.projection.sweep()
        if self.devices:
            self.state.save_if_due()

    def close(self) -> None:
        """Stop the tables and the devices. The store goes on saving whatever is waiting."""
        self.closed = True
        self.tables.hold(True)
        self.devices.hang_up()

    def _members_changed(self, gone: list[Child]) -> None:
        for child in gone:
            self.alerts.clear(child.id)
        self.projection.forget(child.id for child in gone)
        # The seats change first, so that a device which passes to another child finds her seat.
        self.devices.release_outdated()
        self.tables.follow_members()
        self.devices.follow_members(gone)

    def _count_present(self) -> int:
        return len(self.devices.children_present)

    def _projection_changed(self) -> None:
        self.tables.hold(self.interrupted)
        self.devices.refresh_all()

    def _table_changed(self, table: LiveTable) -> None:
        self.devices.refresh_table(table)
