"""Notebooks as the server opens and saves them: with stills where widgets used to be.

A widget ends with its kernel, and JupyterLab shows a saved one as "model not found".
"""

import re
from html import unescape
from typing import Any

from jupyter_server.services.contents.largefilemanager import AsyncLargeFileManager

from fantan_edu.art.spreads import as_image
from fantan_edu.widgets.still import WIDGET_VIEW, still

# Cards as they used to be saved, in a form that an untrusted notebook leaves blank.
_BARE_CARDS = re.compile(r'<svg role="img" aria-label="([^"]*)" style="([^"]*)"( .*</svg>)')


class NotebookFiles(AsyncLargeFileManager):
    """Jupyter's own files, but for the stills. Opening a notebook never changes it on disk."""

    async def get(self, *where: Any, **options: Any) -> Any:
        model = await super().get(*where, **options)  # type: ignore[no-untyped-call]
        _use_stills(model)
        return model

    async def save(self, model: dict[str, Any], path: str = "") -> Any:
        _use_stills(model)
        return await super().save(model, path)  # type: ignore[no-untyped-call]


def _use_stills(model: dict[str, Any]) -> None:
    if model.get("type") != "notebook" or not (notebook := model.get("content")):
        return
    widgets_saved = "widgets" in notebook.get("metadata", {})
    for cell in notebook.get("cells", []):
        for output in cell.get("outputs", []):
            data = output.get("data", {})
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
