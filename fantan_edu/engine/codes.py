"""Deal codes: digits only, because digits survive being said aloud in any language.

The digits are a version, a set-up, a seed and two check digits; docs/formats.md has the layout.
The tables here are part of version 1 and must never be reordered.
"""

import re
import unicodedata
from math import prod
from typing import Any

from fantan_edu.engine.rules import MAX_SEED, Rules

VERSION = "1"
_SEATINGS = range(2, 15)
_OPENINGS = ("seven", "diamonds", "domino")
_STYLES = ("classic", "trumps", "crazy")
_COMMON = (
    *(Rules(opening, style) for style in _STYLES for opening in _OPENINGS),
    *(
        Rules(suits=suits, top_rank=10, start=5, together=together)
        for suits in ("CDH", "CDHS")
        for together in (False, True)
    ),
)
_FIELDS: dict[str, tuple[Any, ...]] = {
    "opening": _OPENINGS,
    "style": _STYLES,
    "decks": (None, 1, 2),
    "suits": tuple("".join(s for i, s in enumerate("CDHS") if n >> i & 1) for n in range(1, 16)),
    "top_rank": tuple(range(1, 14)),
    "start": tuple(range(1, 14)),
    "together": (False, True),
}
_LONG_FORM = 8_000_000
_LOOKALIKES = str.maketrans("OoIl", "0011")


def encode(players: int, rules: Rules, seed: int) -> str:
    """The code for a deal, in groups that are easy to read out."""
    seating = _SEATINGS.index(players)
    if rules in _COMMON:
        setup = f"{_COMMON.index(rules) * len(_SEATINGS) + seating:03}"
    else:
        number = 0
        for name, choices in _FIELDS.items():
            number = number * len(choices) + choices.index(getattr(rules, name))
        setup = str(_LONG_FORM + number * len(_SEATINGS) + seating)
    body = f"{VERSION}{setup}{seed:04}"
    return "-".join(re.findall(r"\d{4}$|\d{1,3}", body + _check_digits(body)))


def decode(code: str) -> tuple[int, Rules, int]:
    """The players, rules and seed in a code. Spaces and punctuation do not matter."""
    text = str(code)
    if len(text) > 100:
        raise ValueError("That is too long to be a deal code.")
    digits = re.sub(r"[\W_]", "", unicodedata.normalize("NFKC", text).translate(_LOOKALIKES))
    if not (digits.isascii() and digits.isdigit() and len(digits) >= 10):
        raise ValueError(f"A deal code is ten or more digits, like {encode(4, Rules(), 1)}.")
    body = digits[:-2]
    mistyped = ValueError("One of the digits in that deal code is wrong. Please check it.")
    if digits[-2:] != _check_digits(body):
        raise mistyped
    if body[0] != VERSION:
        raise ValueError("That deal code is from a newer version of Fan Tan. Please update.")
    long_form = body[1] >= "8"
    seed_at = 8 if long_form else 4
    number, seating = divmod(int(body[1:seed_at]) - _LONG_FORM * long_form, len(_SEATINGS))
    limit = prod(map(len, _FIELDS.values())) if long_form else len(_COMMON)
    if number >= limit or len(body) < seed_at + 4 or int(body[seed_at:]) > MAX_SEED:
        raise mistyped
    rules = _unpack(number) if long_form else _COMMON[number]
    return _SEATINGS[seating], rules, int(body[seed_at:])


def _unpack(number: int) -> Rules:
    settings = {}
    for name, choices in reversed(_FIELDS.items()):
        number, index = divmod(number, len(choices))
        settings[name] = choices[index]
    return Rules(**settings)


def _check_digits(body: str) -> str:
    # ISO 7064 mod 97-10 catches any one wrong digit and any two neighbours swapped.
    return f"{98 - int(body) * 100 % 97:02}"
