"""The tutor's words for a card that was put in the wrong place."""

from typing import NamedTuple

from fantan_edu.engine.row import DOWN, UP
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
_BOTH_WAYS = say("Look at the hops. One way counts down, and the other way counts up.")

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
    Slip.TOO_EARLY: Explanation(
        say("Yes, that is its home! Who has to come first?"), _GAP_ON_THE_WAY, "gap"
    ),
    Slip.SIX_NINE: Explanation(
        say("6 and 9 look alike. How many shapes can you count on your card?"),
        # Translators: {number} is 6 or 9, the number of shapes on the card.
        say("Count with me. Your card has {number}."),
        "pips",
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
# By the way in which the row is counted.
SWAPPED = {
    UP: Explanation(
        by_shape(
            # Translators: {end} is the number from which the child is to go on counting aloud.
            say("That is the right row. This way counts up: {end}, … what comes next?"),
            say("That is the right column. This way counts up: {end}, … what comes next?"),
        ),
        _BOTH_WAYS,
        "ends",
    ),
    DOWN: Explanation(
        by_shape(
            # Translators: {end} is the number from which the child is to go on counting aloud.
            say("That is the right row. This way counts down: {end}, … what comes next?"),
            say("That is the right column. This way counts down: {end}, … what comes next?"),
        ),
        _BOTH_WAYS,
        "ends",
    ),
}
SKIPPED = {
    UP: Explanation(
        # Translators: {end} is the number from which the child is to go on counting aloud.
        say("You are going the right way. Count up: {end}, … who lives here?"),
        _GAP_ON_THE_WAY,
        "gap",
    ),
    DOWN: Explanation(
        # Translators: {end} is the number from which the child is to go on counting aloud.
        say("You are going the right way. Count down: {end}, … who lives here?"),
        _GAP_ON_THE_WAY,
        "gap",
    ),
}

_STANDS_FOR = {
    1: say("Here is something to know: the ace stands for 1. Where does 1 go?"),
    11: say("Here is something to know: the jack stands for 11. Where does 11 go?"),
    12: say("Here is something to know: the queen stands for 12. Where does 12 go?"),
    13: say("Here is something to know: the king stands for 13. Where does 13 go?"),
}
_STANDS_FOR_IF_ACES_ARE_HIGH = {
    1: say("In this game the ace stands for 14. Where does 14 go?"),
    11: say("In this game the jack stands for 11. Where does 11 go?"),
    12: say("In this game the queen stands for 12. Where does 12 go?"),
    13: say("In this game the king stands for 13. Where does 13 go?"),
}


def convention(rank: int, aces_high: bool) -> Explanation:
    """Which number an ace or a face card stands for."""
    if aces_high:
        picture = say(
            "Jack is 11, queen is 12, and king is 13. In this game the ace comes next, as 14."
        )
        return Explanation(_STANDS_FOR_IF_ACES_ARE_HIGH[rank], picture, "gap")
    picture = say("Ace is 1. Jack is 11, queen is 12, and king is 13.")
    return Explanation(_STANDS_FOR[rank], picture, "courts")
