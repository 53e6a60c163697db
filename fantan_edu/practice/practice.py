"""A sitting of generated problems, with a demonstration and levels."""

from enum import Enum, auto

from fantan_edu.engine.chance import fresh_seed
from fantan_edu.engine.rules import MAX_SEED, check_number
from fantan_edu.practice import covers
from fantan_edu.practice.bookmark import SHAPE, Bookmark
from fantan_edu.practice.problem import POINTING_MS, Problem, make_task
from fantan_edu.practice.projector import Projector
from fantan_edu.practice.recorder import Recorder
from fantan_edu.practice.task import Task
from fantan_edu.records.attempts import LEVELS
from fantan_edu.records.migrations import RECAST
from fantan_edu.records.profiles import GUEST
from fantan_edu.stage.actions import Action, Command, Option
from fantan_edu.stage.activity import Activity, Control, Scene
from fantan_edu.stage.stage import Stage
from fantan_edu.tutor.ladder import Rung
from fantan_edu.tutor.phrases import Phrase, say

_DEMO_NUMBER = 10_000  # kept apart from the learner's own problems
_MOST_EVENTS = 2000
_MOST_SKIPPED = 12


class Phase(Enum):
    """Which of its screens a practice is showing."""

    COVER = auto()
    DEMO = auto()
    WORK = auto()
    PROJECTOR = auto()
    END = auto()


