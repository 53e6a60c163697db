"""What skills and slips mean, and what to do about them, in a teacher's words."""

from typing import NamedTuple

from fantan_edu.progress.attempts import Skill
from fantan_edu.tutor.ladder import Slip


class Topic(NamedTuple):
    title: str
    lesson: int


class Remedy(NamedTuple):
    description: str
    next_step: str


SKILLS = {
    Skill.SORTING: Topic("Sorting", 1),
    Skill.CARD_ORDER: Topic("Card order", 2),
    Skill.COUNTING_UP: Topic("Counting up", 3),
    Skill.COUNTING_DOWN: Topic("Counting down", 4),
    Skill.PLAYING: Topic("Taking a turn", 6),
    Skill.SCORING: Topic("Keeping score", 7),
    Skill.DIFFERENCES: Topic("Differences", 8),
    Skill.REMAINDERS: Topic("Remainders", 9),
    Skill.PATTERNS: Topic("Patterns", 10),
    Skill.STRATEGY: Topic("Strategy", 11),
    Skill.CHANCE: Topic("Chance", 12),
    Skill.DATA: Topic("Data", 13),
    Skill.COUNTING_WAYS: Topic("Counting ways", 15),
}

SLIPS = {
    Slip.COLOUR: Remedy(
        "Sorts by colour when the suit matters",
        "Sort only the red cards onto two mats, tracing each shape with a finger (lesson 1).",
    ),
    Slip.NUMBER_ONLY: Remedy(
        "Looks at the number and not the suit",
        "Before each card goes down, have them name its shape and point to that row (lesson 1).",
    ),
    Slip.OLD_RULE: Remedy(
        "Keeps to the old rule after it changes",
        "Sort the same six cards two ways, saying the rule aloud for every card (lesson 1).",
    ),
    Slip.SWAPPED: Remedy(
        "Mixes up the counting-up and counting-down sides",
        "Stand on the 7 of a floor track, and step each way while counting (lesson 4).",
    ),
    Slip.SKIPPED: Remedy(
        "Skips a number",
        "Lay out a row, turn one card over, and ask who is hiding (lessons 3 and 4).",
    ),
    Slip.TOO_EARLY: Remedy(
        "Finds a card's place, but before its turn",
        "The counting is sound. Ask who has to come first, and play the little game (lesson 5).",
    ),
    Slip.SIX_NINE: Remedy(
        "Confuses 6 and 9",
        "Count the pips of a 6 and a 9 together, and point out the underline (lesson 2).",
    ),
    Slip.CONVENTION: Remedy(
        "Is unsure where ace, jack, queen and king go",
        "Simply tell them, and use the learner's deck, which shows 1, 11, 12 and 13 (lesson 2).",
    ),
    Slip.NOT_OPEN: Remedy(
        "Lays a card before its row is open",
        "Call the starting card the key, and ask which rows are unlocked (lesson 5).",
    ),
    Slip.ONE_END: Remedy(
        "Passes with a card that fits",
        "Before any pass, have them touch both ends of every row (lesson 6).",
    ),
    Slip.COUNTS_START: Remedy(
        "Counts the starting card as a hop",
        "Move a counter along real cards, and count only as it lands (lesson 8).",
    ),
}
