"""A matplotlib picture with controls that redraw it."""

import inspect
from collections.abc import Callable
from html import escape
from typing import Any

from ipywidgets import HTML, Box, Checkbox, Dropdown, IntSlider, Widget

from fantan_edu.charts.controls import ChartControl, ControlKind, chart_control
from fantan_edu.charts.style import as_html
from fantan_edu.charts.wording import put_into
from fantan_edu.course.parts import Part, PartKind
from fantan_edu.learner_code import function_name
from fantan_edu.tutor.languages import ENGLISH
from fantan_edu.tutor.phrases import Translator
from fantan_edu.widgets.kernel_page import FOLLOWERS, kernel_page
from fantan_edu.widgets.own_function import html_from
from fantan_edu.widgets.panel import Message, Panel, button, labelled, reword_menu

_SHIPPED = "fantan_edu.charts."


class Explorer(Panel):
    """Calls a function again whenever one of its controls changes."""

    def __init__(self, chart: Callable[..., Any], settings: dict[str, Any], reveal: str) -> None:
        defaults = _defaults(chart, settings)
        self._chart, self._settings = chart, settings
        found = (chart_control(name, it, defaults.get(name)) for name, it in settings.items())
        self._offered, self._reveal = [control for control in found if control], reveal
        self._controls = {control.setting: _widget(control) for control in self._offered}
        self._module = str(getattr(chart, "__module__", ""))
        self.part = self._describe(self._offered, reveal)
        self._language, self._is_open = ENGLISH, False
        self._button = button(reveal, self._open, width="fit-content")
        self._picture, self._message = HTML(), Message()
        for control in self._controls.values():
            control.observe(lambda _change: self._redraw(), "value")
        self._row = Box(list(self._controls.values()), layout={"flex_flow": "row wrap"})
        super().__init__(f"Picture: {function_name(chart).replace('_', ' ')}")
        # A learner's own function has her own words, which are code and stay as she wrote them.
        if self._module.startswith(_SHIPPED):
            FOLLOWERS.add(self)
            self._reword(kernel_page().settings.language)
        if reveal:
            self.children = [self._button]
        else:
            self._open()
            if self._message.value:  # so that a check of a notebook's outputs sees it
                self._title += ", which did not work"

    def follow_page(self, only_journal: bool) -> None:
        """Turn to the page's language, if it has changed."""
        if (language := kernel_page().settings.language) != self._language:
            self._reword(language)
            self._redraw()

    def _reword(self, language: str) -> None:
        self._language, translator = language, Translator(language)
        self._button.description = translator.prose(self._reveal)
        # A menu goes to its first choice while it is reworded, and that is not to be drawn.
        was_open, self._is_open = self._is_open, False
        for control in self._offered:
            widget = self._controls[control.setting]
            widget.description = escape(translator(control.label), quote=False)
            if control.kind is ControlKind.MENU:
                names = map(control.choice_name, range(len(control.choices)))
                reword_menu(widget, (translator(name) for name in names))
        self._is_open = was_open

    def _describe(self, controls: list[ChartControl], reveal: str) -> Part | None:
        """A lesson's page can draw only the shipped charts, and only from plain settings."""
        fixed = {name: it for name, it in self._settings.items() if name not in self._controls}
        data = [control.data() for control in controls]
        values = [*fixed.values(), *(choice for control in data for choice in control["choices"])]
        if not self._module.startswith(_SHIPPED) or {*map(type, values)} - {bool, int, str}:
            return None
        name = f"{self._module.removeprefix(_SHIPPED)}.{self._chart.__name__}"
        return Part(PartKind.CHART, name, {"fixed": fixed, "controls": data, "reveal": reveal})

    def _open(self) -> None:
        self._is_open = True
        self._redraw()
        self.children = [self._row, self._message, self._picture]

    def _redraw(self) -> None:
        if not self._is_open:
            return
        chosen = {setting: control.value for setting, control in self._controls.items()}
        settings = {**self._settings, **chosen}
        try:
            if self._module.startswith(_SHIPPED):
                self._picture.value = as_html(put_into(self._language, self._chart(**settings)))
            else:
                self._picture.value = html_from(self._chart, settings)
            self._message.show("")
        except ValueError as error:
            self._picture.value = ""
            self._message.show(str(error))


def explore(chart: Callable[..., Any], reveal: str = "", **settings: Any) -> Explorer:
    """Show what a function draws or returns, with a control for each of its settings.

    If the function raises an error or runs for 30 seconds, the panel says so, and its controls
    still work.

    Args:
        chart: The function. It may draw with `plt`, take an `ax` to draw on, print, or return
            a number, some text, a hand or a game.
        reveal: The words on a button that hides the picture until it is pressed.
        settings: The function's arguments. A range or a pair `(low, high)` makes a slider, a
            list makes a menu, and True or False makes a tick box. Anything else is passed on.

    Raises:
        TypeError: `chart` is not a function, or a setting has no name.
        ValueError: The function has no such setting, or needs one that is not given.

    Example:
        >>> from fantan_edu import explore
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


def _widget(control: ChartControl) -> Widget:
    layout = {"margin": "4px 24px 4px 0", "height": "44px", "align_items": "center"}
    look = labelled(escape(control.name_in_code), None, **layout)
    choices, value = control.choices, control.choices[control.first]
    if control.kind is ControlKind.TICK_BOX:
        return Checkbox(value, indent=False, **look)
    if isinstance(choices, range):
        low, high = sorted([choices[0], choices[-1]])  # a range may count down
        return IntSlider(value, low, high, abs(choices.step), continuous_update=False, **look)
    # Labelled here, or a menu would take a card for a label and a value.
    options = [(getattr(choice, "__name__", str(choice)), choice) for choice in choices]
    return Dropdown(options=options, value=value, **look)
