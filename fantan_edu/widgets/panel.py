"""What the ipywidgets panels share."""

from html import escape

from ipywidgets import HTML, VBox, Widget


class Panel(VBox):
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
