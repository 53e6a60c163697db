"""What the trail keeps for one child."""

from dataclasses import asdict, dataclass, field
from typing import Any, NamedTuple

from fantan_edu.course.catalogue import LESSONS, find_lesson
from fantan_edu.course.next_step import SCOPES, skill_standings
from fantan_edu.engine.chance import fresh_seed
from fantan_edu.engine.rules import check_number, check_seed
from fantan_edu.practice.task import LEVELS
from fantan_edu.progress.findings import Findings, learner_findings
from fantan_edu.progress.sitting import Sitting
from fantan_edu.progress.standing import Status
from fantan_edu.progress.summary import stored_findings
from fantan_edu.records.attempts import Skill

GAME = "game"
ROUTE_SHAPE = {"stops": [(int, str, int | None, int, bool)], "at": int, "problems": int}
_TRAIL_SHAPE = {
    "trail": {
        "placed_at": int | None,
        "since": int,
        "seed": int,
        "answers": [bool],
        "cards": [str],
        "lately": [str],
        "finished_on": str,
    }
}


class Stop(NamedTuple):
    """An activity of a lesson, or its GAME. `problems` is 0 for one that has no count."""

    lesson: int
    activity: str
    level: int | None = None
    problems: int = 0
    main: bool = False  # it is her next step, and follows that from problem to problem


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
        at = check_number("at", record["at"], 0, len(stops))
        return Route(stops, at, check_number("problems", record["problems"], 0, 100))

    @property
    def over(self) -> bool:
        return self.at == len(self.stops)


@dataclass
class Trail:
    """Where she was placed and what she has earned.

    `since` counts the problems that she had met when she was placed; her next step follows from
    the later ones alone, so a grown-up can move her back as well as on.
    """

    placed_at: int | None = None
    since: int = 0
    seed: int = field(default_factory=fresh_seed)
    answers: list[bool] = field(default_factory=list)  # while her place is being found
    cards: list[str] = field(default_factory=list)  # skills, in the order she made them secure
    lately: list[str] = field(default_factory=list)  # the main activity of her last few sittings
    finished_on: str = ""

    @staticmethod
    def load(sitting: Sitting) -> "Trail":
        return sitting.records.load(_key(sitting), "trail", _TRAIL_SHAPE, _checked) or Trail()

    def save(self, sitting: Sitting) -> None:
        sitting.records.save(_key(sitting), "trail", trail=asdict(self))

    def place(self, lesson: int | None, child: Findings) -> None:
        """Start her afresh at a lesson; with None, let Today find her place again."""
        self.placed_at, self.since, self.seed = lesson, child.totals.problems, fresh_seed()
        self.answers, self.lately = [], []

    def earn(self, child: Findings) -> int:
        """Add a card for each skill newly secure, and say how many. None is ever taken away."""
        standings = skill_standings(child).items()
        secure = [skill.value for skill, found in standings if found.status is Status.SECURE]
        new = [skill for skill in secure if skill not in self.cards]
        self.cards += new
        return len(new)


def findings(sitting: Sitting, trail: Trail) -> Findings:
    """What this device knows of whoever is playing, ready to be judged from her placement."""
    learner = sitting.learner
    if not (learner and (group := sitting.page.roster.group(learner))):
        return learner_findings(learner.name, [])
    return stored_findings(sitting.records.store, group, SCOPES, trail.since)[0]


def _key(sitting: Sitting) -> str:
    return f"{sitting.folder}/trail.json"


def _checked(record: dict[str, Any]) -> Trail:
    trail = Trail(**record["trail"])
    if trail.placed_at is not None:
        check_number("placed_at", trail.placed_at, 1, len(LESSONS))
    check_number("since", trail.since, 0, 10**9)
    trail.seed = check_seed(trail.seed)
    trail.cards = list(dict.fromkeys(Skill(skill).value for skill in trail.cards))
    return trail
