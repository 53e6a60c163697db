"""The table for a game with a learner's own rule, whose functions may fail at any moment."""

from collections.abc import Iterator
from contextlib import contextmanager

from fantan_edu.learner_code import FunctionProblem
from fantan_edu.stage.actions import Action
from fantan_edu.stage.activity import Control, Scene
from fantan_edu.table.open_table import OpenTable
from fantan_edu.table.sketches import size_to_fit
from fantan_edu.tutor.phrases import say


class OwnRuleTable(OpenTable):
    """Shows what a function did wrong in place of the cards. The saved match stays as it was."""

    _problem: FunctionProblem | None = None

    def begin(self) -> None:
        self._problem = None
        with self._showing_any_problem():
            super().begin()

    def tap(self, action: Action) -> None:
        stopped, self._problem = self._problem, None
        with self._showing_any_problem():
            if stopped:
                self.show_cover(self.dealt(self.seed))
            else:
                super().tap(action)

    def tick(self) -> None:
        with self._showing_any_problem():
            super().tick()

    def enter(self, text: str) -> bool:
        with self._showing_any_problem():
            return super().enter(text)
        return False

    def scene(self) -> Scene:
        if self._problem is None:
            with self._showing_any_problem():
                return super().scene()
        assert self._problem is not None
        stage, words = self.new_stage(), str(self._problem)
        stage.panel(stage.box.inset(10), "white", radius=16)
        message, foot = stage.box.inset(24).split_down(None, 44)
        stage.text(words, message, size_to_fit(words, message, 20), ink="dark", id="problem")
        if move := getattr(self._problem.position, "move", None):
            # Translators: {move} is written in code, such as 7H.
            stage.text(say("The move was: {move}", move=str(move)), foot, 15, ink="dark")
        return Scene(stage, [Control("new", "home", say("Leave"), primary=True)])

    @contextmanager
    def _showing_any_problem(self) -> Iterator[None]:
        try:
            yield
        except FunctionProblem as problem:
            assert self.rules.own is not None
            self._problem, self._choosing = problem, None
            self.say(
                say(
                    "A function in the rule “{rule}” went wrong. Nothing is lost. "
                    "Change it, and run its cell and this one again.",
                    rule=self.rules.own.name,
                )
            )
