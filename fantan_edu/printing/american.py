"""American spelling and words, for pages on US Letter paper."""

import re
from collections.abc import Sequence
from functools import lru_cache
from typing import Any

from fantan_edu.documents import Block
from fantan_edu.tutor.phrases import Translator

_NOT_AS_A_NOUN = r"(?<!\ba )(?<!\bthe )(?<!\bone )(?<!\beach )(?<!\bthis )(?<!\bwhole )"
_OBJECT = r"(?:the|an?|each|every|all|any|both|your|their|its?|them|those|one|two|three|\w+s\b|\d)"
_TURNING = "go|goes|going|went|turn|turns|turned|way|all|pass|passes|passed|walk|wrap|wraps|room"

# Each is a pattern for whole words, and what replaces them. An earlier one wins.
_CHANGES = {
    r"(\w*(?:colo|neighbo|favo|behavio|hono|labo|flavo|humo))ur(\w*)": r"\1r\2",
    r"(\w*(?:cent|met|lit))re(s?)": r"\1er\2",
    r"centred": "centered",
    r"grey(\w*)": r"gray\1",
    r"maths": "math",
    r"practis(e|es|ed|ing)": r"practic\1",
    r"(\w*(?:organ|recogn|real|summar|general|memor|emphas|subit|random|minim|maxim|visual|categor"
    r"|critic|apolog|special|standard))is(e|es|ed|ing|ations?)": r"\1iz\2",
    r"analys(e|ed|ing)": r"analyz\1",
    r"(\w*(?:label|model|travel|cancel|total|level|pencil|signal|equal))l(ed|ing)": r"\1\2",
    r"(to|back|for|up|down|after|on|in|out)wards": r"\1ward",
    r"judgement(s?)": r"judgment\1",
    r"programme(s?)": r"program\1",
    r"(def|off|lic)ence": r"\1ense",
    r"(learn|spel|spoil)t": r"\1ed",
    r"furthest": "farthest",
    r"muddles": "mixes up",
    r"rub(s?) out": r"erase\1",
    r"rub(s?) (the \w+) off": r"erase\1 \2 from",
    r"whilst": "while",
    r"amongst": "among",
    r"per cent": "percent",
    r"anti-?clockwise": "counterclockwise",
    r"squared paper": "grid paper",
    r"sticky tape": "tape",
    r"full stop(s?)": r"period\1",
    r"brackets": "parentheses",
    r"nought": "zero",
    r"pupil(s?)": r"student\1",
    r"have a go": "try",
    r"print on card": "print on cardstock",
    r"mend(ed|ing)?": r"fix\1",
    r"mends": "fixes",
    r"and cross a": "and cross out a",
    r"tick(s|ed|ing)?": r"check\1",
    r"(?<!starter )pack(s?)(?! (?:up|away|the)\b)": r"deck\1",
    # A ring of cards stays a ring. To ring something is to circle it.
    rf"{_NOT_AS_A_NOUN}ring(?= {_OBJECT})": "circle",
    rf"(?<=child )rings(?= {_OBJECT})": "circles",
    r"ring(ed|ing)": r"circl\1",
    rf"({_TURNING}) round(?! (?:of|\d))": r"\1 around",
    rf"{_NOT_AS_A_NOUN}round(?= the (?:table|room|ring|group|class|circle|corner))": "around",
}
_PATTERNS = [(re.compile(rf"\b{it}\b", re.IGNORECASE), new) for it, new in _CHANGES.items()]
_WORDED = ("text", "items", "head", "rows", "blocks")


@lru_cache(maxsize=8192)
def american(text: str, as_typed: tuple[str, ...] = ()) -> str:
    """British text in American words. Any of `as_typed` within it, such as a name, is kept.

    >>> american("Ring the grey cards in Grey's ring.", as_typed=("Grey",))
    "Circle the gray cards in Grey's ring."
    """
    kept = sorted(filter(None, as_typed), key=len, reverse=True)
    if kept:
        pieces = re.split(rf"(?<!\w)({'|'.join(map(re.escape, kept))})(?!\w)", text)
        return "".join(it if n % 2 else american(it) for n, it in enumerate(pieces))
    for pattern, new in _PATTERNS:
        if pattern.search(text):
            text = _replaced(pattern, new, text)
    return text


def american_blocks(blocks: Sequence[Block], as_typed: tuple[str, ...]) -> list[Block]:
    """Blocks in American words. Their pictures are left alone."""

    def changed(value: Any) -> Any:
        if isinstance(value, str):
            return american(value, as_typed)
        if isinstance(value, dict):
            return value | {key: changed(value[key]) for key in _WORDED if key in value}
        return [changed(each) for each in value]

    return [changed(block) for block in blocks]


class AmericanTranslator(Translator):
    """Gives English in American words, so that a drawing measures the words that it prints."""

    def __call__(self, value: object) -> str:
        return american(super().__call__(value))

    # As a tuple it would equal the British one, and a cache would mix them up.
    def __eq__(self, other: object) -> bool:
        return type(other) is type(self) and tuple.__eq__(self, other)

    def __hash__(self) -> int:
        return hash(("American", *self))


def _replaced(pattern: re.Pattern[str], new: str, text: str) -> str:
    def with_its_capital(found: re.Match[str]) -> str:
        word = found.expand(new)
        return word[0].upper() + word[1:] if found[0][0].isupper() else word

    return pattern.sub(with_its_capital, text)
