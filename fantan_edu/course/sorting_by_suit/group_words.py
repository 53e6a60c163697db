"""The sentences that name a group. A colour, a suit and a number each need their own."""

from fantan_edu.course.sorting_by_suit.groups import COLOURS, Group
from fantan_edu.tutor.phrases import Phrase, Suit, say, say_plural

_PRAISE = {
    "red": say("Yes, red!"),
    "black": say("Yes, black!"),
    "suit": say("Yes, {suit}!"),
    "number": say("Yes, {number}!"),
}
_SIGN_HINTS = {
    "red": say("Look: red. Find the same picture on a mat."),
    "black": say("Look: black. Find the same picture on a mat."),
    "suit": say("Look: {suit}. Find the same picture on a mat."),
    "number": say("Look: {number}. Find the same picture on a mat."),
}
_MAT_LABELS = {
    "red": say_plural("Mat for red, with {count} card", "Mat for red, with {count} cards"),
    "black": say_plural("Mat for black, with {count} card", "Mat for black, with {count} cards"),
    "suit": say_plural("Mat for {suit}, with {count} card", "Mat for {suit}, with {count} cards"),
    "number": say_plural(
        "Mat for {number}, with {count} card", "Mat for {number}, with {count} cards"
    ),
}
_COUNT_PROMPTS = {
    "red": say("Look at red. How many cards?"),
    "black": say("Look at black. How many cards?"),
    "suit": say("Look at {suit}. How many cards?"),
}
_TOTALS = {
    "red": say_plural("{count} card for red.", "{count} cards for red."),
    "black": say_plural("{count} card for black.", "{count} cards for black."),
    "suit": say_plural("{count} card for {suit}.", "{count} cards for {suit}."),
}


def praise_for(group: Group) -> Phrase:
    """What is said as a card joins its group."""
    return _about(group, _PRAISE)


def sign_hint(group: Group) -> Phrase:
    """What is said as a group's sign is shown beside a card."""
    return _about(group, _SIGN_HINTS)


def mat_label(group: Group, count: int) -> Phrase:
    """What a screen reader calls a group's mat."""
    return _about(group, _MAT_LABELS).fill(count=count)


def count_prompt(group: Group) -> Phrase:
    """The request to count the cards of a colour or a suit."""
    return _about(group, _COUNT_PROMPTS)


def total_of(group: Group, count: int) -> Phrase:
    """How many cards a colour or a suit has."""
    return _about(group, _TOTALS).fill(count=count)


def _about(group: Group, sentences: dict[str, Phrase]) -> Phrase:
    if isinstance(group, int):
        return sentences["number"].fill(number=group)
    return sentences[group] if group in COLOURS else sentences["suit"].fill(suit=Suit(group))
