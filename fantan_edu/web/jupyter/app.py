"""The server that `fantan` starts: on loopback, with a token, asking the internet for nothing."""

import asyncio
import json
import os
import secrets
import signal
import socket
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from fantan_edu.records.folder_store import workspace
from fantan_edu.web.jupyter.notebook_copies import make_missing_copies
from fantan_edu.web.redirect_file import make_redirect_file

LOOPBACK = "127.0.0.1"
FIRST_PORT = 8777
_HERE = Path(__file__).parent
_RUNNING = """Fan Tan is running. If no browser opens, go to:

    {address}

Your work is kept in {home}
Leave this window open. To stop, press Ctrl-C."""


def port_is_free(port: int) -> bool:
    """Can a server listen on this loopback port?"""
    try:
        socket.create_server((LOOPBACK, port)).close()
    except OSError:
        return False
    return True


def choose_port(asked: int | None) -> int:
    """The port that was asked for, or else the first free one."""
    for port in [asked] if asked else range(FIRST_PORT, FIRST_PORT + 50):
        if port_is_free(port):
            if not asked and port != FIRST_PORT:
                print(
                    f"Port {FIRST_PORT} is taken (is Fan Tan open already?), so this uses {port}."
                )
            return port
    raise ValueError(
        f"Port {asked or FIRST_PORT} is taken, perhaps by another Fan Tan window. "
        "Close that window, or choose another port with --port."
    )


def serve(port: int | None, lab: bool, open_browser: bool) -> None:
    """Run the server until it is stopped."""
    port, home, token = choose_port(port), workspace(), secrets.token_hex(24)
    try:
        make_missing_copies()
        _close_sidebar(home / ".jupyter" / "workspaces")
    except OSError as error:
        raise ValueError(
            f"Fan Tan cannot save in {home} ({error.strerror}). "
            "Free some space, or set FANTAN_HOME to a folder that you can save in."
        ) from None
    # Jupyter reads these as it is imported. Someone's own Jupyter settings are left out of it.
    os.environ.update(
        FANTAN_HOME=str(home),
        JUPYTER_CONFIG_DIR=str(home / ".jupyter"),
        JUPYTER_PATH=str(_HERE / "shared_data"),
        JUPYTER_PREFER_ENV_PATH="1",
    )
    from traitlets.config import Config

    from fantan_edu.web.jupyter.server import LaptopServer
    from fantan_edu.web.jupyter.start_page import START

    first_page = "/lab/tree/lessons/06_fan_tan.ipynb" if lab else START
    settings = _settings(home, port, token)
    settings["ServerApp"].update(default_url=START, open_browser=False)
    log = home / ".jupyter" / "server.log"
    with _errors_sent_to(log):
        server = LaptopServer.instance(config=Config(settings))
        try:
            server.initialize(argv=[])
        except SystemExit:
            raise ValueError(f"Jupyter could not start. The reason is in {log}") from None
        if open_browser:
            server.default_url, server.open_browser = first_page, True
            # Jupyter fills this file, opens it, and deletes it on stopping.
            if sys.platform == "linux" and (file := make_redirect_file(port)):
                server.browser_open_file = str(file)
        # Jupyter's own Ctrl-C asks a question in its log, which nobody is watching.
        signal.signal(signal.SIGINT, signal.getsignal(signal.SIGTERM))
        address = f"http://{LOOPBACK}:{port}{first_page}?token={token}"
        server.io_loop.add_callback(print, _RUNNING.format(address=address, home=home))
        server.start()
        end_tasks(asyncio.get_event_loop())


def end_tasks(loop: asyncio.AbstractEventLoop) -> None:
    """Cancel the requests in progress, whose threads would keep Python from ever exiting."""
    tasks = asyncio.all_tasks(loop)
    for task in tasks:
        task.cancel()
    loop.run_until_complete(asyncio.wait([*tasks, loop.create_task(asyncio.sleep(0))], timeout=5))


@contextmanager
def _errors_sent_to(log: Path) -> Iterator[None]:
    """Keep the chatter of Jupyter and its kernels out of a window that a parent is reading."""
    terminal = os.dup(2)
    with log.open("wb") as file:
        os.dup2(file.fileno(), 2)
    try:
        yield
    finally:
        os.dup2(terminal, 2)


def _settings(home: Path, port: int, token: str) -> dict[str, dict[str, object]]:
    from fantan_edu.web.jupyter.class_handler import OWN_COMPUTER

    return {
        "ServerApp": {
            "ip": LOOPBACK,
            "port": port,
            "port_retries": 0,
            "root_dir": str(home),
            "contents_manager_class": "fantan_edu.web.jupyter.contents.NotebookFiles",
            "reraise_server_extension_failures": True,
            "allow_root": True,
            "log_level": "WARN",
            "terminals_enabled": False,
            "jpserver_extensions": {
                "jupyterlab": True,
                "fantan_edu.web.jupyter": True,
                "jupyter_lsp": False,
            },
            "tornado_settings": {"mathjax_url": None, "mathjax_config": None, OWN_COMPUTER: True},
        },
        "IdentityProvider": {"token": token},
        "LabApp": {
            "app_settings_dir": str(_HERE / "lab_settings"),
            "workspaces_dir": str(home / ".jupyter" / "workspaces"),
            "news_url": None,
            "check_for_updates_class": "jupyterlab.NeverCheckForUpdate",
            "extension_manager": "readonly",
        },
    }


def _close_sidebar(folder: Path) -> None:
    """Start JupyterLab with no tabs from last time, and with the whole width for the table."""
    from jupyterlab_server.workspaces_handler import WorkspacesManager

    layout = {"left": {"collapsed": True, "visible": True}, "right": {"collapsed": True}}
    saved = {"data": {"layout-restorer:data": layout}, "metadata": {"id": "default"}}
    folder.mkdir(parents=True, exist_ok=True)
    WorkspacesManager(str(folder)).save("default", json.dumps(saved))
