"""The projector's page for an experiment that the class does together, and its buttons."""

import asyncio
import logging
from dataclasses import replace

from fantan_edu.analysis.long_run import long_run_answers
from fantan_edu.course.catalogue import find_lesson
from fantan_edu.course.class_questions import QUESTIONS, ClassQuestion, find_question
from fantan_edu.engine.rules import check_choice
from fantan_edu.tutor.languages import LANGUAGES
from fantan_edu.tutor.phrases import Translator
from fantan_edu.web.handlers.drawing import in_a_worker
from fantan_edu.web.live.asking import AskingPage
from fantan_edu.web.live.auth import TeacherHandler
from fantan_edu.web.live.controls import TeacherControls
from fantan_edu.web.live.interruptions import Interruptions
from fantan_edu.web.live.pool import SHOWINGS, PoolRun, today
from fantan_edu.web.live.pool_view import PoolView
from fantan_edu.web.pages.render import render

_STARTS_AGAIN = "This question starts again, and its chart from {when} cannot be brought back."
_log = logging.getLogger(__name__)
_long_runs: dict[str, asyncio.Task[tuple[float, ...]]] = {}


class ExperimentPage(AskingPage):
    """The questions to choose from, or the experiment that is going on."""

    def get(self) -> None:
        pool = self.school.room.pool
        self.show(
            "experiment",
            translator=_translator(self),
            choosing=pool.current is None or "choose" in self.request.query_arguments,
            questions=QUESTIONS.values(),
            find_lesson=find_lesson,
            runs=pool.runs,
            today=today(),
        )

    async def post(self) -> None:
        """Sends a `question`, or changes what is shown. It asks and answers as `ActionHandler`."""
        answer = {}
        try:
            self.check_class()
            if name := self.get_argument("question", "") or self.get_argument("earlier", ""):
                run = self._run_of(find_question(name))
                if self.must_ask and (lines := self._interruptions(run)):
                    self.ask("experiment", lines)
                    return
                TeacherControls(self.school.room).send(run.link)
                self.school.room.pool.keep(run)
            else:
                self._change_view()
        except ValueError as error:
            self.set_status(400)
            answer = {"problem": str(error)}
        await self.school.store.settle()
        self.finish(answer)

    def _run_of(self, question: ClassQuestion) -> PoolRun:
        """A question goes on from where it was today. Another day's does so only if `earlier`."""
        run = self.school.room.pool.runs.get(question.name)
        if run and self.get_argument("earlier", ""):
            return replace(run, day=today())
        if run and run.day == today() and not self.get_argument("afresh", ""):
            return run
        return PoolRun(question.name)

    def _interruptions(self, run: PoolRun) -> list[str]:
        room = self.school.room
        lines = Interruptions(room).send(run.link, ())
        if (last := room.pool.runs.get(run.name)) and last.number != run.number:
            lines.append(_STARTS_AGAIN.format(when="today" if last.day == today() else last.day))
        return lines

    def _change_view(self) -> None:
        pool = self.school.room.pool
        if not (run := pool.current):
            raise ValueError("No experiment is going on. Choose a question first.")
        measures = run.question.measures
        measure = check_choice(
            "measure", self.get_argument("measure", measures[run.measure]), measures
        )
        showing = self.get_argument("showing", run.showing)
        pool.keep(replace(run, showing=showing, measure=measures.index(measure)))


class ExperimentNews(TeacherHandler):
    """The parts of the page that change, which it asks for again and again."""

    async def get(self) -> None:
        room, translator = self.school.room, _translator(self)
        parts = {}
        if run := room.pool.current:
            samples, answers = await room.pool.samples(run), _answers(run)
            present = len(room.devices.children_present)
            parts["chart"] = await asyncio.to_thread(
                lambda: PoolView(run, samples, answers, translator.language).html(present)
            )
            parts["controls"] = render(
                "live/pool_controls.html",
                run=run,
                translator=translator,
                showings=SHOWINGS,
                is_sent=room.state.sent == run.link.fragment(),
            )
        self.finish(parts)


def _translator(handler: TeacherHandler) -> Translator:
    language = handler.get_query_argument("lang", "")
    return Translator(language if language in LANGUAGES else LANGUAGES[0])


def _answers(run: PoolRun) -> tuple[float, ...] | None:
    """The true values, if they are ready. A worker begins on them when the results are shown."""
    if run.question.exact or not run.shows("results"):
        return run.question.exact
    if run.name not in _long_runs:
        _long_runs[run.name] = asyncio.create_task(in_a_worker(long_run_answers, run.name))
    task = _long_runs[run.name]
    if not task.done():
        return None
    if error := task.exception():
        _log.error("The answer to %s could not be worked out", run.name, exc_info=error)
        del _long_runs[run.name]  # so that the next request tries again
        return None
    return task.result()
