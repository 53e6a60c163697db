"""Learn mathematics by playing Fan Tan.

>>> game = Game.deal(players=4, seed=1)
>>> game.scores
(13, 13, 13, 13)
"""

from importlib import import_module
from typing import TYPE_CHECKING, Any

from fantan_edu import short_tracebacks
from fantan_edu.engine import Card, Game, IllegalMove, Match, OwnRule, Rules, cards
from fantan_edu.engine.cards import TRANSLATORS as _TRANSLATORS
from fantan_edu.learner_code import FunctionProblem
from fantan_edu.tutor.card_words import in_english as _in_english

if TYPE_CHECKING:
    from fantan_edu.analysis.simulation import simulate, tournament
    from fantan_edu.players.verdicts import solve
    from fantan_edu.web.notebook.report_view import progress_report
    from fantan_edu.widgets.explorer import explore
    from fantan_edu.widgets.print_panel import printables
    from fantan_edu.widgets.table_panel import play
    from fantan_edu.widgets.view import activity, journal, replay

__version__ = "0.2.0"

__all__ = [
    "Card",
    "FunctionProblem",
    "Game",
    "IllegalMove",
    "Match",
    "OwnRule",
    "Rules",
    "activity",
    "cards",
    "explore",
    "journal",
    "play",
    "printables",
    "progress_report",
    "replay",
    "simulate",
    "solve",
    "tournament",
]

# Most of these need ipywidgets, matplotlib or numpy, so they load on first use.
_LAZY = {
    "activity": "widgets.view",
    "explore": "widgets.explorer",
    "journal": "widgets.view",
    "play": "widgets.table_panel",
    "printables": "widgets.print_panel",
    "progress_report": "web.notebook.report_view",
    "replay": "widgets.view",
    "simulate": "analysis.simulation",
    "solve": "players.verdicts",
    "tournament": "analysis.simulation",
}

short_tracebacks.install()
_TRANSLATORS.append(_in_english)


def __getattr__(name: str) -> Any:
    if name not in _LAZY:
        raise AttributeError(f"module 'fantan_edu' has no attribute {name!r}")
    return getattr(import_module(f"fantan_edu.{_LAZY[name]}"), name)


def __dir__() -> list[str]:
    return list(__all__)
