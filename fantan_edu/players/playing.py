"""Computer players making one move, or all the rest of a game."""

from collections.abc import Sequence
from random import Random

from fantan_edu.engine import Game, Move
from fantan_edu.players.planner import hard
from fantan_edu.players.simple import Player, easy, medium

COMPUTERS: dict[str, Player] = {"easy": easy, "medium": medium, "hard": hard}


def computer_move(game: Game, player: Player, rng: Random | None = None) -> Move:
    """A player's move. It is asked only when it has a choice.

    Without `rng` its chance comes from the deal, so one deal code plays out one way.
    """
    moves = game.legal_moves()
    if len(moves) == 1:
        return moves[0]
    return player(game.view(), rng or Random((game.seed or 0) * 1009 + len(game.moves)))


def played_out(game: Game, seated: Sequence[Player] = (), rng: Random | None = None) -> Game:
    """The game finished by a player in each seat, or else by `easy` in all of them."""
    while not game.over:
        game = game.play(computer_move(game, seated[game.turn] if seated else easy, rng))
    return game
