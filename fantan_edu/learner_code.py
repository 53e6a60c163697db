"""The one way to call a function that a learner wrote, so that it cannot hang or flood a notebook.

>>> def allowed(game, move):
...     return move.rank > 3
>>> LearnerFunction(allowed, takes="game, move").yes_or_no("a game", "a move")
Traceback (most recent call last):
fantan_edu.learner_code.FunctionProblem: allowed tripped at the line “return move.rank > 3”. \
Python says AttributeError: 'str' object has no attribute 'rank'
"""

import builtins
import inspect
import linecache
import sys
from collections.abc import Callable
from functools import cache
from html import escape
from io import TextIOBase
from pathlib import Path
from reprlib import Repr
from time import monotonic
from traceback import walk_tb
from types import FrameType
from typing import Any, NoReturn, TextIO

SECONDS_A_CALL = 3.0
LINES_PRINTED = 10
PLAYER = "view, rng"
STRATEGY = "fits, hand"

# These two both take two things, so Python itself cannot tell one from the other.
_KINDS = {
    PLAYER: "a player, which takes (view, rng) and returns a move",
    STRATEGY: "a simple strategy, which takes (fits, hand) and returns a card",
}
_CHARACTERS_A_LINE = 100
_BRIEF = Repr()
_BRIEF.maxlist = _BRIEF.maxtuple = 14
_BRIEF.maxother = _BRIEF.maxstring = 100


class FunctionProblem(Exception):
    """The error for a function of yours that raised an error, ran too long or gave a wrong answer.

    `simulate` and `tournament` do not raise it. They stop, and keep it as their `problem`.

    Attributes:
        name: The function's name.
        what: What it did wrong.
        position: What it was looking at, or None.

    Example:
        >>> from fantan_edu import FunctionProblem, simulate
        >>> def forgetful(view, rng):
        ...     view.legal_moves()[0]
        >>> problem = simulate(games=5, players=[forgetful, "easy"]).problem
        >>> isinstance(problem, FunctionProblem), problem.name
        (True, 'forgetful')
    """

    def __init__(
        self, name: str, what: str, position: Any = None, describe: Callable[[Any], str] = repr
    ) -> None:
        super().__init__(name, what)
        self.name, self.what, self.position, self._describe = name, what, position, describe

    def __str__(self) -> str:
        return f"{self.name} {self.what}"

    def __repr__(self) -> str:
        if self.position is None:
            return str(self)
        return "\n  ".join([str(self), *self._describe(self.position).splitlines()])

    def _repr_html_(self) -> str:
        seen = ""
        if hasattr(self.position, "_repr_html_"):
            seen = f"<p>This is what it could see.</p>{self.position._repr_html_()}"
        elif self.position is not None:
            seen = f"<p>It was looking at {escape(self._describe(self.position))}</p>"
        return (
            '<div role="alert" style="background:#fff8e6;color:#22303c;padding:12px 16px;'
            'border-left:5px solid #b26a00;max-width:760px">'
            f"<p><b>Change this function and run it again.</b> {escape(str(self))}</p>{seen}</div>"
        )


class LearnerFunction:
    """A learner's function. Whatever goes wrong in a call is raised as a `FunctionProblem`.

    `takes` names the arguments that it is given, such as "game, move". Each call has `seconds`,
    and all the calls together may print `lines` lines. `describe` puts a position into words.
    Calls may nest, and the innermost function that went wrong is the one that is named.
    """

    def __init__(
        self,
        function: Callable[..., Any],
        takes: str | None = None,
        name: str | None = None,
        seconds: float | None = None,
        lines: int = LINES_PRINTED,
        describe: Callable[[Any], str] = repr,
    ) -> None:
        self.function, self.name = function, name or function_name(function)
        self._takes, self._seconds, self._describe = takes, seconds or SECONDS_A_CALL, describe
        self._output = _LimitedOutput(self.name, lines)

    def __call__(self, *arguments: Any, position: Any = None) -> Any:
        """Whatever the function returns. `position` is shown with any problem."""
        calls = _watchdog().calls
        depth, began = len(calls), monotonic()
        stdout, ask = sys.stdout, builtins.input
        try:
            try:
                if not depth:
                    self._output.target = stdout
                    sys.stdout, builtins.input = self._output, _refuse_input
                calls.append((began, self._seconds))
                answer = self.function(*arguments)
            finally:  # Nothing is called here, so no interrupt can cut it short.
                del calls[depth:]
                sys.stdout, builtins.input = stdout, ask
        except FunctionProblem:
            raise
        except KeyboardInterrupt:
            if not self._is_to_blame(began, calls):
                raise
            raise self._too_slow(position) from None
        except BaseException as error:
            raise self._tripped(error, arguments, position) from error
        if monotonic() - began > self._seconds:  # it caught the interrupt itself
            raise self._too_slow(position)
        return answer

    def yes_or_no(self, *arguments: Any, position: Any = None) -> bool:
        """Call a function that has to return True or False."""
        answer = self(*arguments, position=position)
        if answer is True or answer is False:
            return answer
        if isinstance(plain(answer), int) and answer in (0, 1):
            return bool(answer)
        raise self.nonsense(answer, "True or False", position)

    def nonsense(self, answer: object, wanted: str, position: Any = None) -> FunctionProblem:
        """The problem to raise for an answer that is not `wanted`, such as "a whole number"."""
        if answer is None:
            what = f"gave back nothing. Is the word return missing? It has to return {wanted}."
        else:
            what = f"gave back {brief(answer)}, but it has to return {wanted}."
        return self.problem(what, position)

    def problem(self, what: str, position: Any = None) -> FunctionProblem:
        """The problem to raise, where `what` ends a sentence that starts with its name."""
        if self._takes in _KINDS and _parameters(self.function) != self._takes:
            what += f"\nWhat is wanted here is {_KINDS[self._takes]}."
        return FunctionProblem(self.name, self.wrong_kind() or what, position, self._describe)

    def wrong_kind(self) -> str | None:
        """What to say if its arguments' names show a player or a strategy in the wrong place."""
        hers = _parameters(self.function)
        if self._takes is None or hers == self._takes or hers not in _KINDS:
            return None
        wanted = _KINDS.get(self._takes, f"a function that takes ({self._takes})")
        return f"is {_KINDS[hers]}. What is wanted here is {wanted}."

    def _is_to_blame(self, began: float, outer_calls: list[tuple[float, float]]) -> bool:
        """Did an interrupt come from the watchdog, because of this call?"""
        now = monotonic()
        # An outer call began earlier, so its time runs out first even when the loop is in this one.
        outer_is_late = any(now - start > seconds for start, seconds in outer_calls)
        return now - began > (self._seconds / 2 if outer_is_late else self._seconds)

    def _too_slow(self, position: Any) -> FunctionProblem:
        what = f"was still thinking after {self._seconds:g} seconds. Is there a loop with no end?"
        return FunctionProblem(self.name, what, position, self._describe)

    def _tripped(
        self, error: BaseException, arguments: tuple[Any, ...], position: Any
    ) -> FunctionProblem:
        if isinstance(error, RecursionError):
            what = "kept calling itself. When should it stop, and does each call get nearer?"
        elif isinstance(error, _AskedForInput):
            what = "called input(), but nobody can type an answer while the computer is using it."
        elif self._takes is not None and not _accepts(self.function, arguments):
            what = f"has to take ({self._takes}), but it takes ({_parameters(self.function)})."
        else:
            said = f"{type(error).__name__}: {str(error)[:200]}".rstrip(": ")
            what = f"tripped{_where(error)}. Python says {said}"
        return self.problem(what, position)


