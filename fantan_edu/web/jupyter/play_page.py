"""Today, a lesson, the mat or one activity, on a page of its own and with no kernel."""

from contextlib import suppress
from urllib.parse import parse_qsl, urlencode

from jupyter_server.auth.decorator import ws_authenticated
from jupyter_server.base.handlers import JupyterHandler
from jupyter_server.base.websocket import WebSocketMixin
from tornado.web import HTTPError, authenticated

from fantan_edu.course.outline import STEMS
from fantan_edu.progress.page import Page
from fantan_edu.records.folder_store import FolderStore
from fantan_edu.shipped import NOTEBOOKS
from fantan_edu.web.handlers.sockets import TableSocket
from fantan_edu.web.jupyter.hub_class import join_class
from fantan_edu.web.jupyter.start_page import START
from fantan_edu.web.linked_table import LinkedTable
from fantan_edu.web.links import Link
from fantan_edu.web.pages.render import render

_PLAYS = {
    "00_today": "today",
    "00_just_play": "game.classic.seven",
    **{stem: f"lesson.{name}" for name, stem in STEMS.items()},
}


class PlayHandler(JupyterHandler):
    """The address's query has a link's fields."""

    @authenticated
    def get(self) -> None:
        try:
            Link.parse(self.request.query).activity()
        except ValueError as error:
            self.set_status(400)
            self.set_header("Content-Type", "text/plain; charset=utf-8")
            self.finish(str(error))
            return
        # A teacher's link may bring a pupil straight here. The start page explains a failure.
        with suppress(OSError):
            join_class()
        settings, root = Page(FolderStore()).settings, self.base_url.rstrip("/") + START
        self.set_header("Cache-Control", "no-store")
        self.finish(
            render("play.html", root=root, language=settings.language, theme=settings.theme)
        )


class WorkspaceTableSocket(TableSocket, JupyterHandler):
    """The table of that page, on the workspace's records."""

    check_origin = WebSocketMixin.check_origin  # it knows a hub's proxy and allowed origins

    @ws_authenticated
    async def get(self) -> None:
        try:
            self._link = Link.parse(self.request.query)
            self._link.activity()
        except ValueError:
            raise HTTPError(400) from None
        await super().get()

    def open_table(self) -> LinkedTable:
        return LinkedTable(self._link, Page(FolderStore()))


class NotebookAsPageHandler(JupyterHandler):
    """Leads from a notebook's name to the page that shows the same thing with no code."""

    @authenticated
    def get(self, stem: str) -> None:
        if not (NOTEBOOKS / f"{stem}.ipynb").exists():
            raise HTTPError(404)
        fields = dict(parse_qsl(self.request.query))
        if stem in _PLAYS:
            self.redirect(f"../play?{urlencode({'play': _PLAYS[stem], **fields})}")
        else:
            page = "report" if stem == "teacher_report" else f"notebook/{stem}.ipynb"
            self.redirect(f"../{page}?{urlencode(fields)}".rstrip("?"))
