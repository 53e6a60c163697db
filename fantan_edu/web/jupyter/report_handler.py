"""The report of a laptop or a hub, on a page with no kernel."""

import asyncio
import json
from contextlib import suppress

from jupyter_server.base.handlers import JupyterHandler
from tornado.web import authenticated

from fantan_edu.progress.page import Page
from fantan_edu.records.folder_store import FolderStore
from fantan_edu.report.opening import open_register
from fantan_edu.web.jupyter.hub_class import join_class
from fantan_edu.web.pages.render import render
from fantan_edu.web.report_page import Answer, ReportPage


class ReportHandler(JupyterHandler):
    """The page, and the answers to what its script asks."""

    @authenticated
    def get(self) -> None:
        with suppress(OSError):  # the start page explains a failure
            join_class()
        settings = Page(FolderStore()).settings
        self.set_header("Cache-Control", "no-store")
        config = {"address": "report", "headers": {"X-XSRFToken": self.xsrf_token.decode()}}
        self.finish(
            render("report.html", language=settings.language, theme=settings.theme, config=config)
        )

    @authenticated
    async def post(self) -> None:
        self.finish(await asyncio.to_thread(self._answer))

    def _answer(self) -> Answer:
        return ReportPage(open_register(in_the_room=True)).answer(json.loads(self.request.body))
