"""The look that all charts share, and where their words go."""

from base64 import b64encode
from collections.abc import Sequence
from html import escape
from io import BytesIO
from typing import Any

from matplotlib.axes import Axes
from matplotlib.figure import Figure
from matplotlib.text import Text
from matplotlib.ticker import NullLocator

from fantan_edu.art.glyphs import SYMBOLS
from fantan_edu.charts.colours import GREY, INK
from fantan_edu.charts.wording import SUIT_FONT, word_alt, word_text
from fantan_edu.tutor.phrases import Phrase

Point = tuple[float, float]


def axes(ax: Axes | None, height: float = 3.6) -> Axes:
    """The given Axes or a new one this many inches high, in the project's style."""
    if ax is None:
        figure = Figure((8, height), layout="constrained", facecolor="white")
        ax = figure.add_subplot()
    ax.spines[["top", "right"]].set_visible(False)
    ax.spines[["left", "bottom"]].set_color(GREY)
    ax.tick_params(labelsize=12, colors=INK, length=0)
    ax.set_axisbelow(True)
    return ax


def canvas(ax: Axes | None, height: float) -> Axes:
    """Like `axes`, but with no axis showing, for a drawing to scale."""
    ax = axes(ax, height)
    ax.set_axis_off()
    for axis in (ax.xaxis, ax.yaxis):
        axis.set_major_locator(NullLocator())  # Ticks are slow to make, even when they are hidden.
    ax.set_aspect("equal")
    return ax


def describe(ax: Axes, title: Phrase | str, alt: Phrase) -> Axes:
    """Give a finished chart its title, and the sentences that a screen reader says for it."""
    heading = ax.set_title("", size=15, weight="bold", color=INK, loc="left", pad=10, wrap=True)
    word_text(ax, heading, title)
    word_alt(ax, alt)
    for text in ax.findobj(Text):
        # Her own font may lack a sign such as −, and may have suits only as emoji.
        has_suit = any(symbol in text.get_text() for symbol in SYMBOLS.values())
        text.set_fontfamily([SUIT_FONT] if has_suit else [*text.get_fontfamily(), SUIT_FONT])
    return ax


def name_axes(ax: Axes, x: Phrase | None = None, y: Phrase | None = None) -> None:
    """Say what the level axis measures, or the upright one, or each."""
    for label, words in ((ax.xaxis.label, x), (ax.yaxis.label, y)):
        if words:
            label.set(fontsize=12, color=INK, wrap=True)
            word_text(ax, label, words)


def add_legend(
    ax: Axes, entries: Sequence[tuple[Any, Phrase]], room: float | None = None, **look: Any
) -> None:
    """A key with each entry's mark and name. The names wrap to stay within `room` inches."""
    marks, names = zip(*entries, strict=True)
    legend = ax.legend(marks, [""] * len(marks), frameon=False, fontsize=12, **look)
    for text, name in zip(legend.get_texts(), names, strict=True):
        word_text(ax, text, name, room)


def write(
    ax: Axes,
    x: float,
    y: float,
    words: object,
    size: float = 12,
    color: str = INK,
    room: float | None = None,
    **look: Any,
) -> None:
    """Words centred on (x, y), unless `look`, which takes any property of a Text, moves them.

    They wrap to stay within `room` inches.
    """
    text = ax.text(x, y, "", size=size, color=color, **{"ha": "center", "va": "center", **look})
    word_text(ax, text, words, room)


def write_beside(
    ax: Axes, point: Point, offset: Point, words: object, room: float | None = None, **look: Any
) -> None:
    """Words that stay `offset` printer's points from a point, whatever the chart's scale."""
    look = {"size": 12, "color": INK, "ha": "center", **look}
    word_text(ax, ax.annotate("", point, offset, textcoords="offset points", **look), words, room)


def hide_y_axis(ax: Axes) -> None:
    """For a chart whose marks carry their own figures."""
    ax.set_yticks([])
    ax.spines["left"].set_visible(False)


def as_png(ax: Axes, dpi: int = 130) -> bytes:
    """The whole figure that holds a chart."""
    figure, image = ax.get_figure(root=True), BytesIO()
    assert figure is not None
    figure.savefig(image, format="png", dpi=dpi)
    return image.getvalue()


def as_html(ax: Axes, otherwise: str = "") -> str:
    """A chart as an image with its alt text, which is `otherwise` if it has no title."""
    alt = escape(str(ax.get_label() or ax.get_title("left") or ax.get_title() or otherwise))
    source = f"data:image/png;base64,{b64encode(as_png(ax)).decode()}"
    return f'<img src="{source}" alt="{alt}" style="width:100%;max-width:800px;border-radius:12px">'
