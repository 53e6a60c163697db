"""The heading of each box, question and experiment in a lesson's journal.

They are the entries of the lesson's `TOPIC_journal.toml`, in the order of the lesson.
"""

from fantan_edu.tutor.old_keys import SECTIONS, say_key, section
from fantan_edu.tutor.phrases import Phrase

_ENDING = "_journal"


def names_in(topic: str) -> list[str]:
    """The names in the journal of the lesson with this topic.

    >>> names_in("ways")[0]
    'ways.guess'
    """
    keys = section(topic + _ENDING) if topic + _ENDING in SECTIONS else ()
    return [f"{topic}.{key}" for key in keys]


def is_in_a_journal(name: str) -> bool:
    return name in names_in(name.partition(".")[0])


def prompt(name: str) -> Phrase:
    """The words above the box with this name."""
    return say_key(name.replace(".", f"{_ENDING}.", 1))
