"""An anywidget that hears from its kernel however long it takes to start."""

from anywidget import AnyWidget
from ipywidgets import Widget
from traitlets import Unicode


class RelayedWidget(AnyWidget):
    """Sends its messages by way of a plain widget, which the page finds under `_relay_name`.

    anywidget drops every message to a model that took over two seconds to start, as models do on
    a slow computer. A plain widget has no such deadline.
    """

    _relay_name = Unicode().tag(sync=True)

    def __init__(self) -> None:
        self._relay = Widget()
        super().__init__(_relay_name=f"anywidget:{self._relay.model_id}")

    def send(self, content: object, buffers: object = None) -> None:
        self._relay.send(content, buffers)

    def close(self) -> None:
        if self.comm is not None:  # a widget whose making failed is closed too
            self._relay.close()
        super().close()
