"""Phrases as text to store, so that a later reader can have them in her own language."""

import json
from collections.abc import Sequence
from typing import Any

from fantan_edu.tutor.phrases import Phrase, Translator
from fantan_edu.tutor.placeholders import PLACEHOLDER


def stored(phrases: Sequence[Phrase], translator: Translator) -> str:
    """JSON. A value that is no phrase, number or list is kept as the translator says it."""

    def data(value: object) -> object:
        if isinstance(value, Phrase):
            values = {name: data(each) for name, each in value.values}
            return {"message": [value.context, value.text, value.plural], "values": values}
        if type(value) in (list, tuple):
            return [data(each) for each in value]  # type: ignore[attr-defined]
        return value if type(value) in (int, float) else translator(value)

    return json.dumps([data(phrase) for phrase in phrases], separators=(",", ":"))


def read_back(text: str, translator: Translator) -> list[str]:
    """What stored phrases say in the translator's language; nothing if they make no sense."""
    try:
        return [translator(_value(each)) for each in json.loads(text)]
    except (ValueError, LookupError, TypeError, AttributeError, ArithmeticError, RecursionError):
        return []


def _value(data: Any) -> object:
    if isinstance(data, list):
        return [_value(each) for each in data]
    if not isinstance(data, dict):
        return data
    context, text, plural = data["message"]
    for names in map(PLACEHOLDER.findall, (text, plural)):
        # Otherwise a short line in a progress file could grow without limit as it is filled in.
        if len(names) != len(set(names)):
            raise ValueError("a value is used twice")
    values = tuple((name, _value(each)) for name, each in data["values"].items())
    return Phrase(text, values, plural, context)
