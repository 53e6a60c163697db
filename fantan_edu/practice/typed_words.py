"""The words in a typed answer: those that spell a number, and those that can be passed over."""

import re

_ONES = "one|two|three|four|five|six|seven|eight|nine"
_TEENS = "ten|eleven|twelve|thirteen|fourteen|fifteen|sixteen|seventeen|eighteen|nineteen"
_TENS = "twenty|thirty|forty|fifty|sixty|seventy|eighty|ninety"
_VALUES = {word: value for value, word in enumerate(f"{_ONES}|{_TEENS}".split("|"), 1)}
_VALUES |= {word: 10 * value for value, word in enumerate(_TENS.split("|"), 2)}
_TO_99 = rf"(({_TENS})([- ]({_ONES}))?|{_TEENS}|{_ONES})\b"
_TO_999 = rf"({_TO_99}|a(?= hundred| thousand))( hundred\b( (and )?{_TO_99})?)?"
_IN_WORDS = re.compile(rf"\b{_TO_999}( thousand\b( (and )?{_TO_999})?)?")
_PARTS = {"half": 2, "mitad": 2, "third": 3, "quarter": 4, "tenth": 10, "hundredth": 100}
_FRACTION = re.compile(rf"\b(?:(\d+) |a |la )?({'|'.join(_PARTS)})s?\b")

# Only these may come before an answer, so that "not 70%" and "under 70%" are never taken for it.
_CHATTER = (
    r"(i|we|you|my|the|a(?! hundred| thousand| ?=)|it|that|there|so|well|ok|okay|um+|hm+|think"
    r"|guess|believe|reckon|say|got|get|have|would|must|should|be|is|its|are|maybe|probably"
    r"|perhaps|answer|ans|chance|probability|total|creo|que|es|son|hay|la|respuesta)(['’][sd])?"
)
_BEFORE = re.compile(rf"^[¿¡]?({_CHATTER}\b[,:.]* ?)+")
_AFTER = re.compile(r",? \(?(i (think|guess|believe)|is (my|the) answer|or so|maybe|creo)\)?$")
_REASON = re.compile(r",? \(?(because|since|including|counting|porque)\b[^\d]*$")
_WORD = r"[^\W\d_]{2,}"
_UNIT = re.compile(rf"(?<=[\d%)]) ?(chance (of|that|to)( [^\W\d_]+)+|{_WORD}( {_WORD}){{0,2}})")
# After a number these change what it means, so they are not passed over as a unit is.
_NOT_A_UNIT = re.compile(
    r"\b((hundred|thousand|[mb]illion|dozen|fifth)(th)?s?|halves|cubed|doubled|halved|twice"
    r"|factorial|pi|mil|millones|or|but|unless|except|not|no|nope|never|cannot|cant|isnt|wont"
    r"|more|less|fewer|least|most|max(imum)?|min(imum)?|tops|up(wards)?|over|under|above|below"
    r"|too|off|wrong|incorrect|false|against|más|menos)\b"
)


def without_chatter(text: str) -> str:
    """Lower-case text with `=` for its "I think", and no closing mark or reason in words.

    >>> without_chatter("i think it's 462, because half end with the ace!")
    '= 462'
    """
    text = re.sub(r"([.?]|(?<![\d)!])!)[.?! ]*$", "", text)
    text = _BEFORE.sub("= ", _AFTER.sub("", _REASON.sub("", text).strip()))
    return re.sub(r"(= ?[\d.,]+)!+$", r"\1", text)  # a result's ! is no factorial


def numbers_as_digits(text: str) -> str:
    """Lower-case text with its numbers and simple fractions in digits.

    >>> numbers_as_digits("half of nine hundred and twenty-four")
    '1/2 of 924'
    """
    text = _IN_WORDS.sub(_as_digits, text)
    return _FRACTION.sub(lambda match: f"{match[1] or 1}/{_PARTS[match[2]]}", text)


def without_units(text: str) -> str:
    """The text without the few words that follow a number, such as "different rows"."""
    return _UNIT.sub(lambda unit: unit[0] if _NOT_A_UNIT.search(unit[0]) else " ", text)


def _as_digits(words: re.Match[str]) -> str:
    thousands = rest = 0
    for word in re.split("[- ]", words[0]):
        if word == "thousand":
            thousands, rest = 1000 * (rest or 1), 0
        elif word == "hundred":
            rest = 100 * (rest or 1)
        else:
            rest += _VALUES.get(word, 0)
    return str(thousands + rest)
