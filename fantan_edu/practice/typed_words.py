"""The words in a typed answer: put into English, and passed over where they change nothing."""

import re

from fantan_edu.practice.typed_vocabulary import Vocabulary
from fantan_edu.tutor.whole_words import any_of

# Only these may come before an answer, so that "not 70%" and "under 70%" are never taken for it.
_CHATTER = (
    r"(i|we|you|my|the|a(?! ?=)|it|that|there|so|well|ok|okay|um+|hm+|think"
    r"|guess|believe|reckon|say|got|get|have|would|must|should|be|is|its|are|maybe|probably"
    r"|perhaps|answer|ans|chance|probability|total)(['’][sd])?"
)
_BEFORE = re.compile(rf"^([¿¡] ?|{_CHATTER}\b[,:.]* ?)+")
_AFTER = re.compile(r",? \(?(i (think|guess|believe)|is (my|the) answer|or so|maybe)\)?$")
_REASON = re.compile(r",? \(?(because|since|including|counting)\b[^\d]*$")
_WORD = r"[^\W\d_]{2,}"
_UNIT = re.compile(rf"(?<=[\d%)]) ?(chance (of|that|to)( [^\W\d_]+)+|{_WORD}( {_WORD}){{0,2}})")
# After a number these change what it means, so they are not passed over as a unit is.
_NOT_A_UNIT = re.compile(
    r"\b(dozens?|cubed|doubled|halved|twice"
    r"|factorial|pi|or|but|unless|except|not|no|nope|never|cannot|cant|isnt|wont"
    r"|more|less|fewer|least|most|max(imum)?|min(imum)?|tops|up(wards)?|over|under|above|below"
    r"|too|off|wrong|incorrect|false|against)\b"
)


def in_english(text: str, words: Vocabulary) -> str:
    """Lower-case text with the English for each word of hers that is known, apart from numbers."""
    known = any_of([*words.english, *words.numbers, *words.parts])
    return re.sub(known, lambda word: words.english.get(word[0], word[0]), text)


def without_chatter(text: str) -> str:
    """Lower-case text with `=` for its "I think", and no closing mark or reason in words.

    >>> without_chatter("i think it's 462, because half end with the ace!")
    '= 462'
    """
    text = re.sub(r"([.?]|(?<![\d)!])!)[.?! ]*$", "", text)
    text = _BEFORE.sub("= ", _AFTER.sub("", _REASON.sub("", text).strip()))
    return re.sub(r"(= ?[\d.,]+)!+$", r"\1", text)  # a result's ! is no factorial


def without_units(text: str) -> str:
    """The text without the few words that follow a number, such as "different rows"."""
    return _UNIT.sub(lambda unit: unit[0] if _NOT_A_UNIT.search(unit[0]) else " ", text)
