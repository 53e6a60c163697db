"""The anywidget that shows any activity in a notebook."""

import json
from typing import Any

from anywidget import AnyWidget

from fantan_edu.activities.activity import Activity
from fantan_edu.activities.catalogue import make_activity
from fantan_edu.activities.host import Host
from fantan_edu.engine import Game
from fantan_edu.progress.store import FolderStore
from fantan_edu.tutor.phrases import check_language
from fantan_edu.widgets.bundle import STATIC, joined_module


class ActivityView(AnyWidget):
    """Hands taps to an activity and its scenes to the page."""

    _esm = joined_module("widget.js")
    _css = (STATIC / "table.css").read_text(encoding="utf-8")

    def __init__(self, shown: Activity, language: str | None = None) -> None:
        self._host = Host(shown, FolderStore(), check_language(language))
        super().__init__()
        self.layout.width = "100%"
        self.on_msg(self._answer)

    def _answer(self, _widget: object, event: dict[str, Any], _buffers: object) -> None:
        # One string costs the kernel's message layer far less than a tree of small dicts.
        self.send(json.dumps(self._host.receive(event), separators=(",", ":")))

    def __repr__(self) -> str:
        return repr(self._host.activity)


def activity(
    name: str, level: int | None = None, seed: int | None = None, language: str | None = None
) -> ActivityView:
    """Open a hands-on activity, such as `activity("fan_tan.turn", level=2)`.

    With no level it starts where the learner left off. A seed gives everyone the same problems.
    """
    return ActivityView(make_activity(name, level, seed), language)


def replay(game: Game, language: str | None = None) -> ActivityView:
    """Step through a game move by move. The computer finishes one that is not over."""
    from fantan_edu.activities.table.replay import Replay

    return ActivityView(Replay(game), language)
