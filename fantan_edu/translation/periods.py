"""The messages in the periods' files: what children see on the slides, and hear."""

from collections.abc import Iterator

from babel.messages import Message

from fantan_edu.files import visible_files
from fantan_edu.units.reading import FOLDER, read_fields
from fantan_edu.units.wording import phrases_in

_NOTES = {
    "word": "Shown under its picture. Give a noun its article, if that helps a child to learn it.",
    "frame": "A sentence for children to complete aloud. Keep each gap, ___.",
    "say": "The teacher says this to the class, and it is on a slide.",
    "answer": "A slide's answer to the message before it.",
    "alt": "Describes a picture, for a screen reader.",
}


def messages() -> Iterator[Message]:
    """The messages of each period, and of the text that periods share."""
    for path in visible_files(FOLDER, "*/*.toml"):
        if path.name == "unit.toml":
            continue
        location = f"teacher_guide/units/{path.parent.name}/{path.name}"
        for field, phrase in phrases_in(read_fields(path)):
            yield Message(
                phrase.text,
                locations=[(location, 1)],
                auto_comments=[_NOTES[field]] if field in _NOTES else [],
                context=phrase.context or None,
            )
