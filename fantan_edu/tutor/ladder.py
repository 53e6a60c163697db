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
    HIGHEST_WINS = "highest_wins"  # crowns the highest total
    DEAL_LEFT_OUT = "deal_left_out"  # 3 + 4 + 2 is 7
    COUNTS_SQUARES = "counts_squares"  # a square of two cards counts as one
    TEN_AS_ONE = "ten_as_one"  # two tens and 4 make 6
    GIVES_LANDING = "gives_landing"  # 7 to 10 is "ten hops"
    SEVEN_OPENS = "seven_opens"  # opens with a seven after another number was led
    OPPOSITE_OPERATION = "opposite_operation"  # 5 + ? = 8 is 13
    GIVES_SHARE = "gives_share"  # 23 among 5 leaves 4
    GIVES_SHORTFALL = "gives_shortfall"  # 23 among 5 leaves 2
    MIXED_RUN = "mixed_run"  # 8♥ 9♠ as a run
    NO_RESTART = "no_restart"  # the draw goes on growing after a card is laid
    ONE_STEP = "one_step"  # 1 + 2 + 3 + 4 is 4
    RIVAL_HELPS = "rival_helps"  # one winning branch at a rival's fork is a win
    NEEDS_EVERY_BRANCH = "needs_every_branch"  # one losing branch at your own fork is a loss
    OPPOSITE_EVENT = "opposite_event"  # counts the hands with a seven, for those with none
    PLACE_REUSED = "place_reused"  # 39/52, then 39/52 again
    ADDS_CHOICES = "adds_choices"  # 4 places and then 3 make 7 pairs
    LUCK_AS_REAL = "luck_as_real"
    REAL_AS_LUCK = "real_as_luck"
    TILE_ORDER = "tile_order"  # lets the second tile overrule the first
    MOST_FOR_FEWEST = "most_for_fewest"
    ONE_WAY_IN = "one_way_in"  # copies one neighbour where two should be added
    ADDS_FOR_PART = "adds_for_part"  # adds the sum and one part, to find the other part
    USUAL_RULE = "usual_rule"  # nothing fits above the king, although rows now wrap


class Rung(IntEnum):
    """How much help has been given for the current step."""

    NONE = 0
    QUESTION = 1
    PICTURE = 2
    ANSWER = 3


class Clue(NamedTuple):
    """The picture to draw on a row of cards. `kind` is one that practice/clues.py draws."""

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

    def asking(self, question: Phrase, slip: Slip | None = None) -> "Ladder":
        """The same picture and answer, reached by a question about one particular mistake."""
        return replace(self, question=question, slip=slip)

    def without_probe(self) -> "Ladder":
        """This ladder with no probe, and so blaming none of the slips that it would tell apart."""
        # Every choice's ladder ends in the same answer.
        return replace(self.choices[-1].ladder, slip=None) if self.choices else self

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
        return Help(Rung(min(self.rung + 1, Rung.ANSWER)), ladder.without_probe())

    @property
    def shows_picture(self) -> bool:
        """Has help reached the rung on which the picture is shown?"""
        return self.rung >= Rung.PICTURE

    @property
    def clue(self) -> Clue | None:
        """The picture that belongs to the ladder in use, if it has one."""
        return self.ladder.clue if self.ladder else None

    @property
    def probing(self) -> bool:
        """Is a question that tells slips apart waiting for its answer?"""
        return bool(self.ladder and self.ladder.choices)

    @property
    def words(self) -> Phrase:
        """What the tutor says now."""
        assert self.ladder is not None
        return self.ladder.words(self.rung)
