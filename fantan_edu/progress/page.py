"""One open page: who is playing on it, and the settings that all its tables share."""

from collections.abc import Sequence
from contextlib import suppress
from dataclasses import asdict, dataclass, replace
from datetime import UTC, date, datetime, timedelta, timezone
from operator import itemgetter
from typing import Any

from fantan_edu.art.pictures import PICTURES
from fantan_edu.records import keys
from fantan_edu.records.classes import class_titles, current_class, shown_title
from fantan_edu.records.formats import Record
from fantan_edu.records.learner_folders import LearnerFolders
from fantan_edu.records.names import name_key, picture_name
from fantan_edu.records.opening import bring_up_to_date
from fantan_edu.records.profiles import GUEST, Profile
from fantan_edu.records.record_store import RecordStore
from fantan_edu.records.retrying import RetryingStore
from fantan_edu.records.roster import Roster, known_as
from fantan_edu.records.store import Storage, Store
from fantan_edu.tutor.languages import ENGLISH, LANGUAGES
from fantan_edu.tutor.phrases import Phrase, say

THEMES = ("auto", "light", "dark")
MOST_RECENT = 8
GUESTS_TAB = name_key("")
TOGETHER_PAUSE = timedelta(minutes=10)  # with no answer, after which a shared sitting is over
_MOST_MINUTES_FROM_UTC = 14 * 60
_REMEMBERED = 4 * MOST_RECENT  # several classes may share the device
_SHAPE = {"learner": str, "language": str, "theme": str, "muted": bool}


@dataclass(frozen=True)
class Settings:
    """What a device remembers. `learner` and `recent`, which has the latest first, are ids."""

    learner: str = ""
    language: str = ENGLISH
    theme: str = "auto"
    muted: bool = False
    recent: tuple[str, ...] = ()


