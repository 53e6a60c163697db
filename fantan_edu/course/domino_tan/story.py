"""A story from the game with one number unknown, and the equations that could tell it."""

from random import Random
from typing import NamedTuple

from fantan_edu.course.domino_tan.plots import CHANGE, END, MINUS, PLOTS, PLUS, ROLES, START, Plot
from fantan_edu.engine.cards import KING
from fantan_edu.engine.chance import between, pick
from fantan_edu.tutor.phrases import Phrase, say

UNKNOWN = "?"
# Equations in words, by their sign and by the role that is unknown, if one is.
_SPOKEN = {
    (PLUS, START): say("What plus {hops} is {end}?"),
    (PLUS, CHANGE): say("{start} plus what is {end}?"),
    (PLUS, END): say("What is {start} plus {hops}?"),
    (PLUS, None): say("{start} plus {hops} is {end}."),
    (MINUS, START): say("What minus {hops} is {end}?"),
    (MINUS, CHANGE): say("{start} minus what is {end}?"),
    (MINUS, END): say("What is {start} minus {hops}?"),
    (MINUS, None): say("{start} minus {hops} is {end}."),
}


class Equation(NamedTuple):
    """The equation that goes with one of Frog's stories.

    Its pieces as they are written, one of which may be UNKNOWN.
    """

    first: str
    sign: str
    second: str
    result: str

    def __str__(self) -> str:
        return f"{self.first} {self.sign} {self.second} = {self.result}"

    @property
    def spoken(self) -> Phrase:
        """In words, since a voice may read neither a minus sign nor a question mark."""
        numbers = self.first, self.second, self.result
        gap = ROLES[numbers.index(UNKNOWN)] if UNKNOWN in numbers else None
        return _SPOKEN[self.sign, gap].fill(start=self.first, hops=self.second, end=self.result)

    def filled(self, number: int) -> "Equation":
        """With this number in place of the unknown."""
        return Equation(*(str(number) if piece == UNKNOWN else piece for piece in self))

    def holds_for(self, number: int) -> bool:
        """Is it true with this number in place of the unknown?"""
        first, sign, second, result = self.filled(number)
        return int(first) + (1 if sign == PLUS else -1) * int(second) == int(result)


class Story(NamedTuple):
    """Frog hops `up` or `down`, `gets` or `lays` cards, or has `more` cards than Owl.

    In a comparison, Owl's cards are the `start` and Frog's the `end`. `unknown` is one of ROLES.
    """

    kind: str
    start: int
    end: int
    unknown: str

    @property
    def plot(self) -> Plot:
        return PLOTS[self.kind]

    @property
    def numbers(self) -> dict[str, int]:
        return {START: self.start, CHANGE: abs(self.end - self.start), END: self.end}

    @property
    def answer(self) -> int:
        return self.numbers[self.unknown]

    @property
    def known(self) -> list[int]:
        """The two numbers that it tells, the smaller first."""
        return sorted(number for role, number in self.numbers.items() if role != self.unknown)

    @property
    def is_about_hops(self) -> bool:
        return self.kind in ("up", "down")

    @property
    def words(self) -> Phrase:
        # The count is the number that is told with its noun: the hops, or the first cards named.
        count = self.numbers[CHANGE if self.is_about_hops or self.unknown == START else START]
        return self.plot.tellings[self.unknown].fill(count=count, **self.numbers)

    @property
    def equation(self) -> Equation:
        """The one that follows the story's own order."""
        start, change, end = map(self.written, ROLES)
        return Equation(start, self.plot.sign, change, end)

    def written(self, role: str) -> str:
        """One of its numbers as an equation has it."""
        return UNKNOWN if role == self.unknown else str(self.numbers[role])

    def name_of(self, role: str) -> Phrase:
        """A word for what one of its numbers is, such as "At first"."""
        if role == CHANGE:
            return self.plot.change_name
        if self.kind == "more":
            return say("Owl") if role == START else say("Frog")
        return say("At first") if role == START else say("In the end")


def some_story(rng: Random, level: int) -> Story:
    """The end is unknown at level 1, the change or the difference at 2, and the start at 3."""
    kind = pick(rng, [kind for kind in PLOTS if level == 2 or kind != "more"])
    while True:
        high, change = between(rng, 5, 10 if level == 1 else KING), between(rng, 2, 4 + level)
        low = high - change
        # No number comes twice, so the answer cannot be copied.
        if low >= 2 and low != change:
            start, end = (low, high) if PLOTS[kind].sign == PLUS else (high, low)
            return Story(kind, start, end, ROLES[-level])
