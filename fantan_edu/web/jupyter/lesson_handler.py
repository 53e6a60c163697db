"""The view with no code: Voilà with settings of its own, which leave the server's alone."""

import asyncio
from contextlib import suppress
from datetime import UTC, datetime, timedelta
from pathlib import Path
from typing import Any

from jupyter_core.utils import ensure_async
from jupyter_server.services.contents.filemanager import FileContentsManager
from nbformat import NotebookNode
from tornado.ioloop import IOLoop
from tornado.web import HTTPError
from traitlets.config import Config
from voila.configuration import VoilaConfiguration
from voila.paths import collect_template_paths
from voila.tornado.handler import TornadoVoilaHandler

from fantan_edu.course.catalogue import LESSONS
from fantan_edu.shipped import NOTEBOOKS
from fantan_edu.table.mat.arrangement import ArrangementError, parse
from fantan_edu.web.jupyter.hub_class import join_class
from fantan_edu.web.jupyter.lesson_page import dress
from fantan_edu.web.pages.menus import activity_titles

TEMPLATE = "fantan"
WIDGET_EXTENSIONS = [
    "anywidget",
    "@jupyter-widgets/jupyterlab-manager",
    "@voila-dashboards/widgets-manager7",
    "@voila-dashboards/widgets-manager8",
]
PATIENCE = timedelta(seconds=90)


class LessonHandler(TornadoVoilaHandler):
    """Voilà, reading the shipped lessons instead of the learner's copies."""

    def initialize(self) -> None:
        settings = VoilaConfiguration(
            template=TEMPLATE,
            extension_allowlist=WIDGET_EXTENSIONS,
            prelaunch_hook=LessonHandler.before_running,
        )
        templates = collect_template_paths(["voila", "nbconvert"], TEMPLATE)
        super().initialize(config=Config(), template_paths=templates, voila_configuration=settings)

    @property
    def contents_manager(self) -> FileContentsManager:
        return FileContentsManager(root_dir=str(NOTEBOOKS))

    @property
    def kernel_manager(self) -> "PageKernels":
        return PageKernels(super().kernel_manager)

    async def prepare(self) -> None:
        await super().prepare()
        # Reading the token sets its cookie, without which a page cannot shut its kernel down.
        _ = self.xsrf_token
        play = self.get_query_argument("play", "")
        if lesson := next((it for it in LESSONS if play == f"lesson.{it.number}"), None):
            self.redirect(f"{lesson.stem}.ipynb")
            return
        # The name goes into a cell, so only an activity's own will do.
        if play not in ("", *activity_titles()):
            raise HTTPError(404, "There is no activity of that name.")
        try:
            self._cards = str(parse(self.get_query_argument("cards", "")))
        except ArrangementError as error:
            self.set_status(400)
            self.set_header("Content-Type", "text/plain; charset=utf-8")
            self.finish(str(error))

    def before_running(self, notebook: NotebookNode, cwd: str) -> None:
        """Voilà's hook for changing a notebook that it has just read."""
        # A teacher's link may bring a pupil straight here. The start page explains a failure.
        with suppress(OSError):
            join_class()
        stem, play = Path(self.path_args[0]).stem, self.get_query_argument("play", "")
        dress(notebook, stem, play, self._cards)


class PageKernels:
    """The server's kernel manager, but a kernel started through it ends once its page has gone.

    A page shuts its kernel down as it closes; this catches those that could not.
    """

    def __init__(self, manager: Any) -> None:
        self._manager = manager

    def __getattr__(self, name: str) -> Any:
        return getattr(self._manager, name)

    async def start_kernel(self, **options: Any) -> str:
        kernel_id: str = await ensure_async(self._manager.start_kernel(**options))
        IOLoop.current().spawn_callback(self._end_when_abandoned, kernel_id)
        return kernel_id

    async def _end_when_abandoned(self, kernel_id: str) -> None:
        last_seen = datetime.now(UTC)
        while kernel_id in self._manager:
            if self._manager.kernel_model(kernel_id)["connections"]:
                last_seen = datetime.now(UTC)
            # A lesson that is still being run for its page is active, though not yet connected.
            last_seen = max(last_seen, self._manager.get_kernel(kernel_id).last_activity)
            if datetime.now(UTC) - last_seen > PATIENCE:
                await ensure_async(self._manager.shutdown_kernel(kernel_id))
            await asyncio.sleep(PATIENCE.total_seconds() / 6)
