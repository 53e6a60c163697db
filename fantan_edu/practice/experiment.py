"""An activity with no right answer, whose state is part of the learner's record."""

from abc import abstractmethod
from collections.abc import Callable, Collection
from typing import NamedTuple, TypeVar

from fantan_edu.engine.rules import MAX_SEED, check_number
from fantan_edu.records.attempts import Kind
from fantan_edu.records.formats import Record, Shape
from fantan_edu.records.record_store import RecordStore
from fantan_edu.stage.activity import Activity
from fantan_edu.tutor.phrases import Phrase
from fantan_edu.tutor.stored_phrases import stored

_FORMAT = "experiment"
_MOST_GAMES = 10_000_000

T = TypeVar("T")


class ExperimentRecord(NamedTuple):
    """The record in a learner's `folder` that holds the state of the experiment with this name."""

    records: RecordStore
    folder: str
    name: str

    def load(self, shape: Shape, build: Callable[[Record], T]) -> T | None:
        """What `build` makes of its fields; None if there is no record that can be used."""
        return self.records.load(self._key, _FORMAT, shape, build)

    def save(self, fields: Record) -> None:
        self.records.save(self._key, _FORMAT, **fields)

    @property
    def _key(self) -> str:
        return f"{self.folder}/{self.name}-state.json"


class Experiment(Activity):
    """An activity with no right answer, whose state is kept in the learner's record.

    It opens as she left it, in any tab. A subclass calls `keep` after each change.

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
        return bool(self._record.load(self.shape, self._take_up))

    def keep(self) -> None:
        self.untouched = False
        if (record := self.record()) != self._stored:
            self._stored = record
            self._record.save(record)

    def note_result(self, *lines: Phrase, settings: str = "") -> None:
        """Put a result in her journal, in place of the last one with the same `settings`."""
        text = "\n".join(self.translator(line) for line in lines)
        phrases = stored(lines, self.translator)
        self.sitting.add_to_journal(Kind.FOUND, self.name, text, settings=settings, phrases=phrases)

    @property
    def record_name(self) -> str:
        return self.name if self.asked_seed is None else f"{self.name}-{self.asked_seed}"

    @property
    def _record(self) -> ExperimentRecord:
        return ExperimentRecord(self.sitting.records, self.sitting.folder, self.record_name)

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
