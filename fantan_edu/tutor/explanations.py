"""The tutor's words for a card that was put in the wrong place."""

from typing import NamedTuple

from fantan_edu.tutor.ladder import Slip
from fantan_edu.tutor.phrases import Phrase, by_shape, say


class Explanation(NamedTuple):
    """The first two rungs of a ladder, and the kind of `clue` that is drawn on the second."""

    question: Phrase
    picture: Phrase
    clue: str


_SAME_SHAPE = by_shape(
    say("Your card has {suit}. Look: this row has the same shape."),
    say("Your card has {suit}. Look: this column has the same shape."),
)
_GAP_ON_THE_WAY = say("Follow the hops to {rank}. There is a gap on the way.")

OF_SLIPS = {
    Slip.COLOUR: Explanation(
        say("The number fits, and the colour is the same. Are the shapes the same?"),
        _SAME_SHAPE,
        "row",
    ),
    Slip.NUMBER_ONLY: Explanation(
        by_shape(
            say("The number fits! Which shape lives in this row?"),
            say("The number fits! Which shape lives in this column?"),
        ),
        _SAME_SHAPE,
        "row",
    ),
    Slip.SWAPPED: Explanation(
        by_shape(
            say("That is the right row. This way counts {way}: {end}, … what comes next?"),
            say("That is the right column. This way counts {way}: {end}, … what comes next?"),
        ),
        say("Look at the hops. One way counts down, and the other way counts up."),
        "ends",
    ),
    Slip.SKIPPED: Explanation(
        say("You are going the right way. Count {way}: {end}, … who lives here?"),
        _GAP_ON_THE_WAY,
        "gap",
    ),
    Slip.TOO_EARLY: Explanation(
        say("Yes, that is its home! Who has to come first?"), _GAP_ON_THE_WAY, "gap"
    ),
    Slip.SIX_NINE: Explanation(
        say("6 and 9 look alike. How many shapes can you count on your card?"),
        say("Count with me. Your card has {number}."),
        "pips",
    ),
    Slip.CONVENTION: Explanation(
        say("Here is something to know: the {name} stands for {number}. Where does {number} go?"),
        say("Ace is 1. Jack is 11, queen is 12, and king is 13."),
        "courts",
    ),
    Slip.NOT_OPEN: Explanation(
        by_shape(
            say("You found its row, but the row is still empty. Which card opens a row?"),
            say("You found its column, but the column is still empty. Which card opens a column?"),
        ),
        by_shape(
            say("Look: every row begins with its {start}."),
            say("Look: every column begins with its {start}."),
        ),
        "start",
    ),
}
COLOUR_ALONE = Explanation(
    say("The colour is the same. Are the shapes the same?"), _SAME_SHAPE, "row"
)
WRONG_ROW = Explanation(
    by_shape(
        say("Look at the shape on your card. Which row has that shape?"),
        say("Look at the shape on your card. Which column has that shape?"),
    ),
    _SAME_SHAPE,
    "row",
)
MISCOUNTED = Explanation(
    by_shape(
        say("That is the right row. Count along from the end card. Where does {rank} live?"),
        say("That is the right column. Count along from the end card. Where does {rank} live?"),
    ),
    say("Follow the hops to {rank}, and say each number."),
    "gap",
)
CONVENTION_ACES_HIGH = Explanation(
    say("In this game the {name} stands for {number}. Where does {number} go?"),
    say("Jack is 11, queen is 12, and king is 13. In this game the ace comes next, as 14."),
    "gap",
)
FIRST_CARD = Explanation(
    by_shape(
        say("That is the right row! Count the places from the left. Which is place {number}?"),
        say("That is the right column! Count the places from the bottom. Which is place {number}?"),
    ),
    say("Count the places with me, up to {number}."),
    "count",
)
FIRST_CARD_ACES_HIGH = Explanation(
    by_shape(
        say(
            "That is the right row! Its first place is for 2. Count on from there. "
            "Where is {number}?"
        ),
        say(
            "That is the right column! Its first place is for 2. Count on from there. "
            "Where is {number}?"
        ),
    ),
    say("Count the places with me, from 2 up to {number}."),
    "count",
)
