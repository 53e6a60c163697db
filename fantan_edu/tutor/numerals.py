"""Large numbers, decimals and percentages, written with the reader's own marks."""

from fantan_edu.tutor.phrases import Phrase, say, say_in_context

_FIVE_DIGITS = 10_000


def grouped(number: int) -> Phrase | str:
    """A count in groups of three digits.

    >>> from fantan_edu.tutor.phrases import Translator
    >>> Translator()([grouped(999), grouped(1_002_030)])
    '999, 1,002,030'
    """
    first, *groups = f"{number:,}".split(",")
    if number < _FIVE_DIGITS:
        # Translators: A number such as 1,500. Change the comma to your own mark, or drop it.
        joined = say_in_context("a number of four digits", "{thousands},{rest}")
    else:
        # Translators: A number such as 12,500. Change the comma to your own mark, or drop it.
        joined = say_in_context("a number of five digits or more", "{thousands},{rest}")
    written: Phrase | str = first
    for group in groups:
        written = joined.fill(thousands=written, rest=group)
    return written


def games_counted(games: int) -> dict[str, object]:
    """The values for a plural that writes its count as `{games}`, in groups of three digits."""
    return {"count": games, "games": grouped(games)}


def decimal(number: float, places: int, sign: str = "") -> Phrase | str:
    """A number rounded to so many places. A `sign` of "+" is always shown.

    >>> from fantan_edu.tutor.phrases import Translator
    >>> Translator()([decimal(-2.25, 2), decimal(-0.01, 1, "+"), decimal(3.2, 0)])
    '−2.25, +0.0, 3'
    """
    whole, _, fraction = f"{number:{sign}z.{places}f}".replace("-", "−").partition(".")
    # Translators: A decimal, such as 3.25. Change the point to your own mark.
    return say("{whole}.{fraction}", whole=whole, fraction=fraction) if fraction else whole


def percent(share: float, places: int = 0) -> Phrase:
    """A share of one as a percentage.

    >>> from fantan_edu.tutor.phrases import Translator
    >>> Translator()(percent(0.304, 1))
    '30.4%'
    """
    return say("{number}%", number=decimal(100 * share, places))


def span(low: object, high: object) -> Phrase:
    """The numbers from one to another."""
    # Translators: A range of numbers, such as "20% to 40%".
    return say("{low} to {high}", low=low, high=high)
