"""The look that all charts share, their words and their alt text."""

from base64 import b64encode
from html import escape
from io import BytesIO
from typing import Any

from matplotlib.axes import Axes
from matplotlib.figure import Figure
from matplotlib.text import Text

from fantan_edu.art.glyphs import SYMBOLS
from fantan_edu.charts.colours import GREY, INK

Point = tuple[float, float]
SUIT_FONT = "DejaVu Sans"  # matplotlib brings it along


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
    """The same, with no axis showing, for a drawing to scale."""
    ax = axes(ax, height)
    ax.set_axis_off()
    ax.set_aspect("equal")
    return ax


def describe(ax: Axes, title: str, alt: str) -> Axes:
    """Give a finished chart its title, and the sentence that a screen reader says for it."""
    ax.set_title(title, fontsize=15, fontweight="bold", color=INK, loc="left", pad=10)
    ax.set_label(alt)
    for label in (ax.xaxis.label, ax.yaxis.label):
        label.set(fontsize=12, color=INK)
    for text in ax.findobj(Text):
        # Her own font may lack a sign such as −, and may have suits only as emoji.
        has_suit = any(symbol in text.get_text() for symbol in SYMBOLS.values())
        text.set_fontfamily([SUIT_FONT] if has_suit else [*text.get_fontfamily(), SUIT_FONT])
    return ax


def write(
    ax: Axes, x: float, y: float, text: object, size: float = 12, color: str = INK, **look: Any
) -> None:
    """Words centred on (x, y), unless `look`, which takes any property of a Text, moves them."""
    ax.text(x, y, str(text), size=size, color=color, **{"ha": "center", "va": "center", **look})


def write_beside(ax: Axes, point: Point, offset: Point, text: str, **look: Any) -> None:
    """Words that stay `offset` printer's points from a point, whatever the chart's scale."""
    look = {"size": 12, "color": INK, "ha": "center", **look}
    ax.annotate(text, point, offset, textcoords="offset points", **look)


def hide_y_axis(ax: Axes) -> None:
    """For a chart whose marks carry their own figures."""
    ax.set_yticks([])
    ax.spines["left"].set_visible(False)


def counted(number: int, noun: str) -> str:
    """`1 hop` or `3 hops`."""
    return f"1 {noun}" if number == 1 else f"{number} {noun}s"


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
