"""One problem that the whole class answers, and a child's side of it. Nothing here is judged."""

from collections.abc import Callable, Iterable
from contextlib import suppress

from fantan_edu.course.catalogue import make_activity
from fantan_edu.practice.one_answer import JudgedAnswer, OneAnswer
from fantan_edu.practice.practice import Practice
from fantan_edu.practice.projector import Projector
from fantan_edu.records.attempts import LEVELS
from fantan_edu.stage.actions import Action, Command
from fantan_edu.stage.activity import Activity, Scene
from fantan_edu.tutor.phrases import say
from fantan_edu.web.live.poll_question import PollQuestion
from fantan_edu.web.live.poll_record import PollRecords, SavedPoll
from fantan_edu.web.live.welcome import draw_sign

_LOOK_UP = say("Look at the big screen.")


class Poll:
    """The `projector`'s problem, and the step of it that is the `question` for the class.

    page: which page of the answers is on show, from 1; or 0 for the problem itself.
    was_paused: the class was paused for this, and will be again after it.
    """

    def __init__(self, activity: str, projector: Projector, records: PollRecords) -> None:
        self.activity, self.projector, self._records = activity, projector, records
        self.question = PollQuestion(projector.problem)
        self.caption = projector.problem.task.prompt()
        self.page, self.was_paused = 0, False

    @staticmethod
    def pose(activity: str, level: int | None, records: PollRecords) -> "Poll":
        """A new problem. Raises ValueError, for the teacher to read, if the activity has none."""
        projector = _projector_for(activity, level)
        projector.pose(level or LEVELS[0])
        return Poll(activity, projector, records)

    @staticmethod
    def restore(saved: SavedPoll, records: PollRecords) -> "Poll":
        """A poll as it was saved. Raises ValueError or LookupError if its problem has changed."""
        projector = _projector_for(saved.activity, saved.level, saved.seed)
        projector.pose(saved.level, saved.number)
        if projector.problem.id != saved.problem:
            raise ValueError("the problem is no longer the same")
        for event in saved.events[: saved.asked_at]:
            projector.problem.act_on(event)
        poll = Poll(saved.activity, projector, records)
        for event in saved.events[saved.asked_at :]:
            projector.problem.act_on(event)
        projector.revealing = saved.revealing and not projector.problem.finished
        poll.question.id, poll.question.revealed = saved.question, saved.revealed
        poll.page, poll.was_paused = saved.page, saved.was_paused
        for learner, (question, taps) in records.load_answers().items():
            if question == saved.question:
                with suppress(LookupError):
                    if answer := OneAnswer(poll.question.task).replay(taps).answer:
                        poll.question.answers[learner] = answer
            if learner not in poll.question.answers:
                records.delete_answers([learner])
        return poll

    def ask(self) -> None:
        """Put the step that the projector has reached to the class."""
        self.forget(self.question.answers)
        self.question, self.page = PollQuestion(self.projector.problem), 0
        self.caption = self.question.task.prompt()

    def note(self, learner: str, answer: JudgedAnswer) -> None:
        """Keep a child's answer, if it is her first."""
        if learner not in self.question.answers:
            self.question.answers[learner] = answer
            self._records.save_answer(learner, self.question.id, answer.taps)

    def forget(self, learners: Iterable[str]) -> None:
        """Take away any answers of these children."""
        answered = [id for id in [*learners] if self.question.answers.pop(id, None)]
        self._records.delete_answers(answered)

    def save(self) -> None:
        projector, question = self.projector, self.question
        self._records.save(
            SavedPoll(
                activity=self.activity,
                seed=projector.seed,
                level=projector.problem.task.level,
                number=projector.number,
                problem=projector.problem.id,
                events=projector.problem.events,
                revealing=projector.revealing,
                question=question.id,
                asked_at=question.asked_at,
                revealed=question.revealed,
                page=self.page,
                was_paused=self.was_paused,
            )
        )


def _projector_for(name: str, level: int | None, seed: int | None = None) -> Projector:
    practice = make_activity(name, level, seed)
    if not isinstance(practice, Practice):
        raise ValueError(f"{name} is open-ended, so it has no problem to project.")
    return practice.projector


class Answering(Activity):
    """A child's side. She is not told whether she was right: that is for the class to discuss."""

    name = "answering"

    def __init__(self, poll: Poll, answered: Callable[[], None]) -> None:
        self._poll, self.question, self._answered = poll, poll.question, answered
        self._work = OneAnswer(poll.question.task)
        self.tone, self.faces = poll.question.task.tone, poll.question.task.faces

    @property
    def done(self) -> bool:
        question, ids = self.question, (self.sitting.learner.id, *self.sitting.page.joined_ids())
        closed = question.revealed or self._work.answer is not None or self._work.problem.finished
        return closed or any(id in question.answers for id in ids)

    def begin(self) -> None:
        self.say(self._work.problem.task.prompt())

    def catch_up(self) -> None:
        if self.done and self.caption != _LOOK_UP:
            self.say(_LOOK_UP)

    def scene(self) -> Scene:
        stage = self.new_stage()
        if self.done:
            draw_sign(stage, "projector", _LOOK_UP)
            return Scene(stage)
        self._work.problem.draw(stage)
        return Scene(stage, tick=self._work.problem.task.pause)

    def tick(self) -> None:
        self.say(self._work.act(Command.TICK))

    def tap(self, action: Action) -> None:
        if self.done or self.question is not self._poll.question:
            return
        self.say(self._work.act(action))
        if self._work.answer:
            self._poll.note(self.sitting.learner.id, self._work.answer)
            self._answered()
