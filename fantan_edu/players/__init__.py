"""Computer players. Each is a function `(view, rng) -> move`.

>>> from random import Random
>>> from fantan_edu import Game
>>> game = Game.deal(players=4, seed=1)
>>> hard(game.view(), Random(1)) in game.legal_moves()
True
"""

from fantan_edu.players.planner import hard
from fantan_edu.players.reasons import why
from fantan_edu.players.simple import Player, easy, medium

__all__ = ["Player", "easy", "hard", "medium", "why"]
