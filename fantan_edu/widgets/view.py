"""The anywidget that shows any activity in a notebook."""

import json
from collections.abc import Sequence
from difflib import get_close_matches
from typing import Any

from fantan_edu.course.catalogue import JOURNAL_HEADINGS
from fantan_edu.course.parts import Part, PartKind
from fantan_edu.engine import Game
from fantan_edu.stage.activity import Activity
from fantan_edu.stage.host import Host
from fantan_edu.trail.journal_boxes import LoneBox
from fantan_edu.trail.opening import open_activity
from fantan_edu.tutor.phrases import check_language
from fantan_edu.widgets.bundle import joined_module, joined_styles
from fantan_edu.widgets.kernel_page import FOLLOWERS, kernel_page, telling_others
from fantan_edu.widgets.relayed import RelayedWidget
from fantan_edu.widgets.still import WithStill


class ActivityView(WithStill, RelayedWidget):
    """Hands taps to an activity and its scenes to the page."""

    _esm = joined_module("widget.js")
    _css = joined_styles()

    def __init__(self, shown: Activity, language: str | None = None) -> None:
        self._host = Host(shown, kernel_page(), check_language(language), boxes=JOURNAL_HEADINGS)
        super().__init__()
        self.layout.width = "100%"
        self.on_msg(self._answer)
        FOLLOWERS.add(self)

    def close(self) -> None:
        FOLLOWERS.discard(self)
        super().close()

    def follow_page(self, only_journal: bool) -> None:
        if not only_journal or isinstance(self._host.activity, LoneBox):
            self._show({"type": "hello"})

    def _answer(self, _widget: object, event: dict[str, Any], _buffers: object) -> None:
        with telling_others(self):
            self._show(event)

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
    """Show a hands-on activity in a notebook.

    Args:
        name: An activity such as "counting_up.hop", or a lesson's number for its main one.
            It can also be "today", "trail" for the map, "mat" for the card mat, or "lesson.3"
            for a whole lesson's page.
        level: 1, 2 or 3. None starts where the learner left off.
        seed: A whole number that gives everyone the same problems.
        language: "en" or "es". None means the language that was last chosen.
        cards: The cards to lay out on the mat, such as "7H 8H / ~7S".

    Raises:
        ValueError: There is no such activity, level or language, or `cards` cannot be read.

    Example:
        >>> from fantan_edu import activity
        >>> activity("fan_tan.turn", level=2)
        <Fan Tan activity: fan_tan.turn>
    """
    opened = open_activity(name, level, seed, cards)
    view, given = ActivityView(opened, language), {"level": level, "seed": seed}
    arguments = {key: value for key, value in given.items() if isinstance(value, int)}
    view.part = Part(PartKind.ACTIVITY, opened.name, arguments)
    return view


def journal(
    name: str, beside: str | Sequence[str] = (), language: str | None = None
) -> ActivityView:
    """Show a box of a lesson's journal. What the learner writes there is kept in her record.

    Args:
        name: The box, such as "ways.guess".
        beside: The names of earlier boxes or experiments, whose words are shown above it.
        language: "en" or "es". None means the language that was last chosen.

    Raises:
        ValueError: No lesson has a box of that name, or there is no such language.

    Example:
        >>> from fantan_edu import journal
        >>> journal("ways.how_near", beside="ways.guess")
        <Journal: How near my guess was, and why>
    """
    name, *earlier = map(_in_a_journal, [name, *([beside] if isinstance(beside, str) else beside)])
    part = Part(PartKind.JOURNAL, name, {"beside": earlier})
    view = ActivityView(LoneBox(part), language)
    view.part = part
    return view


def _in_a_journal(typed: object) -> str:
    name = str(typed).strip().lower()
    if name not in JOURNAL_HEADINGS:
        nearest = ", ".join(get_close_matches(name[:80], JOURNAL_HEADINGS, n=3, cutoff=0))
        raise ValueError(f"No lesson has a journal box {name[:80]!r}. Nearest: {nearest}.")
    return name


def replay(game: Game, language: str | None = None) -> ActivityView:
    """Show a game one move at a time, with every hand in view.

    Args:
        game: A `Game`. If it is not over, computer players finish it first.
        language: "en" or "es". None means the language that was last chosen.

    Raises:
        ValueError: `game` is not a game, or there is no such language.

    Example:
        >>> from fantan_edu import Game, replay
        >>> replay(Game.deal(players=4, seed=6))
        <Fan Tan activity: replay>
    """
    from fantan_edu.table.replay import Replay

    view = ActivityView(Replay(game), language)
    if not game.rules.own:  # a lesson's page could not run its functions
        view.part = Part(PartKind.REPLAY, "", {"game": game.to_record()})
    return view
