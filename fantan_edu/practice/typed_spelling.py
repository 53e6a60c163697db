"""The many ways of typing a sum, brought to one: `1½ x 0,5 rows` is `1_1⁄2 * 0.5`."""

import re
import unicodedata

_WORD = r"[^\W\d_]{2,}"
_SPELLINGS = (
    (r"^(p ?\([^=]*\)|[a-z]) ?(?=[=≈])|[.]$", ""),  # a name for the answer; a full stop
    (r"[≈~]|\b(equals|is|makes)\b", "="),
    (r"\b(about|approx[a-z]*\.?|roughly)", ""),
    (r"^[ =]+", ""),
    (r"per ?cent|por ciento", "%"),
    (r"(?<![\d./⁄])(\d+) (?:and )?(\d+)[/⁄](\d+)", r"\1_\2⁄\3"),
    (r"(%|[/⁄]\d+) of(?= [\d(])", r"\1*"),
    (r"\b(out of|over|in|divided by|de cada)(?= [\d(])|÷", "/"),
    (r"\btimes(?= [\d(])|[×·]|(?<![a-z])x(?![a-z])", "*"),
    (r"\bplus\b", "+"),
    (r"\bminus\b|[−–]", "-"),
    (r"\^", "**"),
    (r";? (so|then|and)(?= [\d(])", ";"),
)
_UNIT = re.compile(rf"(?<=[\d%)]) ?{_WORD}( {_WORD}){{0,2}}")
# After a number these change what it means, so they are not passed over as a unit is.
_NOT_A_UNIT = re.compile(
    r"\b((hundred|thousand|[mb]illion|dozen|third|quarter|fifth|tenth)(th)?s?"
    r"|half|halves|squared|cubed|doubled|halved|twice|factorial|pi|mil|millones"
    r"|or|not|no|more|less|fewer|least|most|wrong|más|menos)\b"
)


def plain_spelling(typed: str, whole: bool) -> str:
    """Digits and operators alone, with `=` between steps and `;` between separate sums.

    Where the answer is `whole`, 4.096 is read as it is in Spain, with a thousands mark.
    """
    text = re.sub("[⁰¹²³⁴-⁹]+", r"^\g<0>", typed)
    text = re.sub("[¼-¾⅐-⅞]", r" \g<0>", text)  # or 1½ would become 11⁄2
    text = " ".join(unicodedata.normalize("NFKC", text).lower().split()).replace(", ", "; ")
    # 4,096 has a thousands mark; 0,304 and 30,4 have a decimal comma.
    mark = "[,. ]" if whole else "[, ]"
    thousands = rf"(?<![\d.,])[1-9]\d{{0,2}}({mark}\d{{3}})+(?!\d| ?%)"
    text = re.sub(thousands, lambda match: re.sub(mark, "", match[0]), text).replace(",", ".")
    for spelling, symbol in _SPELLINGS:
        text = re.sub(spelling, symbol, text)
    return _UNIT.sub(lambda unit: unit[0] if _NOT_A_UNIT.search(unit[0]) else " ", text).strip()