class Practice(Activity):
    """One kind of task, run for a learner. With no `level` it starts where she left off."""

    phase: Phase
    top_level = LEVELS[-1]  # the highest that her answers can move her to

    def __init__(
        self, name: str, kind: type[Task], level: int | None = None, seed: int | None = None
    ) -> None:
        self.name, self.kind, self.tone = name, kind, kind.tone
        self._level = None if level is None else check_number("level", level, LEVELS[0], LEVELS[-1])
        self._seed = None if seed is None else check_number("seed", seed, 0, MAX_SEED)
        self.projector = Projector(kind, fresh_seed() if self._seed is None else self._seed)
        # One page may open a task twice, the second time at a set level; each keeps its place.
        self.place_name = str(self._level or 0)
        self._learner = GUEST
        self._picked: int | None = None  # a level tapped on the cover, hers only once she starts

    def begin(self) -> None:
        # A level picked before anybody had said who she was is still wanted.
        picked = None if self._learner else self._picked
        self._learner = self.sitting.learner
        self._key = self.record_key(f"-{self.place_name}")
        self._recorder = Recorder(self)
        self._take_up(self._stored())
        self._ask_the_judge(may_move=not (self._level or self.bookmark.events))
        self._show_cover()
        self._picked = picked

    def needs_learner(self, action: Action) -> bool:
        return action == Command.START

    def scene(self) -> Scene:
        stage = self.new_stage()
        match self.phase:
            case Phase.COVER:
                sample = self.sample(self._picked or self.bookmark.level)
                covers.draw_start(stage, self.about, self.sitting.learner, sample)
                return Scene(stage)
            case Phase.END:
                covers.draw_finish(stage, self.tone)
                return Scene(stage)
            case Phase.PROJECTOR:
                return self.projector.scene(stage)
        pointing, pause = self.phase is Phase.DEMO, self.problem.task.pause
        stage.cards_down = self.problem.cards_down  # a board counts its own
        self.problem.draw(stage, pointing)
        tick = POINTING_MS if pointing and pause is None else pause
        return Scene(
            stage, self._controls(), tick, (self.bookmark.solved, self.kind.problems_per_sitting)
        )

    def sample(self, level: int) -> Task:
        """A problem to picture this activity by."""
        return make_task(self.kind, level, 1, _DEMO_NUMBER)

    def draw_options(self, stage: Stage) -> None:
        covers.draw_options(stage, self.about, self._picked or self.bookmark.level)

    def carry_on(self, level: int | None = None, lead_in: Phrase | None = None) -> None:
        """Go straight to her problem. One that she has begun is finished at its own level."""
        if level and not self.bookmark.events:
            self.bookmark.set_level(level)
        self._begin_problem(lead_in)
        self._save()

    def close_problem(self) -> Phrase | None:
        """Count the finished problem, and give what to say before the next."""
        problem, bookmark = self.problem, self.bookmark
        told = problem.most_help is Rung.ANSWER
        before = bookmark.level
        self._recorder.memory.note_finished(problem.id)
        bookmark.finish_problem(told)
        self._ask_the_judge(may_move=not self.sitting.warming_up)
        if bookmark.sitting_over(self.kind.problems_per_sitting):
            bookmark.solved = bookmark.tried = 0
        self.phase = Phase.END
        self._save()
        if bookmark.level < before:
            return say("Let's try an easier one.")
        if self._offers_easier:
            return say("The down arrow has an easier one, if you like.")
        if told:
            return say("Here is another like it.")
        return say("You are ready for something new!") if bookmark.level > before else None

    def tap(self, action: Action) -> None:
        match action:
            case Command.COVER:
                self._show_cover()
            case Option(Command.LEVEL, level):
                self._show_cover()
                self._picked = level
            case Command.PROJECT if self.phase is not Phase.PROJECTOR:
                self.phase = Phase.PROJECTOR
                self._show_projected(self.projector.pose(self._picked or self.bookmark.level))
            case _ if self.phase is Phase.PROJECTOR:
                self._show_projected(self.projector.tap(action))
            case _ if self._is_up_to_date():
                self._work(action)
                self._save()

    def tick(self) -> None:
        if self.phase is Phase.PROJECTOR:
            self._show_projected(self.projector.tick())
        elif self._is_up_to_date():
            self._work(Command.TICK)
            self._save()

    @property
    def _offers_easier(self) -> bool:
        return self._hard_level == self.bookmark.level

    def _ask_the_judge(self, may_move: bool) -> None:
        """Take the level that her attempts call for, and note whether she is finding it hard."""
        evidence = self.sitting.players_findings().evidence.get(self.name)
        self._hard_level = evidence.level if evidence and evidence.finds_it_hard else None
        if may_move and evidence and evidence.level in LEVELS:
            self.bookmark.set_level(min(evidence.level, self.top_level))

    def _work(self, action: Action) -> None:
        match action:
            case Command.START | Command.SKIP | Command.AGAIN:
                self.bookmark.set_level(self._picked or self.bookmark.level)
                self._picked, self.turn_over = None, action == Command.AGAIN
                self._begin_problem()
            case Command.EASIER:
                self.bookmark.set_level(self.bookmark.level - 1)
                self._begin_problem()
            case Command.DEMO:
                self.problem.act(Command.WATCH)
                self._save()
                self._demonstrate()
            case Command.NEXT:
                self._next_problem()
            case _ if self.phase is Phase.WORK:
                self._act(action)
            case _ if self._demonstrated_enough():
                self._begin_problem(say("Now you try."))
            case _:
                self.say(self.problem.solve_a_little())

    def _act(self, action: Action) -> None:
        words = self.problem.act(action)
        if self.problem.finished:
            self.say(words or self.caption, say("Tap the gold arrow."))
        elif not words and self._holds_her_first_card():
            self.say(self.problem.task.prompt(), say("Now tap where it goes."))
        else:
            self.say(words)

    def _holds_her_first_card(self) -> bool:
        """A card that only lifts leaves a newcomer waiting for something to happen."""
        problem = self.problem
        begun = self.bookmark.tried or problem.steps or problem.task.help.ladder
        return problem.task.awaits_place and not begun

    def _controls(self) -> list[Control]:
        if self.phase is Phase.DEMO:
            return [Control(Command.SKIP, "next", say("My turn"))]
        waiting, finished = self.problem.waiting, self.problem.finished
        controls = [
            # Translators: A button that asks for a demonstration.
            Control(Command.DEMO, "watch", say("Show me"), waiting),
            Control(Command.HINT, "hint", say("Hint"), waiting),
            Control(Command.NEXT, "next", say("Next"), finished, finished, pointed=finished),
        ]
        if self._offers_easier and not finished:
            controls.append(Control(Command.EASIER, "down", say("Easier"), primary=True))
        return controls

    def _show_cover(self) -> None:
        self.phase, self._picked = Phase.COVER, None
        self.say(covers.greeting(self.sitting.learner))

    def _show_projected(self, words: Phrase | None) -> None:
        self.faces = self.projector.problem.task.faces
        self.say(words)

    def _problem(self, number: int) -> Problem:
        return Problem(make_task(self.kind, self.bookmark.level, self.bookmark.seed, number))

    def _pose(self, phase: Phase, problem: Problem, *lead_in: Phrase | None) -> None:
        self.phase, self.faces, self.problem = phase, problem.task.faces, problem
        self.say(*lead_in, problem.task.prompt())

    def _demonstrate(self, lead_in: Phrase | None = None) -> None:
        self.bookmark.demonstrated = sorted({*self.bookmark.demonstrated, self.bookmark.level})
        self._pose(Phase.DEMO, self._problem(_DEMO_NUMBER), lead_in, say("Watch first."))
        self._recorder.memory.note_help(self.problem.id)

    def _demonstrated_enough(self) -> bool:
        problem = self.problem
        at_rest = problem.task.pause is None
        return problem.finished or (at_rest and problem.steps >= self.kind.demo_steps)

    def _begin_problem(self, lead_in: Phrase | None = None) -> None:
        bookmark = self.bookmark
        if bookmark.level not in bookmark.demonstrated:
            self._demonstrate(lead_in)
            return
        # A seed promises everyone the same problems, so none is skipped then.
        fresh = self._seed is None and not bookmark.events
        problem = self._unfamiliar_problem() if fresh else self._problem(bookmark.number)
        self._pose(Phase.WORK, problem, lead_in)
        if not self._replay(problem):
            # The taps were saved by a version whose problem was different: start it afresh.
            self._pose(Phase.WORK, self._problem(bookmark.number), lead_in)
        if self.problem.waiting and self.problem.events and not self.problem.task.help.ladder:
            self.say(self.problem.task.prompt())
        elif self.problem.finished:
            self.say(self.caption, say("Tap the gold arrow."))
        self._recorder.follow(self.problem)
        if self.problem.watched:
            self.problem.demonstrated = self.problem.id == self._problem(_DEMO_NUMBER).id

    def _replay(self, problem: Problem) -> bool:
        """Take the saved taps again, and say whether they belong to this problem."""
        try:
            for event in self.bookmark.events:
                self.say(problem.act_on(str(event)))
        except LookupError:
            return False
        # A slip that she really made on this problem would be remembered as help with it.
        unheard_of = problem.slipped and not self._recorder.memory.was_helped(problem.id)
        return not (unheard_of and self.bookmark.level in RECAST.get(self.name, ()))

    def _unfamiliar_problem(self) -> Problem:
        familiar = self._recorder.memory.familiar()
        for _ in range(_MOST_SKIPPED):
            problem = self._problem(self.bookmark.number)
            if problem.id not in familiar:
                return problem
            self.bookmark.number += 1
        return self._problem(self.bookmark.number)

    def _next_problem(self) -> None:
        told, lead_in = self.problem.most_help is Rung.ANSWER, self.close_problem()
        sitting_goes_on = self.bookmark.tried > 0  # `close_problem` resets the count at the end
        if sitting_goes_on:
            self.turn_over = not told
            self._begin_problem(lead_in)
        else:
            self.sitting.finish()
            self.say(say("That is enough for now. Try it with real cards!"))

    def _stored(self) -> Bookmark | None:
        return self.sitting.records.load(self._key, "practice", SHAPE, Bookmark.from_record)

    def _take_up(self, stored: Bookmark | None) -> None:
        self._last_stored = stored and stored.copy()
        if stored and self._seed in (None, stored.seed):
            self.bookmark = stored
            if self._level and not (stored.tried or stored.events):
                stored.set_level(self._level)  # a new sitting starts where the lesson or link asks
        else:
            level = self._level or (stored.level if stored else LEVELS[0])
            self.bookmark = Bookmark(fresh_seed() if self._seed is None else self._seed, level)

    def _is_up_to_date(self) -> bool:
        """Take up what she has done in another tab or table, in place of writing over it."""
        stored = self._stored()
        if stored is None or stored == self._last_stored:
            return True
        if self._seed not in (None, stored.seed) and stored.level <= self.bookmark.level:
            return True
        self._take_up(stored)
        if self.phase in (Phase.COVER, Phase.END):
            return True
        self._begin_problem(say("This is where you have got to."))
        return False

    def _save(self) -> None:
        if self.phase is Phase.WORK:
            events = self.problem.events
            self.bookmark.events = list(events) if len(events) <= _MOST_EVENTS else []
        self._last_stored = self.bookmark.copy()
        self.sitting.records.save(self._key, "practice", course=vars(self.bookmark))
