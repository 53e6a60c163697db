"""Tries a learner's function on some cases, and says what it found."""

from collections.abc import Callable, Mapping, Sequence
from contextlib import redirect_stdout
from copy import deepcopy
from dataclasses import dataclass, field
from fractions import Fraction
from html import escape
from inspect import signature
from io import StringIO
from numbers import Real
from typing import Any, NamedTuple

from fantan_edu.learner_code import SECONDS_A_CALL, FunctionProblem, LearnerFunction, brief, plain

Function = Callable[..., Any]
Case = tuple[Any, ...]

_ROUNDING_ERROR = Fraction(1, 10**9)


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
    seconds: float = SECONDS_A_CALL

    def __call__(self, function: Function) -> Feedback:
        if not callable(function):
            return Feedback("Not yet", "Give the check your function's name, with no brackets.")
        if _has_a_blank(getattr(function, "__code__", None)):
            advice = "Put your own code in place of `...`, then press Shift+Enter to check it."
            return Feedback("Your turn", advice)
        hers = self._guarded(function)
        if wrong_kind := hers.wrong_kind():
            return Feedback("Not yet", f"`{hers.name}` {wrong_kind}")
        for case in self.cases:
            printed = StringIO()
            with redirect_stdout(printed):
                fault = self._fault(function, case)
            if fault:
                name = getattr(function, "__name__", "function")
                message = f"`{name}({', '.join(map(brief, case))})` {fault}"
                if words := printed.getvalue().strip():
                    message += f"\nIt printed:\n{words}"
                return Feedback("Not yet", message)
        return Feedback("Right", f"It works in all {len(self.cases)} cases. {self.praise}".strip())

    def _fault(self, function: Function, case: Case) -> str | None:
        hers, wanted = self._guarded(function), self.answer(*case)
        try:
            given = hers(*deepcopy(case))
        except FunctionProblem as problem:
            return problem.what if problem.name == hers.name else f"was stopped: {problem}"
        if _same(given, wanted):
            return None
        if given is None:
            return hers.nonsense(given, f"`{wanted!r}`").what
        fault = f"gave `{brief(given)}`, but it should give `{wanted!r}`."
        for slip, advice in self.slips.items():
            if self._agrees(hers, slip):
                return f"{fault} {advice}"
        return fault

    def _agrees(self, hers: LearnerFunction, slip: Function) -> bool:
        try:
            with redirect_stdout(StringIO()):
                return all(_same(hers(*deepcopy(case)), slip(*case)) for case in self.cases)
        except FunctionProblem:
            return False

    def _guarded(self, function: Function) -> LearnerFunction:
        takes = ", ".join(signature(self.answer).parameters)
        return LearnerFunction(function, takes, seconds=self.seconds)


def _has_a_blank(code: object) -> bool:
    """Is there a `...` in this code, or in a lambda or comprehension inside it?"""
    return code is ... or any(map(_has_a_blank, getattr(code, "co_consts", ())))


def _same(given: Any, wanted: Any) -> bool:
    given = plain(given)
    if isinstance(wanted, list | tuple):
        alike = isinstance(given, list | tuple) and len(given) == len(wanted)
        return alike and all(map(_same, given, wanted))
    if isinstance(wanted, float | Fraction):
        return isinstance(given, float | int | Fraction) and (
            wanted - _ROUNDING_ERROR <= given <= wanted + _ROUNDING_ERROR
        )
    return isinstance(given, Real | type(wanted)) and bool(given == wanted)
