"""The fields of a period's file that children see or hear, which are translated."""

from collections.abc import Iterator
from typing import Any

from fantan_edu.tutor.languages import ENGLISH
from fantan_edu.tutor.phrases import Phrase

_IN_A_PICTURE = "in a slide's picture"
# The gettext context of each field, at any depth of the file. A whole sentence needs none.
_CONTEXTS = {
    "title": "the title of a period",
    "word": "a word to learn",
    **dict.fromkeys(("frame", "say", "answer", "alt"), ""),
    **dict.fromkeys(("label", "name", "words"), _IN_A_PICTURE),
}


def with_phrases(value: Any, field: str = "") -> Any:
    """A file's fields, with a phrase in the place of each text for children.

    >>> with_phrases({"do": "Wait.", "say": "Who won?"})["say"].text
    'Who won?'
    """
    if isinstance(value, list):
        return [with_phrases(each) for each in value]
    if isinstance(value, dict):
        if ENGLISH in value:
            return with_phrases(_english_alone(value, field), field)
        return {key: with_phrases(each, key) for key, each in value.items()}
    if isinstance(value, str) and field in _CONTEXTS:
        return Phrase(value, context=_CONTEXTS[field])
    return value


def phrases_in(value: Any, field: str = "") -> Iterator[tuple[str, Phrase]]:
    """Each phrase that `with_phrases` made, after the name of its field."""
    if isinstance(value, Phrase):
        yield field, value
    elif isinstance(value, list):
        for each in value:
            yield from phrases_in(each)
    elif isinstance(value, dict):
        for key, each in value.items():
            yield from phrases_in(each, key)


def _english_alone(table: dict[str, Any], field: str) -> str | dict[str, Any]:
    """A text from a teacher's older file, which has it under the code of each language."""
    if field in _CONTEXTS:
        return str(table[ENGLISH])
    rest: dict[str, Any] = {key: table[key] for key in ("show", "value", "reach") if key in table}
    own_field = "word" if "show" in rest else "name" if rest else "words"
    return {own_field: table[ENGLISH], **rest}
