"""Calling a learner's own function, and gathering whatever it draws, prints or returns."""

import inspect
from collections.abc import Callable
from contextlib import redirect_stdout
from html import escape
from io import StringIO
from numbers import Number
from traceback import walk_tb
from typing import Any
from unittest.mock import patch

from matplotlib.artist import Artist

from fantan_edu.charts.style import as_html

_MOST_CHARACTERS = 5000


def function_name(function: object) -> str:
    """What to call a function in front of the reader; a lambda has no name of its own."""
    name = getattr(function, "__name__", "")
    return name if name.isidentifier() else "your function"


def html_from(function: Callable[..., object], settings: dict[str, Any]) -> str:
    """All that a call shows. Raises ValueError, with a message for her, if it fails."""
    import matplotlib.pyplot as plt  # slow to load, and the lessons' charts do without it

    given = ", ".join(f"{name}={value!r:.40}" for name, value in settings.items())
    call = f"{function_name(function)}({given})"
    figures_before, printed = set(plt.get_fignums()), StringIO()
    try:
        # In a notebook, show() would send the figure to some other cell and close it.
        with patch.object(plt, "show"), redirect_stdout(printed):
            plt.figure(layout="constrained")
            if "ax" in inspect.signature(function).parameters:
                settings = {"ax": plt.gca(), **settings}
            value = function(**settings)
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
    except Exception as error:
        cause = f"{type(error).__name__}: {error}"
        raise ValueError(f"{call} stopped{_line(function, error)}. {cause}") from error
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


def _line(function: object, error: Exception) -> str:
    code = getattr(function, "__code__", None)
    lines = [line for frame, line in walk_tb(error.__traceback__) if frame.f_code is code]
    return f" at line {lines[-1]}" if lines else ""
