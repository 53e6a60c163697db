"""A plain search of the engine's own games, to check the solver against."""

from functools import reduce

from fantan_edu.engine import Game, Hand


def as_game(position):
    rules, hands, turn = position.rules, position.hands, position.turn
    return Game(rules, (), len(hands) - 1, hands, turn, position.fans, Hand(), Hand())


def can_force(game, known):
    if game.over:
        return game.winner == 0
    key = game.hands, game.turn
    if key not in known:
        outcomes = (can_force(game.play(move), known) for move in game.legal_moves())
        known[key] = any(outcomes) if game.turn == 0 else all(outcomes)
    return known[key]


def sure_cards(position):
    game, known = as_game(position), {}
    return tuple(move.cards[0] for move in game.legal_moves() if can_force(game.play(move), known))


def played(position, line):
    return reduce(Game.play, [play or "pass" for play in line], as_game(position))
