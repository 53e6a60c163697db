"""What a notebook shows in a widget's place when no kernel is behind it."""

from html import escape
from typing import Any

from fantan_edu.art.cards import suit_colour
from fantan_edu.art.glyphs import numeral, pip, svg
from fantan_edu.art.icons import ICONS
from fantan_edu.art.spreads import as_image
from fantan_edu.course.parts import PART_TYPE, Part

WIDGET_VIEW = "application/vnd.jupyter.widget-view+json"
# By the first word of a title. A notebook stores a copy for each widget, so they are kept plain.
_ICONS = {
    "Picture": "numbers",
    "Design": "numbers",
    "Question": "hint",
    "Journal": "book",
    "Printables": "scores",
    "Progress": "group",
}


def still(widget_repr: str) -> str:
    """A small picture, the widget's title, and what to press to bring it back.

    It is stored in the notebook, and so is in English, as the rest of the notebook is.
    """
    title = widget_repr.strip("<>")
    picture = as_image(_picture(title), "", "width:96px;margin-right:12px")
    words = f"<span><b>{escape(title)}</b><br>To wake it up, choose Run ▸ Run All Cells.</span>"
    return f'<div style="display:flex;align-items:center">{picture}{words}</div>'


class WithStill:
    """Gives a widget's output a still, which Jupyter shows wherever it cannot show the widget.

    If the widget has an equivalent on a lesson's page, its output also describes that `part`.
    """

    part: Part | None = None

    def _repr_mimebundle_(self, **options: Any) -> Any:
        bundle = super()._repr_mimebundle_(**options)  # type: ignore[misc]
        shown = bundle[0] if isinstance(bundle, tuple) else bundle  # anywidget adds metadata
        described = {PART_TYPE: self.part.data()} if self.part else {}
        return {**shown, "text/html": still(repr(self)), **described}


def _picture(title: str) -> str:
    if icon := _ICONS.get(title.partition(" ")[0].rstrip(":")):
        look = 'fill="none" stroke="#fff" stroke-width="1.5" stroke-linejoin="round"'
        body = f'<path transform="translate(24 8)scale(2)" {look} d="{ICONS[icon]}"/>'
    else:
        ink = suit_colour("D")
        body = '<path d="M8 16h22v32H8zM66 16h22v32H66zM33 10h30v44H33z" fill="#fff"/>'
        body += numeral("7", 48, 23, 16, ink) + pip("D", 48, 42, 16, ink)
    return svg(96, 64, f'<rect width="96" height="64" rx="8" fill="#1e6b4f"/>{body}')
