"""The report of a laptop or a hub, on a page with no kernel."""

import asyncio
import json
from base64 import b64encode
from contextlib import suppress
from functools import lru_cache
from typing import Any

from jupyter_server.base.handlers import JupyterHandler
from tornado.locks import Lock
from tornado.web import authenticated

from fantan_edu.progress.page import Page
from fantan_edu.records.folder_store import FolderStore
from fantan_edu.records.store import unique_id
from fantan_edu.report import pages
from fantan_edu.report.deleting import Deletion
from fantan_edu.report.opening import open_register
from fantan_edu.web.jupyter.hub_class import join_class
from fantan_edu.web.pages.render import render
from fantan_edu.web.report_page import ReportPage

# Requests are answered in turn, so that a slow answer cannot replace a later one on the page.
_answering = Lock()


class ReportHandler(JupyterHandler):
    """The page, and the answers to what its script asks."""

    @authenticated
    def get(self) -> None:
        with suppress(OSError):  # the start page explains a failure
            join_class()
        settings = Page(FolderStore()).settings
        self.set_header("Cache-Control", "no-store")
        config = {"tab": unique_id(), "formToken": self.xsrf_token.decode()}
        self.finish(
            render("report.html", language=settings.language, theme=settings.theme, config=config)
        )

    @authenticated
    async def post(self) -> None:
        request = json.loads(self.request.body)
        async with _answering:
            answer = await asyncio.to_thread(lambda: _report_of(request["tab"]).answer(request))
        self.finish(answer)


@lru_cache(maxsize=32)
def _report_of(tab: str) -> ReportPage:
    """Each tab has its own class on show, and its own deletion waiting for a yes."""
    return WorkspaceReport(open_register(in_the_room=True))


class WorkspaceReport(ReportPage):
    """A workspace has several classes, keeps the files that are added, and can make PDFs."""

    def answer(self, request: dict[str, Any]) -> dict[str, Any]:
        if (class_id := request.get("class")) in self.register.classes:
            self.register = self.register.of_class(class_id)
        self._download: dict[str, str] | None = None
        answer, register = super().answer(request), self.register
        shown = {"classes": [*register.classes.items()], "class": register.class_id}
        return {**answer, **shown, "download": self._download}

    def act(self, action: object, learner: str, other: str, agreed: Deletion | None) -> str:
        register = self.register
        match action:
            case "move":
                return register.move(learner, other)
            case "csv":
                self._offer(
                    "progress.csv", pages.as_csv(register.read(learner or None)[0], register.title)
                )
                return ""
            case "portfolio":
                from fantan_edu.printing.portfolio import font_warning, portfolio_pdf

                shown = register.read(learner or None)[0]
                self._offer("portfolio.pdf", portfolio_pdf(shown, other, register.title))
                return font_warning(shown)
        return super().act(action, learner, other, agreed)

    def keep_files(self, files: list[tuple[str, bytes]]) -> str:
        notes = self.register.import_files(files)
        count = "1 file" if len(files) == 1 else f"{len(files)} files"
        return " ".join([f"Read {count} for {self.register.title}.", *notes])

    def _offer(self, name: str, content: bytes) -> None:
        self._download = {"name": name, "content": b64encode(content).decode()}
