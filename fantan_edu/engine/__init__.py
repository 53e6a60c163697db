"""The rules of Fan Tan. Clause numbers such as R5 refer to docs/rules.md."""

from fantan_edu.engine.cards import SUITS, Card, Hand, cards
from fantan_edu.engine.errors import IllegalMove, Reason, UnreadableMove
from fantan_edu.engine.fans import Fans
from fantan_edu.engine.game import Game, View
from fantan_edu.engine.match import Match
from fantan_edu.engine.moves import DRAW, PASS, Move
from fantan_edu.engine.own_rule import OwnRule
from fantan_edu.engine.position import Position
from fantan_edu.engine.row import Row
from fantan_edu.engine.rules import Rules

__all__ = [
    "DRAW",
    "PASS",
    "SUITS",
    "Card",
    "Fans",
    "Game",
    "Hand",
    "IllegalMove",
    "Match",
    "Move",
    "OwnRule",
    "Position",
    "Reason",
    "Row",
    "Rules",
    "UnreadableMove",
    "View",
    "cards",
]