def function_name(function: object) -> str:
    """What to call a function in front of the reader; a lambda has no name of its own."""
    name = getattr(function, "__name__", "")
    return name if name.isidentifier() else "your function"


def plain(answer: Any) -> Any:
    """An answer from numpy as Python's own truth value, number, text or list."""
    return answer.tolist() if type(answer).__module__ == "numpy" else answer


def brief(value: object) -> str:
    """A value as Python writes it, cut short if it is long."""
    try:
        return _BRIEF.repr(plain(value))
    except ValueError:  # Python will not write out thousands of digits.
        return "a huge number"


def inside_a_call() -> bool:
    """Is a learner's function running? An interrupt or a problem must then be passed on to it."""
    return bool(_watchdog().calls)


def is_ours(frame: FrameType) -> bool:
    """Is this frame running this package's code, and not a learner's or a library's?"""
    return Path(frame.f_code.co_filename).is_relative_to(Path(__file__).parent)


@cache
def _watchdog() -> Any:
    # Imported at the first call, because a browser has no threads and never makes one.
    from fantan_edu.watchdog import WATCHDOG

    return WATCHDOG


class _LimitedOutput(TextIOBase):
    """Passes on the first lines that are printed, and then says once that the rest are left out."""

    def __init__(self, name: str, lines: int) -> None:
        self.target: TextIO | None = None
        self._note = f"(The rest of what {name} printed is left out.)\n"
        self._lines, self._characters = lines, lines * _CHARACTERS_A_LINE

    def write(self, text: str) -> int:
        if self._note and self.target:
            shown = "".join(text[: self._characters].splitlines(keepends=True)[: self._lines])
            self._lines -= shown.count("\n")
            self._characters -= len(shown)
            self.target.write(shown)
            if shown != text:
                self.target.write(f"…\n{self._note}" if self._lines else self._note)
                self._note = ""
        return len(text)


class _AskedForInput(BaseException):
    """Not an Exception, so that her own `except Exception` lets it through."""


def _refuse_input(prompt: object = "") -> NoReturn:
    raise _AskedForInput


def _parameters(function: Callable[..., Any]) -> str:
    """The names of the arguments that a function cannot do without."""
    try:
        parameters = inspect.signature(function).parameters.values()
    except ValueError:  # Some of Python's own functions, such as max, do not say.
        return "…"
    return ", ".join(each.name for each in parameters if each.default is each.empty)


def _accepts(function: Callable[..., Any], arguments: tuple[Any, ...]) -> bool:
    try:
        inspect.signature(function).bind(*arguments)
    except (TypeError, ValueError) as error:
        return isinstance(error, ValueError)
    return True


def _where(error: BaseException) -> str:
    """The last of her own lines that ran. Deeper ones are in a library that she called."""
    frames = [(frame, line) for frame, line in walk_tb(error.__traceback__) if not is_ours(frame)]
    if not frames:
        return ""
    frame, line = [each for each in frames if each[0].f_globals is frames[0][0].f_globals][-1]
    if source := linecache.getline(frame.f_code.co_filename, line).strip():
        return f" at the line “{source[:200]}”"
    return f" on its line {line - frame.f_code.co_firstlineno + 1}"
