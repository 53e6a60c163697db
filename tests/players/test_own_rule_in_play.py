"""Computer players and `solve` under a learner's own rule."""

from itertools import product
from random import Random

import pytest

from fantan_edu import Game, OwnRule, Rules, solve
from fantan_edu.engine.rules import OPENINGS, STYLES
from fantan_edu.players import easy, hard, medium, tiles
from fantan_edu.players.playing import played_out
from tests.support.own_rules import ALL_THREE, CHANGE_SUIT, again_after, hearts_are_good

SEATED = [easy, medium, hard, tiles.from_tiles(list(tiles.TILES))]


@pytest.mark.parametrize(("opening", "style"), [*product(OPENINGS, STYLES)])
@pytest.mark.parametrize("house", [{}, {"together": True, "wrap": True, "passes": 2}])
def test_every_player_keeps_to_the_rule_until_the_end(opening, style, house):
    for seed in range(3):
        game = Game.deal(4, Rules(opening, style, own=ALL_THREE, **house), seed)
        assert played_out(game, SEATED, Random(seed)).winner is not None


def plain_minimax(game, seat):
    """Whether the seat can make sure of winning, and the lowest score it can make sure of."""
    if game.over:
        return game.winner == seat, game.scores[seat]
    wins, scores = zip(
        *(plain_minimax(game.play(m), seat) for m in game.legal_moves()), strict=True
    )
    return (any(wins), min(scores)) if game.turn == seat else (all(wins), max(scores))


@pytest.mark.parametrize(
    "own", [CHANGE_SUIT, ALL_THREE, again_after(3), OwnRule("Hearts", score=hearts_are_good)]
)
@pytest.mark.parametrize(
    ("players", "settings"),
    [
        (2, {"suits": "CDH", "top_rank": 3}),
        (3, {"suits": "DH", "top_rank": 4, "passes": 1}),
        (3, {"suits": "DH", "top_rank": 4, "style": "trumps"}),
        (2, {"suits": "DH", "top_rank": 8, "style": "crazy"}),
    ],
)
def test_solve_agrees_with_a_search_of_every_game(own, players, settings):
    solved = 0
    for seed in range(24):
        game, rng = Game.deal(players, Rules(start=2, own=own, **settings), seed), Random(seed)
        while not game.over and len(game.deck) - len(game.fans.laid) > 9:
            game = game.play(easy(game.view(), rng))
        if not game.over:
            expected = {m: plain_minimax(game.play(m), game.turn) for m in game.legal_moves()}
            assert dict(solve(game)) == expected
            solved += 1
    assert solved >= 3


def test_a_blocked_deal_is_won_with_cards_in_the_hand():
    own = OwnRule("One card", allowed=lambda game, move: not game.moves)
    game = Game.from_hands(["AH 2H", "3H 4H"], Rules(suits="H", top_rank=4, start=2, own=own))
    assert solve(game)["2H"] == (True, 1)
    with pytest.raises(ValueError, match="blocked"):
        solve(played_out(game))
