"""What Today keeps for one child, apart from her attempts."""

from dataclasses import asdict, dataclass, field
from typing import Any, NamedTuple

from fantan_edu.course.catalogue import find_lesson
from fantan_edu.course.skills import skill_standings
from fantan_edu.engine.chance import fresh_seed
from fantan_edu.engine.rules import check_number, check_seed
from fantan_edu.progress.findings import Findings
from fantan_edu.progress.judge import Status
from fantan_edu.progress.sitting import Sitting
from fantan_edu.records import keys
from fantan_edu.records.attempts import LEVELS, Skill

GAME = "game"
ROUTE_SHAPE = {"stops": [(int, str, int | None, int, bool)], "at": int, "problems": int}
_PLANNER_SHAPE = {
    "seed": int,
    "answers": [bool],
    "asks_again": str,
    "cards": [str],
    "mains": [str],
    "warm_ups": [[str]],
    "finished_on": str,
}


class Stop(NamedTuple):
    """An activity of a lesson, or its GAME. `problems` is 0 for one that has no count."""

    lesson: int
    activity: str
    level: int | None = None
    problems: int = 0
    main: bool = False  # it is what the sitting is for

    @property
    def is_warm_up(self) -> bool:
        return not self.main and self.activity != GAME


@dataclass
class Route:
    """Some stops in order, the one that she is at, and the problems finished there."""

    stops: list[Stop] = field(default_factory=list)
    at: int = 0
    problems: int = 0

    @staticmethod
    def from_record(record: dict[str, Any]) -> "Route":
        stops = [Stop(*stop) for stop in record["stops"]]
        for stop in stops:
            names = [GAME, *(step.activity for step in find_lesson(stop.lesson).steps)]
            if stop.activity not in names or stop.level not in (None, *LEVELS):
                raise ValueError("a stop is damaged")
            check_number("problems", stop.problems, 0, 100)
        if stops and not any(stop.main for stop in stops):
            raise ValueError("the main stop is missing")
        at = check_number("at", record["at"], 0, len(stops))
        return Route(stops, at, check_number("problems", record["problems"], 0, 100))

    @property
    def over(self) -> bool:
        return self.at == len(self.stops)

    @property
    def main(self) -> Stop:
        return next(stop for stop in self.stops if stop.main)


@dataclass
class Planner:
    """What Today remembers from one sitting to the next. Her place is in her attempts."""

    seed: int = field(default_factory=fresh_seed)  # of her riddles
    answers: list[bool] = field(default_factory=list)  # to those riddles, so far
    asks_again: str = ""  # "age" or "riddles", when a grown-up has asked for that
    cards: list[str] = field(default_factory=list)  # skills, in the order she made them secure
    mains: list[str] = field(default_factory=list)  # the main activity of her last few sittings
    warm_ups: list[list[str]] = field(default_factory=list)  # and the warm-ups of each
    finished_on: str = ""

    @staticmethod
    def load(sitting: Sitting) -> "Planner":
        return sitting.records.load(_key(sitting), "planner", _PLANNER_SHAPE, _checked) or Planner()

    def save(self, sitting: Sitting) -> None:
        sitting.records.save(_key(sitting), "planner", **asdict(self))

    def earn(self, child: Findings) -> int:
        """Add a card for each skill newly secure, and say how many. None is ever taken away."""
        standings = skill_standings(child).items()
        secure = [skill.value for skill, found in standings if found.status is Status.SECURE]
        new = [skill for skill in secure if skill not in self.cards]
        self.cards += new
        return len(new)


def _key(sitting: Sitting) -> str:
    return f"{sitting.folder}/{keys.PLANNER}"


def _checked(record: dict[str, Any]) -> Planner:
    planner = Planner(**record)
    planner.seed = check_seed(planner.seed)
    planner.cards = list(dict.fromkeys(Skill(skill).value for skill in planner.cards))
    return planner
