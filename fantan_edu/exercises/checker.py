"""Tries a learner's function on some cases, and says what it found."""

import sys
from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import contextmanager, redirect_stdout
from copy import deepcopy
from dataclasses import dataclass, field
from fractions import Fraction
from html import escape
from io import StringIO
from math import isclose
from numbers import Real
from reprlib import Repr
from time import monotonic
from traceback import walk_tb
from types import FrameType
from typing import Any, NamedTuple

Function = Callable[..., Any]
Case = tuple[Any, ...]

_BRIEF = Repr()
_BRIEF.maxlist = _BRIEF.maxtuple = 14
_BRIEF.maxother = _BRIEF.maxstring = 100
_MOST_PRINTED = 300


class Feedback(NamedTuple):
    """What a check says. `verdict` is "Your turn", "Not yet" or "Right"."""

    verdict: str
    message: str

    def __repr__(self) -> str:
        return f"{self.verdict}. {self.message}"

    def _repr_html_(self) -> str:
        look = {"Your turn": "info", "Not yet": "warning", "Right": "success"}[self.verdict]
        # Odd pieces were between backticks.
        pieces = escape(self.message).split("`")
        pieces[1::2] = [f"<code>{piece}</code>" for piece in pieces[1::2]]
        return (
            f'<div class="alert alert-{look}" role="status" style="white-space: pre-wrap">'
            f"<b>{self.verdict}.</b> {''.join(pieces)}</div>"
        )


@dataclass(frozen=True)
class Exercise:
    """A check: call it with a learner's function, which must agree with `answer` on every case.

    A case is a tuple of arguments; put the easiest first. `slips` has likely wrong functions,
    each with what to say when hers agrees with it. `praise` is said when hers is right.

    >>> check = Exercise(lambda rank: abs(rank - 7), [(9,), (4,)])
    >>> def hops(rank):
    ...     return rank - 7
    >>> check(hops)
    Not yet. `hops(4)` gave `-3`, but it should give `3`.
    """

    answer: Function
    cases: Sequence[Case]
    slips: Mapping[Function, str] = field(default_factory=dict)
    praise: str = ""
    seconds: float = 3

    def __call__(self, function: Function) -> Feedback:
        if not callable(function):
            return Feedback("Not yet", "Give the check your function's name, with no brackets.")
        if _has_a_blank(getattr(function, "__code__", None)):
            advice = "Put your own code in place of `...`, then press Shift+Enter to check it."
            return Feedback("Your turn", advice)
        for case in self.cases:
            printed = StringIO()
            with redirect_stdout(printed):
                fault = self._fault(function, case)
            if fault:
                name = getattr(function, "__name__", "function")
                message = f"`{name}({', '.join(map(_BRIEF.repr, case))})` {fault}"
                if words := printed.getvalue()[:_MOST_PRINTED].strip():
                    message += f"\nIt printed:\n{words}"
                return Feedback("Not yet", message)
        return Feedback("Right", f"It works in all {len(self.cases)} cases. {self.praise}".strip())

    def _fault(self, function: Function, case: Case) -> str | None:
        wanted = self.answer(*case)
        try:
            given = self._run(function, case)
            if _same(given, wanted):
                return None
            shown = _BRIEF.repr(given)
        except _TooSlow:
            return "took too long, so it was stopped. Is there a loop that never ends?"
        except RecursionError:
            return "kept calling itself. When should it stop, and does each call get nearer?"
        except (Exception, SystemExit) as error:
            return f"stopped{_line_of(error, function)} with `{type(error).__name__}: {error}`."
        if given is None:
            return f"gave nothing back, but it should give `{wanted!r}`. Is a `return` missing?"
        fault = f"gave `{shown}`, but it should give `{wanted!r}`."
        for slip, advice in self.slips.items():
            if self._agrees(function, slip):
                return f"{fault} {advice}"
        return fault

    def _agrees(self, function: Function, slip: Function) -> bool:
        try:
            return all(_same(self._run(function, case), slip(*case)) for case in self.cases)
        except (Exception, SystemExit, _TooSlow):
            return False

    def _run(self, function: Function, case: Case) -> Any:
        arguments = deepcopy(case)
        with _time_limit(self.seconds):
            return function(*arguments)


class _TooSlow(BaseException):
    """Not an Exception, so that a learner's own `except Exception` lets it through."""


@contextmanager
def _time_limit(seconds: float) -> Iterator[None]:
    """Stop Python code at its next step once time is up. Windows has no alarm signal."""
    deadline = monotonic() + seconds

    def watch(frame: FrameType, *_: object) -> Any:
        frame.f_trace_opcodes = True  # `while True: pass` never reaches a new line
        if monotonic() > deadline:
            raise _TooSlow
        return watch

    before = sys.gettrace()
    sys.settrace(watch)
    try:
        yield
    finally:
        sys.settrace(before)


def _has_a_blank(code: object) -> bool:
    """Is there a `...` in this code, or in a lambda or comprehension inside it?"""
    return code is ... or any(map(_has_a_blank, getattr(code, "co_consts", ())))


def _line_of(error: BaseException, function: Function) -> str:
    """Where in the learner's function the error arose, counting its `def` as line 1."""
    code = getattr(function, "__code__", None)
    lines = [
        line - frame.f_code.co_firstlineno + 1
        for frame, line in walk_tb(error.__traceback__)
        if frame.f_code is code
    ]
    return f" on its line {lines[-1]}" if lines else ""


def _same(given: Any, wanted: Any) -> bool:
    if isinstance(wanted, list | tuple):
        alike = isinstance(given, list | tuple) and len(given) == len(wanted)
        return alike and all(map(_same, given, wanted))
    if isinstance(wanted, float | Fraction):
        return isinstance(given, Real) and isclose(given, wanted, abs_tol=1e-9)
    return isinstance(given, Real | type(wanted)) and bool(given == wanted)
