"""A chart's words, kept as phrases so that one drawing can be shown in any language.

A chart is drawn in English, and `put_into` then changes its words and nothing else.
"""

from collections.abc import Callable, Mapping
from functools import partial
from typing import NamedTuple

from matplotlib.axes import Axes
from matplotlib.axis import Axis
from matplotlib.font_manager import FontProperties
from matplotlib.text import Text
from matplotlib.textpath import text_to_path
from matplotlib.ticker import ScalarFormatter

from fantan_edu.tutor.numerals import decimal, percent
from fantan_edu.tutor.phrases import Phrase, Translator

SUIT_FONT = "DejaVu Sans"  # matplotlib brings it along
_POINTS_AN_INCH = 72

Rewording = Callable[[Translator], None]


class Lines(NamedTuple):
    """Two labels, one above the other. In a sentence, they are a list."""

    above: object
    below: object


def put_into(language: str, ax: Axes) -> Axes:
    """The same chart, with its words and its alt text in this language."""
    for reword in _rewordings(ax):
        reword(Translator(language))
    return ax


def word_text(ax: Axes, text: Text, words: object, room: float | None = None) -> None:
    """Give a Text its words. They wrap to stay within `room` inches."""
    _keep(ax, partial(_word_text, text, words, text.get_fontproperties().copy(), room))


def word_ticks(
    ax: Axes, axis: Axis, names: Mapping[int, object], room: float | None = None, size: float = 12
) -> None:
    """Put names along an axis, by their places. Each wraps to stay within `room` inches."""
    _keep(ax, partial(_word_ticks, axis, names, FontProperties(size=size), room))


def mark_percentages(ax: Axes, axis: Axis) -> None:
    """Write the shares along an axis as percentages."""
    _keep(ax, partial(_mark_percentages, axis))


def mark_decimals(ax: Axes, axis: Axis) -> None:
    """Write the numbers along an axis with the language's decimal mark."""
    _keep(ax, partial(_mark_decimals, axis))


def word_alt(ax: Axes, alt: Phrase) -> None:
    """Give a chart the sentences that a screen reader says for it."""
    _keep(ax, partial(_word_alt, ax, alt))


def _rewordings(ax: Axes) -> list[Rewording]:
    """The list of what has to be reworded when a chart is put into another language.

    They are kept on the Axes, so that they last as long as it does and no longer.
    """
    rewordings: list[Rewording] = vars(ax).setdefault("_fantan_rewordings", [])
    return rewordings


def _keep(ax: Axes, reword: Rewording) -> None:
    reword(Translator())
    _rewordings(ax).append(reword)


def _word_text(
    text: Text, words: object, font: FontProperties, room: float | None, translator: Translator
) -> None:
    (fitted,), size = _fitted([_said(words, translator)], font, room)
    text.set_text(fitted)
    text.set_fontsize(size)


def _word_ticks(
    axis: Axis,
    names: Mapping[int, object],
    font: FontProperties,
    room: float | None,
    translator: Translator,
) -> None:
    fitted, size = _fitted([_said(name, translator) for name in names.values()], font, room)
    axis.set_ticks(list(names), fitted, size=size)


def _mark_percentages(axis: Axis, translator: Translator) -> None:
    axis.set_major_formatter(partial(_percentage, translator))


def _percentage(translator: Translator, share: float, _position: int) -> str:
    return translator(percent(share))


def _mark_decimals(axis: Axis, translator: Translator) -> None:
    axis.set_major_formatter(_Decimals(translator))


class _Decimals(ScalarFormatter):
    def __init__(self, translator: Translator) -> None:
        super().__init__()
        self._translator = translator

    def __call__(self, x: float, pos: int | None = None) -> str:
        places = len(super().__call__(x, pos).partition(".")[2])
        return self._translator(decimal(x, places))


def _word_alt(ax: Axes, alt: Phrase, translator: Translator) -> None:
    ax.set_label(translator(alt))


def _said(words: object, translator: Translator) -> str:
    lines = words if isinstance(words, Lines) else [words]
    return "\n".join(translator(line) for line in lines)


def _fitted(texts: list[str], font: FontProperties, room: float | None) -> tuple[list[str], float]:
    """The texts wrapped, and the size of type at which their longest word has room."""
    size = font.get_size_in_points()
    if room is None:
        return texts, size
    font = font.copy()
    font.set_family([*font.get_family(), SUIT_FONT])
    points = room * _POINTS_AN_INCH
    widest = max(points, *(_width(word, font) for text in texts for word in text.split()))
    lines = ([_wrapped(line, font, widest) for line in text.split("\n")] for text in texts)
    return [*map("\n".join, lines)], size * points / widest


def _wrapped(text: str, font: FontProperties, points: float) -> str:
    line, *words = text.split(" ")
    lines = [line]
    for word in words:
        if _width(longer := f"{lines[-1]} {word}", font) <= points:
            lines[-1] = longer
        else:
            lines.append(word)
    return "\n".join(lines)


def _width(text: str, font: FontProperties) -> float:
    return text_to_path.get_text_width_height_descent(text, font, ismath=False)[0]
