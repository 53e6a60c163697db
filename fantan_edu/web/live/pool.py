"""The experiments that a class does together: which is on the projector, and everyone's samples."""

import asyncio
import time
from dataclasses import asdict, dataclass, field
from datetime import date
from functools import partial

from fantan_edu.course.class_questions import ClassQuestion, Sample, find_question
from fantan_edu.engine import Rules, codes
from fantan_edu.engine.chance import fresh_seed
from fantan_edu.engine.rules import MAX_SEED, check_choice, check_number
from fantan_edu.practice.experiment import ExperimentRecord
from fantan_edu.records import keys
from fantan_edu.records.formats import Record
from fantan_edu.records.record_store import RecordStore
from fantan_edu.web.links import Link
from fantan_edu.web.live.child import Child
from fantan_edu.web.live.class_devices import ClassDevices
from fantan_edu.web.live.members import ClassMembers

SHOWINGS = ("nothing", "guesses", "results", "answer")  # each includes those before it
_REREAD_SECONDS = 5
_KIND = "live-experiment"
_SHAPE = {"runs": [{"name": str, "number": int, "day": str, "showing": str, "measure": int}]}


def today() -> str:
    return date.today().isoformat()


@dataclass
class PoolRun:
    """One asking of the question with this `name`, last sent to the tablets on a `day`.

    Only a sample that carries its `number` belongs to it.
    """

    name: str
    number: int = field(default_factory=partial(fresh_seed, 12))
    day: str = field(default_factory=today)
    showing: str = SHOWINGS[0]
    measure: int = 0

    def __post_init__(self) -> None:
        check_number("number", self.number, 0, MAX_SEED)
        date.fromisoformat(self.day)
        check_choice("showing", self.showing, SHOWINGS)
        check_number("measure", self.measure, 0, len(self.question.measures) - 1)

    @property
    def question(self) -> ClassQuestion:
        return find_question(self.name)

    @property
    def link(self) -> Link:
        """An activity takes only the seed from a link's code, and here that is the run's number."""
        return Link(self.question.play, code=codes.encode(4, Rules(), self.number))

    def shows(self, what: str) -> bool:
        return SHOWINGS.index(self.showing) >= SHOWINGS.index(what)


class ClassPool:
    """The latest run of each question.

    The class's record says nothing of any child. Each sample is in its child's own folder, and
    the totals are worked out from those, so nothing counts twice or outlasts her.
    """

    def __init__(
        self, records: RecordStore, class_id: str, members: ClassMembers, devices: ClassDevices
    ) -> None:
        self._records, self._members, self._devices = records, members, devices
        self._key = keys.live_experiment(class_id)
        self.runs: dict[str, PoolRun] = records.load(self._key, _KIND, _SHAPE, _runs) or {}
        self._read: dict[str, tuple[object, Sample | None]] = {}

    @property
    def current(self) -> PoolRun | None:
        """The run that was last sent to the tablets, if that was today."""
        run = next(reversed(self.runs.values()), None)
        return run if run and run.day == today() else None

    def keep(self, run: PoolRun) -> None:
        """Make this the current run, in place of any other of its question."""
        self.runs.pop(run.name, None)
        self.runs[run.name] = run
        self._records.save(self._key, _KIND, runs=[*map(asdict, self.runs.values())])

    async def samples(self, run: PoolRun) -> list[Sample]:
        """Everyone's sample in a run, in the order of the class's list."""
        read = {}
        for child in self._members.children:
            for id in child.ids:
                stamp = run.name, self._changes_to(child)
                if (known := self._read.get(id)) and known[0] == stamp:
                    read[id] = known
                else:
                    read[id] = stamp, self._load(run.question, id)
                    await asyncio.sleep(0)  # so that no tap waits for a whole class's records
        self._read = read
        return [sample for _, sample in read.values() if sample and sample.run == run.number]

    def _changes_to(self, child: Child) -> object:
        """Something that stays the same only while her record does."""
        device = self._devices.of(child)
        # A child with no device may have had one since she was last read.
        return (device.id, device.host.revision) if device else time.monotonic() // _REREAD_SECONDS

    def _load(self, question: ClassQuestion, id: str) -> Sample | None:
        record = ExperimentRecord(self._records, keys.learner_folder(id), question.play)
        return record.load(question.shape, question.sample)


def _runs(record: Record) -> dict[str, PoolRun]:
    return {fields["name"]: PoolRun(**fields) for fields in record["runs"]}
