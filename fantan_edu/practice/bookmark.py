"""A learner's path through one kind of task: the level, and when it moves."""

from dataclasses import dataclass, field, replace
from typing import Any

from fantan_edu.practice.task import LEVELS

UNAIDED, HELPED, SLIPPED = "unaided", "helped", "slipped"
EXTRA_PROBLEMS = 3  # a told problem is replaced by a fresh one, but a sitting must still end
# The levels at which a seed may give another problem than it gave in the first release.
RECAST = {
    "order.count": (1,),
    "order.match": (1, 2, 3),
    "order.stairs": (1,),
    "counting_up.hop": (1, 3),
    "counting_up.one_more": (1,),
    "counting_up.check": (1, 2, 3),
    "counting_down.hop": (1, 3),
    "counting_down.one_less": (1,),
    "counting_down.mirror": (1,),
    "counting_down.check": (1,),
    "little.check": (1, 2, 3),
}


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
        """Rebuild a stored course, refusing one that makes no sense."""
        course = Bookmark(**record["course"])
        counts = (course.seed, course.number, course.solved, course.tried)
        lists = (course.recent, course.demonstrated, course.events)
        if course.level not in LEVELS or not all(type(count) is int for count in counts):
            raise ValueError("a level or count is damaged")
        if not all(isinstance(value, list) for value in lists):
            raise ValueError("a list is damaged")
        return course

    def copy(self) -> "Bookmark":
        """One that later changes to this one do not reach."""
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
