"""The named colours of a scene. The screen's values are in widgets/static/table.css."""

import re
from typing import Literal

Colour = Literal["", "ink", "soft", "well", "line", "gold", "sky", "rose", "mint", "white", "dark"]

# Light enough to photocopy, and apart from each other in grey.
_ON_PAPER = {
    "ink": "#1d2433",
    "soft": "#454d5c",
    "well": "#f6f6f6",
    "line": "#777f8c",
    "gold": "#ffe08f",
    "sky": "#9cc9ea",
    "rose": "#e79a9a",
    "mint": "#c4ecd2",
    "white": "#ffffff",
    "dark": "#1d2433",
    "halo": "none",
}
_FOR_PEN = {**_ON_PAPER, "gold": "#8a5a00", "sky": "#1560c4", "rose": "#b3202f", "mint": "#12753c"}


def paint(colour: Colour) -> str:
    """A named colour, for use inside SVG; it follows the theme and is swapped for printing."""
    return f"var(--ft-{colour})" if colour else "none"


def for_paper(drawing: str) -> str:
    """A drawing with its named colours fixed for white paper: pale fills, dark lines and text."""

    def fixed(match: re.Match[str]) -> str:
        palette = _ON_PAPER if match[1] == "fill" else _FOR_PEN
        return f'{match[1]}="{palette[match[2]]}"'

    return re.sub(r'(fill|stroke|color)="var\(--ft-(\w+)\)"', fixed, drawing)
