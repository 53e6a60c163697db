"""Lesson 12's questions."""

from fractions import Fraction

from fantan_edu.course.what_are_the_chances.odds import misses, no_seven, seven_chances
from fantan_edu.practice.typed_question import TypedQuestion
from fantan_edu.tutor.numerals import percent
from fantan_edu.tutor.phrases import Phrase, say


def _with_working(solution: Phrase, hand: int) -> Phrase:
    """A solution with the sum for the chance of no seven in a hand of this size."""
    product = " × ".join(f"{top}/{bottom}" for top, bottom in misses(hand))
    chance = no_seven(hand)
    return solution.fill(working=f"{product} = {chance}", percent=percent(float(chance), 1))


_BOTH_RED = seven_chances(sevens=2)[2]
_SAME_FRACTION = say(
    "You used one fraction every time. What changes once a seven has taken a place?"
)

QUESTIONS = {
    "red sevens": TypedQuestion(
        say("You hold 13 cards of the 52. What is the chance that you have both red sevens?"),
        _BOTH_RED,
        (
            say("The black sevens can go anywhere. Which cards do you need to follow?"),
            say("The 7♦ lands in your hand in 13 places out of 52. What is left for the 7♥?"),
        ),
        say(
            "The 7♦ needs one of your 13 places, and then the 7♥ needs one of your other 12: "
            "13/52 × 12/51 = {fraction}, or {percent}.",
            fraction=_BOTH_RED,
            percent=percent(float(_BOTH_RED), 1),
        ),
        (
            (Fraction(1, 4) ** 2, _SAME_FRACTION),
            (Fraction(1, 2), say("You added. Should two sevens be more likely than one?")),
            (no_seven(sevens=2), say("That is the chance of neither. Where must the sevens land?")),
        ),
    ),
    "a first move": TypedQuestion(
        say(
            "You hold 13 cards and it is the first turn of the game. What is the chance that you "
            "can play?"
        ),
        1 - no_seven(),
        (
            say("You can play with one seven, or two, or three, or four. When can you not play?"),
            say("Every hand has no seven or at least one, so those two chances add up to 1."),
        ),
        # Translators: {working} is a sum, such as 39/52 × 38/51 = 19/34.
        _with_working(say("You cannot play when you have no seven: {working}, or {percent}."), 13)
        + say(
            "You can play in every other deal: {working}, or {percent}.",
            working=f"1 − {no_seven()} = {1 - no_seven()}",
            percent=percent(float(1 - no_seven()), 1),
        ),
        (
            (
                no_seven(),
                say("That is the chance that you cannot play. What about the other deals?"),
            ),
            (1, say("Four quarters would make it certain. Have you seen a hand with no seven?")),
        ),
    ),
    "a smaller hand": TypedQuestion(
        say("In Crazy Tan you are dealt only 7 cards of the 52. What is the chance of no seven?"),
        no_seven(7),
        (
            say("How many of the 52 places are outside your hand now? The draw pile counts too."),
            say("The first seven misses you in 45 places out of 52. There are three more sevens."),
        ),
        _with_working(
            say("There are 45 places outside your hand, so the chance is {working}, or {percent}."),
            7,
        ),
        ((Fraction(45, 52) ** 4, _SAME_FRACTION),),
    ),
    "two passes": TypedQuestion(
        say(
            "Four players hold 13 cards each. What is the chance that the game begins with at "
            "least two passes?"
        ),
        no_seven(26),
        (
            say("The first two players both have no seven. How many places must the sevens miss?"),
            say("Think of their two hands as one big hand of 26 cards."),
        ),
        _with_working(
            say(
                "Every seven must land in the last two hands, which have 26 places: "
                "{working}, or {percent}."
            ),
            26,
        ),
        (
            (
                no_seven() ** 2,
                say(
                    "If the first player has no seven, the other three share all four. Is the "
                    "second player's chance still the same?"
                ),
            ),
            (Fraction(1, 2) ** 4, _SAME_FRACTION),
        ),
    ),
}
