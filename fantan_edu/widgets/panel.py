"""What the ipywidgets panels share."""

from base64 import b64encode
from collections.abc import Callable, Iterable
from html import escape
from typing import Any

from ipywidgets import HTML, Box, Button, Dropdown, VBox, Widget

from fantan_edu.widgets.still import WithStill

PAPERS = {"A4": "a4", "US Letter": "letter"}


class Panel(WithStill, VBox):
    """A column of widgets whose repr says what it is, and is the same on every run."""

    def __init__(self, title: str, *children: Widget) -> None:
        self._title = title
        super().__init__(children, layout={"width": "100%", "overflow": "visible"})

    def __repr__(self) -> str:
        return f"<{self._title}>"


class Message(HTML):
    """A line of plain text for the reader; empty until there is something to say."""

    def show(self, text: str) -> None:
        style = (
            "background:#fff1c7;color:#4d3600;padding:8px 14px;border-radius:8px;line-height:1.4"
        )
        self.value = f'<div role="alert" style="{style}">{escape(text)}</div>' if text else ""


def button(words: str, action: Callable[[], object], **layout: str) -> Button:
    """A button high enough for a finger."""
    made = Button(description=words, layout={"height": "44px", **layout})
    made.on_click(lambda _button: action())
    return made


def labelled(description: str, pixels: int | None = 250, **layout: str) -> dict[str, Any]:
    """The arguments that give a control a label which is never cut short."""
    if pixels:
        layout["width"] = f"{pixels}px"
    return {"description": description, "style": {"description_width": "initial"}, "layout": layout}


def reword_menu(menu: Dropdown, names: Iterable[str]) -> None:
    """Give a menu's choices other names, and keep the one that is chosen."""
    index = menu.index
    menu.options = [(name, value) for name, (_, value) in zip(names, menu.options, strict=True)]
    menu.index = index


def wrapped(*children: Widget) -> Box:
    """Controls side by side, running on to further lines."""
    layout = {"flex_flow": "row wrap", "grid_gap": "6px 12px", "align_items": "center"}
    return Box(children, layout={**layout, "margin": "4px 0"})


def download_link(file_name: str, title: str, content: bytes) -> str:
    """A list item that saves a file when it is clicked."""
    address = f"data:application/octet-stream;base64,{b64encode(content).decode()}"
    style = "text-decoration:underline;color:var(--jp-content-link-color)"
    link = f'<a download="{file_name}" href="{address}" style="{style}">{escape(title)}</a>'
    return f"<li>{link}</li>"
