"""A story from the game with one number unknown, and the equations that could tell it."""

from random import Random
from typing import NamedTuple

from fantan_edu.engine.cards import KING
from fantan_edu.engine.chance import between, pick
from fantan_edu.tutor.old_keys import say_key
from fantan_edu.tutor.phrases import Phrase, say

UNKNOWN, PLUS, MINUS = "?", "+", "−"
ROLES = START, CHANGE, END = "start", "change", "end"
_SIGNS = {"up": PLUS, "down": MINUS, "gets": PLUS, "lays": MINUS, "more": PLUS}


class Equation(NamedTuple):
    """Its pieces as they are written, one of which may be UNKNOWN."""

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
        gap = ROLES[numbers.index(UNKNOWN)] if UNKNOWN in numbers else "equation"
        sign = "plus" if self.sign == PLUS else "minus"
        return say_key(f"domino.{sign}_{gap}", start=self.first, hops=self.second, end=self.result)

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
        return say_key(f"domino.story_{self.kind}_{self.unknown}", **self.numbers)

    @property
    def equation(self) -> Equation:
        """The one that follows the story's own order."""
        start, change, end = map(self.written, ROLES)
        return Equation(start, _SIGNS[self.kind], change, end)

    def written(self, role: str) -> str:
        """One of its numbers as an equation has it."""
        return UNKNOWN if role == self.unknown else str(self.numbers[role])

    def name_of(self, role: str) -> Phrase:
        """A word for what one of its numbers is, such as "At first"."""
        if self.kind == "more" and role != CHANGE:
            return say("Owl") if role == START else say("Frog")
        change = "hops" if self.is_about_hops else self.kind
        return say_key(f"domino.role_{change if role == CHANGE else role}")


def some_story(rng: Random, level: int) -> Story:
    """The end is unknown at level 1, the change or the difference at 2, and the start at 3."""
    kind = pick(rng, [kind for kind in _SIGNS if level == 2 or kind != "more"])
    while True:
        high, change = between(rng, 5, 10 if level == 1 else KING), between(rng, 2, 4 + level)
        low = high - change
        # No number comes twice, so the answer cannot be copied.
        if low >= 2 and low != change:
            start, end = (low, high) if _SIGNS[kind] == PLUS else (high, low)
            return Story(kind, start, end, ROLES[-level])
