"""The anywidget that shows any activity in a notebook."""

import json
from functools import cache
from pathlib import Path
from typing import Any, ClassVar
from weakref import WeakSet

from fantan_edu.course.parts import Kind, Part
from fantan_edu.engine import Game
from fantan_edu.progress.page import Page
from fantan_edu.records.folder_store import FolderStore
from fantan_edu.stage.activity import Activity
from fantan_edu.stage.host import Host
from fantan_edu.trail.opening import open_activity
from fantan_edu.tutor.phrases import check_language
from fantan_edu.widgets.bundle import STATIC, joined_module
from fantan_edu.widgets.relayed import RelayedWidget
from fantan_edu.widgets.still import WithStill


@cache
def _page(records: Path) -> Page:
    """A kernel serves one page, so all its tables share one learner and one set of settings."""
    return Page(FolderStore(records))


class ActivityView(WithStill, RelayedWidget):
    """Hands taps to an activity and its scenes to the page."""

    _esm = joined_module("widget.js")
    _css = "".join(
        (STATIC / name).read_text(encoding="utf-8") for name in ("table.css", "lesson.css")
    )
    _open: ClassVar[WeakSet["ActivityView"]] = WeakSet()

    def __init__(self, shown: Activity, language: str | None = None) -> None:
        self._host = Host(shown, _page(FolderStore().root), check_language(language))
        super().__init__()
        self.layout.width = "100%"
        self.on_msg(self._answer)
        self._open.add(self)

    def close(self) -> None:
        self._open.discard(self)
        super().close()

    def _answer(self, _widget: object, event: dict[str, Any], _buffers: object) -> None:
        page = self._host.page
        before = page.settings, page.tab, page.languages_chosen
        self._show(event)
        if before != (page.settings, page.tab, page.languages_chosen):
            for view in set(self._open) - {self}:
                view._show({"type": "hello"})

    def _show(self, event: dict[str, Any]) -> None:
        # One string costs the kernel's message layer far less than a tree of small dicts.
        self.send(json.dumps(self._host.receive(event), separators=(",", ":")))

    def __repr__(self) -> str:
        return repr(self._host.activity)


def activity(
    name: str,
    level: int | None = None,
    seed: int | None = None,
    language: str | None = None,
    cards: str | None = None,
) -> ActivityView:
    """Open a hands-on activity, such as `activity("fan_tan.turn", level=2)`.

    With no level it starts where the learner left off. A seed gives everyone the same problems.
    `activity("mat", cards="7H 8H / ~7S")` lays cards out to move about.
    """
    opened = open_activity(name, level, seed, cards)
    view, given = ActivityView(opened, language), {"level": level, "seed": seed}
    arguments = {key: value for key, value in given.items() if isinstance(value, int)}
    view.part = Part(Kind.ACTIVITY, opened.name, arguments)
    return view


def replay(game: Game, language: str | None = None) -> ActivityView:
    """Step through a game move by move. The computer finishes one that is not over."""
    from fantan_edu.table.replay import Replay

    view = ActivityView(Replay(game), language)
    if not game.rules.own:  # a lesson's page could not run its functions
        view.part = Part(Kind.REPLAY, "", {"game": game.to_record()})
    return view
