"""Fan Tan as a Jupyter Server extension, and the server that `fantan` starts to run it."""

from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from jupyter_server.serverapp import ServerApp


def _jupyter_server_extension_points() -> list[dict[str, str]]:
    return [{"module": __name__}]


def _load_jupyter_server_extension(server: "ServerApp") -> None:
    """Add the pages and nothing else, since a hub loads this for every one of its users."""
    from fantan_edu.web.jupyter.routes import add_handlers

    add_handlers(server)
