"""The addresses that Fan Tan adds to a Jupyter server, behind Jupyter's own authentication."""

import re
from typing import Any

from jupyter_server.base.handlers import JupyterHandler
from jupyter_server.serverapp import ServerApp
from tornado.web import HTTPError, RedirectHandler

from fantan_edu.web.handlers import files
from fantan_edu.web.jupyter import play_page, report_handler, reset_handlers, start_page
from fantan_edu.web.jupyter.class_handler import ClassHandler
from fantan_edu.web.jupyter.start_page import START


class LoggedIn(JupyterHandler):
    """Guards the handlers that all the servers share."""

    has_notebooks = True

    async def prepare(self, **options: Any) -> None:
        await super().prepare(**options)
        if not self.current_user:
            raise HTTPError(403)


def add_handlers(server: ServerApp) -> None:
    """Put Fan Tan's pages on a server, under its base URL."""
    start = server.base_url.rstrip("/") + START
    prefix = re.escape(start)
    own = [
        ("", start_page.StartHandler),
        ("look", start_page.LookHandler),
        ("reset", reset_handlers.ResetHandler),
        ("lab-tab", reset_handlers.LabTabSocket),
        ("class", ClassHandler),
        ("choose-class", start_page.ChooseClassHandler),
        ("play", play_page.PlayHandler),
        ("table", play_page.WorkspaceTableSocket),
        ("report", report_handler.ReportHandler),
        (r"lesson/(\w+)\.ipynb", play_page.NotebookAsPageHandler),
        (r"notebook/(\w+\.ipynb)", start_page.NotebookHandler),
        (r"guide/(.+)", start_page.GuideHandler),
        (r"pictures/(.+)\.svg", start_page.PictureHandler),
    ]
    routes = [
        (prefix.rstrip("/"), RedirectHandler, {"url": start}),
        *((prefix + path, handler) for path, handler in own),
        *files.mounted(prefix, LoggedIn, [*files.LESSON_ROUTES, files.PRINT_ROUTE]),
        # These hold nothing private, and a hub's login check refuses a request for a module.
        (prefix + files.STATIC_ROUTE[0], files.StaticHandler),
    ]
    server.web_app.add_handlers(".*$", routes)  # type: ignore[no-untyped-call]
