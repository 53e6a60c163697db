"""One step of a projected problem, and the class's answers to it."""

from collections import Counter
from copy import deepcopy
from functools import cached_property
from typing import NamedTuple

from fantan_edu.practice.given_answer import GivenAnswer
from fantan_edu.practice.one_answer import JudgedAnswer, OneAnswer
from fantan_edu.practice.problem import Problem
from fantan_edu.records.store import unique_id
from fantan_edu.stage.stage import Stage
from fantan_edu.tutor.phrases import Phrase, Translator


class AnswerTally(NamedTuple):
    """An answer, and how many children gave it."""

    answer: JudgedAnswer
    children: int


class PollQuestion:
    """One step of a projected problem, with the children's answers to it.

    `answers` has each child's first answer, by her id. `asked_at` counts the earlier taps.
    """

    def __init__(self, problem: Problem) -> None:
        self.id, self.task = unique_id(), deepcopy(problem.task)
        self.steps, self.asked_at = problem.steps, len(problem.events)
        self.answers: dict[str, JudgedAnswer] = {}
        self.revealed = False
        self._stages: dict[tuple[GivenAnswer, Translator], Stage] = {}

    def tallies(self) -> list[AnswerTally]:
        """Each different answer. Once it is revealed, a right one is there even if none gave it."""
        counts = Counter(answer.given for answer in self.answers.values())
        examples = {answer.given: answer for answer in self.answers.values()}
        tallies = [AnswerTally(examples[given], count) for given, count in counts.items()]
        if self.revealed and not any(answer.right for answer, _ in tallies):
            tallies.append(AnswerTally(self._solution, 0))
        return tallies

    @cached_property
    def prompt(self) -> Phrase:
        """What the answers are answers to. A task may ask for some counting before that."""
        return self._before_last_tap(self._solution).task.prompt()

    def stage_of(self, answer: JudgedAnswer, translator: Translator) -> Stage:
        """The wide stage that a child who gave this answer saw just before her last tap."""
        key = answer.given, translator._replace(tall=False)
        if key not in self._stages:
            self._stages[key] = Stage(key[1])
            self._before_last_tap(answer).draw(self._stages[key])
        return self._stages[key]

    @cached_property
    def _solution(self) -> JudgedAnswer:
        return OneAnswer(self.task).solve()

    def _before_last_tap(self, answer: JudgedAnswer) -> Problem:
        return OneAnswer(self.task).replay(answer.taps[:-1]).problem
