"""What skills and slips mean, and what to do about them, in words for a teacher or a parent."""

from typing import NamedTuple

from fantan_edu.records.attempts import Skill
from fantan_edu.tutor.ladder import Slip
from fantan_edu.tutor.phrases import Phrase, say, say_in_context


class Remedy(NamedTuple):
    """A slip, its cure with real cards, and the activity and level that cure it on screen.

    `occasions` is for a slip that most steps leave no room for: about how many of a problem's do.
    """

    description: Phrase
    with_cards: Phrase
    activity: str
    level: int
    occasions: float | None = None


SKILLS = {
    Skill.SORTING: say_in_context("a skill", "Sorting"),
    Skill.CARD_ORDER: say_in_context("a skill", "Card order"),
    Skill.COUNTING_UP: say_in_context("a skill", "Counting up"),
    Skill.COUNTING_DOWN: say_in_context("a skill", "Counting down"),
    Skill.PLAYING: say_in_context("a skill", "Taking a turn"),
    Skill.SCORING: say_in_context("a skill", "Keeping score"),
    Skill.DIFFERENCES: say_in_context("a skill", "Differences"),
    Skill.REMAINDERS: say_in_context("a skill", "Remainders"),
    Skill.PATTERNS: say_in_context("a skill", "Patterns"),
    Skill.STRATEGY: say_in_context("a skill", "Strategy"),
    Skill.CHANCE: say_in_context("a skill", "Chance"),
    Skill.DATA: say_in_context("a skill", "Data"),
    Skill.COUNTING_WAYS: say_in_context("a skill", "Counting ways"),
}

