"""Notebooks with stills where widgets used to be.

A widget ends with its kernel, and JupyterLab shows a saved one as "model not found".
"""

import re
from collections.abc import Iterator
from html import escape, unescape
from typing import Any

from jupyter_server.services.contents.largefilemanager import AsyncLargeFileManager

from fantan_edu.art.spreads import as_image
from fantan_edu.widgets.still import WIDGET_VIEW, still

# Cards as they used to be saved, in a form that an untrusted notebook leaves blank.
_BARE_CARDS = re.compile(r'<svg role="img" aria-label="([^"]*)" style="([^"]*)"( .*</svg>)')


def save_stills(model: dict[str, Any], **_: object) -> None:
    """A pre-save hook that takes our widgets out of a notebook, so that their stills show.

    A hub runs it on everyone's notebooks, so it changes no output but Fan Tan's.
    """
    for data in _outputs(model):
        title = escape("".join(data.get("text/plain", "")).strip("<>"))
        if f"<span><b>{title}</b><br>" in "".join(data.get("text/html", "")):
            data.pop(WIDGET_VIEW, None)


class NotebookFiles(AsyncLargeFileManager):
    """A laptop's files. A widget that was saved with no still is given one as it is opened.

    Opening a notebook never changes it on disk.
    """

    async def get(self, *where: Any, **options: Any) -> Any:
        model = await super().get(*where, **options)  # type: ignore[no-untyped-call]
        for data in _outputs(model):
            _add_still(data, widgets_saved="widgets" in model["content"].get("metadata", {}))
        return model


def _outputs(model: dict[str, Any]) -> Iterator[dict[str, Any]]:
    """The data of each output, by media type, if the model holds a notebook."""
    if model.get("type") == "notebook":
        for cell in (model.get("content") or {}).get("cells", []):
            yield from (output.get("data", {}) for output in cell.get("outputs", []))


def _add_still(data: dict[str, Any], widgets_saved: bool) -> None:
    title = "".join(data.get("text/plain", "<Fan Tan>"))
    # Her own slider can be rebuilt from saved state; a table or a panel needs its kernel.
    if WIDGET_VIEW in data and (title.startswith("<") or not widgets_saved):
        del data[WIDGET_VIEW]
        data.setdefault("text/html", still(title))
    elif "text/html" in data:
        data["text/html"] = _BARE_CARDS.sub(_as_image, "".join(data["text/html"]))


def _as_image(cards: re.Match[str]) -> str:
    description, style, rest = cards.groups()
    return as_image(f"<svg{rest}", unescape(description), style)
