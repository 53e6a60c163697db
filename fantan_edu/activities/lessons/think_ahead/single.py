"""One fixed task as a whole activity."""

from collections.abc import Callable

from fantan_edu.activities.activity import Activity, Control, Scene
from fantan_edu.activities.problem import HINT, TICK, Problem
from fantan_edu.activities.task import Task
from fantan_edu.tutor.phrases import say


class Single(Activity):
    """Runs a task at once, with no start screen and no levels in the way."""

    tone = "slate"
    faces = "standard"

    def __init__(self, make: Callable[[], Task]) -> None:
        self._make = make

    def begin(self) -> None:
        self.problem = Problem(self._make())
        self.say(self.problem.task.prompt())

    def scene(self) -> Scene:
        stage, problem = self.new_stage(), self.problem
        problem.draw(stage)
        controls = [
            Control("!restart", "again", say("common.again"), bool(problem.events)),
            Control(HINT, "hint", say("common.hint"), problem.waiting),
        ]
        return Scene(stage, controls, problem.task.pause)

    def tap(self, target: str) -> None:
        if target == "!restart":
            self.begin()
        elif words := self.problem.act(target):
            self.say(words)

    def tick(self) -> None:
        self.tap(TICK)
