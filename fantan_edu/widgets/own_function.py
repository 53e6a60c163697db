"""Calling a learner's own function, and gathering whatever it draws, prints or returns."""

import inspect
from collections.abc import Callable
from contextlib import redirect_stdout
from html import escape
from io import StringIO
from numbers import Number
from typing import Any
from unittest.mock import patch

from matplotlib.artist import Artist

from fantan_edu.charts.style import as_html
from fantan_edu.learner_code import FunctionProblem, LearnerFunction, function_name

_MOST_CHARACTERS = 5000
_MOST_LINES = 200  # What it prints may be all that it has to show.
SECONDS_A_PICTURE = 30.0  # It may run a simulation first.


def html_from(function: Callable[..., object], settings: dict[str, Any]) -> str:
    """All that a call shows. Raises ValueError, with a message for her, if it fails."""
    import matplotlib.pyplot as plt  # slow to load, and the lessons' charts do without it

    given = ", ".join(f"{name}={value!r:.40}" for name, value in settings.items())
    call = f"{function_name(function)}({given})"
    figures_before, printed = set(plt.get_fignums()), StringIO()

    def show() -> list[str]:
        # In a notebook, show() would send the figure to some other cell and close it.
        with patch.object(plt, "show"):
            plt.figure(layout="constrained")
            axes = {"ax": plt.gca()} if "ax" in inspect.signature(function).parameters else {}
            value = function(**axes | settings)
        figures: list[Any] = [plt.figure(n) for n in plt.get_fignums() if n not in figures_before]
        if isinstance(value, Artist) and value.get_figure(root=True) not in [None, *figures]:
            figures.append(value.get_figure(root=True))
        drawn = [figure for figure in figures if any(map(_drawn_on, figure.axes))]
        parts = [as_html(figure.axes[0], call) for figure in drawn]
        if printed.getvalue():
            parts.append(_text(printed.getvalue()))
        if hasattr(value, "_repr_html_") and not isinstance(value, Artist):
            parts.append(value._repr_html_())
        # Beside a picture, anything else is only what the last matplotlib call gave back.
        elif value is not None and (not drawn or isinstance(value, Number | str)):
            parts.append(_text(str(value)))
        return parts

    try:
        # The drawing is inside the call too, because a bad title or colour fails only then.
        with redirect_stdout(printed):
            parts = LearnerFunction(show, name=call, seconds=SECONDS_A_PICTURE, lines=_MOST_LINES)()
    except FunctionProblem as problem:
        raise ValueError(str(problem)) from problem
    finally:
        for number in set(plt.get_fignums()) - figures_before:
            plt.close(number)
    if not parts:
        raise ValueError(f"{call} drew nothing and returned nothing. Does it need a return?")
    return "".join(f"<div>{part}</div>" for part in parts)


def _drawn_on(ax: Any) -> bool:
    return bool(ax.has_data() or ax.texts or ax.artists or ax.tables)


def _text(text: str) -> str:
    if len(text) > _MOST_CHARACTERS:
        text = f"{text[:_MOST_CHARACTERS]}…"
    return f'<pre style="font-size:18px;line-height:1.4;white-space:pre-wrap">{escape(text)}</pre>'
