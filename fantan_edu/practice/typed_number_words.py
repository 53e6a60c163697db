"""Numbers and fractions that are spelt out in a typed answer, turned into digits."""

import re
from fractions import Fraction

from fantan_edu.practice.typed_vocabulary import Vocabulary
from fantan_edu.tutor.whole_words import any_of

_MULTIPLIERS = (100, 1000)
UNKNOWN = "?"  # it stands for a number that is in doubt, and no answer with it can be read


def numbers_as_digits(text: str, words: Vocabulary) -> str:
    """Lower-case text with its numbers and simple fractions in digits.

    >>> from fantan_edu.practice.typed_vocabulary import vocabulary
    >>> numbers_as_digits("half of nine hundred and twenty-four", vocabulary("en"))
    '1/2 of 924'
    """
    number, part = any_of(words.numbers), any_of(words.parts)

    def whole_number(found: re.Match[str]) -> str:
        values = [int(words.numbers[word]) for word in re.findall(number, found["number"])]
        total, size = _total(values), words.parts.get(found["part"], Fraction(0))
        # "Thirty and three quarters" is how some languages say both 30¾ and 33/4.
        if total is None or (found["and"] and total * size > 1 > values[-1] * size > 0):
            return UNKNOWN
        return f"{total}{found['rest'] or ''}"

    def fraction(found: re.Match[str]) -> str:
        return f"{found[1] or 1}/{words.parts[found[2]].denominator}"

    def word(found: re.Match[str]) -> str:
        return UNKNOWN if found[0].endswith(words.endings) else found[0]

    text = re.sub(rf"{any_of(words.articles)} (?=\d|{number})", "", text)
    spelt = rf"(?P<number>{number}((?P<and> and)?[- ]{number})*)(?P<rest> (?P<part>{part}))?"
    text = re.sub(spelt, whole_number, text)
    text = re.sub(rf"\b(?:(\d+) |a |the )?({part})", fraction, text)
    return re.sub(r"[^\W\d]+", word, text)


def _total(values: list[int]) -> int | None:
    """The number that these make, as 4, 100, 60 and 2 make 462. Some make none, as 20 and 30 do."""
    parts: list[int] = []
    for value in values:
        smaller = [part for part in parts if part < value] if value in _MULTIPLIERS else []
        parts = [*parts[: len(parts) - len(smaller)], value * (sum(smaller) if smaller else 1)]
        if len(parts) > 1 and not (parts[-1] and parts[-2] and _has_room(*parts[-2:])):
            return None
    return sum(parts)


def _has_room(before: int, after: int) -> bool:
    """Does `after` fit in the zeros at the end of `before`?"""
    return str(before).endswith("0" * len(str(after)))
