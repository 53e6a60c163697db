"""The controls that `explore` gives a chart, as plain data for both the notebook and the page."""

from collections.abc import Sequence
from enum import StrEnum
from typing import Any, NamedTuple

from fantan_edu.charts.control_words import CHOICE_NAMES, SETTING_NAMES
from fantan_edu.tutor.numerals import grouped
from fantan_edu.tutor.phrases import Phrase


class ControlKind(StrEnum):
    SLIDER = "slider"
    MENU = "menu"
    TICK_BOX = "tick_box"


class ChartControl(NamedTuple):
    """The control for one `setting`, with its `choices`, of which it starts at `choices[first]`."""

    setting: str
    kind: ControlKind
    choices: Sequence[Any]
    first: int

    @property
    def name_in_code(self) -> str:
        """The setting's own name, which labels the control for a learner's function."""
        return self.setting.replace("_", " ").capitalize()

    @property
    def label(self) -> Phrase | str:
        return SETTING_NAMES.get(self.setting, self.name_in_code)

    def choice_name(self, index: int) -> object:
        """What a Translator says for one of the choices."""
        choice = self.choices[index]
        if type(choice) is int:
            return grouped(choice)
        return CHOICE_NAMES.get(str(choice), str(choice))

    @staticmethod
    def from_data(data: dict[str, Any]) -> "ChartControl":
        kind = ControlKind(data["kind"])
        choices = range(*data["choices"]) if kind is ControlKind.SLIDER else data["choices"]
        return ChartControl(data["setting"], kind, choices, data["first"])

    def data(self) -> dict[str, Any]:
        """As JSON. A slider's choices are the start, stop and step of its range."""
        choices = self.choices
        listed = (
            [choices.start, choices.stop, choices.step] if isinstance(choices, range) else choices
        )
        return {**self._asdict(), "kind": self.kind.value, "choices": list(listed)}


def chart_control(setting: str, choices: Any, default: Any) -> ChartControl | None:
    """The control for a setting as it was given to `explore`; None if it is a fixed value.

    >>> chart_control("hops", (0, 4), default=2).data()
    {'setting': 'hops', 'kind': 'slider', 'choices': [0, 5, 1], 'first': 2}
    """
    if isinstance(choices, tuple) and len(choices) == 2 and all(type(n) is int for n in choices):
        choices = range(choices[0], choices[1] + 1)
    if isinstance(choices, bool):
        return ChartControl(setting, ControlKind.TICK_BOX, [False, True], int(choices))
    if not isinstance(choices, range | list):
        return None
    if not choices:
        raise ValueError(f"{setting} has no choices: put the smaller number first.")
    kind = ControlKind.MENU if isinstance(choices, list) else ControlKind.SLIDER
    usable = (kind is ControlKind.MENU or isinstance(default, int)) and default in choices
    return ChartControl(setting, kind, choices, choices.index(default) if usable else 0)
