"""Deal codes: digits only, because digits survive being said aloud in any language.

The digits are a version, a set-up, a seed and two check digits; docs/formats.md has the layout.
Version 2 puts two digits of house rules before the set-up. The tables here are part of the
format and must never be reordered.
"""

import re
import unicodedata
from dataclasses import replace
from math import prod
from numbers import Integral
from typing import Any

from fantan_edu.engine.rules import MAX_SEED, NO_HOUSE_RULES, Rules

_PLAIN, _WITH_HOUSE_RULES = "1", "2"  # the versions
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
_Fields = dict[str, tuple[Any, ...]]
_FIELDS: _Fields = {
    "opening": _OPENINGS,
    "style": _STYLES,
    "decks": (None, 1, 2),
    "suits": tuple("".join(s for i, s in enumerate("CDHS") if n >> i & 1) for n in range(1, 16)),
    "top_rank": tuple(range(1, 14)),
    "start": tuple(range(1, 14)),
    "together": (False, True),
}
_HOUSE_FIELDS: _Fields = {
    "aces": ("low", "high"),
    "wrap": (False, True),
    "scoring": ("cards", "pips"),
    "passes": tuple(range(10)),
}
_LONG_FORM = 8_000_000
_LOOKALIKES = str.maketrans("OoIl", "0011")


def encode(players: int, rules: Rules, seed: int) -> str:
    """The code for a deal, in groups that are easy to read out."""
    if rules.own:
        raise ValueError(f"A game with the rule “{rules.own.name}” has no deal code.")
    seating, plain = _SEATINGS.index(players), replace(rules, **NO_HOUSE_RULES)
    if plain in _COMMON:
        setup = f"{_COMMON.index(plain) * len(_SEATINGS) + seating:03}"
    else:
        setup = str(_LONG_FORM + _pack(plain, _FIELDS) * len(_SEATINGS) + seating)
    heading = f"{_WITH_HOUSE_RULES}{_pack(rules, _HOUSE_FIELDS):02}" if rules.house else _PLAIN
    body = f"{heading}{setup}{seed:04}"
    return "-".join(re.findall(r"\d{4}$|\d{1,3}", body + _check_digits(body)))


def decode(code: str) -> tuple[int, Rules, int]:
    """The players, rules and seed in a code. Spaces, punctuation and a label do not matter.

    >>> decode("Deal code: 100–200–0107") == (4, Rules(), 1)
    True
    """
    digits = _digits(code)
    mistyped = ValueError("One of the digits in that deal code is wrong. Please check it.")
    if digits[-2:] != _check_digits(digits[:-2]):
        raise mistyped
    version, body, house = digits[0], digits[1:-2], 0
    if version == _WITH_HOUSE_RULES:
        house, body = int(body[:2]), body[2:]
        if not 0 < house < _count(_HOUSE_FIELDS):
            raise mistyped
    elif version != _PLAIN:
        raise ValueError("That deal code is from a newer version of Fan Tan. Please update.")
    long_form = body[0] >= "8"
    if long_form:
        seed_at, offset, limit = 7, _LONG_FORM, _count(_FIELDS)
    else:
        seed_at, offset, limit = 3, 0, len(_COMMON)
    number, seating = divmod(int(body[:seed_at]) - offset, len(_SEATINGS))
    if number >= limit or len(body) < seed_at + 4 or int(body[seed_at:]) > MAX_SEED:
        raise mistyped
    plain = Rules(**_unpack(number, _FIELDS)) if long_form else _COMMON[number]
    rules = replace(plain, **_unpack(house, _HOUSE_FIELDS))
    return _SEATINGS[seating], rules, int(body[seed_at:])


def _digits(code: object) -> str:
    shape = f"A deal code is ten or more digits, like {encode(players=4, rules=Rules(), seed=1)}"
    if code is None:
        raise ValueError(f"{shape}, not None. A game has no code unless it was dealt from a seed.")
    if not isinstance(code, str | Integral):
        raise ValueError(f"{shape}, not a value of type {type(code).__name__}.")
    if len(str(code)) > 100:
        raise ValueError("That is too long to be a deal code.")
    text = unicodedata.normalize("NFKC", str(code)).translate(_LOOKALIKES)
    # A group of digits touches no letter, so the words of a label drop out whole.
    digits = "".join(word for word in re.split(r"[\W_]+", text) if word.isdigit())
    if not digits.isascii() or len(digits) < 10:
        raise ValueError(f"{shape}.")
    return digits


def _count(fields: _Fields) -> int:
    return prod(map(len, fields.values()))


def _pack(rules: Rules, fields: _Fields) -> int:
    number = 0
    for name, choices in fields.items():
        number = number * len(choices) + choices.index(getattr(rules, name))
    return number


def _unpack(number: int, fields: _Fields) -> dict[str, Any]:
    settings = {}
    for name, choices in reversed(fields.items()):
        number, index = divmod(number, len(choices))
        settings[name] = choices[index]
    return settings


def _check_digits(body: str) -> str:
    # ISO 7064 mod 97-10 catches any one wrong digit and any two neighbours swapped.
    return f"{98 - int(body) * 100 % 97:02}"
