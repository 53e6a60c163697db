"""The records that carry a projected problem over a restart.

The class's record names nobody. A child's answer is in her own folder, so it goes when she does.
"""

from collections.abc import Iterable
from dataclasses import asdict, dataclass

from fantan_edu.records import keys
from fantan_edu.records.record_store import RecordStore

_KIND, _ANSWER_FILE = "live-poll", "live-poll.json"
_ANSWER_SHAPE = {"question": str, "taps": [str]}
_SHAPE = {
    **dict.fromkeys(("activity", "problem", "question"), str),
    **dict.fromkeys(("seed", "level", "number", "asked_at", "page"), int),
    **dict.fromkeys(("revealing", "revealed", "was_paused"), bool),
    "events": [str],
}


@dataclass(frozen=True)
class SavedPoll:
    """The fields of the class's record, which docs/formats.md describes."""

    activity: str
    seed: int
    level: int
    number: int
    problem: str
    events: list[str]
    revealing: bool
    question: str
    asked_at: int
    revealed: bool
    page: int
    was_paused: bool


class PollRecords:
    """One class's projected problem, as it is stored."""

    def __init__(self, records: RecordStore, class_id: str) -> None:
        self._records, self._class_id, self._key = records, class_id, keys.live_poll(class_id)

    def load(self) -> SavedPoll | None:
        return self._records.load(self._key, _KIND, _SHAPE, lambda fields: SavedPoll(**fields))

    def save(self, poll: SavedPoll) -> None:
        self._records.save(self._key, _KIND, **asdict(poll))

    def delete(self) -> None:
        self._records.delete(self._key)

    def load_answers(self) -> dict[str, tuple[str, tuple[str, ...]]]:
        """By each child's id, the id of the question that she answered, and her taps."""
        answers = {}
        for folder in self._records.keys_in(keys.class_learners(self._class_id)):
            learner = folder.rpartition("/")[2]
            if saved := self._records.load(_answer_key(learner), _KIND, _ANSWER_SHAPE, dict):
                answers[learner] = saved["question"], tuple(saved["taps"])
        return answers

    def save_answer(self, learner: str, question: str, taps: Iterable[str]) -> None:
        self._records.save(_answer_key(learner), _KIND, question=question, taps=[*taps])

    def delete_answers(self, learners: Iterable[str]) -> None:
        for learner in learners:
            self._records.delete(_answer_key(learner))


def _answer_key(learner: str) -> str:
    return f"{keys.learner_folder(learner)}/{_ANSWER_FILE}"
