"""Tasks made of questions, each with one right tap."""

from abc import abstractmethod
from collections.abc import Mapping
from typing import NamedTuple

from fantan_edu.engine import Card
from fantan_edu.practice.task import Answer, Outcome, Right, Task, Wrong
from fantan_edu.records.attempts import Skill
from fantan_edu.stage.actions import Action, Named, Number, Option
from fantan_edu.stage.board import symbol
from fantan_edu.tutor.ladder import Ladder, Slip
from fantan_edu.tutor.phrases import Phrase

Mistakes = dict[Action, Ladder | Phrase]
Symptom = tuple[Action, Phrase, Slip | None]  # a wrong answer, what to ask, and what it shows


class Question(NamedTuple):
    """One step of a quiz.

    `evidence` tells the teacher of a wrong answer, which goes in its `{}`. `mistakes` has the
    ladders for wrong answers that show something; any other gets `ladder`, as a hint does.
    A phrase among the mistakes is a question to ask in place of the ladder's own.
    """

    prompt: Phrase
    answer: Action
    praise: Phrase
    ladder: Ladder
    evidence: str
    mistakes: Mapping[Action, Ladder | Phrase] = {}
    number: int = 0  # the rank that it is about, if there is one
    skill: Skill | None = None  # when it is not the task's usual one

    def judge(self, given: Action) -> Right | Wrong:
        """The verdict on an answer."""
        if given == self.answer:
            return Right(self.praise, self.number, self.skill)
        ladder = self.mistakes.get(given, self.ladder)
        if isinstance(ladder, Phrase):
            ladder = self.ladder.asking(ladder)
        return Wrong(ladder, self.evidence.format(_written(given)), self.number, self.skill)


def diagnosed(ladder: Ladder, *symptoms: Symptom) -> Mistakes:
    """The mistakes that these symptoms stand for. An answer with two slips names neither."""
    mistakes: Mistakes = {}
    for given, question, slip in symptoms:
        agreed = all(other is slip for answer, _, other in symptoms if answer == given)
        mistakes[given] = ladder.asking(question, slip if agreed else None)
    return mistakes


class Questioning(Task):
    """A task that works out each question from how far the learner has got."""

    answered = 0

    @property
    @abstractmethod
    def question(self) -> Question:
        """The current question."""

    def advance(self) -> None:
        """Move on after a right answer."""
        self.answered += 1

    def prompt(self) -> Phrase:
        return self.question.prompt

    def tap(self, action: Action) -> Outcome:
        verdict = self.question.judge(action)
        if isinstance(verdict, Right):
            self.advance()
        return verdict

    def next_tap(self) -> Action:
        return self.question.answer

    def hint(self) -> Ladder:
        return self.question.ladder

    def guesses(self, targets: list[Action]) -> list[Answer]:
        answers = super().guesses(targets)
        if self.digits:
            numbers = [given for given in self.question.mistakes if isinstance(given, Number)]
            foreseen = [(number,) for number in numbers if number.value < 10**self.digits]
            answers += [answer for answer in foreseen if answer not in answers]
        return answers


class Quiz(Questioning):
    """A task that makes its `questions` at the start, and has only to draw them."""

    questions: list[Question]

    @property
    def question(self) -> Question:
        """The current question; at the end, the last one."""
        return self.questions[min(self.answered, len(self.questions) - 1)]

    @property
    def done(self) -> bool:
        return self.answered == len(self.questions)


def _written(given: Action) -> object:
    match given:
        case Number(value) | Option(_, value):
            return value
        case Named(_, name):
            return name
        case Card():
            return symbol(given)
    return given
