"""An activity with no right answer, whose state is part of the learner's record."""

from abc import abstractmethod
from collections.abc import Collection

from fantan_edu.engine.rules import MAX_SEED, check_number
from fantan_edu.records.attempts import Kind
from fantan_edu.records.formats import Record, Shape
from fantan_edu.stage.activity import Activity
from fantan_edu.tutor.phrases import Phrase

_FORMAT = "experiment"
_MOST_GAMES = 10_000_000


class Experiment(Activity):
    """It opens as she left it, in any tab. A subclass calls `keep` after each change.

    An experiment that was given a seed has a record of its own.
    """

    tone = "slate"
    faces = "standard"
    shape: Shape  # that of `record`
    untouched: bool  # it is as it was when it opened, so nothing has been finished yet

    def __init__(self, seed: int | None) -> None:
        self.asked_seed = None if seed is None else check_number("seed", seed, 0, MAX_SEED)

    @abstractmethod
    def begin_afresh(self) -> None:
        """Set up for a learner who has not done it before."""

    @abstractmethod
    def record(self) -> Record:
        """All that `restore` needs, as JSON would give it back."""

    @abstractmethod
    def restore(self, record: Record) -> None:
        """Go on from a record, and `say` a caption. Raises ValueError if it makes no sense."""

    def begin(self) -> None:
        self._stored: Record | None = None
        self.untouched = True
        self.begin_afresh()
        self.follow_record()

    @property
    def was_begun(self) -> bool:
        """Has she done anything in it, now or before?"""
        return self._stored is not None

    def follow_record(self) -> bool:
        return bool(self.sitting.records.load(self._record_key, _FORMAT, self.shape, self._take_up))

    def keep(self) -> None:
        self.untouched = False
        if (record := self.record()) != self._stored:
            self._stored = record
            self.sitting.records.save(self._record_key, _FORMAT, **record)

    def note_result(self, *lines: Phrase, settings: str = "") -> None:
        """Put a result in her journal, in place of the last one with the same `settings`."""
        text = "\n".join(self.translator(line) for line in lines)
        self.sitting.add_to_journal(Kind.FOUND, self.name, text, settings=settings)

    @property
    def _record_key(self) -> str:
        return self.record_key("-state" if self.asked_seed is None else f"-{self.asked_seed}-state")

    def _take_up(self, record: Record) -> bool:
        if record == self._stored:
            return False
        try:
            self.restore(record)
        except ValueError:
            self.begin_afresh()
            raise
        self._stored = record
        return True


def check_counts(counts: Collection[int]) -> int:
    """The total of some stored counts of games. Raises ValueError if they cannot be that."""
    return check_number("games", sum(counts) if min(counts, default=0) >= 0 else -1, 0, _MOST_GAMES)
