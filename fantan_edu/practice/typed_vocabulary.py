"""The words that a learner may use in a typed answer, as her language's catalogue lists them.

Answers are read in English, so each of her words stands for an English one that is understood.
"""

import re
import unicodedata
from fractions import Fraction
from functools import cache
from typing import NamedTuple

from fantan_edu.tutor.languages import ENGLISH
from fantan_edu.tutor.phrases import Phrase, Translator, say_in_context

# Translators: Every word for a number that a child may type, with its value, in any order and as
# many as you need. Words side by side are added, and a word for 100 or 1000 multiplies those
# before it. Accents and capitals do not matter in any message of this context.
_NUMBERS = say_in_context(
    "typed in an answer",
    "zero = 0; one = 1; two = 2; three = 3; four = 4; five = 5; six = 6; seven = 7; eight = 8; "
    "nine = 9; ten = 10; eleven = 11; twelve = 12; thirteen = 13; fourteen = 14; fifteen = 15; "
    "sixteen = 16; seventeen = 17; eighteen = 18; nineteen = 19; twenty = 20; thirty = 30; "
    "forty = 40; fifty = 50; sixty = 60; seventy = 70; eighty = 80; ninety = 90; hundred = 100; "
    "thousand = 1000",
)
# Translators: The words for fractions, in the same way, with commas between the forms of one.
_PARTS = say_in_context(
    "typed in an answer",
    "half, halves = 1/2; third, thirds = 1/3; quarter, quarters, fourth, fourths = 1/4; "
    "fifth, fifths = 1/5; sixth, sixths = 1/6; seventh, sevenths = 1/7; eighth, eighths = 1/8; "
    "ninth, ninths = 1/9; tenth, tenths = 1/10; seventeenth, seventeenths = 1/17; "
    "hundredth, hundredths = 1/100; thousandth, thousandths = 1/1000",
)
# Translators: The endings of all other words for fractions or for huge numbers, with commas
# between them. An answer with such a word is refused, so that it is not read without the word.
_ENDINGS = say_in_context(
    "typed in an answer",
    "eleventh, elevenths, twelfth, twelfths, teenth, teenths, tieth, tieths, llion, llions, "
    "llionth, llionths",
)
# Translators: Your articles that are also words for 1, with commas between them. They are passed
# over just before a number, as in "a 70% chance".
_ARTICLES = say_in_context("typed in an answer", "a")
_WORDS = (
    # Translators: Here and in the messages like it, list every way of saying this, with commas
    # between them. This one is the % sign.
    say_in_context("typed in an answer", "per cent"),
    # Translators: A list, with commas. The decimal mark, as in "zero point seven".
    say_in_context("typed in an answer", "point"),
    # Translators: A list, with commas. As in "a hundred and two" and "one and a half".
    say_in_context("typed in an answer", "and"),
    # Translators: A list, with commas. As in "half of 924" and "1 of 4".
    say_in_context("typed in an answer", "of"),
    # Translators: A list, with commas. As in "7 out of 10". The smaller number must come first.
    say_in_context("typed in an answer", "out of"),
    # Translators: A list, with commas. The ÷ sign.
    say_in_context("typed in an answer", "divided by"),
    # Translators: A list, with commas. The × sign.
    say_in_context("typed in an answer", "times"),
    # Translators: A list, with commas. The + sign.
    say_in_context("typed in an answer", "plus"),
    # Translators: A list, with commas. The − sign.
    say_in_context("typed in an answer", "minus"),
    # Translators: A list, with commas. As in "twice 2048".
    say_in_context("typed in an answer", "twice"),
    # Translators: A list, with commas. As in "7 squared".
    say_in_context("typed in an answer", "squared"),
    # Translators: A list, with commas. As in "2 to the power of 12".
    say_in_context("typed in an answer", "to the power of"),
    # Translators: A list, with commas. As in "11 choose 5", a count of combinations.
    say_in_context("typed in an answer", "choose"),
    # Translators: A list, with commas. The = sign, as in "half of 924 is 462".
    say_in_context("typed in an answer", "is"),
    # Translators: A list, with commas. As in "1/17 or 6%".
    say_in_context("typed in an answer", "or"),
    # Translators: A list, with commas. As in "0.696, so 70%".
    say_in_context("typed in an answer", "so"),
    # Translators: A list, with commas. As in "about 70%".
    say_in_context("typed in an answer", "about"),
    # Translators: A list, with commas. It may stand before or after the answer.
    say_in_context("typed in an answer", "I think"),
    # Translators: A list, with commas, of your words for "the" and "my".
    say_in_context("typed in an answer", "the"),
    # Translators: A list, with commas, of all other words that may lead up to an answer without
    # changing it, such as "answer", "there are" and "I got".
    say_in_context("typed in an answer", "answer"),
    # Translators: A list, with commas. As in "70% chance of playing".
    say_in_context("typed in an answer", "chance of"),
    # Translators: A list, with commas, of the words that begin a reason or a remark after an
    # answer, such as "because" and "including".
    say_in_context("typed in an answer", "because"),
    # Translators: A list, with commas, of all words that deny or change a number beside them, such
    # as "not", "at most", "wrong" and "dozen". An answer with one of them is refused.
    say_in_context("typed in an answer", "not"),
)
_ENTRY = re.compile(r"([^=;]+)= ?(\d+(?:/[1-9]\d*)?)")


class Vocabulary(NamedTuple):
    """The words of one language, with English's. All are `without_accents`."""

    numbers: dict[str, Fraction]
    parts: dict[str, Fraction]
    endings: tuple[str, ...]
    articles: list[str]
    english: dict[str, str]  # what each of her other words stands for


@cache
def vocabulary(language: str) -> Vocabulary:
    """What can be understood from a learner who reads this language."""

    def with_english(phrase: Phrase) -> str:
        return without_accents(f"{Translator(ENGLISH)(phrase)};{Translator(language)(phrase)}")

    english = {
        word: phrase.text.lower()
        for phrase in _WORDS
        for word in _listed(without_accents(Translator(language)(phrase)))
    }
    return Vocabulary(
        _values(with_english(_NUMBERS)),
        _values(with_english(_PARTS)),
        tuple(_listed(with_english(_ENDINGS))),
        _listed(with_english(_ARTICLES)),
        english,
    )


def without_accents(text: str) -> str:
    """In lower case, with single spaces. A sign keeps its marks, or ≠ would become =.

    >>> without_accents("Café  ≠ ２")
    'cafe ≠ 2'
    """
    text = re.sub(r"(?<=\w)[\u0300-\u036f]+", "", unicodedata.normalize("NFKD", text))
    return " ".join(unicodedata.normalize("NFC", text).lower().split())


def _listed(text: str) -> list[str]:
    return [word for word in map(str.strip, re.split("[,;]", text)) if word]


def _values(table: str) -> dict[str, Fraction]:
    entries = _ENTRY.findall(table)
    return {word: Fraction(value) for words, value in entries for word in _listed(words)}
