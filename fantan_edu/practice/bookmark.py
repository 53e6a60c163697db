"""A learner's path through one kind of task: the level, and when it moves."""

from dataclasses import dataclass, field, replace
from typing import Any

from fantan_edu.practice.task import LEVELS

UNAIDED, HELPED, SLIPPED = "unaided", "helped", "slipped"
EXTRA_PROBLEMS = 3  # a problem whose answer was told is replaced, but a sitting must still end
_COUNTS = dict.fromkeys(("seed", "level", "number", "solved", "tried"), int)
SHAPE = {"course": {**_COUNTS, "recent": [str], "demonstrated": [int], "events": [str]}}


@dataclass
class Bookmark:
    """Everything about a practice that survives a reload."""

    seed: int
    level: int
    number: int = 0
    solved: int = 0
    tried: int = 0
    recent: list[str] = field(default_factory=list)
    demonstrated: list[int] = field(default_factory=list)
    events: list[str] = field(default_factory=list)

    @staticmethod
    def from_record(record: dict[str, Any]) -> "Bookmark":
        """Rebuild a stored bookmark, refusing one that makes no sense."""
        bookmark = Bookmark(**record["course"])
        if bookmark.level not in LEVELS:
            raise ValueError("the level is damaged")
        return bookmark

    def copy(self) -> "Bookmark":
        """A copy that shares no list with this bookmark."""
        return replace(
            self, recent=[*self.recent], demonstrated=[*self.demonstrated], events=[*self.events]
        )

    def finish_problem(self, result: str, told: bool) -> bool:
        """Count a finished problem, and say whether that moved the learner up a level."""
        self.number += 1
        self.tried += 1
        self.solved += not told
        self.events = []
        self.recent = [*self.recent, result][-5:]
        steady = result == UNAIDED and self.recent.count(UNAIDED) >= 4
        if steady and self.level < LEVELS[-1]:
            self.set_level(self.level + 1)
            return True
        return False

    def set_level(self, level: int) -> None:
        """Move to a level, where the evidence starts afresh."""
        if level != self.level:
            self.level, self.recent, self.events = level, [], []

    @property
    def struggling(self) -> bool:
        """Have slips come often enough to offer an easier level?"""
        return self.level > LEVELS[0] and self.recent[-3:].count(SLIPPED) >= 2

    def sitting_over(self, length: int) -> bool:
        """Has the learner done enough for one sitting?"""
        return self.solved >= length or self.tried >= length + EXTRA_PROBLEMS
