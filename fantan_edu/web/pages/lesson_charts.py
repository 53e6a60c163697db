"""The charts on a lesson's page: where their frames are, and which frames the site draws ahead."""

from collections.abc import Iterator
from functools import cache
from itertools import product
from math import prod
from typing import Any, NamedTuple

from fantan_edu.charts.controls import ChartControl, ControlKind
from fantan_edu.course.outline import PageStep, outline
from fantan_edu.course.parts import Part, PartKind
from fantan_edu.tutor.languages import ENGLISH, language_folder

MOST_FRAMES = 24  # of one chart on the site, unless its menus or its cell's metadata need more
_FEW = 3  # positions on the site for each slider but the first


class PageChart(NamedTuple):
    """A frame is named by each control's index among its choices: `frame-0-2.json`.

    Each language has its own `folder` of frames.

    The chart's `step` may have these settings:
    site_choices: by a slider's name, the values that it must have on the site.
    layers: each control draws its own part of the picture, and the page lays them over each other.
    """

    folder: str
    part: Part
    step: PageStep
    language: str

    @property
    def controls(self) -> list[ChartControl]:
        return [ChartControl.from_data(data) for data in self.part.arguments["controls"]]

    @property
    def in_layers(self) -> bool:
        return bool(self.step.settings.get("layers"))

    def positions(self, drawn_ahead: bool) -> list[list[int]]:
        """For each control, the indexes of the choices that the page offers."""
        controls = self.controls
        offered = [list(range(len(control.choices))) for control in controls]
        if not drawn_ahead or self.in_layers:
            return offered
        asked = self.step.settings.get("site_choices", {})
        sliders = []
        for at, control in enumerate(controls):
            if control.setting in asked:
                indexes = map(control.choices.index, asked[control.setting])
                offered[at] = sorted({control.first, *indexes})
            elif control.kind is ControlKind.SLIDER:
                sliders.append(at)
        # The first slider is the one that the lesson is about, so it is the last to be thinned.
        for at in reversed(sliders):
            room = MOST_FRAMES // (prod(map(len, offered)) // len(offered[at]))
            offered[at] = _spread(controls[at], max(room, _FEW))
        return offered

    def first_frames(self) -> list[str]:
        """The paths of what shows before any control is moved."""
        return self._paths([control.first for control in self.controls])

    def frames_drawn_ahead(self) -> list[str]:
        """The paths of every frame that the site's page can ask for."""
        offered = self.positions(drawn_ahead=True)
        if self.in_layers:
            return [self._layer(at, index) for at, own in enumerate(offered) for index in own]
        return [self._path(indexes) for indexes in product(*offered)]

    def settings_for(self, path: str) -> dict[str, Any]:
        """The chart's arguments for a frame. Raises LookupError if no controls could ask for it."""
        indexes = path.removeprefix(f"{self.folder}/frame").removesuffix(".json").split("-")[1:]
        controls = self.controls
        if len(indexes) != len(controls) or not all(map(str.isdecimal, indexes)):
            raise LookupError(path)
        chosen = zip(controls, indexes, strict=True)
        return {
            **self.part.arguments["fixed"],
            **{c.setting: c.choices[int(at)] for c, at in chosen},
        }

    def _paths(self, indexes: list[int]) -> list[str]:
        if self.in_layers:
            return [self._layer(at, index) for at, index in enumerate(indexes)]
        return [self._path(tuple(indexes))]

    def _layer(self, control: int, index: int) -> str:
        return self._path(tuple(index * (at == control) for at in range(len(self.controls))))

    def _path(self, indexes: tuple[int, ...]) -> str:
        return f"{self.folder}/frame{''.join(f'-{index}' for index in indexes)}.json"


def page_chart(lesson: str, language: str, step: PageStep, position: int) -> PageChart:
    """The chart at this position among a step's parts."""
    folder = f"lessons/{language_folder(language)}{lesson}/{step.name}.{position}"
    return PageChart(folder, step.parts[position], step, language)


@cache
def page_charts(lesson: str, language: str = ENGLISH) -> dict[str, PageChart]:
    """All of a lesson's charts, by their folders."""
    return {chart.folder: chart for chart in _charts(lesson, language)}


def _charts(lesson: str, language: str) -> Iterator[PageChart]:
    for step in outline(lesson).steps:
        for position, part in enumerate(step.parts):
            if part.kind is PartKind.CHART:
                yield page_chart(lesson, language, step, position)


def _spread(control: ChartControl, count: int) -> list[int]:
    """At most `count` indexes, evenly spaced, with both ends and the one that it starts at."""
    last = len(control.choices) - 1
    indexes = sorted({round(step * last / (count - 1)) for step in range(count)})
    if control.first not in indexes:
        nearest = min(indexes[1:-1], key=lambda index: abs(index - control.first))
        indexes[indexes.index(nearest)] = control.first
    return indexes
