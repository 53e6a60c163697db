"""The many ways of typing a sum, brought to one: `1½ x 0,5 rows` is `1_1⁄2 * 0.5`."""

import re
import unicodedata
from math import comb, factorial

from fantan_edu.practice.typed_words import numbers_as_digits, without_chatter, without_units

_MOST_THINGS = 100  # the largest number before ! or "choose"
_TIMES_TEN = r" ?[x×*·⋅] ?10 ?(\^|\*\*)"
_ALONE = r"(?<![\d.,])"
_CHOOSE = re.compile(
    rf"{_ALONE}(\d+) ?(?:choose|c) ?(\d+)(?![.,]?\d)"
    r"|\b(?:c|(?:math\.)?comb|ncr|choose|binom) ?\( ?(\d+) ?[,;] ?(\d+) ?\)"
)
_SPELLINGS = (
    (r"^(p ?\([^=]*\)|[a-z]) ?(?=[=≈])", ""),  # a name for the answer
    (r"[≈~→]|[-=]>|\b((which|that) )?(is equal to|equals|is|makes|gives|because)\b", "="),
    (r"\b(about|around|approx[a-z]*\.?|aprox[a-z]*\.?|roughly|exactly)", ""),
    (r"^[ =]+", ""),
    (r"per ?cent|pct|por ciento", "%"),
    (r"(?<=\d)e\+?([-−]?\d\d?)\b", r"*10^\1"),
    (r"(?<=\d)(th|st|nd|rd)\b", ""),
    (r"(?<![\d./⁄])(\d+) (?:and )?(\d+)[/⁄](\d+)", r"\1_\2⁄\3"),
    (r"(%|[/⁄]\d+) (of|de)(?= [\d(])", r"\1*"),
    (r"\b((out of|in)( every)?|of every|over|divided by|de cada|entre)(?= [\d(])|[÷∕:]", "/"),
    (r"\b(times|multiplied by|por)(?= [\d(])|[×·⋅∙•∗✕✖]|(?<![a-z])x(?![a-z])", "*"),
    (r"\b(twice|double)(?= [\d(])", "2*"),
    (r"\b(plus|add)\b", "+"),
    (r"\b(minus|take away)\b|[−‐‒–—―]", "-"),
    (r"\bsquared\b", "^2"),
    (r"\^|\bto the( power( of)?)?(?= \d)", "**"),
    (r"(?<=[\d%]) \(([^()]*\d[^()]*)\)$", r"|\1"),  # 1/17 (5.9%)
    (r"(?<=\)) ?(?=\()|(?<=\d)(?=\()", "*"),
    (r";? (or|o)(?= +[\d(.])", "|"),
    (r";? ((and )?(so|then)|and)( =)?(?= +[\d(])", ";"),
    (r"; =", " ="),
)


def plain_spelling(typed: str, whole: bool) -> str:
    """Digits and operators alone, with `=` between steps, `;` between sums and `|` for "or".

    Where the answer is `whole`, 4.096 is read as it is in Spain, with a thousands mark.
    Raises ValueError, with a message for the learner.
    """
    text = re.sub("[⁻⁰¹²³⁴-⁹]+", r"^\g<0>", typed)
    text = re.sub("[¼-¾⅐-⅞]", r" \g<0>", text)  # or 1½ would become 11⁄2
    text = " ".join(unicodedata.normalize("NFKC", text).lower().split())
    text = _with_counts_worked_out(without_chatter(text))
    text = numbers_as_digits(_with_decimal_points(text, whole))
    for spelling, symbol in _SPELLINGS:
        text = re.sub(spelling, symbol, text)
    return " ".join(without_units(text).split())


def _with_decimal_points(text: str, whole: bool) -> str:
    """The text with no thousands marks, and with a full stop for every decimal mark."""
    # A raised dot multiplies in 7·7, but nobody who writes 0·696 or 69·6% means that.
    if re.search(rf"{_ALONE}0·\d|{_ALONE}\d+·\d+( ?%|{_TIMES_TEN})", text):
        text = re.sub(r"(?<![\d./·])(\d+)·(?=\d)", r"\1.", text)
    # 4,096 has a thousands mark; 0,304 and 30,4 have a decimal comma, and so has 4,096 × 10³.
    mark = "[,. ]" if whole else "[, ]"
    thousands = rf"{_ALONE}[1-9]\d{{0,2}}({mark}\d{{3}})+(?!\d| ?%|e\+?\d|{_TIMES_TEN})"
    text = re.sub(thousands, lambda match: re.sub(mark, "", match[0]), text.replace(", ", "; "))
    return text.replace(",", ".")


def _with_counts_worked_out(text: str) -> str:
    """The text with the values of `11 choose 5` and `6!` in their places."""
    if re.fullmatch(r"\d+!+", text):
        raise ValueError("A ! after a number means factorial. Work that out, or leave out the !.")
    text = _CHOOSE.sub(lambda match: f"({comb(*map(_small, filter(None, match.groups())))})", text)
    return re.sub(rf"{_ALONE}(\d+)!", lambda match: f"({factorial(_small(match[1]))})", text)


def _small(digits: str) -> int:
    if int(digits) > _MOST_THINGS:
        raise ValueError(f'Use numbers up to {_MOST_THINGS} with ! and with "choose".')
    return int(digits)
