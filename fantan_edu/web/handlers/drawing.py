"""A server's charts and PDFs, which worker processes make on request."""

import asyncio
import json
from collections.abc import Callable
from concurrent.futures import Future, ProcessPoolExecutor
from concurrent.futures.process import BrokenProcessPool
from functools import cache, lru_cache
from typing import Any, TypeVar

from fantan_edu.charts.frames import draw_frame
from fantan_edu.web.pages.lesson_charts import PageChart, page_charts
from fantan_edu.web.workers import worker_pool

_PROCESSES = 2  # so that one slow chart does not hold up every other
_FRAMES_KEPT = 1000  # about 15 MB
_drawing_ahead = asyncio.Lock()

T = TypeVar("T")


@cache
def _workers() -> ProcessPoolExecutor:
    return worker_pool(_PROCESSES)


async def in_a_worker(work: Callable[..., T], *arguments: Any) -> T:
    return await _result(lambda: _workers().submit(work, *arguments))


async def frame(chart: PageChart, path: str) -> bytes:
    """One frame. Raises LookupError if the chart's controls could not ask for it."""
    settings = json.dumps(chart.settings_for(path))
    return await _result(lambda: _drawing(chart.part.name, settings, chart.language))


async def draw_first_frames(lesson: str, language: str) -> None:
    """Draw a lesson's charts while its first step is being read.

    They are drawn one at a time, which leaves a worker free for a slider that is being moved.
    """
    async with _drawing_ahead:
        for chart in page_charts(lesson, language).values():
            for path in chart.first_frames():
                await frame(chart, path)


@lru_cache(maxsize=_FRAMES_KEPT)
def _drawing(chart: str, settings: str, language: str) -> Future[bytes]:
    """A whole class that asks for one frame waits for one drawing of it."""
    return _workers().submit(draw_frame, chart, json.loads(settings), language)


async def _result(submit: Callable[[], Future[T]]) -> T:
    try:
        return await asyncio.wrap_future(submit())
    except BrokenProcessPool:  # the system has ended a worker, so the next request starts others
        _workers.cache_clear()
        _drawing.cache_clear()
        raise
