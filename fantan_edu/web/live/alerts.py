"""Who needs a visit. A tile may call the teacher early, but every verdict on it is the judge's."""

from collections import deque
from collections.abc import Callable, Sequence
from datetime import UTC, datetime, timedelta
from enum import Enum, auto
from itertools import takewhile
from typing import NamedTuple

from fantan_edu.progress.advice import SLIPS
from fantan_edu.progress.findings import Findings, problems_of
from fantan_edu.progress.judge import Status
from fantan_edu.progress.problems import gather
from fantan_edu.records import keys
from fantan_edu.records.attempts import Attempt
from fantan_edu.records.logs import read_log
from fantan_edu.records.store import Store
from fantan_edu.tutor.phrases import Translator
from fantan_edu.web.live.questions import ASK_A_GUESSER, ASK_ANYONE, QUESTIONS

WRONG_IN_A_ROW = 3
MISSED, MISSED_OUT_OF = 3, 4  # problems that were not unaided, among her last so many
RECOVERED = 2  # unaided problems in a row
MARKS = 8
_KEPT, _LINE_BYTES = 80, 500
_ANSWER_LETTERS = 20  # of a typed answer, on a tile
_LESSON = timedelta(hours=1)


class Call(Enum):
    """Why a tile calls. Only the first two are verdicts, and they are the judge's."""

    STUCK = auto()
    GUESSING = auto()
    LOOK = auto()


class Alert(NamedTuple):
    """What is going wrong, the cards of her latest such answer, and what to ask her."""

    call: Call
    words: str
    cards: str
    question: str


class RecentWork(NamedTuple):
    """How a child has been doing in the last few minutes, for her tile.

    `marks` are her last answers: right, helped or wrong.
    """

    marks: tuple[str, ...] = ()
    trouble: Alert | None = None


class Alerts:
    """Each child's latest attempts at the activity that she is on, by her id."""

    def __init__(self) -> None:
        self._attempts: dict[str, deque[Attempt]] = {}
        self._recent_work: dict[str, RecentWork] = {}

    def note(self, learner: str, attempt: Attempt) -> None:
        if not attempt.is_answer:
            return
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

    def recent_work(self, learner: str, findings: Callable[[], Findings]) -> RecentWork:
        """Her marks and any trouble. `findings` is asked only if her work has been going badly."""
        if learner not in self._recent_work:
            attempts = list(self._attempts.get(learner, ()))
            self._recent_work[learner] = RecentWork(
                tuple(map(_mark, attempts[-MARKS:])), trouble_in(attempts, findings)
            )
        return self._recent_work[learner]


def trouble_in(attempts: Sequence[Attempt], findings: Callable[[], Findings]) -> Alert | None:
    """Does she need a visit, going by these attempts at one activity? The judge says why."""
    work, _ = gather(attempts)
    unaided = [problem.unaided or problem.shown for problem in problems_of(work)]
    in_a_row = sum(1 for _ in takewhile(lambda attempt: not attempt.right, reversed(attempts)))
    if in_a_row < WRONG_IN_A_ROW and (all(unaided[-RECOVERED:]) or unaided.count(False) == 1):
        return None
    child, activity = findings(), attempts[-1].activity
    wrong = [attempt for attempt in reversed(attempts) if not attempt.right]
    standing, cards = child.standing(activity), wrong[0].evidence if wrong else ""
    if found := child.slip_at(activity):
        cards = next((attempt.evidence for attempt in wrong if attempt.slip == found.slip), cards)
        description = Translator()(SLIPS[found.slip].description)
        return Alert(Call.STUCK, description, cards, QUESTIONS[found.slip])
    if standing and standing.status is Status.GUESSING:
        return Alert(Call.GUESSING, "No better than chance", cards, ASK_A_GUESSER)
    if standing and standing.trouble:
        return Alert(Call.STUCK, "Needs help", cards, ASK_ANYONE)
    if in_a_row < WRONG_IN_A_ROW and unaided[-MISSED_OUT_OF:].count(False) < MISSED:
        return None
    too_early = standing and standing.status is Status.TOO_EARLY
    words = "Too early to tell why" if too_early else "Wrong answers" if wrong else "Taking hints"
    return Alert(Call.LOOK, words, cards, ASK_ANYONE)


def trouble_with_question(wrong_answers: Sequence[str]) -> Alert | None:
    """Is she stuck on a lesson's typed question? Its answers are not among her attempts."""
    if len(wrong_answers) < WRONG_IN_A_ROW:
        return None
    latest = "; ".join(answer[:_ANSWER_LETTERS] for answer in wrong_answers[-WRONG_IN_A_ROW:])
    return Alert(Call.LOOK, "Wrong answers to the lesson's question", latest, ASK_ANYONE)


def _mark(attempt: Attempt) -> str:
    if not attempt.right:
        return "wrong"
    return "helped" if attempt.step_helped else "right"
