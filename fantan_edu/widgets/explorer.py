"""A matplotlib picture with controls that redraw it."""

import inspect
from collections.abc import Callable
from html import escape
from typing import Any

from ipywidgets import HTML, Box, Checkbox, Dropdown, IntSlider, Widget

from fantan_edu.charts.style import as_html
from fantan_edu.widgets.own_function import function_name, html_from
from fantan_edu.widgets.panel import Message, Panel, button, labelled


class Explorer(Panel):
    """Calls a function again whenever one of its controls changes."""

    def __init__(self, chart: Callable[..., Any], settings: dict[str, Any], reveal: str) -> None:
        defaults = _defaults(chart, settings)
        self._chart, self._settings = chart, settings
        self._controls = {
            setting: control
            for setting, choices in settings.items()
            if (control := _control(setting, choices, defaults.get(setting)))
        }
        self._picture, self._message = HTML(), Message()
        for control in self._controls.values():
            control.observe(lambda _change: self._redraw(), "value")
        self._row = Box(list(self._controls.values()), layout={"flex_flow": "row wrap"})
        super().__init__(f"Picture: {function_name(chart).replace('_', ' ')}")
        if reveal:
            self.children = [button(reveal, self._open, width="fit-content")]
        else:
            self._open()
            if self._message.value:  # so that a check of a notebook's outputs sees it
                self._title += ", which did not work"

    def _open(self) -> None:
        self._redraw()
        self.children = [self._row, self._message, self._picture]

    def _redraw(self) -> None:
        chosen = {setting: control.value for setting, control in self._controls.items()}
        settings = {**self._settings, **chosen}
        try:
            if str(getattr(self._chart, "__module__", "")).startswith("fantan_edu.charts."):
                self._picture.value = as_html(self._chart(**settings))
            else:
                self._picture.value = html_from(self._chart, settings)
            self._message.show("")
        except ValueError as error:
            self._picture.value = ""
            self._message.show(str(error))


def explore(chart: Callable[..., Any], reveal: str = "", **settings: Any) -> Explorer:
    """Show what a function draws or returns, with a control for each setting that has choices.

    The function may draw with `plt`, draw on an `ax` that it is given, print, or return a value.
    A range or a pair `(low, high)` makes a slider, a list makes a menu, True or False makes a
    tick box, and anything else is passed on as it is. With `reveal="Show me"`, the picture waits
    behind a button with those words.

    >>> def cards_each(players):
    ...     return 52 // players
    >>> explore(cards_each, players=(2, 8))
    <Picture: cards each>
    """
    if not callable(chart):
        raise TypeError(
            f"explore needs a function, not {chart!r:.40}. Give its name with no brackets after "
            "it, as in explore(my_function, n=(1, 9))."
        )
    if not isinstance(reveal, str):
        raise TypeError("Give each setting its name, as in explore(my_function, n=(1, 9)).")
    return Explorer(chart, settings, reveal)


def _defaults(function: Callable[..., Any], settings: dict[str, Any]) -> dict[str, Any]:
    """Each parameter's default, once it is clear that the settings fit the function."""
    title, named, takes_any = function_name(function), {}, False
    for name, parameter in inspect.signature(function).parameters.items():
        if parameter.kind is parameter.VAR_KEYWORD:
            takes_any = True
        elif parameter.kind is not parameter.VAR_POSITIONAL:
            named[name] = parameter.default
    hers = [name for name in named if name != "ax"]
    for setting in settings:
        if setting not in named and not takes_any:
            known = ", ".join(hers) or "none"
            raise ValueError(f"{title} has no setting {setting!r}. It has: {known}.")
    for name in hers:
        if name not in settings and named[name] is inspect.Parameter.empty:
            raise ValueError(f"{title} needs {name}. Add it, as in {name}=(1, 9).")
    return named


def _control(setting: str, choices: Any, default: Any) -> Widget | None:
    name = escape(setting.replace("_", " ").capitalize())
    look = labelled(name, None, margin="4px 24px 4px 0", height="44px", align_items="center")
    if isinstance(choices, tuple) and len(choices) == 2 and all(type(n) is int for n in choices):
        choices = range(choices[0], choices[1] + 1)
    if isinstance(choices, bool):
        return Checkbox(choices, indent=False, **look)
    if not isinstance(choices, range | list):
        return None
    if not choices:
        raise ValueError(f"{setting} has no choices: put the smaller number first.")
    if isinstance(choices, list):
        # Labelled here, or a menu would take a card for a label and a value.
        options = [(getattr(choice, "__name__", str(choice)), choice) for choice in choices]
        value = default if default in choices else choices[0]
        return Dropdown(options=options, value=value, **look)
    value = default if isinstance(default, int) and default in choices else choices[0]
    return IntSlider(value, choices[0], choices[-1], choices.step, continuous_update=False, **look)
