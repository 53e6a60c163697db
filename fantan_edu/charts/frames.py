"""One frame of a chart, as a lesson's page fetches it: its picture at one set of choices."""

import json
from base64 import b64encode
from importlib import import_module
from io import BytesIO
from typing import Any

_DOTS_AN_INCH = 130
_COLOURS = 128


def draw_frame(chart: str, settings: dict[str, Any]) -> bytes:
    """JSON with the `image` and its `alt` text, or else the `problem` with these settings.

    `chart` is a module of this package and a function in it, such as "counting_up.hops_up".
    """
    # A server names this function without loading matplotlib, and its worker process runs it.
    from matplotlib.backends.backend_agg import FigureCanvasAgg
    from PIL import Image

    module, _, function = chart.partition(".")
    try:
        ax = getattr(import_module(f"{__package__}.{module}"), function)(**settings)
    except ValueError as error:
        return json.dumps({"problem": str(error)}).encode()
    ax.figure.set_dpi(_DOTS_AN_INCH)
    pixels, size = FigureCanvasAgg(ax.figure).print_to_buffer()  # type: ignore[no-untyped-call]
    # A chart has few colours, and with a palette its file is a third of the size.
    picture = Image.frombytes("RGBA", size, pixels).convert("RGB")
    picture.quantize(_COLOURS, Image.Quantize.MAXCOVERAGE).save(png := BytesIO(), "png")
    image = f"data:image/png;base64,{b64encode(png.getvalue()).decode()}"
    return json.dumps({"image": image, "alt": ax.get_label()}).encode()
