"""The pages that Fan Tan adds to the Jupyter server."""

from functools import cache
from mimetypes import guess_type
from typing import Any

from jupyter_server.base.handlers import JupyterHandler
from jupyter_server.serverapp import ServerApp
from jupyter_server.services.contents.filemanager import FileContentsManager
from tornado.web import HTTPError, RedirectHandler, authenticated
from voila.configuration import VoilaConfiguration
from voila.paths import collect_template_paths
from voila.tornado.handler import TornadoVoilaHandler

from fantan_edu.pages.guide import guide_files
from fantan_edu.pages.menus import start_page
from fantan_edu.progress.store import workspace
from fantan_edu.server.copies import make_missing_copies, reset_copy
from fantan_edu.shipped import NOTEBOOKS

START = "/fantan/"


class StartHandler(JupyterHandler):
    """The start page, and its form for resetting a lesson."""

    @authenticated
    def get(self) -> None:
        self._show("")

    @authenticated
    def post(self) -> None:
        try:
            backup = reset_copy(self.get_body_argument("lesson"))
        except (ValueError, OSError) as error:
            self._show(f"The lesson was not reset: {error}")
        else:
            kept = f" Your copy is kept as {backup}." if backup else ""
            self._show(f"The lesson is as it came.{kept}")

    def _show(self, message: str) -> None:
        self.finish(start_page(self.xsrf_token.decode(), str(workspace()), message))


class NotebookHandler(JupyterHandler):
    """Opens the learner's copy of a lesson, making it again if it was deleted."""

    @authenticated
    def get(self, name: str) -> None:
        make_missing_copies()
        self.redirect(f"/lab/tree/lessons/{name}")


class GuideHandler(JupyterHandler):
    """The teacher guide, as pages."""

    @authenticated
    def get(self, path: str) -> None:
        content = _guide().get(path)
        if content is None:
            raise HTTPError(404)
        self.set_header("Content-Type", guess_type(path)[0] or "application/octet-stream")
        self.finish(content)


class LessonHandler(TornadoVoilaHandler):
    """Voilà, reading the shipped lessons instead of the learner's copies."""

    @property
    def contents_manager(self) -> FileContentsManager:
        return FileContentsManager(root_dir=str(NOTEBOOKS))

    async def prepare(self) -> None:
        await super().prepare()
        # Reading the token sets its cookie, without which a page cannot shut its kernel down.
        _ = self.xsrf_token


@cache
def _guide() -> dict[str, bytes]:
    return guide_files(home="../")


def add_handlers(server: ServerApp) -> None:
    """Put Fan Tan's pages on a server that has Voilà loaded."""
    voila: dict[str, Any] = {
        "config": server.config,
        "template_paths": collect_template_paths(["voila", "nbconvert"], "fantan"),
        "voila_configuration": VoilaConfiguration(parent=server),
    }
    routes = [
        ("/fantan", RedirectHandler, {"url": START}),
        (START, StartHandler),
        (START + r"lesson/(\w+\.ipynb)", LessonHandler, voila),
        (START + r"notebook/(\w+\.ipynb)", NotebookHandler),
        (START + r"guide/(.+)", GuideHandler),
    ]
    server.web_app.add_handlers(".*$", routes)  # type: ignore[no-untyped-call]
