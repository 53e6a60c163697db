"""One task being worked on: its taps, its place on the ladder and how much help it took."""

from collections.abc import Callable
from random import Random

from fantan_edu.practice.coach import Coach, point_at
from fantan_edu.practice.odds import Odds, Snapshot
from fantan_edu.practice.task import Right, Task, Wrong
from fantan_edu.records.attempts import problem_id
from fantan_edu.stage.actions import Action, Command, Named, Number, Option
from fantan_edu.stage.stage import Stage
from fantan_edu.tutor.ladder import Rung
from fantan_edu.tutor.phrases import Phrase, Translator

POINTING_MS = 1100


def make_task(kind: type[Task], level: int, seed: int, number: int) -> Task:
    """The problem that a seed gives at this level and position."""
    return kind(level, Random((seed * 10_007 + number) * 4 + level))


class Problem:
    """A task and its `events` so far, which are all it takes to rebuild it after a reload."""

    def __init__(self, task: Task) -> None:
        self.task = task
        self.note: Callable[[Right | Wrong, bool], None] | None = None
        self.note_help: Callable[[], None] | None = None
        self.id = problem_id(task.level, task.content())
        self.helped = False  # by a hint, a wrong try or being shown, at any step so far
        self.watched = False  # the learner saw it solved, so no step is her own
        self.demonstrated = False  # it is the very problem that the pointing hand showed
        self.events: list[str] = []
        self.steps = 0
        self.cards_down = 0
        self.slipped = False
        self.most_help = Rung.NONE
        self._coach = Coach(self._forward_verdict)
        self._before_tap: Snapshot | None = None
        self._prompt = task.prompt()

    @property
    def finished(self) -> bool:
        """Is the task done, with nothing still moving?"""
        return self.task.done and self.task.pause is None

    @property
    def waiting(self) -> bool:
        """Is the problem waiting for the learner to act on the task itself?"""
        return not (self.task.done or self.task.pause is not None or self._coach.help.probing)

    @property
    def unaided(self) -> bool:
        return not (self.helped or self.slipped)

    @property
    def only_shown(self) -> bool:
        """Has she had no help but a demonstration that she did not ask for?"""
        asked = self.slipped or self.most_help > Rung.NONE or Command.WATCH in self.events
        return self.demonstrated and not asked

    def odds(self) -> Odds | None:
        """The odds of the answer being passed to `note`; None if it came before a reload."""
        return Odds.of(self._before_tap.trials()) if self._before_tap else None

    def needs_no_more(self) -> bool:
        """Is the task done, or will it be without another tap?"""
        if self.task.pause is None:
            return self.task.done
        return Snapshot(self.task).ends_by_itself()

    def act(self, action: Action) -> Phrase | None:
        """Take a tap, or the command HINT, TICK or WATCH, and give whatever should be said."""
        self.events.append(str(action))
        words = self._respond(action)
        self.task.help = self._coach.help
        self.most_help = max(self.most_help, self._coach.help.rung)
        self.watched = self.watched or action == Command.WATCH
        if self.watched or self.most_help > Rung.NONE:
            self.helped = True
            if self.note_help:
                self.note_help()
        if self.waiting and self._coach.help.rung is Rung.NONE:
            prompt, before = self.task.prompt(), self._prompt
            self._prompt = prompt
            if prompt != before and not (words and words.ends_with(prompt)):
                return words + prompt if words else prompt
        return words

    def act_on(self, id: str) -> Phrase | None:
        """Take one of the `events` again. Raises LookupError if nothing live has that id."""
        return self.act(self.action_for(id))

    def action_for(self, id: str) -> Action:
        """What an event's id means now. Raises LookupError if nothing live has it."""
        if (id in (Command.HINT, Command.WATCH) and self.waiting) or (
            id == Command.TICK and self.task.pause is not None
        ):
            return id
        self.draw(stage := Stage(Translator()))
        return {item.id: item.action for item in stage.items if item.tap}[id]

    def next_tap(self) -> Action:
        """The tap that leads on towards the right answer."""
        action = self.task.next_tap()
        if isinstance(action, Number) and self.task.digits:
            return self.task.pad.next_key(action.value)
        return action

    def solve_a_little(self) -> Phrase | None:
        """Make the next right move, as the pointing hand does."""
        return self.act(self.next_tap() if self.task.pause is None else Command.TICK)

    def draw(self, stage: Stage, pointing: bool = False) -> None:
        """Draw the task with whatever help has been reached."""
        self.task.draw(stage)
        if self.waiting and (pointing or self._coach.help.rung is Rung.ANSWER):
            point_at(stage, self.next_tap())
        if pointing or not self.waiting:
            stage.freeze()
        self._coach.draw_probe(stage)

    def _forward_verdict(self, verdict: Right | Wrong, step_helped: bool) -> None:
        if self.note:
            self.note(verdict, step_helped)

    def _respond(self, action: Action) -> Phrase | None:
        match action:
            case Command.TICK:
                return self.task.tick()
            case Command.WATCH:
                return None
            case Command.HINT:
                return self._coach.hint(self.task.hint(), self.task.moved_on)
            case Option("probe", index):
                return self._coach.answer_probe(index)
            case Named("pad", key):
                number = self.task.pad.press(key)
                return None if number is None else self._respond(Number(number))
        if self.note:
            self._before_tap = Snapshot(self.task)
        held = self.task.awaits_place
        outcome = self.task.tap(action)
        if isinstance(outcome, Right):
            self.steps += 1
            self.cards_down += held
            self._coach.right(outcome)
            return outcome.words
        if isinstance(outcome, Wrong):
            self.slipped = True
            return self._coach.wrong(outcome)
        return outcome
