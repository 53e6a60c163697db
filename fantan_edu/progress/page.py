"""One open page: who is playing on it, and the settings that all its tables share."""

from dataclasses import asdict, dataclass, replace
from typing import Any

from fantan_edu.progress.attempts import clean_name, identity, name_key
from fantan_edu.progress.shelf import Shelf
from fantan_edu.progress.store import Store
from fantan_edu.tutor.phrases import LANGUAGES

THEMES = ("auto", "light", "dark")
MOST_RECENT = 8
_KEY = "settings.json"


@dataclass(frozen=True)
class Settings:
    """What a device remembers. An empty `learner` is a guest; `recent` has the latest first."""

    learner: str = ""
    group: bool = False
    language: str = "en"
    theme: str = "auto"
    muted: bool = False
    recent: tuple[str, ...] = ()


class Page:
    """A page starts from the device's settings, and then keeps its own learner.

    So two children can use two tabs. A guest is remembered by the page alone: the next page
    asks again, or a tablet that a visitor once used would never keep anyone's work.
    """

    def __init__(self, store: Store) -> None:
        self.shelf = Shelf(store)
        self.settings = self.stored_settings()
        self.knows_who = bool(self.settings.learner)
        self.languages_chosen = 0
        self._settled = False

    def stored_settings(self) -> Settings:
        """The settings as the device has them now; another page may have changed them."""
        return self.shelf.load(_KEY, "settings", _settings) or Settings()

    def change(self, **changes: Any) -> None:
        """Change settings, here and for the next page."""
        if "language" in changes:
            self.languages_chosen += 1
        self.settings = replace(self.settings, **changes)
        self.shelf.save(_KEY, "settings", **asdict(replace(self.stored_settings(), **changes)))

    def choose(self, learner: str, group: bool = False) -> None:
        """Let this learner play, and offer her first from now on."""
        others = [n for n in self.stored_settings().recent if identity(n) != identity(learner)]
        recent = [learner, *others] if learner else others
        self.seat(learner)
        self.change(learner=learner, group=group, recent=tuple(recent[:MOST_RECENT]))

    def seat(self, learner: str) -> None:
        """Let this learner play on this page, without the device remembering it."""
        if learner != self.settings.learner:
            self.settings = replace(self.settings, learner=learner, group=False)
        self.knows_who = self._settled = True

    def notice_newcomers(self) -> None:
        """Offer those who have played in another tab since this one opened."""
        self.settings = replace(self.settings, recent=self.stored_settings().recent)

    @property
    def tab(self) -> str:
        """What a browser's tab keeps, to have the same learner after a reload. It is no name."""
        return name_key(self.settings.learner) if self.knows_who else ""

    def return_to(self, tab: object) -> None:
        """Take up the learner that this tab had before it was reloaded."""
        if not self._settled:
            for learner in ("", *self.settings.recent):
                if name_key(learner) == tab:
                    self.seat(learner)
        self._settled = True


def _settings(record: dict[str, Any]) -> Settings:
    if record["language"] not in LANGUAGES or record["theme"] not in THEMES:
        raise ValueError("unknown language or theme")
    learner = clean_name(record["learner"])
    # Version 1 remembered only the latest learner.
    recent = tuple(filter(None, map(clean_name, record.get("recent", [learner]))))
    group, muted = bool(record["group"]), bool(record["muted"])
    return Settings(learner, group, record["language"], record["theme"], muted, recent)
