"""A long job of many games, done a slice at a time so that it can be watched and stopped."""

import sys
from collections.abc import Callable, Generator
from time import monotonic
from typing import Generic, TypeVar

from fantan_edu.engine.rules import check_number
from fantan_edu.learner_code import FunctionProblem, inside_a_call

Outcome = TypeVar("Outcome")

MAX_GAMES = 10_000_000
SECONDS_A_SLICE = 0.1
SECONDS_BEFORE_A_BAR = 1.0


class SimulationRun(Generic[Outcome]):
    """A job of `games` games, which `advance` plays a little at a time.

    `steps` plays them, and yields how many more are done. `summarise` gives the result so far.
    """

    def __init__(
        self,
        games: int,
        steps: Generator[int, None, None],
        summarise: Callable[[FunctionProblem | None], Outcome],
    ) -> None:
        self.games, self.done = games, 0
        self.stopped = False
        self.problem: FunctionProblem | None = None
        self._steps, self._summarise = steps, summarise

    @property
    def finished(self) -> bool:
        """Is there nothing more to do?"""
        return self.stopped or self.done >= self.games

    def advance(self, seconds: float = SECONDS_A_SLICE) -> None:
        """Play for about this long."""
        until = monotonic() + seconds
        try:
            while not self.finished:
                self.done += next(self._steps)
                if monotonic() >= until:
                    break
        except FunctionProblem as problem:
            self.problem, self.stopped = problem, True
        if self.finished:
            self._steps.close()

    def stop(self) -> None:
        """Play no more, and keep what is done."""
        self.stopped = True
        self._steps.close()  # which ends any workers

    def result(self) -> Outcome:
        """The result of the games so far."""
        return self._summarise(self.problem)

    def finish(self) -> Outcome:
        """Play to the end, or until interrupted. In a notebook a long run shows a bar."""
        bar_due = monotonic() + SECONDS_BEFORE_A_BAR
        try:
            while not self.finished and (monotonic() < bar_due or not _in_notebook()):
                self.advance()
            if not self.finished:
                self._finish_with_bar()
        except KeyboardInterrupt:
            self.stop()
            if inside_a_call():
                raise
        if self.problem:
            if inside_a_call():  # A look-ahead player's run would say it again at every move.
                raise self.problem
            _announce(self.problem)
        return self.result()

    def _finish_with_bar(self) -> None:
        from fantan_edu.analysis.bar import bar_in_cell  # ipywidgets is slow to import

        with bar_in_cell(self.done, self.games) as bar:
            while not self.finished:
                self.advance()
                bar.show(self.done)


def check_count(name: str, value: object, most: int) -> int:
    """A number of games or deals; 1e6 is as good as 1_000_000."""
    whole = int(value) if isinstance(value, float) and value.is_integer() else value
    return check_number(name, whole, 1, most)


def _in_notebook() -> bool:
    ipython = sys.modules.get("IPython")
    return ipython is not None and hasattr(ipython.get_ipython(), "kernel")


def _announce(problem: FunctionProblem) -> None:
    if _in_notebook():
        sys.modules["IPython.display"].display(problem)
    else:
        print(repr(problem), file=sys.stderr)
