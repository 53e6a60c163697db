"""The look that all charts share, their cards and their alt text."""

from base64 import b64encode
from html import escape
from io import BytesIO

from matplotlib.axes import Axes
from matplotlib.figure import Figure
from matplotlib.patches import FancyBboxPatch

from fantan_edu.art.cards import suit_colour
from fantan_edu.art.glyphs import SYMBOLS
from fantan_edu.engine import Card

INK, GREY, PALE = "#1d2433", "#697386", "#e8ecf2"
GREEN, GOLD, BLUE, RED = "#1e6b4f", "#e0a21b", "#1560c4", "#cf2233"


def axes(ax: Axes | None, width: float = 8, height: float = 3.6, bare: bool = False) -> Axes:
    """The given Axes or a new one, in the project's style; `bare` is for a drawing to scale."""
    if ax is None:
        figure = Figure((width, height), layout="constrained", facecolor="white")
        ax = figure.add_subplot()
    ax.spines[["top", "right"]].set_visible(False)
    ax.spines[["left", "bottom"]].set_color(GREY)
    ax.tick_params(labelsize=12, colors=INK, length=0)
    ax.set_axisbelow(True)
    if bare:
        ax.set_axis_off()
        ax.set_aspect("equal")
    return ax


def describe(ax: Axes, title: str, alt: str) -> Axes:
    """Give a finished chart its title, and the sentence that a screen reader says for it."""
    ax.set_title(title, fontsize=15, fontweight="bold", color=INK, loc="left", pad=10)
    ax.set_label(alt)
    for label in (ax.xaxis.label, ax.yaxis.label):
        label.set(fontsize=12, color=INK)
    return ax


def draw_card(ax: Axes, card: Card | None, x: float, y: float, size: float = 13) -> None:
    """A small card centred on (x, y) in a cell 1 wide and 1.25 high; None is an empty place."""
    face, edge = ("white", GREY) if card else (PALE, PALE)
    shape = "round,pad=0,rounding_size=0.1"
    ax.add_patch(FancyBboxPatch((x - 0.44, y - 0.57), 0.88, 1.14, shape, fc=face, ec=edge))
    ax.update_datalim([(x - 0.5, y - 0.65), (x + 0.5, y + 0.65)])
    ax.autoscale_view()
    if card:
        ink = suit_colour(card.suit)
        for text, lift in ((str(card.rank), 0.22), (SYMBOLS[card.suit], -0.27)):
            ax.text(
                x, y + lift, text, size=size, color=ink, weight="bold", ha="center", va="center"
            )


def as_png(ax: Axes) -> bytes:
    """The whole figure that holds a chart."""
    figure, image = ax.get_figure(root=True), BytesIO()
    assert figure is not None
    figure.savefig(image, format="png", dpi=130)
    return image.getvalue()


def as_html(ax: Axes) -> str:
    """A chart as an image with its alt text."""
    alt = escape(str(ax.get_label() or ax.get_title("left") or ax.get_title()))
    source = f"data:image/png;base64,{b64encode(as_png(ax)).decode()}"
    return f'<img src="{source}" alt="{alt}" style="width:100%;max-width:800px;border-radius:12px">'
