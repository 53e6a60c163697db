"""Computer players at the table."""

from random import Random

from fantan_edu.engine import Game, Move
from fantan_edu.players import Player, easy, hard, medium

COMPUTERS: dict[str, Player] = {"easy": easy, "medium": medium, "hard": hard}


def computer_move(game: Game, player: Player) -> Move:
    """A player's move. Its chance comes from the deal, so one deal code plays out one way."""
    return player(game.view(), Random((game.seed or 0) * 1009 + len(game.moves)))


def played_out(game: Game, player: Player = easy) -> Game:
    """The game finished by computer players."""
    while not game.over:
        game = game.play(computer_move(game, player))
    return game
