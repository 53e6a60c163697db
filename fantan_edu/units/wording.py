"""The fields of a period's file that children see or hear, which are translated."""

from collections.abc import Iterator
from typing import Any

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
