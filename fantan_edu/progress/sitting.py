"""One spell at one activity: who is playing, their settings, and the log of their attempts."""

from dataclasses import asdict, dataclass, replace
from datetime import UTC, datetime
from typing import Any

from fantan_edu.progress.attempts import Attempt, Skill, clean_name, name_key
from fantan_edu.progress.shelf import Shelf
from fantan_edu.progress.store import Store, unique_id
from fantan_edu.tutor.ladder import Slip
from fantan_edu.tutor.phrases import LANGUAGES

_LINES_A_FILE = 200
THEMES = ("auto", "light", "dark")


@dataclass(frozen=True)
class Settings:
    """What a device remembers between activities. An empty `learner` is a guest."""

    learner: str = ""
    group: bool = False
    language: str = "en"
    theme: str = "auto"
    muted: bool = False


class Sitting:
    """All that an activity knows of the world outside it."""

    def __init__(self, store: Store) -> None:
        self.shelf = Shelf(store)
        self.settings = self.stored_settings()
        self.begin_again()

    def stored_settings(self) -> Settings:
        """The settings as the device has them now; another activity may have changed them."""
        return self.shelf.load("settings.json", "settings", _settings) or Settings()

    def change(self, **changes: Any) -> None:
        """Change settings, here and for the next activity."""
        self.settings = replace(self.settings, **changes)
        stored = replace(self.stored_settings(), **changes)
        self.shelf.save("settings.json", "settings", **asdict(stored))

    def begin_again(self) -> None:
        """Count what follows as a new sitting."""
        self.id = unique_id()
        self._count = 0
        self._logs: dict[str, tuple[str, int]] = {}

    def log(
        self,
        activity: str,
        level: int,
        skill: Skill,
        *,
        right: bool,
        helped: bool,
        slip: Slip | None = None,
        number: int = 0,
        evidence: str = "",
        group: bool = False,
        learner: str | None = None,
    ) -> None:
        """Record an attempt. A guest's are not kept."""
        name = self.settings.learner if learner is None else learner
        if not name:
            return
        self._count += 1
        now = datetime.now(UTC).strftime("%Y-%m-%dT%H:%M:%SZ")
        together = group or self.settings.group
        attempt = Attempt(
            self.id,
            self._count,
            now,
            name,
            activity,
            level,
            skill.value,
            right,
            helped,
            together,
            slip.value if slip else "",
            number,
            evidence,
        )
        # A file holds one learner, so that deleting a learner touches nobody else's work.
        # It is written whole each time, so a write that failed is made good by the next.
        text, part = self._logs.get(name, ("", self._count))
        text += attempt.line()
        kept = self.shelf.write(f"progress/{name_key(name)}-{self.id}-{part}.jsonl", text)
        if kept and text.count("\n") >= _LINES_A_FILE:
            del self._logs[name]
        else:
            self._logs[name] = text, part


def _settings(record: dict[str, Any]) -> Settings:
    if record["language"] not in LANGUAGES or record["theme"] not in THEMES:
        raise ValueError("unknown language or theme")
    learner, group = clean_name(record["learner"]), bool(record["group"])
    return Settings(learner, group, record["language"], record["theme"], bool(record["muted"]))
