"""A question with a number for its answer, which marks what a learner types."""

from fractions import Fraction
from math import floor, log10
from typing import NamedTuple

from fantan_edu.practice.typed_number import BADLY_ROUNDED, read_working


class TypedQuestion(NamedTuple):
    """A question whose `answer` is a count if it is an int, and a chance if it is a Fraction.

    `slips` pairs likely wrong answers with the reply to each.
    """

    text: str
    answer: Fraction | int
    hints: tuple[str, ...]
    solution: str
    slips: tuple[tuple[Fraction | int, str], ...] = ()

    def mark(self, typed: str) -> tuple[bool, str]:
        """Whether the typed answer is right, and what to say about it."""
        chance = isinstance(self.answer, Fraction)
        try:
            steps = read_working(typed, whole=not chance)
        except ValueError as error:
            return False, str(error)
        could_be_right = all(step.rounds_from(self.answer) for step in steps)
        if could_be_right and any(self._to_two_figures(step.value) for step in steps):
            exact = f"{self.answer}, or {float(self.answer):.1%}" if chance else f"{self.answer:,}"
            return True, f"Yes: {exact}."
        for slip, reply in self.slips:
            if steps[0].value == slip or (steps[0].rounds_from(slip) and not could_be_right):
                return False, reply
        if could_be_right:
            return False, "That may be right, but it is too rough to tell. Keep another digit."
        if any(step.is_badly_rounded(self.answer) for step in steps):
            return False, f"That is close. {BADLY_ROUNDED}"
        if chance and steps[-1].value > 1:
            return False, "A chance lies between 0 and 1. If you meant per cent, add the % sign."
        return False, f"{typed.strip()} is not it yet. Check each step, or ask for a hint."

    def _to_two_figures(self, value: Fraction) -> bool:
        """Is this within half a unit of the answer's second significant figure?"""
        if self.answer == 0:
            return value == 0
        second_figure = Fraction(10) ** (floor(log10(abs(self.answer))) - 1)
        return abs(value - self.answer) <= second_figure / 2
