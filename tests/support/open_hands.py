"""A plain search of the engine's own games, to check the solver against."""

from functools import reduce

from fantan_edu.engine import Position


def can_force(game, known):
    if game.over:
        return game.winner == 0
    key = game.hands, game.turn
    if key not in known:
        outcomes = (can_force(game.play(move), known) for move in game.legal_moves())
        known[key] = any(outcomes) if game.turn == 0 else all(outcomes)
    return known[key]


def sure_cards(position):
    game, known = position, {}
    return tuple(move.cards[0] for move in game.legal_moves() if can_force(game.play(move), known))


def played(position, line):
    return reduce(Position.play, [play or "pass" for play in line], position)
