"""A tablet that a few children take turns with."""

from collections.abc import Sequence

from fantan_edu.engine.rules import check_number
from fantan_edu.records.formats import Record
from fantan_edu.records.names import name_key
from fantan_edu.records.record_store import RecordStore


class Station:
    """Whose turn it is. The device keeps that, so that a reload changes nothing."""

    def __init__(self, names: Sequence[str], records: RecordStore) -> None:
        self.names, self._records = names, records
        self._key = f"device/station-{name_key(','.join(names))}.json"
        self._turn = records.load(self._key, "station", {"turn": int}, self._checked_turn) or 0

    @property
    def name(self) -> str:
        """The picture of the child whose turn it is."""
        return self.names[self._turn]

    def pass_on(self) -> None:
        """Give the turn to the next child."""
        self._turn = (self._turn + 1) % len(self.names)
        self._records.save(self._key, "station", turn=self._turn)

    def _checked_turn(self, record: Record) -> int:
        return check_number("turn", record["turn"], 0, len(self.names) - 1)
