"""A child in a live class: who she is, and the settings that the class keeps in her folder."""

from dataclasses import dataclass

from fantan_edu.art.cards import FACES
from fantan_edu.engine.rules import check_choice
from fantan_edu.records import keys
from fantan_edu.records.formats import Record
from fantan_edu.records.profiles import Profile
from fantan_edu.records.record_store import RecordStore
from fantan_edu.table.seating import HELP_LEVELS, Seat
from fantan_edu.tutor.languages import LANGUAGES

_KIND = "live-learner"
_SHAPE = {"language": str, "cards": str, "help": str, "muted": bool, "sent": str, "device": str}


@dataclass(eq=False)
class Child:
    """A learner as a live class knows her.

    `sent` is a link that she has in place of the class's, and `device` is the one she is on.

    `left_device` is the one on which she left her picture while she had a seat. It is still her
    own, so it is stored as her `device`. `ids` are her own and those of anyone joined to her.
    """

    profile: Profile
    language: str = ""  # English, until she or the teacher chooses
    cards: str = FACES[0]
    help: str = "ask"
    muted: bool = False
    sent: str = ""
    device: str = ""
    left_device: str = ""
    seat_device: str = ""  # the last to show her a seat since the class was started
    ids: tuple[str, ...] = ()

    @staticmethod
    def load(records: RecordStore, profile: Profile) -> "Child | None":
        """Read a child's record of the live class; None if she has never been in it."""

        def build(record: Record) -> Child:
            if record.pop("class_id") != profile.class_id:
                record.update(sent="", device="")  # those were her last class's
            if record["language"] not in LANGUAGES:
                record["language"] = ""  # its catalogue may have been taken away since
            check_choice("cards", record["cards"], FACES)
            check_choice("help", record["help"], HELP_LEVELS)
            return Child(profile, **record)

        return records.load(_key(profile), _KIND, {**_SHAPE, "class_id": str}, build)

    def save(self, records: RecordStore) -> None:
        settings = {name: getattr(self, name) for name in _SHAPE}
        settings["device"] = self.device or self.left_device
        records.save(_key(self.profile), _KIND, class_id=self.profile.class_id, **settings)

    @property
    def id(self) -> str:
        return self.profile.id

    @property
    def name(self) -> str:
        return self.profile.name

    @property
    def seat(self) -> Seat:
        return Seat(faces=self.cards, help=self.help).taken_by(self.profile)


def _key(profile: Profile) -> str:
    return f"{keys.learner_folder(profile.id)}/{keys.LIVE}"
