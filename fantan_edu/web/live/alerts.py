"""Who needs a visit, from her last few minutes' attempts. The report takes the longer view."""

from collections import Counter, deque
from collections.abc import Sequence
from datetime import UTC, datetime, timedelta
from itertools import takewhile
from typing import NamedTuple

from fantan_edu.progress.advice import SLIPS
from fantan_edu.progress.problems import problem_records
from fantan_edu.progress.standing import Status, standing
from fantan_edu.records import keys
from fantan_edu.records.attempts import Attempt
from fantan_edu.records.logs import read_log
from fantan_edu.records.store import Store
from fantan_edu.tutor.ladder import Slip
from fantan_edu.web.live.questions import ASK_A_GUESSER, ASK_ANYONE, QUESTIONS

WRONG_IN_A_ROW = 3
SAME_SLIP, SAME_SLIP_PROBLEMS = 3, 4  # so many times, within her last so many problems
RECOVERED = 2  # faultless problems in a row
MARKS = 8
_KEPT, _LINE_BYTES = 80, 500
_ANSWER_LETTERS = 20  # of a typed answer, on a tile
_LESSON = timedelta(hours=1)


class Alert(NamedTuple):
    """What is going wrong, the cards of her latest such answer, and what to ask her."""

    guessing: bool
    slip: str
    cards: str
    question: str


class RecentWork(NamedTuple):
    """`marks` are her last answers: right, helped or wrong."""

    marks: tuple[str, ...] = ()
    trouble: Alert | None = None


class Alerts:
    """Each child's latest attempts at the activity that she is on, by her id."""

    def __init__(self) -> None:
        self._attempts: dict[str, deque[Attempt]] = {}
        self._recent_work: dict[str, RecentWork] = {}

    def note(self, learner: str, attempt: Attempt) -> None:
        attempts = self._attempts.setdefault(learner, deque(maxlen=_KEPT))
        if attempts and attempts[-1].activity != attempt.activity:
            attempts.clear()
        attempts.append(attempt)
        self._recent_work.pop(learner, None)

    def recall(self, store: Store, learner: str) -> None:
        """Take up her attempts in this lesson from before a restart."""
        since = (datetime.now(UTC) - _LESSON).strftime("%Y-%m-%dT%H:%M:%S")
        for attempt in read_log(store, keys.attempt_log(learner), -_KEPT * _LINE_BYTES).attempts:
            if attempt.at >= since:
                self.note(learner, attempt)

    def clear(self, learner: str) -> None:
        """Start afresh, as after a visit."""
        self._attempts.pop(learner, None)
        self._recent_work.pop(learner, None)

    def recent_work(self, learner: str) -> RecentWork:
        if learner not in self._recent_work:
            attempts = list(self._attempts.get(learner, ()))
            self._recent_work[learner] = RecentWork(
                tuple(map(_mark, attempts[-MARKS:])), trouble_in(attempts)
            )
        return self._recent_work[learner]


def trouble_in(attempts: Sequence[Attempt]) -> Alert | None:
    """Is she stuck or guessing now? This asks for a visit, and is no verdict on her."""
    work = problem_records(attempts)
    if not work or (len(work) >= RECOVERED and all(m.faultless for m in work[-RECOVERED:])):
        return None
    recent = {record.problem for record in work[-SAME_SLIP_PROBLEMS:]}
    wrong = [attempt for attempt in attempts if not attempt.right and attempt.problem in recent]
    slips = Counter(attempt.slip for attempt in reversed(wrong) if attempt.slip in SLIPS)
    slip, times = slips.most_common(1)[0] if slips else ("", 0)
    habit = times >= SAME_SLIP and 2 * times > len(wrong)
    in_a_row = sum(1 for _ in takewhile(lambda attempt: not attempt.right, reversed(attempts)))
    found = standing(work, slipping=habit)
    if not (habit or in_a_row >= WRONG_IN_A_ROW or found.trouble):
        return None
    cards = next((a.evidence for a in reversed(wrong) if not slip or a.slip == slip), "")
    if found.status is Status.GUESSING:
        return Alert(True, "No better than chance", cards, ASK_A_GUESSER)
    if not slip:
        words = "Wrong in different ways" if wrong else "Needs help with each problem"
        return Alert(False, words, cards, ASK_ANYONE)
    count = "once" if times == 1 else f"{times} times"
    description = f"{SLIPS[Slip(slip)].description} ({count})"
    return Alert(False, description, cards, QUESTIONS[Slip(slip)])


def trouble_with_question(wrong_answers: Sequence[str]) -> Alert | None:
    """Is she stuck on a lesson's typed question? Its answers are not among her attempts."""
    if len(wrong_answers) < WRONG_IN_A_ROW:
        return None
    latest = "; ".join(answer[:_ANSWER_LETTERS] for answer in wrong_answers[-WRONG_IN_A_ROW:])
    return Alert(False, "Wrong answers to the lesson's question", latest, ASK_ANYONE)


def _mark(attempt: Attempt) -> str:
    if not attempt.right:
        return "wrong"
    return "helped" if attempt.step_helped else "right"