SLIPS = {
    Slip.COLOUR: Remedy(
        say("Sorts by colour when the suit matters"),
        say("Sort only the red cards onto two mats, tracing each shape with a finger (lesson 1)."),
        "sorting.mats",
        2,
    ),
    Slip.NUMBER_ONLY: Remedy(
        say("Looks at the number and not the suit"),
        say(
            "Before each card goes down, have them name its shape and point to that row (lesson 1)."
        ),
        "little.fill",
        2,
    ),
    Slip.OLD_RULE: Remedy(
        say("Keeps to the old rule after it changes"),
        say("Sort the same six cards two ways, saying the rule aloud for every card (lesson 1)."),
        "sorting.mats",
        3,
    ),
    Slip.SWAPPED: Remedy(
        say("Mixes up the counting-up and counting-down sides"),
        say("Stand on the 7 of a floor track, and step each way while counting (lesson 4)."),
        "counting_down.mirror",
        2,
    ),
    Slip.SKIPPED: Remedy(
        say("Skips a number"),
        say("Lay out a row, turn one card over, and ask who is hiding (lessons 3 and 4)."),
        "counting_up.hop",
        2,
    ),
    Slip.TOO_EARLY: Remedy(
        say("Finds a card's place, but before its turn"),
        say(
            "The counting is sound. Ask who has to come first, and play the little game (lesson 5)."
        ),
        "little.fill",
        1,
    ),
    Slip.SIX_NINE: Remedy(
        say("Confuses 6 and 9"),
        say("Count the pips of a 6 and a 9 together, and point out the underline (lesson 2)."),
        "order.match",
        2,
    ),
    Slip.CONVENTION: Remedy(
        say("Is unsure where ace, jack, queen and king go"),
        say(
            "Simply tell them, and use the learner's deck, which shows 1, 11, 12 and 13 (lesson 2)."
        ),
        "order.match",
        3,
    ),
    Slip.NOT_OPEN: Remedy(
        say("Lays a card before its row is open"),
        say("Call the starting card the key, and ask which rows are unlocked (lesson 5)."),
        "little.check",
        2,
        occasions=1,
    ),
    Slip.ONE_END: Remedy(
        say("Passes with a card that fits"),
        say("Before any pass, have them touch both ends of every row (lesson 6)."),
        "little.check",
        1,
    ),
    Slip.COUNTS_START: Remedy(
        say("Counts the starting card as a hop"),
        say("Move a counter along real cards, and count only as it lands (lesson 8)."),
        "domino.hops",
        2,
    ),
    Slip.HIGHEST_WINS: Remedy(
        say("Crowns the highest total"),
        say(
            "Stack each player's leftover cards, and ask who came nearest to having none "
            "(lesson 7)."
        ),
        "score.champion",
        1,
        occasions=1,
    ),
    Slip.DEAL_LEFT_OUT: Remedy(
        say("Leaves a deal out of a total"),
        say(
            "Keep each deal's leftover cards in a pile, and turn each pile over as it is added "
            "(lesson 7)."
        ),
        "score.champion",
        1,
    ),
    Slip.COUNTS_SQUARES: Remedy(
        say("Counts a square as one when it stands for two"),
        say("Lay two cards on each square of a bar, then count along it in twos (lesson 7)."),
        "score.count",
        3,
    ),
    Slip.TEN_AS_ONE: Remedy(
        say("Counts a ten as one"),
        say(
            "Put ten counters on each pair of cards that makes ten, then count them all (lesson 7)."
        ),
        "score.pips",
        1,
        occasions=1,
    ),
    Slip.GIVES_LANDING: Remedy(
        say("Gives a card's number for the hops to it"),
        say(
            "Hop to the same card from two different leads, dropping a counter for each hop "
            "(lesson 8)."
        ),
        "domino.hops",
        1,
    ),
    Slip.SEVEN_OPENS: Remedy(
        say("Opens with a seven after another number was led"),
        say(
            "Stand the lead where all can see it, and lay the other three of its number below "
            "(lesson 8)."
        ),
        "domino.start",
        1,
    ),
    Slip.OPPOSITE_OPERATION: Remedy(
        say("Adds when a story needs subtracting, or the reverse"),
        say("Act the story out with cards, then act it again with their answer in it (lesson 8)."),
        "domino.story",
        1,
        occasions=1,
    ),
    Slip.GIVES_SHARE: Remedy(
        say("Gives each player's share for the remainder"),
        say("Deal 23 cards to five plates, and put those that nobody gets in a bowl (lesson 9)."),
        "leftovers.deal",
        1,
    ),
    Slip.GIVES_SHORTFALL: Remedy(
        say("Gives what another round lacks for the remainder"),
        say(
            "Begin one more round, then count the cards put down and the gaps separately "
            "(lesson 9)."
        ),
        "leftovers.deal",
        1,
    ),
    Slip.MIXED_RUN: Remedy(
        say("Changes suit in the middle of a run"),
        say(
            "Lay the chosen cards in their own places, and ask whether they make one row "
            "(lesson 10)."
        ),
        "crazy.spot",
        1,
    ),
    Slip.NO_RESTART: Remedy(
        say("Keeps the draw growing after a card is laid"),
        say(
            "Build a tower with a block for each stuck turn, and knock it down when a card is laid "
            "(lesson 10)."
        ),
        "crazy.stairs",
        2,
        occasions=1,
    ),
    Slip.ONE_STEP: Remedy(
        say("Gives one step for the whole staircase"),
        say(
            "Lay out draws of 1, 2, 3 and 4 cards as stairs, then gather them up and count "
            "(lesson 10)."
        ),
        "crazy.stairs",
        1,
        occasions=1,
    ),
    Slip.RIVAL_HELPS: Remedy(
        say("Counts on a rival choosing the helpful branch"),
        say(
            "Set out a puzzle face up, swap seats, and have them play the rival's hand to win "
            "(lesson 11)."
        ),
        "think_ahead.tree",
        1,
    ),
    Slip.NEEDS_EVERY_BRANCH: Remedy(
        say("Gives up their own fork because one branch loses"),
        say(
            "Play a puzzle out both ways from their own turn, then ask which card they would pick "
            "(lesson 11)."
        ),
        "think_ahead.tree",
        1,
        occasions=1,
    ),
    Slip.OPPOSITE_EVENT: Remedy(
        say("Counts the opposite of what was asked"),
        say(
            "Deal small hands onto two labelled mats, one for a seven and one for none (lesson 12)."
        ),
        "chances.list",
        1,
        occasions=1,
    ),
    Slip.PLACE_REUSED: Remedy(
        say("Forgets that a placed card uses up a place"),
        say("Mark six places, put a seven on one, and count the empty ones again (lesson 12)."),
        "chances.places",
        1,
    ),
    Slip.ADDS_CHOICES: Remedy(
        say("Adds choices that should be multiplied"),
        say(
            "Pair each of three red cards with each of four black ones, and tally the pairs "
            "(lesson 12)."
        ),
        "chances.places",
        1,
    ),
    Slip.LUCK_AS_REAL: Remedy(
        say("Takes a difference that luck could make as real"),
        say("Have everyone cut a deck 20 times, and compare how many hearts each got (lesson 13)."),
        "fair.judge",
        1,
        occasions=1 / 2,
    ),
    Slip.REAL_AS_LUCK: Remedy(
        say("Puts even a rare result down to luck"),
        say(
            "Plot the hearts in 20 cuts of fair decks, then of one with no black cards (lesson 13)."
        ),
        "fair.judge",
        1,
        occasions=1 / 2,
    ),
    Slip.TILE_ORDER: Remedy(
        say("Lets the second rule overrule the first"),
        say("Turn down the cards that the first rule drops before reading the second (lesson 14)."),
        "strategy.follow",
        2,
    ),
    Slip.MOST_FOR_FEWEST: Remedy(
        say("Picks the most when a rule asks for the fewest"),
        say(
            "Put a counter on each card for every rival card behind it, then read the rule aloud "
            "(lesson 14)."
        ),
        "strategy.follow",
        1,
        occasions=1 / 3,
    ),
    Slip.ONE_WAY_IN: Remedy(
        say("Counts only one of the two ways in"),
        say(
            "Lay a fan from 5 to 9, and ask which two cards could have been laid last (lesson 15)."
        ),
        "ways.grid",
        1,
    ),
    Slip.ADDS_FOR_PART: Remedy(
        say("Adds when a part of a sum is missing"),
        say("Split ten cards into two piles, hide one, and ask how many are hidden (lesson 15)."),
        "ways.triangle",
        3,
    ),
    Slip.USUAL_RULE: Remedy(
        say("Keeps to the usual rule after it has changed"),
        say(
            "Lay a row up to its king, read the new rule aloud, and ask where the ace may go now "
            "(lesson 16)."
        ),
        "invent.change",
        1,
        occasions=1 / 4,
    ),
}
