"""The pieces that many charts' alt text has in common."""

from fantan_edu.tutor.phrases import Phrase, say


def titled(title: object) -> Phrase:
    """A title or a label, read out as a sentence of its own."""
    # Translators: A chart's title, as a screen reader says it. Use your own full stop.
    return say("{title}.", title=title)


def named(name: object, value: object) -> Phrase:
    """A label with its figure, such as "Fox: 3"."""
    return say("{name}: {value}", name=name, value=value)
