"""A tablet that a few children take turns with."""

from collections.abc import Sequence

from fantan_edu.engine.rules import check_number
from fantan_edu.progress.attempts import name_key
from fantan_edu.progress.shelf import Shelf


class Station:
    """Whose turn it is. The device keeps that, so that a reload changes nothing."""

    def __init__(self, learners: Sequence[str], shelf: Shelf) -> None:
        self.learners, self._shelf = learners, shelf
        self._key = f"stations/{name_key(','.join(learners))}.json"
        last = len(learners) - 1
        turn = shelf.load(self._key, "station", lambda r: check_number("turn", r["turn"], 0, last))
        self._turn = turn or 0

    @property
    def learner(self) -> str:
        return self.learners[self._turn]

    def pass_on(self) -> None:
        """Give the turn to the next child."""
        self._turn = (self._turn + 1) % len(self.learners)
        self._shelf.save(self._key, "station", turn=self._turn)
