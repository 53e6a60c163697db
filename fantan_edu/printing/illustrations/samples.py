"""Pictures of samples: dot plots, error bars, and a share that settles as hands are dealt."""

from collections import Counter
from collections.abc import Callable, Mapping, Sequence
from typing import Any, NamedTuple

from fantan_edu.course.what_are_the_chances.odds import running_share
from fantan_edu.printing import pen
from fantan_edu.printing.illustrations.illustration import Illustration
from fantan_edu.printing.pen import INK, PENCIL, Drawing
from fantan_edu.tutor.phrases import Phrase, Translator, say

_WIDEST, _TICK_GAP, _EDGE = 120, 24, 7
_DOT, _BAR_ROW, _GRAPH_HEIGHT = 4, 13, 56
_FIRST_HANDS = 10  # A share of fewer hands would often leave the graph.
_TOP_PERCENT = 60
_RUN_COLOURS = (PENCIL, "#c2410c", INK)


class _Scale(NamedTuple):
    low: int
    high: int
    step: int = 1

    @property
    def width(self) -> float:
        return min(_WIDEST, _TICK_GAP * (self.high - self.low) / self.step)

    def x(self, number: float) -> float:
        if not self.low <= number <= self.high:
            raise ValueError(f"{number} is not on a scale from {self.low} to {self.high}.")
        return _EDGE + self.width * (number - self.low) / (self.high - self.low)

    def drawn(self, y: float, unit: str = "", label: str = "") -> Drawing:
        """The numbered line at this height, above any label."""
        ticks = range(self.low, self.high + 1, self.step)
        marks = "".join(f"M{self.x(tick):.1f} {y - 1}v2" for tick in ticks)
        parts = [
            Drawing(self.width + 2 * _EDGE, y, pen.path(f"M{_EDGE} {y}h{self.width}{marks}", 0.5))
        ]
        for tick in ticks:
            number = pen.text(f"{tick}{unit}".replace("-", "−"), size=4.6)
            parts.append(number.centred(self.x(tick), y + 5))
        if label:
            parts.append(pen.text(label, size=4.6).centred(_EDGE + self.width / 2, y + 12))
        return pen.together(parts)

    def described(self, translator: Translator, unit: str = "", label: str = "") -> str:
        ends = say(
            "A number line from {low} to {high}.",
            low=f"{self.low}{unit}",
            high=f"{self.high}{unit}",
        )
        return translator(ends) + (f" {label}." if label else "")


def line(
    translator: Translator,
    line: Sequence[int],
    dots: Sequence[int] = (),
    unit: str = "",
    label: Phrase | str = "",
) -> Illustration:
    """A scale from one number to another, in steps of any third number, with `dots` above it."""
    scale, stacks, words = _Scale(*line), Counter(dots), translator(label)
    base = _DOT * max(stacks.values(), default=2) + 2
    stacked = "".join(
        pen.dot(scale.x(number), base - _DOT * (height + 1), 1.7, PENCIL)
        for number, count in stacks.items()
        for height in range(count)
    )
    described = scale.described(translator, unit, words)
    if dots:
        described += " " + translator(say("There are dots at {values}.", values=sorted(dots)))
    drawing = pen.together([scale.drawn(base, unit, words), Drawing(0, 0, stacked)])
    return Illustration(drawing, described)


def error_bars(
    translator: Translator,
    error_bars: Sequence[Mapping[str, Any]],
    scale: Sequence[int],
    mark: float,
    unit: str = "",
    label: Phrase | str = "",
) -> Illustration:
    """Error bars over a `scale` like a `line`, with a dashed line at `mark`.

    Each has a `name`, a `value`, and how far it reaches each way, `reach`.
    """
    ruler, words = _Scale(*scale), translator(label)
    base = _BAR_ROW * len(error_bars) + 3
    dashed = pen.path(f"M{ruler.x(mark):.1f} 0V{base}", 0.5, dashes="1.5 1.5")
    chart, names = [ruler.drawn(base, unit, words), Drawing(0, 0, dashed)], []
    described = [say("A dashed line marks {value}.", value=f"{mark}{unit}")]
    for row, bar in enumerate(error_bars):
        y, name = _BAR_ROW * (row + 0.5), translator(bar["name"])
        low, high = (round(bar["value"] + way * bar["reach"], 2) for way in (-1, 1))
        ends = f"M{ruler.x(low):.1f} {y - 2.5}v5m0 -2.5H{ruler.x(high):.1f}m0 -2.5v5"
        middle = pen.dot(ruler.x(bar["value"]), y, 1.4, PENCIL)
        chart.append(Drawing(0, 0, pen.path(ends, 0.9, PENCIL) + middle))
        written = pen.fitted(pen.text(name, 46, 4.6), 46, _BAR_ROW)
        names.append(written.at(0, y - written.height / 2))
        described.append(
            say(
                "{name}: an error bar from {low} to {high}.",
                name=name,
                low=f"{low}{unit}",
                high=f"{high}{unit}",
            )
        )
    left = pen.together(names)
    spoken = " ".join(
        [ruler.described(translator, unit, words), *(translator(it) for it in described)]
    )
    return Illustration(pen.together([left, pen.together(chart).at(left.width, 0)]), spoken)


def running(translator: Translator, running: int, seeds: Sequence[int]) -> Illustration:
    """For each of three `seeds`, the percentage of hands with no seven as this many are dealt."""
    scale = _Scale(0, running, running // 5)

    def y(percent: float) -> float:
        return 3 + _GRAPH_HEIGHT * (1 - percent / _TOP_PERCENT)

    parts = [scale.drawn(y(0), label=translator(say("Hands dealt"))).at(8, 0)]
    for percent in range(10, _TOP_PERCENT + 1, 10):
        level = pen.path(f"M{_EDGE} {y(percent):.1f}h{scale.width}", 0.15)
        number = pen.text(f"{percent}%", size=4.6).centred(7, y(percent))
        parts += [Drawing(0, 0, level).at(8, 0), number]
    runs = [running_share(running, seed) for seed in seeds]
    for shares, colour in zip(runs, _RUN_COLOURS, strict=True):
        points = (
            f"{scale.x(dealt):.1f} {y(100 * shares[dealt - 1]):.1f}"
            for dealt in range(_FIRST_HANDS, running + 1, 5)
        )
        parts.append(Drawing(0, 0, pen.path("M" + "L".join(points), 0.7, colour)).at(8, 0))
    first, last = ([f"{run[at]:.0%}" for run in runs] for at in (_FIRST_HANDS - 1, -1))
    described = say(
        "A graph of the percentage of hands with no seven, in three runs. "
        "After {few} hands they are at {first}. After {many} they are at {last}.",
        few=_FIRST_HANDS,
        first=first,
        many=running,
        last=last,
    )
    return Illustration(pen.together(parts), translator(described))


KINDS: dict[str, Callable[..., Illustration]] = {
    draws.__name__: draws for draws in (line, error_bars, running)
}
