"""Fan Tan as a Jupyter Server extension, and the server that `fantan` starts to run it."""

from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from jupyter_server.serverapp import ServerApp


def _jupyter_server_extension_points() -> list[dict[str, str]]:
    return [{"module": __name__}]


def _load_jupyter_server_extension(server: "ServerApp") -> None:
    """Add the pages and one hook. A hub loads this for all its users, so it changes no setting."""
    from fantan_edu.web.jupyter.contents import save_stills
    from fantan_edu.web.jupyter.routes import add_handlers

    add_handlers(server)
    server.contents_manager.register_pre_save_hook(save_stills)  # type: ignore[no-untyped-call]
