"""`Task`, the base class of every kind of problem. `Practice` turns one into a whole activity."""

from abc import ABC, abstractmethod
from functools import cached_property
from random import Random
from typing import ClassVar, NamedTuple

from fantan_edu.practice.given_answer import GivenAnswer, read_answer
from fantan_edu.practice.number_pad import NumberPad
from fantan_edu.records.attempts import Skill
from fantan_edu.stage.actions import Action, Number
from fantan_edu.stage.activity import Tone
from fantan_edu.stage.stage import Stage
from fantan_edu.tutor.ladder import Help, Ladder
from fantan_edu.tutor.phrases import Phrase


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
Answer = tuple[Action, ...]  # the taps that lead up to one verdict


class Task(ABC):
    """A subclass is a kind of problem. An instance is one, made from a level and a seed alone."""

    problems_per_sitting: ClassVar[int] = 6  # choose a number that takes five to ten minutes
    demo_steps: ClassVar[int] = 2  # how many steps the pointing hand shows
    tone: ClassVar[Tone] = "felt"
    builds_answers: ClassVar[bool] = False  # a wrong answer leaves other things chosen than before
    help = Help()  # kept up to date by Practice, for `draw` to look at
    polled = False  # a class is answering it, so no tap may be judged before an answer is whole
    faces = "learner"
    digits = 0  # how many the number pad takes, in a task that is answered on one

    def __init__(self, level: int, rng: Random) -> None:
        self.level = level

    @cached_property
    def pad(self) -> NumberPad:
        """The pad to draw. What is entered on it comes to `tap` as a Number."""
        return NumberPad(self.digits)

    @property
    @abstractmethod
    def done(self) -> bool:
        """Is the problem finished?"""

    @abstractmethod
    def prompt(self) -> Phrase:
        """What the current step asks for."""

    @abstractmethod
    def draw(self, stage: Stage) -> None:
        """Put the problem on the stage, with its helping picture from Rung.PICTURE on."""

    @abstractmethod
    def tap(self, action: Action) -> Outcome:
        """Respond to a tap on one of the items drawn with `tap=True`."""

    @abstractmethod
    def next_tap(self) -> Action:
        """The tap that leads on towards the right answer, whatever has been tapped so far."""

    @abstractmethod
    def hint(self) -> Ladder:
        """The ladder for the current step, when no wrong attempt has suggested one."""

    @abstractmethod
    def content(self) -> object:
        """What identifies this problem: two with equal content count as the same one.

        It is the mathematics as posed, in numbers, strings and lists, without suits or layout.
        """

    def guesses(self, targets: list[Action]) -> list[Answer]:
        """What a guesser might try now, given the `targets` on show. Repeats count as likelier."""
        if self.digits and isinstance(right := self.next_tap(), Number):
            return [(number,) for number in self.pad.near(right.value)]
        return [(target,) for target in targets]

    def given_answer(self, stage: Stage, action: Action) -> GivenAnswer:
        """What a projector shows as her answer, should this tap on `stage` be judged."""
        return read_answer(stage, action, several=self.builds_answers)

    @property
    def awaits_place(self) -> bool:
        """Has the learner chosen a card, whose place is to be tapped next?"""
        return False

    @property
    def moved_on(self) -> bool:
        """Has the learner chosen a card other than the one that help is about?"""
        return False

    @property
    def between_questions(self) -> bool:
        """Would the next `tick` take one answer away and ask another question?"""
        return False

    @property
    def pause(self) -> int | None:
        """Milliseconds until `tick`, while something moves by itself and taps must wait."""
        return None

    def tick(self) -> Phrase | None:
        """Take one step by itself, and perhaps say something."""
        return None
