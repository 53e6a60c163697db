"""The files that a table and a lesson's page fetch, at the same paths as on the site."""

import asyncio
from concurrent.futures.process import BrokenProcessPool
from contextlib import suppress
from functools import cache
from pathlib import Path
from typing import Any

from tornado.web import HTTPError, RequestHandler, StaticFileHandler

from fantan_edu.course.outline import STEMS
from fantan_edu.engine.chance import fresh_seed
from fantan_edu.printing.catalogue import Options, named_pdf
from fantan_edu.printing.typeset import why_no_pdfs
from fantan_edu.shipped import CLIPS, PACKAGE
from fantan_edu.tutor.languages import ENGLISH, LANGUAGES
from fantan_edu.web.handlers import drawing
from fantan_edu.web.pages.lesson import lesson_html
from fantan_edu.web.pages.lesson_charts import page_charts
from fantan_edu.widgets.bundle import joined_module, joined_styles

_STATIC = [PACKAGE / it / "static" for it in ("widgets", "web/pages", "web/handlers", "web/live")]
_TYPES = {".js": "text/javascript; charset=utf-8", ".css": "text/css; charset=utf-8"}

Route = tuple[str, type[RequestHandler]]


@cache
def _static_files() -> dict[str, bytes]:
    """A table's page loads one script and one stylesheet, since each costs it a connection."""
    paths = [path for folder in _STATIC for path in folder.iterdir()]
    files = {path.name: path.read_bytes() for path in paths if path.suffix in _TYPES}
    whole = {name: joined_module(name, *_STATIC).encode() for name in ("play.js", "pupil.js")}
    return {**files, **whole, "whole_table.css": joined_styles().encode()}


class FileHandler(RequestHandler):
    """A handler whose answers a browser checks for changes each time that it needs them."""

    def send(self, content_type: str, content: str | bytes) -> None:
        self.set_header("Content-Type", content_type)
        self.set_header("Cache-Control", "private, no-cache")  # or an upgrade would mix versions
        self.finish(content)


class StaticHandler(FileHandler):
    """Serves a script or a stylesheet.

    Scripts and styles come from a fixed table, so that no path can lead anywhere else.
    """

    def get(self, name: str) -> None:
        if name not in _static_files():
            raise HTTPError(404)
        self.send(_TYPES[Path(name).suffix], _static_files()[name])


class LessonTextHandler(FileHandler):
    """Serves a lesson's text as HTML, and then starts to draw its charts."""

    has_notebooks = False

    async def get(self, folder: str | None, name: str) -> None:
        language = folder or ENGLISH
        if name not in STEMS or language not in LANGUAGES:
            raise HTTPError(404)
        text = await asyncio.to_thread(
            lesson_html, name, language, notebook_link=self.has_notebooks
        )
        self.send("text/html; charset=utf-8", text)
        with suppress(BrokenProcessPool):
            await drawing.draw_first_frames(name, language)


class FrameHandler(FileHandler):
    """Serves a chart's picture at one setting of its controls.

    Only a shipped lesson's charts are drawn, and only at settings that their controls have.
    """

    async def get(self, path: str, folder: str | None, lesson: str) -> None:
        language = folder or ENGLISH
        if language not in LANGUAGES:
            raise HTTPError(404)
        try:
            chart = page_charts(lesson, language)[path.rpartition("/")[0]]
            frame = await drawing.frame(chart, path)
        except LookupError:
            raise HTTPError(404) from None
        self.send("application/json", frame)


class ClipHandler(StaticFileHandler):
    """A language's index, or one of its clips, whose content never changes under one name."""

    def initialize(self) -> None:  # type: ignore[override]
        super().initialize(str(CLIPS))

    def set_extra_headers(self, path: str) -> None:
        keeping = "max-age=31536000, immutable" if path.endswith(".mp3") else "no-cache"
        self.set_header("Cache-Control", f"private, {keeping}")


class PrintHandler(FileHandler):
    """Serves a PDF.

    With `?fresh` on its address, a worksheet has new problems each time.
    """

    async def get(self, paper: str, language: str | None, name: str) -> None:
        seed = fresh_seed(4) if "fresh" in self.request.query_arguments else Options().seed
        if reason := why_no_pdfs():
            self.set_status(501)
            self.send("text/plain; charset=utf-8", reason)
            return
        try:
            options = Options(paper, seed, language or ENGLISH).checked()
        except ValueError:
            raise HTTPError(404, reason="There is no such language") from None
        try:
            pdf = await drawing.in_a_worker(named_pdf, name, options)
        except LookupError:
            raise HTTPError(404, reason="There is no printable of that name") from None
        self.send("application/pdf", pdf)


STATIC_ROUTE: Route = (r"static/([\w.]+)", StaticHandler)
LESSON_ROUTES: list[Route] = [
    (r"lessons/(?:([\w-]+)/)?(\w+)\.html", LessonTextHandler),
    (r"(lessons/(?:([\w-]+)/)?(\w+)/[\w.]+/frame[-0-9]{0,40}\.json)", FrameHandler),
    (r"voice/(\w+/\w+\.(?:json|mp3))", ClipHandler),
]
PRINT_ROUTE: Route = (r"print/(a4|letter)/(?:([\w-]+)/)?([\w-]+)\.pdf", PrintHandler)


def mounted(prefix: str, guard: type[RequestHandler], routes: list[Route]) -> list[Any]:
    """Routes under a prefix, each behind the `guard`, whose `prepare` says who may come in."""
    return [
        (prefix + path, type(handler.__name__, (guard, handler), {})) for path, handler in routes
    ]
