"""The activity, game or replay of a lesson's step: opening it, and knowing when it is done."""

from fantan_edu.course.catalogue import make_activity
from fantan_edu.course.outline import Outline, PageStep
from fantan_edu.course.parts import PartKind
from fantan_edu.engine import Game, Rules
from fantan_edu.practice.practice import Phase, Practice
from fantan_edu.stage.actions import Command
from fantan_edu.stage.activity import Activity, Control, Scene
from fantan_edu.table.open_table import OpenTable
from fantan_edu.table.replay import Replay
from fantan_edu.table.seating import seats_for
from fantan_edu.table.table import Table
from fantan_edu.tutor.phrases import say

_MATCH_CONTROLS = ("next", "scores")


class StepTable:
    """What a step opens. This plain kind is open-ended, and done once it has closing words."""

    def __init__(self, activity: Activity) -> None:
        self.activity = activity

    def start(self) -> None:
        """Go past the activity's own cover, since the step's text has stood in for it."""
        self.activity.follow_record()
        for id in (Command.START, "start"):
            if action := self.activity.scene().action_for(id):
                self.activity.tap(action)

    def is_done(self, problems: int) -> bool:
        """Is the step complete, given that so many `problems` were finished before this one?"""
        return self.activity.closing_words is not None

    def controls(self, scene: Scene, done: bool) -> list[Control]:
        """The activity's own buttons, as the lesson shows them."""
        return scene.controls

    def leave(self) -> None:
        """Tidy up, as the learner goes on from a step that is done."""


class StepPractice(StepTable):
    """A number of problems."""

    activity: Practice

    def __init__(self, activity: Practice, problems: int) -> None:
        super().__init__(activity)
        self.problems = problems

    def start(self) -> None:
        if self.activity.phase in (Phase.COVER, Phase.END):
            self.activity.tap(Command.START)

    def is_done(self, problems: int) -> bool:
        practice = self.activity
        finished = practice.phase is Phase.WORK and practice.problem.finished
        return finished and problems + 1 >= self.problems

    def controls(self, scene: Scene, done: bool) -> list[Control]:
        # Translators: A button that gives another problem.
        return [Control(Command.ANOTHER, "again", say("Another"))] if done else scene.controls

    def leave(self) -> None:
        self.activity.close_problem()


class StepGame(StepTable):
    """One deal, or a `whole_match`."""

    activity: Table

    def __init__(self, activity: Table, whole_match: bool) -> None:
        super().__init__(activity)
        self._whole_match = whole_match

    def start(self) -> None:
        if self.activity.showing == "cover":
            self.activity.carry_on()

    def is_done(self, problems: int) -> bool:
        table = self.activity
        over = table.match.finished if self._whole_match else table.game.over
        return table.showing != "cover" and over

    def controls(self, scene: Scene, done: bool) -> list[Control]:
        hidden = ("new",) if self._whole_match else ("new", *_MATCH_CONTROLS)
        shown = [control for control in scene.controls if control.action not in hidden]
        return [*shown, Control("new", "again", say("New game"))] if done else shown

    def leave(self) -> None:
        self.activity.saves.finish()
        self.activity.tap("new")


def step_table(outline: Outline, step: PageStep) -> StepTable:
    """Make what the step's cell shows in the notebook. It is not yet open."""
    assert step.table is not None
    kind, name, arguments = step.table
    if kind is PartKind.REPLAY:
        return StepTable(Replay(Game.from_record(arguments["game"])))
    if kind is PartKind.GAME:
        rules, seats = Rules(**arguments["rules"]), seats_for(**arguments["seats"])
        slot = f"lesson.{outline.name}.{step.name}"
        table = OpenTable(seats, rules, slot=slot, **arguments["table"])
        return StepGame(table, step.settings.get("whole_match", False))
    activity = make_activity(name, **arguments)
    if not isinstance(activity, Practice):
        return StepTable(activity)
    # An investigation's text follows on from a single problem.
    return StepPractice(
        activity, 1 if outline.is_investigation else activity.kind.problems_per_sitting
    )
