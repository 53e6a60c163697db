"""A matplotlib picture with controls that redraw it."""

import inspect
from collections.abc import Callable
from html import escape
from typing import Any

from ipywidgets import HTML, Box, Button, Checkbox, Dropdown, IntSlider, Widget
from matplotlib.axes import Axes

from fantan_edu.charts.style import as_html
from fantan_edu.widgets.panel import Message, Panel


class Explorer(Panel):
    """Redraws a chart whenever one of its controls changes."""

    def __init__(self, chart: Callable[..., Axes], settings: dict[str, Any], reveal: str) -> None:
        parameters = inspect.signature(chart).parameters
        name = getattr(chart, "__name__", "chart")
        if unknown := sorted(settings.keys() - parameters.keys()):
            known = ", ".join(setting for setting in parameters if setting != "ax")
            raise ValueError(f"{name} has no setting {unknown[0]!r}. It has: {known}.")
        self._chart, self._settings = chart, settings
        self._controls = {
            setting: control
            for setting, choices in settings.items()
            if (control := _control(setting, choices, parameters[setting].default))
        }
        self._picture, self._message = HTML(), Message()
        for control in self._controls.values():
            control.observe(lambda _change: self._redraw(), "value")
        self._row = Box(list(self._controls.values()), layout={"flex_flow": "row wrap"})
        super().__init__(f"Picture: {name.replace('_', ' ')}")
        if reveal:
            button = Button(description=reveal, layout={"width": "fit-content", "height": "44px"})
            button.on_click(lambda _button: self._open())
            self.children = [button]
        else:
            self._open()

    def _open(self) -> None:
        self._redraw()
        self.children = [self._row, self._message, self._picture]

    def _redraw(self) -> None:
        chosen = {setting: control.value for setting, control in self._controls.items()}
        try:
            self._picture.value = as_html(self._chart(**{**self._settings, **chosen}))
            self._message.show("")
        except ValueError as error:
            self._message.show(str(error))


def explore(chart: Callable[..., Axes], reveal: str = "", **settings: Any) -> Explorer:
    """Show a chart with a control for each setting that has choices.

    A range or a pair `(low, high)` makes a slider, a list makes a menu, True or False makes a
    tick box, and anything else is passed on as it is. With `reveal="Show me"`, the picture waits
    behind a button with those words.
    """
    return Explorer(chart, settings, reveal)


def _control(setting: str, choices: Any, default: Any) -> Widget | None:
    look = {
        "description": escape(setting.replace("_", " ").capitalize()),
        "style": {"description_width": "initial"},
        "layout": {"margin": "4px 24px 4px 0", "height": "44px", "align_items": "center"},
    }
    if isinstance(choices, tuple) and len(choices) == 2 and all(type(n) is int for n in choices):
        choices = range(choices[0], choices[1] + 1)
    if isinstance(choices, bool):
        return Checkbox(choices, indent=False, **look)
    if not isinstance(choices, range | list):
        return None
    if not choices:
        raise ValueError(f"{setting} has no choices: put the smaller number first.")
    value = default if default in choices else choices[0]
    if isinstance(choices, list):
        return Dropdown(options=choices, value=value, **look)
    return IntSlider(value, choices[0], choices[-1], choices.step, continuous_update=False, **look)
