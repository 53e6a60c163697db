"""One frame of a chart, as a lesson's page fetches it: its picture at one set of choices."""

import json
from base64 import b64encode
from importlib import import_module
from io import BytesIO
from typing import TYPE_CHECKING, Any

if TYPE_CHECKING:
    from matplotlib.axes import Axes

_DOTS_AN_INCH = 130
_COLOURS = 128


def draw_frame(chart: str, settings: dict[str, Any], *languages: str) -> bytes:
    """A line of JSON for each language: the `image` and its `alt` text, or else the `problem`.

    `chart` is a module of this package and a function in it, such as "counting_up.hops_up".
    It is called once, however many languages there are.
    """
    # A server names this function without loading matplotlib, and its worker process runs it.
    from fantan_edu.charts.wording import put_into

    try:
        ax = chart_function(chart)(**settings)
    except ValueError as error:
        frames = [{"problem": str(error)}] * len(languages)
    else:
        frames = [_frame(put_into(language, ax)) for language in languages]
    return "\n".join(map(json.dumps, frames)).encode()


def chart_function(chart: str) -> Any:
    """The function with a name such as "counting_up.hops_up"."""
    module, _, function = chart.partition(".")
    return getattr(import_module(f"{__package__}.{module}"), function)


def _frame(ax: "Axes") -> dict[str, str]:
    from matplotlib.backends.backend_agg import FigureCanvasAgg
    from PIL import Image

    figure, cell = ax.get_figure(root=True), ax.get_subplotspec()
    assert figure
    assert cell
    # The layout starts afresh, so that a frame does not depend on the language before it.
    ax.set_subplotspec(cell)
    figure.set_dpi(_DOTS_AN_INCH)
    pixels, size = FigureCanvasAgg(figure).print_to_buffer()  # type: ignore[no-untyped-call]
    # A chart has few colours, and with a palette its file is a third of the size.
    picture = Image.frombytes("RGBA", size, pixels).convert("RGB")
    picture.quantize(_COLOURS, Image.Quantize.MAXCOVERAGE).save(png := BytesIO(), "png")
    image = f"data:image/png;base64,{b64encode(png.getvalue()).decode()}"
    return {"image": image, "alt": str(ax.get_label())}
