"""What a live class keeps from one class of children to the next: the records, code and token."""

import secrets
from dataclasses import asdict, dataclass, field

from fantan_edu.records import changes, classes, keys
from fantan_edu.records.folder_store import FolderStore
from fantan_edu.records.formats import Record
from fantan_edu.records.learner_folders import LearnerFolders
from fantan_edu.records.opening import bring_up_to_date
from fantan_edu.records.record_store import RecordStore
from fantan_edu.records.roster import Roster
from fantan_edu.tutor.phrases import Translator
from fantan_edu.web.live.classroom import Classroom
from fantan_edu.web.live.limits import WrongCodes
from fantan_edu.web.live.records import QueuedStore

CODE_DIGITS = 6
_KIND, _SHAPE = "live-access", {"code": str, "token": str}


def new_code() -> str:
    return f"{secrets.randbelow(10**CODE_DIGITS):0{CODE_DIGITS}}"


@dataclass
class Access:
    """The pupils' join code, and the teacher's token."""

    code: str = field(default_factory=new_code)
    token: str = field(default_factory=lambda: secrets.token_hex(24))

    @staticmethod
    def from_record(record: Record) -> "Access":
        if not (record["code"].isdecimal() and record["token"].isalnum()):
            raise ValueError("the code or the token is damaged")
        return Access(**record)


class School:
    """One class is in the room at a time. `origins` are where the tablets can find it."""

    def __init__(self, origins: list[str]) -> None:
        self.origins, self.guesses = origins, WrongCodes()
        self.stopped = False  # by the teacher, so that her pages show no failure
        self.storage = FolderStore()
        self.roster = Roster(self.storage)
        if cause := bring_up_to_date(self.roster):
            raise ValueError(f"The records could not be opened ({cause}). Free some space first.")
        self.store = QueuedStore(LearnerFolders(self.roster))
        self._records = RecordStore(self.store)
        self.access = (
            self._records.load(keys.LIVE_ACCESS, _KIND, _SHAPE, Access.from_record) or Access()
        )
        self._save_access()
        self.room = Classroom(self.roster, self.store, classes.current_class(self.storage))

    @property
    def titles(self) -> dict[str, str]:
        return classes.class_titles(self.storage)

    @property
    def title(self) -> str:
        return classes.class_title(self.storage, self.room.class_id)

    @property
    def join_addresses(self) -> list[str]:
        return [f"{origin}/{self.access.code}" for origin in self.origins]

    @property
    def notices(self) -> list[str]:
        """What the teacher should know about her records."""
        if cause := self.store.failure:
            return [
                f"The children's work is not being saved ({cause}). Leave Fan Tan running and "
                "free some space: it will then be saved."
            ]
        return [
            Translator()(own.notice) for own in (self._records, self.room.records) if own.notice
        ]

    async def wait_until_saved(self) -> None:
        """Raises ValueError, for the teacher to read, if any work is still waiting for the disk."""
        await self.store.settle()
        if cause := self.store.failure:
            raise ValueError(
                f"Nothing was done, because some children's work is not saved yet ({cause}). "
                "Free some space and leave Fan Tan running. Then try again."
            )

    async def add_class(self, title: str) -> None:
        await self.wait_until_saved()
        await self.change_class(classes.add_class(self.storage, title))

    async def change_class(self, id: str) -> None:
        if id == self.room.class_id:
            return
        await self.wait_until_saved()
        classes.choose_class(self.storage, id)
        self.room.tables.end_all()
        self.room.projection.end()
        self.room.devices.swap_tablets()  # the next class's children pick up the same tablets
        self.room.close()
        self.room = Classroom(self.roster, self.store, id)

    async def remove_class(self) -> None:
        """Take away the class in the room, if it is empty, and open the first."""
        id = self.room.class_id
        changes.check_removable(self.roster, id)
        await self.change_class(keys.FIRST_CLASS)
        await self.wait_until_saved()
        changes.remove_class(self.roster, id)

    def change_code(self) -> None:
        self.access.code = new_code()
        self._save_access()
        self.room.devices.release_all()
        self.room.devices.hang_up()

    def _save_access(self) -> None:
        self._records.save(keys.LIVE_ACCESS, _KIND, **asdict(self.access))
