"""The many ways of typing a sum, brought to one: `1½ x 0,5 rows` is `1_1⁄2 * 0.5`."""

import re
from math import comb, factorial

from fantan_edu.practice.typed_error import TypingError
from fantan_edu.practice.typed_number_words import UNKNOWN, numbers_as_digits
from fantan_edu.practice.typed_vocabulary import vocabulary, without_accents
from fantan_edu.practice.typed_words import in_english, without_chatter, without_units
from fantan_edu.tutor.phrases import say

_MOST_THINGS = 100  # the largest number before ! or "choose"
_TIMES_TEN = r" ?[x×*·⋅] ?10 ?(\^|\*\*)"
_ALONE = r"(?<![\d.,])"
_CHOOSE = re.compile(
    rf"{_ALONE}(\d+) ?(?:choose|c) ?(\d+)(?![.,]?\d)"
    r"|\b(?:c|(?:math\.)?comb|ncr|choose|binom) ?\( ?(\d+) ?[,;] ?(\d+) ?\)"
)
_OUT_OF = r"(?:out of|in|of)(?: every)?"
_PART_OF_WHOLE = re.compile(rf"(?<![\d./⁄^*])(\d+)((?: [a-z]+)??) {_OUT_OF} (\d+)(?![\d./⁄]| ?%)")
_SPELLINGS = (
    (r"^(p ?\([^=]*\)|[a-z]) ?(?=[=≈])", ""),  # a name for the answer
    (r"[≈~→]|[-=]>|\b((which|that) )?(is equal to|equals|is|makes|gives|because)\b", "="),
    (r"\b(about|around|approx[a-z]*\.?|roughly|exactly)", ""),
    (r"^[ =]+", ""),
    (r"per ?cent|pct", "%"),
    (r"(?<=\d) point (?=\d)", "."),
    (r"(?<=\d)e\+?([-−]?\d\d?)\b", r"*10^\1"),
    (r"(?<=\d)(th|st|nd|rd)\b", ""),
    (r"(?<![\d./⁄])(\d+) (?:and )?(\d+)[/⁄](\d+)", r"\1_\2⁄\3"),
    (r"(%|[/⁄]\d+) of(?= [\d(])", r"\1*"),
    (r"\b((out of|in)( every)?|of every|over|divided by)(?= [\d(])|[÷∕:]", "/"),
    (r"\b(times|multiplied by)(?= [\d(])|[×·⋅∙•∗✕✖]|(?<![a-z])x(?![a-z])", "*"),
    (r"\b(twice|double)(?= [\d(])", "2*"),
    (r"\b(plus|add)\b", "+"),
    (r"\b(minus|take away)\b|[−‐‒–—―]", "-"),
    (r"\bsquared\b", "^2"),
    (r"\^|\bto the( power( of)?)?(?= \d)", "**"),
    (r"\bthe (?=\d)", ""),
    (r"(?<=[\d%]) \(([^()]*\d[^()]*)\)$", r"|\1"),  # 1/17 (5.9%)
    (r"(?<=\)) ?(?=\()|(?<=\d)(?=\()", "*"),
    (r";? or(?= +[\d(.])", "|"),
    (r";? ((and )?(so|then)|and)( =)?(?= +[\d(])", ";"),
    (r"; =", " ="),
)


def plain_spelling(typed: str, language: str, thousands: bool) -> str:
    """Digits and operators alone, with `=` between steps, `;` between sums and `|` for "or".

    `thousands` says whether the mark in 4.096 or 4,096 is for thousands, or else for decimals.
    Raises TypingError.
    """
    words = vocabulary(language)
    text = re.sub("[⁻⁰¹²³⁴-⁹]+", r"^\g<0>", typed)
    # A raised comma marks the decimals in 0'696, and the millions in 1'000.000.
    text = re.sub(r"(?<=\d)['’´](?=\d{3}([.,])\d|\d)", lambda mark: mark[1] or ",", text)
    text = re.sub("[¼-¾⅐-⅞]", r" \g<0>", text)  # or 1½ would become 11⁄2
    text = _with_counts_worked_out(without_chatter(in_english(without_accents(text), words)))
    text = numbers_as_digits(_with_decimal_points(text, thousands), words)
    text = _PART_OF_WHOLE.sub(_as_part_of_whole, text)
    for spelling, symbol in _SPELLINGS:
        text = re.sub(spelling, symbol, text)
    return " ".join(without_units(text).split())


def _with_decimal_points(text: str, thousands: bool) -> str:
    """The text with no thousands marks, and with a full stop for every decimal mark."""

    def without_marks(number: re.Match[str]) -> str:
        mark, more_groups, decimals = number.group(1, 2, 3)
        is_plain = mark == " " or more_groups or decimals
        return number[0].replace(mark, "") if thousands or is_plain else number[0]

    # 0,304 and 30,4 have a decimal comma, and so have 5,882% and 4,096 × 10³.
    grouped = rf"{_ALONE}[1-9]\d{{0,2}}([,. ])\d{{3}}((?:\1\d{{3}})*)(?=((?!\1)[,.]\d)?)"
    text = text.replace(", ", "; ")
    text = re.sub(rf"{grouped}(?!\d| ?%| ?per ?cent|e\+?\d|{_TIMES_TEN})", without_marks, text)
    # A raised dot multiplies in 7·7, but nobody who writes 0·696 or 69·6% means that.
    if re.search(rf"{_ALONE}0·\d|{_ALONE}\d+·\d+( ?%|{_TIMES_TEN})", text):
        text = re.sub(r"(?<![\d./·])(\d+)·(?=\d)", r"\1.", text)
    return text.replace(",", ".")


def _as_part_of_whole(found: re.Match[str]) -> str:
    """`1 of 4` is a fraction. `11 in 5` is left in doubt, since it may mean 11 choose 5."""
    part, between, whole = found.groups("")
    return f"{part}{between} {'/' if int(part) <= int(whole) else UNKNOWN} {whole}"


def _with_counts_worked_out(text: str) -> str:
    """The text with the values of `11 choose 5` and `6!` in their places."""
    if re.fullmatch(r"\d+!+", text):
        raise TypingError(
            say("A ! after a number means factorial. Work that out, or leave out the !.")
        )
    text = _CHOOSE.sub(lambda match: f"({comb(*map(_small, filter(None, match.groups())))})", text)
    return re.sub(rf"{_ALONE}(\d+)!", lambda match: f"({factorial(_small(match[1]))})", text)


def _small(digits: str) -> int:
    if int(digits) > _MOST_THINGS:
        raise TypingError(
            say('Use numbers up to {most} with ! and with "choose".', most=_MOST_THINGS)
        )
    return int(digits)