class Page:
    """A page starts from the device's settings, and then keeps its own learner.

    So two children can use two tabs. A guest is remembered by the page alone: the next page
    asks again, or a tablet that a visitor once used would never keep anyone's work.
    """

    _not_updated = ""  # why older records could not be migrated
    zone: timezone | None = None  # the browser's, once it has said; until then, this computer's

    def __init__(self, storage: Storage) -> None:
        roster = Roster(storage)
        self._not_updated = bring_up_to_date(roster)
        self._retrying = RetryingStore(LearnerFolders(roster))
        self._start(roster, self._retrying)

    def _start(self, roster: Roster, store: Store) -> None:
        self.roster, self.records = roster, RecordStore(store)
        self.class_id = current_class(roster.storage)  # hers; for a guest, the one in the room
        self.settings = self.stored_settings()
        self.learner = self._in_the_room(self.settings.learner)
        self._together_until = self._stored_together()
        self.knows_who = bool(self.learner)
        self.languages_chosen = self.journal_changes = 0
        self._settled = False

    @property
    def notice(self) -> Phrase | None:
        """What the adult should know about the records."""
        if self._not_updated:
            return say(
                "For the grown-up: earlier work is safe, but could not be opened ({cause}). "
                "Free some space, then open this page again.",
                cause=self._not_updated,
            )
        return self.records.notice

    def now(self) -> datetime:
        return datetime.now(UTC)

    def day_of(self, time: datetime) -> date:
        """The date at that time where the child is, which on a hub is not where the server is."""
        return time.astimezone(self.zone).date()

    def set_zone(self, minutes_east: object) -> None:
        """Take the time zone that a browser reports, unless it is nonsense."""
        if isinstance(minutes_east, int) and abs(minutes_east) <= _MOST_MINUTES_FROM_UTC:
            self.zone = timezone(timedelta(minutes=minutes_east))

    @property
    def together(self) -> bool:
        """Are children sharing this sitting, so that its answers are not the learner's own?"""
        return bool(self._together_until) and self.now().timestamp() < self._together_until

    def set_together(self, together: bool) -> None:
        """Begin, prolong or end a shared sitting. It is kept, so that a reload does not end it."""
        before = self._together_until
        self._together_until = int((self.now() + TOGETHER_PAUSE).timestamp()) if together else 0
        if self.learner and together:
            self.records.save(self._together_key, "together", until=self._together_until)
        elif self.learner and before:
            self.records.delete(self._together_key)

    def joined_ids(self) -> Sequence[str]:
        """The learner's id, and those of anyone joined to her."""
        return [profile.id for profile in self.roster.group(self.learner)]

    def stored_settings(self) -> Settings:
        """The settings as the device has them now; another page may have changed them."""
        shape = {**_SHAPE, "recent": [str]}
        return self.records.load(keys.SETTINGS, "settings", shape, _settings) or Settings()

    def change(self, **changes: Any) -> None:
        """Change settings, here and for the next page."""
        if "language" in changes:
            self.languages_chosen += 1
        self.settings = replace(self.settings, **changes)
        with self.records.store.lock():
            stored = replace(self.stored_settings(), **changes)
            self.records.save(keys.SETTINGS, "settings", **asdict(stored))

    def enrol(self, name: str, class_id: str = "") -> Profile:
        """The child with this name or picture, new or not, by default in the room's class."""
        if not name:
            return GUEST
        learner = self.roster.enrol(class_id or current_class(self.roster.storage), name)
        # An older release may have left places under a nickname that it never spelled out.
        self._not_updated = bring_up_to_date(self.roster)
        return learner

    def choose(self, name: str, together: bool = False) -> None:
        """Let the child with this name play, and offer her first from now on."""
        self.set_learner(self.enrol(name))
        with self.records.store.lock():
            self.follow_changes()
            ids = dict.fromkeys([self.learner.id, *self.stored_settings().recent])
            recent = tuple(filter(None, ids))[:_REMEMBERED]
            self.change(learner=self.learner.id, recent=recent)
        self.set_together(together)

    def set_learner(self, learner: Profile) -> None:
        """Let this learner play on this page, without the device remembering it."""
        self.learner, self.knows_who, self._settled = learner, True, True
        self.class_id = learner.class_id or current_class(self.roster.storage)
        self._together_until = self._stored_together()

    def follow_changes(self) -> None:
        """Keep whatever is waiting for the disk, and take in what a teacher has done to her."""
        self._retrying.try_again()
        if self.learner:
            with suppress(OSError):  # while the records cannot be read, she stays who she was
                self.learner = self.roster.learner(self.learner.id) or GUEST
            self.knows_who, self.class_id = (
                bool(self.learner),
                self.learner.class_id or self.class_id,
            )

    def recent_learners(self) -> list[Profile]:
        """The children of this class who have played on this device lately, the latest first."""
        found = dict.fromkeys(map(self._in_the_room, self.stored_settings().recent))
        return [*filter(None, found)][:MOST_RECENT]

    def known_as(self, name: str) -> Profile:
        """Whom a name or a picture stands for in the class that is in the room. Nobody is added."""
        return known_as(self._groups(), name) or Profile.called(name)

    def picture_learners(self) -> dict[str, Profile]:
        """Whom each picture stands for in the class that is in the room."""
        groups = self._groups()
        names = {picture: picture_name(picture) for picture in PICTURES}
        return {p: known_as(groups, name) or Profile.called(name) for p, name in names.items()}

    def class_to_name(self) -> Phrase | str:
        """The title of the class in the room, if there is more than one that it could be."""
        titles = class_titles(self.roster.storage)
        title = titles[current_class(self.roster.storage)] if len(titles) > 1 else ""
        return shown_title(title)

    @property
    def tab(self) -> str:
        """What a browser's tab keeps, to have the same learner after a reload. It is no name."""
        return (self.learner.id or GUESTS_TAB) if self.knows_who else ""

    def return_to(self, tab: object) -> None:
        """Take up the learner that this tab had before it was reloaded. If she has gone, ask."""
        if tab and not self._settled:
            by_id = {each.id: group[0] for group in self._groups() for each in group}
            self.set_learner(by_id.get(str(tab), GUEST))
            self.knows_who = bool(self.learner) or tab == GUESTS_TAB
        self._settled = True

    @property
    def _together_key(self) -> str:
        return f"{keys.learner_folder(self.learner.id)}/{keys.TOGETHER}"

    def _stored_together(self) -> int:
        if not self.learner:
            return 0
        until = self.records.load(
            self._together_key, "together", {"until": int}, itemgetter("until")
        )
        # One from a clock that has since been put back would last for too long.
        return until if until and until <= (self.now() + TOGETHER_PAUSE).timestamp() else 0

    def _groups(self) -> list[list[Profile]]:
        try:
            return self.roster.groups(current_class(self.roster.storage))
        except OSError:
            return []

    def _in_the_room(self, id: str) -> Profile:
        with suppress(OSError):
            learner = self.roster.learner(id)
            if learner and learner.class_id == current_class(self.roster.storage):
                return learner
        return GUEST


def _settings(record: Record) -> Settings:
    if record["theme"] not in THEMES:
        raise ValueError("unknown theme")
    # Its catalogue may have been taken away since.
    language = record["language"] if record["language"] in LANGUAGES else ENGLISH
    return Settings(**{**record, "language": language, "recent": tuple(record["recent"])})
