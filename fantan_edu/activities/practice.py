"""A sitting of generated problems, with a demonstration, levels and a projector view."""

from dataclasses import asdict
from enum import Enum, auto

from fantan_edu.activities import covers
from fantan_edu.activities.activity import Activity, Control, Scene, about
from fantan_edu.activities.coach import log_verdict
from fantan_edu.activities.course import HELPED, SLIPPED, UNAIDED, Course
from fantan_edu.activities.problem import HINT, TICK, Problem, make_task
from fantan_edu.activities.task import LEVELS, Right, Task, Wrong
from fantan_edu.engine.chance import fresh_seed
from fantan_edu.engine.rules import MAX_SEED, check_number
from fantan_edu.progress.attempts import name_key
from fantan_edu.tutor.ladder import Rung
from fantan_edu.tutor.phrases import Phrase, say

_DEMO_NUMBER, _PROJECTOR_NUMBER = 10_000, 5_000  # kept apart from the learner's own problems
_POINTING_MS = 1100
_MOST_EVENTS = 2000


class Phase(Enum):
    COVER = auto()
    DEMO = auto()
    WORK = auto()
    PROJECTOR = auto()
    REVEAL = auto()
    END = auto()


class Practice(Activity):
    """Runs one kind of task. With no `level` it starts where the learner left off."""

    def __init__(
        self, name: str, kind: type[Task], level: int | None = None, seed: int | None = None
    ) -> None:
        self.name, self.kind, self.tone = name, kind, kind.tone
        self._level = None if level is None else check_number("level", level, LEVELS[0], LEVELS[-1])
        self._seed = None if seed is None else check_number("seed", seed, 0, MAX_SEED)
        self._projected = 0

    def begin(self) -> None:
        learner = self.sitting.settings.learner
        # One page may open a task twice, the second time at a set level; each keeps its place.
        self._key = f"practice/{name_key(learner)}-{self.name}-{self._level or 0}.json"
        saved = self.sitting.shelf.load(self._key, "practice", Course.from_record)
        if saved and self._seed in (None, saved.seed):
            self.course = saved
            if self._level and not (saved.tried or saved.events):
                saved.set_level(self._level)  # a new sitting starts where the lesson or link asks
        else:
            level = self._level or (saved.level if saved else LEVELS[0])
            self.course = Course(fresh_seed() if self._seed is None else self._seed, level)
        self._show_cover()

    def scene(self) -> Scene:
        stage = self.new_stage()
        if self.phase is Phase.COVER:
            learner = self.sitting.settings.learner
            covers.draw_start(stage, self.name, learner, self.course.level)
            covers.draw_glimpse(stage, make_task(self.kind, self.course.level, 1, _DEMO_NUMBER))
            return Scene(stage, [Control("!project", "projector", say("practice.projector"))])
        if self.phase is Phase.END:
            covers.draw_finish(stage, self.tone)
            return Scene(stage)
        pointing = self.phase in (Phase.DEMO, Phase.REVEAL)
        self.problem.draw(stage, pointing)
        pause = self.problem.task.pause
        tick = _POINTING_MS if pointing and pause is None else pause
        if self.phase in (Phase.PROJECTOR, Phase.REVEAL):
            return Scene(stage, self._projector_controls(), tick, large=True)
        return Scene(stage, self._controls(), tick, (self.course.solved, self.kind.problems))

    def tap(self, target: str) -> None:
        if target.startswith("!level:"):
            self.course.set_level(int(target[-1]))
            self.say(about(self.name, f"level_{self.course.level}"))
        elif target == "!easier":
            self.course.set_level(self.course.level - 1)
            self._begin_problem()
        elif target in ("!start", "!skip", "!again"):
            self.turn_over = target == "!again"
            self._begin_problem()
        elif target == "!demo":
            self._demonstrate()
        elif target == "!next":
            self._next_problem()
        elif target == "!project":
            self._project()
        elif target == "!reveal":
            self.phase = Phase.REVEAL
        elif target == "!cover":
            self._show_cover()
        else:
            self._speak(self.problem.act(target))
        self._save()

    def tick(self) -> None:
        problem = self.problem
        shown_enough = problem.steps >= self.kind.demo_steps and problem.task.pause is None
        if self.phase is Phase.DEMO and (problem.finished or shown_enough):
            self._begin_problem(say("practice.your_turn"))
        elif self.phase in (Phase.DEMO, Phase.REVEAL):
            self._speak(problem.solve_a_little())
            if self.phase is Phase.REVEAL and problem.finished:
                self.phase = Phase.PROJECTOR
        else:
            self._speak(problem.act(TICK))
        self._save()

    def _controls(self) -> list[Control]:
        if self.phase is Phase.DEMO:
            return [Control("!skip", "next", say("practice.my_turn"))]
        waiting, finished = self.problem.waiting, self.problem.finished
        controls = [
            Control("!cover", "back", say("practice.levels"), not finished),
            Control("!demo", "watch", say("practice.show_me"), waiting),
            Control(HINT, "hint", say("common.hint"), waiting),
            Control("!next", "next", say("common.next"), finished, primary=finished),
        ]
        if self.course.struggling and not finished:
            controls.append(Control("!easier", "down", say("practice.easier"), primary=True))
        return controls

    def _projector_controls(self) -> list[Control]:
        ready = self.phase is Phase.PROJECTOR and self.problem.waiting
        return [
            Control("!cover", "close", say("common.close")),
            Control("!reveal", "eye", say("practice.reveal"), ready, primary=ready),
            Control("!project", "next", say("common.next")),
        ]

    def _show_cover(self) -> None:
        self.phase = Phase.COVER
        self.say(covers.greeting(self.sitting.settings.learner))

    def _pose(self, phase: Phase, number: int, lead_in: Phrase | None = None) -> None:
        task = make_task(self.kind, self.course.level, self.course.seed, number)
        self.phase, self.faces, self.problem = phase, task.faces, Problem(task)
        self.say(lead_in + task.prompt() if lead_in else task.prompt())

    def _demonstrate(self, lead_in: Phrase | None = None) -> None:
        watch = say("practice.watch")
        self.course.demonstrated = sorted({*self.course.demonstrated, self.course.level})
        self._pose(Phase.DEMO, _DEMO_NUMBER, lead_in + watch if lead_in else watch)

    def _project(self) -> None:
        self._projected += 1
        self._pose(Phase.PROJECTOR, _PROJECTOR_NUMBER + self._projected)

    def _begin_problem(self, lead_in: Phrase | None = None) -> None:
        course = self.course
        if course.level not in course.demonstrated:
            return self._demonstrate(lead_in)
        self._pose(Phase.WORK, course.number, lead_in)
        try:
            for event in course.events:
                self._speak(self.problem.act(event))
        except (AssertionError, LookupError, TypeError, ValueError, AttributeError):
            # The taps were saved by a version whose problem was different: start it afresh.
            self._pose(Phase.WORK, course.number, lead_in)
        if self.problem.waiting and self.problem.events and not self.problem.task.help.ladder:
            self.say(self.problem.task.prompt())
        self.problem.note = self._note
        return None

    def _next_problem(self) -> None:
        problem, course = self.problem, self.course
        told = problem.most_help is Rung.ANSWER
        result = UNAIDED if problem.unaided else SLIPPED if problem.slipped else HELPED
        lead_in = say("practice.level_up") if course.finish_problem(result, told) else None
        if course.struggling:
            lead_in = say("practice.offer_easier")
        elif told:
            lead_in = say("practice.one_like_it")
        if course.sitting_over(self.kind.problems):
            course.solved = course.tried = 0
            self.sitting.begin_again()
            self.phase = Phase.END
            self.say(say("practice.finished"))
        else:
            self.turn_over = not told
            self._begin_problem(lead_in)

    def _note(self, verdict: Right | Wrong, helped: bool) -> None:
        log_verdict(self.sitting, self.name, self.course.level, self.kind.skill, verdict, helped)

    def _speak(self, words: Phrase | None) -> None:
        if words:
            self.say(words)

    def _save(self) -> None:
        if self.phase is Phase.WORK:
            events = self.problem.events
            self.course.events = list(events) if len(events) <= _MOST_EVENTS else []
        self.sitting.shelf.save(self._key, "practice", course=asdict(self.course))
