"""One fixed task as a whole activity."""

from collections.abc import Callable

from fantan_edu.practice.problem import Problem
from fantan_edu.practice.task import Task
from fantan_edu.stage.actions import Action, Command
from fantan_edu.stage.activity import Activity, Control, Scene
from fantan_edu.tutor.phrases import Phrase, say


class Single(Activity):
    """Runs a task at once, with no start screen and no levels in the way."""

    tone = "slate"
    faces = "standard"

    def __init__(self, make: Callable[[], Task]) -> None:
        self._make = make

    def begin(self) -> None:
        self.problem = Problem(self._make())
        self.say(self.problem.task.prompt())

    @property
    def closing_words(self) -> Phrase | None:
        return self.caption if self.problem.finished else None

    def scene(self) -> Scene:
        stage, problem = self.new_stage(), self.problem
        problem.draw(stage)
        controls = [
            Control(Command.RESTART, "again", say("Again"), bool(problem.events)),
            Control(Command.HINT, "hint", say("Hint"), problem.waiting),
        ]
        return Scene(stage, controls, problem.task.pause)

    def tap(self, action: Action) -> None:
        if action == Command.RESTART:
            self.begin()
        else:
            self.say(self.problem.act(action))

    def tick(self) -> None:
        self.tap(Command.TICK)
