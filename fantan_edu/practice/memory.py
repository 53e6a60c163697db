"""Which problems of one activity a learner has lately met, watched or been helped with."""

from operator import itemgetter

from fantan_edu.records.record_store import RecordStore

_MOST_MET, _MOST_HELPED = 11, 60
_SHAPE = {"met": [str], "helped": [str]}


class Memory:
    """One learner's recent problems at one activity.

    They are read afresh each time, since every level, table and tab of an activity shares them.
    """

    def __init__(self, records: RecordStore, key: str) -> None:
        self._records, self._key = records, key

    def familiar(self) -> set[str]:
        """The ids of the problems that would say nothing new about the learner."""
        met, helped = self._read()
        return {*met, *helped}

    def was_helped(self, problem: str) -> bool:
        """Has the learner been helped with this problem, or watched it, and not yet finished it?"""
        return problem in self._read()[1]

    def note_help(self, problem: str) -> None:
        """Mark a problem as helped until it is finished, whatever is pressed in between."""
        met, helped = self._read()
        if problem not in helped:
            self._write(met, [*helped, problem])

    def note_finished(self, problem: str) -> None:
        met, helped = ([old for old in problems if old != problem] for problems in self._read())
        self._write([*met, problem], helped)

    def _read(self) -> tuple[list[str], list[str]]:
        return self._records.load(self._key, "memory", _SHAPE, itemgetter("met", "helped")) or (
            [],
            [],
        )

    def _write(self, met: list[str], helped: list[str]) -> None:
        self._records.save(self._key, "memory", met=met[-_MOST_MET:], helped=helped[-_MOST_HELPED:])
