"""Slips, and the ladder that answers them: a question, then a picture, then the answer."""

from dataclasses import dataclass, replace
from enum import IntEnum, StrEnum
from typing import NamedTuple

from fantan_edu.engine import Card
from fantan_edu.tutor.phrases import Phrase


class Slip(StrEnum):
    """A recognised way of going wrong. The values are stored in progress files."""

    COLOUR = "colour"  # 6♦ beside 7♥
    NUMBER_ONLY = "number_only"  # 6♣ beside 7♥
    OLD_RULE = "old_rule"  # sorts by the rule from before it changed
    SWAPPED = "swapped"  # 8 to the left of 7
    SKIPPED = "skipped"  # 4 next to 6
    TOO_EARLY = "too_early"  # 4 in its own place while the 5 is missing
    SIX_NINE = "six_nine"
    CONVENTION = "convention"  # ace after king; J, Q, K out of order
    NOT_OPEN = "not_open"  # 8 before that suit's 7
    ONE_END = "one_end"  # passes with a card that fits
    COUNTS_START = "counts_start"  # 7 to 10 is "four hops"


class Rung(IntEnum):
    """How much help has been given for the step in hand."""

    NONE = 0
    QUESTION = 1
    PICTURE = 2
    ANSWER = 3


class Clue(NamedTuple):
    """The picture to draw on a row of cards. `kind` is one that activities/clues.py draws."""

    kind: str
    card: Card | None


class Choice(NamedTuple):
    """One answer to a probe, and the ladder that it leads to.

    An int is shown as that many dots, a Card as that card, a Phrase as words.
    """

    shown: int | Card | Phrase
    ladder: "Ladder"


@dataclass(frozen=True)
class Ladder:
    """What to say on each rung.

    When an attempt fits several slips, `slip` is None, `question` is one that tells them
    apart (about the card `subject`), and the child's answer picks one of `choices`.
    """

    question: Phrase
    picture: Phrase
    answer: Phrase
    slip: Slip | None = None
    clue: Clue | None = None
    choices: tuple[Choice, ...] = ()
    subject: Card | None = None

    def words(self, rung: Rung) -> Phrase:
        """What to say on this rung."""
        return (self.question, self.picture, self.answer)[max(rung, 1) - 1]


def probe(question: Phrase, subject: Card | None, *choices: Choice) -> Ladder:
    """A ladder that first asks which of several slips it was."""
    return Ladder(question, question, question, choices=choices, subject=subject)


class Help(NamedTuple):
    """Where a learner stands on the ladder. Wrong attempts and hints climb the same one."""

    rung: Rung = Rung.NONE
    ladder: Ladder | None = None

    def climb(self, ladder: Ladder) -> "Help":
        """One rung higher. A probe takes no rung of its own, and is asked only at the foot."""
        if ladder.choices and self.rung is Rung.NONE:
            return Help(self.rung, ladder)
        if ladder.choices:
            # Too late to ask, so no slip is blamed; every choice's ladder ends in one answer.
            ladder = replace(ladder.choices[-1].ladder, slip=None)
        return Help(Rung(min(self.rung + 1, Rung.ANSWER)), ladder)

    @property
    def probing(self) -> bool:
        """Is a question that tells slips apart waiting for its answer?"""
        return bool(self.ladder and self.ladder.choices)

    @property
    def words(self) -> Phrase:
        """What the tutor says now."""
        assert self.ladder is not None
        return self.ladder.words(self.rung)
