"""A lesson's record, which the menus, the links, the printables and the report all read."""

from collections.abc import Callable
from importlib import import_module
from typing import NamedTuple

from fantan_edu.engine.rules import CLASSIC, Rules
from fantan_edu.practice.task import Task
from fantan_edu.records.attempts import Skill
from fantan_edu.shipped import PACKAGE
from fantan_edu.stage.activity import Activity
from fantan_edu.tutor.old_keys import say_key
from fantan_edu.tutor.phrases import Phrase, Translator

__all__ = ["Lesson", "Maker", "OwnGame", "Skill", "Step"]

# Makes an activity from a level and a seed, either of which may be None.
OpenEnded = Callable[[int | None, int | None], Activity]
Maker = type[Task] | OpenEnded


class Step(NamedTuple):
    """An activity, the level that finishes it, and what its attempts are evidence of.

    An open-ended activity has no level to reach. A learner is led to an `optional` step in its
    turn, but can finish the lesson without it, so adding one sends nobody back.
    """

    activity: str
    level: int | None = None
    skill: Skill | None = None
    optional: bool = False


class OwnGame(NamedTuple):
    """A real game that uses what a lesson teaches, for one child and computer players."""

    rules: Rules = CLASSIC
    players: int = 4
    computer: str = "easy"
    help: str = "ask"


class Lesson(NamedTuple):
    """`stem` names the notebook. `steps` are in teaching order.

    `builds_on` holds lessons' numbers.
    """

    stem: str
    ages: str
    steps: tuple[Step, ...]
    game: OwnGame = OwnGame()
    builds_on: tuple[int, ...] = ()

    @property
    def number(self) -> int:
        return int(self.stem.partition("_")[0])

    @property
    def name(self) -> Phrase:
        """Its title, for any language."""
        return say_key(f"{self.topic}.lesson")

    @property
    def title(self) -> str:
        """Its title in English, as the notebook has it."""
        return Translator()(self.name)

    @property
    def youngest(self) -> int:
        """The first of its `ages`."""
        return int(self.ages.rstrip("+").partition("–")[0])

    @property
    def slug(self) -> str:
        """The name of the lesson's folder: a package's name cannot begin with a digit."""
        return self.stem.partition("_")[2]

    @property
    def topic(self) -> str:
        """What the names of its activities and its words begin with."""
        return self.steps[0].activity.partition(".")[0]

    @property
    def picture(self) -> str:
        """The small square SVG that stands for it on the map, read only when it is wanted."""
        return (PACKAGE / "course" / self.slug / "picture.svg").read_text(encoding="utf-8").strip()

    @property
    def with_cards(self) -> Phrase:
        """One thing to do with real cards."""
        return say_key(f"{self.topic}.with_cards")

    @property
    def makers(self) -> dict[str, Maker]:
        """Each activity by its full name. They load only now, so the site starts sooner."""
        module = import_module(f"fantan_edu.course.{self.slug}.activities")
        return {f"{self.topic}.{name}": maker for name, maker in module.ACTIVITIES.items()}
