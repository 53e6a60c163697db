"""A task is one generated problem. Practice turns a kind of task into a whole activity."""

from abc import ABC, abstractmethod
from random import Random
from typing import ClassVar, NamedTuple

from fantan_edu.activities.activity import Tone
from fantan_edu.activities.stage import Stage
from fantan_edu.progress.attempts import Skill
from fantan_edu.tutor.ladder import Help, Ladder
from fantan_edu.tutor.phrases import Phrase

LEVELS = (1, 2, 3)


class Right(NamedTuple):
    """One step done correctly. `number` is the rank that it was about, if there was one."""

    words: Phrase
    number: int = 0
    skill: Skill | None = None  # when it is not the task's usual one


class Wrong(NamedTuple):
    """A wrong attempt, which changed nothing. `evidence` is for the teacher: `6♦ beside 7♥`."""

    ladder: Ladder
    evidence: str
    number: int = 0
    skill: Skill | None = None


# A phrase is said without judging anything; None is a quiet tap, such as choosing a card.
Outcome = Right | Wrong | Phrase | None


class Exercise(NamedTuple):
    """A task as a worksheet prints it, in English."""

    question: str
    answer: str
    figure: Stage | None = None


class Task(ABC):
    """One problem, made from a level and a seeded generator and from nothing else."""

    skill: ClassVar[Skill]
    problems: ClassVar[int] = 6  # in a sitting of five to ten minutes
    demo_steps: ClassVar[int] = 2  # how many steps the pointing hand shows
    tone: ClassVar[Tone] = "felt"
    help = Help()  # kept up to date by Practice, for `draw` to look at
    faces = "learner"

    def __init__(self, level: int, rng: Random) -> None:
        self.level = level

    @property
    @abstractmethod
    def done(self) -> bool:
        """Is the problem finished?"""

    @abstractmethod
    def prompt(self) -> Phrase:
        """What the step in hand asks for."""

    @abstractmethod
    def draw(self, stage: Stage) -> None:
        """Put the problem on the stage, with its helping picture from Rung.PICTURE on."""

    @abstractmethod
    def tap(self, target: str) -> Outcome:
        """Respond to a tap on one of the items drawn with `tap=True`."""

    @abstractmethod
    def next_tap(self) -> str:
        """The target that leads on towards the right answer, whatever has been tapped so far."""

    @abstractmethod
    def hint(self) -> Ladder:
        """The ladder for the step in hand, when no wrong attempt has suggested one."""

    @property
    def pause(self) -> int | None:
        """Milliseconds until `tick`, while something moves by itself and taps must wait."""
        return None

    def tick(self) -> Phrase | None:
        """Take one step by itself, and perhaps say something."""
        return None

    def on_paper(self, stage: Stage) -> Exercise:
        """The fresh problem for a worksheet, with its figure drawn on `stage`."""
        raise NotImplementedError(f"{type(self).__name__} has no worksheet form.")
