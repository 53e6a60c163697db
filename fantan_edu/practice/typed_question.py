"""A question with a number for its answer, which marks what a learner types."""

from fractions import Fraction
from math import floor, log10
from typing import NamedTuple

from fantan_edu.practice.typed_error import TypingError
from fantan_edu.practice.typed_number import BADLY_ROUNDED, read_working
from fantan_edu.tutor.languages import ENGLISH
from fantan_edu.tutor.numerals import grouped, percent
from fantan_edu.tutor.phrases import Phrase, say


class TypedQuestion(NamedTuple):
    """A question whose `answer` is a count if it is an int, and a chance if it is a Fraction.

    `slips` pairs likely wrong answers with the reply to each.
    """

    text: Phrase
    answer: Fraction | int
    hints: tuple[Phrase, ...]
    solution: Phrase
    slips: tuple[tuple[Fraction | int, Phrase], ...] = ()

    @property
    def praise(self) -> Phrase:
        """What is said about a right answer."""
        if isinstance(self.answer, int):
            return say("Yes: {answer}.", answer=grouped(self.answer))
        # Translators: {fraction} is such as 1/17, and {percent} is such as 5.9%.
        words = say("Yes: {fraction}, or {percent}.")
        return words.fill(fraction=self.answer, percent=percent(float(self.answer), 1))

    def mark(self, typed: str, language: str = ENGLISH) -> tuple[bool, Phrase]:
        """Whether the answer is right, and what to say. Its words may be hers or English."""
        chance = isinstance(self.answer, Fraction)
        try:
            steps = read_working(typed, language, whole=not chance)
        except TypingError as error:
            return False, error.why
        could_be_right = all(step.rounds_from(self.answer) for step in steps)
        if could_be_right and any(self._to_two_figures(step.value) for step in steps):
            return True, self.praise
        for slip, reply in self.slips:
            if steps[0].value == slip or (steps[0].rounds_from(slip) and not could_be_right):
                return False, reply
        if could_be_right:
            return False, say("That may be right, but it is too rough to tell. Keep another digit.")
        if any(step.is_badly_rounded(self.answer) for step in steps):
            return False, say("That is close.") + BADLY_ROUNDED
        if chance and steps[-1].value > 1:
            return False, say(
                "A chance lies between 0 and 1. If you meant per cent, add the % sign."
            )
        # A count is said back as it was read, so that she sees 462.000 taken for 462000.
        is_count = not (chance or steps[-1].is_sum) and steps[-1].value.denominator == 1
        words = say("{answer} is not it yet. Check each step, or ask for a hint.")
        return False, words.fill(answer=steps[-1].value if is_count else typed.strip())

    def _to_two_figures(self, value: Fraction) -> bool:
        """Is this within half a unit of the answer's second significant figure?"""
        if self.answer == 0:
            return value == 0
        second_figure = Fraction(10) ** (floor(log10(abs(self.answer))) - 1)
        return abs(value - self.answer) <= second_figure / 2
