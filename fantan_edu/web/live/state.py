"""What the whole class has been told to do, and the record that carries it over a restart."""

import time

from fantan_edu.records import keys
from fantan_edu.records.record_store import RecordStore

TODAY = "#play=today"
# After so long away, a device may be in another child's hands, and so it asks again.
FORGET_SECONDS = 45 * 60
_SAVE_SECONDS = 5 * 60
_KIND, _SHAPE = "live-class", {"sent": str, "paused": bool, "watchers": dict, "at": int | float}


class ClassState:
    """The link that was `sent` to everyone, and any pause in front of it.

    `watchers` gives the number of the table that a device shows, by the device's id. `resumed` is
    true if the last run stopped so lately that its lesson is still going on.
    """

    def __init__(self, records: RecordStore, class_id: str) -> None:
        self.records, self.class_id, self._key = records, class_id, keys.live_class(class_id)
        self._saved_at = time.monotonic()
        stored = records.load(self._key, _KIND, _SHAPE, dict) or {}
        self.resumed: bool = time.time() - stored.get("at", 0) < FORGET_SECONDS
        self.sent: str = stored.get("sent", TODAY)
        self.paused: bool = self.resumed and stored["paused"]
        watchers = stored["watchers"] if self.resumed else {}
        self.watchers: dict[str, int] = {
            id: number for id, number in watchers.items() if isinstance(number, int)
        }

    def save(self) -> None:
        self._saved_at = time.monotonic()
        fields = {"sent": self.sent, "paused": self.paused, "watchers": self.watchers}
        self.records.save(self._key, _KIND, **fields, at=time.time())

    def save_if_due(self) -> None:
        """Keep the record's time fresh, since it tells the next run whether to resume."""
        if time.monotonic() - self._saved_at > _SAVE_SECONDS:
            self.save()
