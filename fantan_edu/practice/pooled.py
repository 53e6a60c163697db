"""One child's part in an experiment that her whole class does together."""

from abc import abstractmethod
from itertools import pairwise
from typing import NamedTuple

from fantan_edu.engine.chance import fresh_seed
from fantan_edu.practice.experiment import Experiment, check_counts
from fantan_edu.records.formats import Record, Shape

FIRST_FEW = 10  # The projector compares everyone's first few deals or games with all of them.
# A class's games are all played on the teacher's computer, so they come in smaller, slower batches.
POOLED_BATCHES, POOLED_TICK_MS = (FIRST_FEW, 100), 250
_LEAST_GROWTH = 1.1  # from one tally that is kept to the next, so that her record stays short


class SampleTally(NamedTuple):
    """Her sample as it stood `at` a time, in milliseconds.

    Each of the `totals`, divided by the `size`, is her result in one of the question's measures.
    """

    at: int
    size: int
    totals: list[int]


def pooled_shape(own: Shape) -> Shape:
    """The shape of an experiment's record, with the part that her class reads."""
    return {**own, "pool": {"run": int, "guesses": [int], "tallies": [(int, int, [int])]}}


def tallies_in(record: Record, measures: int) -> list[SampleTally]:
    """The tallies in her record, oldest first. Raises ValueError unless they are of one sample."""
    tallies = [SampleTally(*tally) for tally in record["pool"]["tallies"]]
    sizes = [0, *(tally.size for tally in tallies)]
    check_counts([later - earlier - 1 for earlier, later in pairwise(sizes)])
    if any(len(tally.totals) != measures for tally in tallies):
        raise ValueError("the tallies are of another experiment")
    return tallies


def own_seed() -> int:
    """A seed so long that no two children have the same one."""
    return fresh_seed(15)


class Pooled(Experiment):
    """A mixin for an experiment that is part of a whole class's experiment.

    Put before a lesson's experiment, it makes that a sample for one `run` of a class's question.

    Her sample has luck of its own and can only grow, and her guess comes first and stands. She
    has one record for each question, apart from the lesson's own, and a new run begins it again.
    """

    question: str
    run: int

    @property
    @abstractmethod
    def firm_guesses(self) -> list[int]:
        """Her guess for each measure; none until she can no longer change them."""

    @abstractmethod
    def totals(self) -> tuple[int, list[int]]:
        """The `size` and `totals` of her sample as it is now."""

    @property
    def record_name(self) -> str:
        return self.question

    def begin_afresh(self) -> None:
        self._tallies: list[SampleTally] = []
        super().begin_afresh()  # type: ignore[safe-super]

    def record(self) -> Record:
        tallies = [list(tally) for tally in self._tallies]
        own = super().record()  # type: ignore[safe-super]
        return own | {"pool": {"run": self.run, "guesses": self.firm_guesses, "tallies": tallies}}

    def restore(self, record: Record) -> None:
        if record["pool"]["run"] != self.run:
            self.begin_afresh()
            return
        super().restore(record)  # type: ignore[safe-super]
        self._tallies = tallies_in(record, measures=len(self.totals()[1]))

    def tick(self) -> None:
        super().tick()
        if self.totals()[0] == FIRST_FEW:
            self.keep()

    def keep(self) -> None:
        self._note_tally()
        super().keep()

    def _note_tally(self) -> None:
        size, totals = self.totals()
        *_, before, last = 0, 0, *(tally.size for tally in self._tallies)
        if size <= last:
            return
        if last != FIRST_FEW and last < _LEAST_GROWTH * before:
            self._tallies.pop()
        self._tallies.append(
            SampleTally(int(1000 * self.sitting.page.now().timestamp()), size, totals)
        )
