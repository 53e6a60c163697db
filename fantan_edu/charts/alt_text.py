"""The pieces that many charts' alt text has in common."""

from collections.abc import Iterable
from functools import reduce
from operator import add

from fantan_edu.tutor.phrases import Phrase, say


def in_turn(sentences: Iterable[Phrase]) -> Phrase:
    """One or more whole sentences, one after another."""
    return reduce(add, sentences)


def titled(title: object) -> Phrase:
    """A title or a label, read out as a sentence of its own."""
    # Translators: A chart's title, as a screen reader says it. Use your own full stop.
    return say("{title}.", title=title)


def named(name: object, value: object) -> Phrase:
    """A label with its figure, such as "Fox: 3"."""
    return say("{name}: {value}", name=name, value=value)
