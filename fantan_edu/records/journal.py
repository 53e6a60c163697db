"""A learner's journal: what she wrote, the answers that she typed, and what she found.

Its lines have the format of her attempts, so that they travel in the same progress files. They
are kept in a log of their own, which the judge never reads.
"""

import re
from collections.abc import Iterable
from operator import attrgetter

from fantan_edu.records.attempts import Attempt, Kind
from fantan_edu.records.logs import log_keys, read_log
from fantan_edu.records.store import Store
from fantan_edu.tutor.phrases import Translator
from fantan_edu.tutor.stored_phrases import read_back

MAX_CHARACTERS = 1000  # in one box
MOST_ANSWERS = 5  # to one question
MOST_RESULTS = 12  # of one experiment
# Control characters and halves of characters, which would upset a terminal or a printer.
_UNPRINTABLE = re.compile("[\x00-\x08\x0b-\x1f\x7f-\x9f\ud800-\udfff]")


def _cleaned(text: str) -> str:
    return _UNPRINTABLE.sub("", text[:MAX_CHARACTERS])


class Journal:
    """The `lines` that still stand, the oldest first. A later one replaces what it rewrites.

    A name is that of a box, a question or an experiment, such as `ways.guess`.
    """

    def __init__(self, lines: Iterable[Attempt] = ()) -> None:
        latest: dict[tuple[object, ...], Attempt] = {}
        for line in sorted((it for it in lines if it.in_journal), key=attrgetter("at")):
            subject = line.key if line.kind in (Kind.TYPED, Kind.LOOKED) else line.problem
            latest.pop((line.activity, line.kind, subject), None)
            latest[line.activity, line.kind, subject] = line
        self.lines = [line._replace(evidence=_cleaned(line.evidence)) for line in latest.values()]

    @staticmethod
    def read(store: Store, ids: Iterable[str]) -> "Journal":
        """The journal of the learner with these ids, from every device."""
        logs = log_keys(store, ids, journal=True)
        return Journal(line for log in logs for line in read_log(store, log).attempts)

    @property
    def names(self) -> list[str]:
        """The names under which there is something to read."""
        return [*dict.fromkeys(line.activity for line in self.lines if line.evidence.strip())]

    def text(self, name: str) -> str:
        """What stands in a box, or in the box of a question."""
        typed = self._of(name, Kind.WROTE, Kind.TYPED)
        return typed[-1].evidence if typed else ""

    def answers(self, name: str) -> list[Attempt]:
        """Her latest checked answers to a question. Each has its text as `evidence`.

        One is `helped` if she had looked at the solution by then.
        """
        answers, looked = [], False
        for line in self._of(name, Kind.TYPED, Kind.LOOKED):
            looked |= line.kind == Kind.LOOKED
            answers += [line._replace(helped=looked)] * (line.kind == Kind.TYPED)
        return answers[-MOST_ANSWERS:]

    def last_settings(self, name: str) -> str:
        """What stands for the settings of an experiment's latest result."""
        return next((line.problem for line in reversed(self._of(name, Kind.FOUND))), "")

    def results(self, name: str, translator: Translator | None = None) -> list[str]:
        """What an experiment's latest samples came to: as she saw them, or for this reader."""
        return [
            (translator and _cleaned("\n".join(read_back(line.phrases, translator))))
            or line.evidence
            for line in self._of(name, Kind.FOUND)[-MOST_RESULTS:]
        ]

    def _of(self, name: str, *kinds: Kind) -> list[Attempt]:
        return [line for line in self.lines if line.activity == name and line.kind in kinds]

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Journal) and self.lines == other.lines
