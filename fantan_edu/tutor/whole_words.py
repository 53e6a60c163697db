"""Finding a catalogue's words in text that someone has typed."""

import re
from collections.abc import Iterable


def any_of(words: Iterable[str]) -> str:
    """A pattern for the longest of these words that stands whole. It may touch a digit."""
    choices = "|".join(map(re.escape, sorted(words, key=len, reverse=True)))
    return rf"(?<![^\W\d])(?:{choices})(?![^\W\d])"
