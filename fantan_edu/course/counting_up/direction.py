"""Up and down, the two directions in which the counting tasks go."""

from typing import ClassVar, NamedTuple

from fantan_edu.art.colours import Colour
from fantan_edu.practice.task import Task
from fantan_edu.records.attempts import Skill
from fantan_edu.tutor.phrases import Phrase


class Direction(NamedTuple):
    """A way of counting."""

    step: int
    name: str  # in English, as are the teacher's notes
    comparison: str
    skill: Skill
    colour: Colour  # as in the tutor's pictures

    def phrase(self, up: Phrase, down: Phrase, /, **values: object) -> Phrase:
        """The sentence for this way, with these values."""
        return (up if self == UP else down).fill(**values)

    def after(self, number: int, hops: int = 1) -> int:
        """The number reached by counting this way."""
        return number + hops * self.step

    def before(self, number: int) -> int:
        """The number said just before this one."""
        return number - self.step

    def route(self, start: int, hops: int) -> list[int]:
        """The numbers landed on, one for each hop."""
        return [self.after(start, hop) for hop in range(1, hops + 1)]

    def start_for(self, high: int, hops: int) -> int:
        """Where a count of so many hops begins, if its largest number is `high`."""
        return high - hops if self == UP else high

    @property
    def opposite(self) -> "Direction":
        return DOWN if self == UP else UP


UP = Direction(
    step=1,
    name="up",
    comparison="more",
    skill=Skill.COUNTING_UP,
    colour="gold",
)
DOWN = Direction(
    step=-1,
    name="down",
    comparison="less",
    skill=Skill.COUNTING_DOWN,
    colour="sky",
)


def way_from(start: int, number: int) -> Direction:
    """The way to count from `start` to reach a number."""
    return UP if number > start else DOWN


class OneWay(Task):
    """A task that lesson 03 sets going up, and lesson 04 going down."""

    way: ClassVar[Direction]

    @classmethod
    def going(cls, way: Direction) -> type[Task]:
        """This kind of task in one direction."""
        return type(cls.__name__, (cls,), {"way": way, "__doc__": cls.__doc__})
