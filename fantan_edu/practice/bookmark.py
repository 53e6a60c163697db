"""Where a learner is in one kind of task: her problem, her taps at it, and her sitting."""

from dataclasses import dataclass, field, replace
from typing import Any

from fantan_edu.records.attempts import LEVELS
from fantan_edu.records.formats import fields_of

EXTRA_PROBLEMS = 3  # a problem whose answer was told is replaced, but a sitting must still end
_COUNTS = dict.fromkeys(("seed", "level", "number", "solved", "tried"), int)
_FIELDS = {**_COUNTS, "demonstrated": [int], "events": [str]}
SHAPE = {"course": dict}  # a stored record keeps its bookmark under this name


@dataclass
class Bookmark:
    """Everything about a practice that survives a reload."""

    seed: int
    level: int
    number: int = 0
    solved: int = 0
    tried: int = 0
    demonstrated: list[int] = field(default_factory=list)
    events: list[str] = field(default_factory=list)

    @staticmethod
    def from_record(record: dict[str, Any]) -> "Bookmark":
        """Rebuild a stored bookmark, refusing one that makes no sense."""
        bookmark = Bookmark(**fields_of(record["course"], _FIELDS))
        if bookmark.level not in LEVELS:
            raise ValueError("the level is damaged")
        return bookmark

    def copy(self) -> "Bookmark":
        """A copy that shares no list with this bookmark."""
        return replace(self, demonstrated=[*self.demonstrated], events=[*self.events])

    def finish_problem(self, told: bool) -> None:
        """Count a finished problem. One whose answer she was `told` is not solved."""
        self.number += 1
        self.tried += 1
        self.solved += not told
        self.events = []

    def set_level(self, level: int) -> None:
        """Move to a level, leaving any problem that was begun at another."""
        if level != self.level:
            self.level, self.events = level, []

    def sitting_over(self, length: int) -> bool:
        """Has the learner done enough for one sitting?"""
        return self.solved >= length or self.tried >= length + EXTRA_PROBLEMS
