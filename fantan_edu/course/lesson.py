"""A lesson's record, which the menus, the links, the printables and the report all read."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from importlib import import_module
from typing import NamedTuple, TypeGuard

from fantan_edu.art.glyphs import numeral, svg
from fantan_edu.engine.rules import CLASSIC, Rules
from fantan_edu.practice.task import Task
from fantan_edu.records.attempts import Skill
from fantan_edu.shipped import PACKAGE
from fantan_edu.stage.activity import About, Activity
from fantan_edu.tutor.phrases import Phrase, Translator

__all__ = ["About", "Lesson", "Maker", "OwnGame", "Skill", "Step"]

# Makes an activity from a level and a seed, either of which may be None.
OpenEnded = Callable[[int | None, int | None], Activity]
Maker = type[Task] | OpenEnded


def is_task(maker: Maker) -> TypeGuard[type[Task]]:
    """Does this activity pose problems? Any other is open-ended."""
    return isinstance(maker, type) and issubclass(maker, Task)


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


@dataclass(frozen=True)
class Lesson:
    """One lesson, and the words that stand for it wherever it is listed.

    stem: the name of its notebook.
    name: its title, for any language.
    steps: in teaching order.
    activities: what each is called, by its full name.
    with_cards: one thing to do with real cards.
    builds_on: lessons' numbers.
    spoken: for a child who cannot read, a sentence for each step of its page, by the step's name.
    journal: the heading of each box, question and experiment, in the order of her write-up.
    """

    stem: str
    name: Phrase
    ages: str
    steps: tuple[Step, ...]
    activities: Mapping[str, About] = field(compare=False)
    with_cards: Phrase
    game: OwnGame = field(default_factory=OwnGame)
    builds_on: tuple[int, ...] = ()
    spoken: Mapping[str, Phrase] = field(default_factory=dict, compare=False)
    journal: Mapping[str, Phrase] = field(default_factory=dict, compare=False)

    @property
    def number(self) -> int:
        return int(self.stem.partition("_")[0])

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
        """What the names of its activities and its journal's boxes begin with."""
        return self.steps[0].activity.partition(".")[0]

    @property
    def picture(self) -> str:
        """The square SVG that stands for it on the map: its `picture.svg`, or else its number."""
        path = PACKAGE / "course" / self.slug / "picture.svg"
        if path.exists():
            return path.read_text(encoding="utf-8").strip()
        tile = '<rect width="64" height="64" rx="13" fill="#27408b"/>'
        return svg(64, 64, tile + numeral(str(self.number), 32, 32, 30, "#fff"))

    @property
    def tasks(self) -> list[str]:
        """The full names of its activities that pose problems, and so can be projected."""
        return [name for name, maker in self.makers.items() if is_task(maker)]

    @property
    def makers(self) -> dict[str, Maker]:
        """Each activity by its full name. They load only now, so the site starts sooner."""
        module = import_module(f"fantan_edu.course.{self.slug}.activities")
        return {f"{self.topic}.{name}": maker for name, maker in module.ACTIVITIES.items()}
