"""Computer players and `solve` under house rules."""

from dataclasses import replace
from itertools import product
from random import Random

import pytest

from fantan_edu import Game, Rules, solve
from fantan_edu.engine import PASS, Move
from fantan_edu.engine.rules import OPENINGS, STYLES
from fantan_edu.players import easy, hard, medium, tiles, verdicts, why
from fantan_edu.tutor.reasons import REASONS
from tests.support.deals import after, dealt

EVERY_RULE = {"aces": "high", "wrap": True, "passes": 2, "scoring": "pips"}


@pytest.mark.parametrize(("opening", "style"), [*product(OPENINGS, STYLES)])
def test_every_player_plays_legally_and_says_why_it_passes(opening, style):
    game, rng = Game.deal(4, Rules(opening, style, **EVERY_RULE), 1), Random(1)
    seated = [easy, medium, hard, tiles.from_tiles(list(tiles.TILES))]
    while not game.over:
        player, view = seated[game.turn], game.view()
        move = player(view, rng)
        key = why(player, view, move)
        assert key in REASONS
        assert (key == "why.pass_by_choice") == (move == PASS and bool(game.lays()))
        game = game.play(move)
    assert game.passes_left[1] == game.passes_left[3] == 2


@pytest.mark.parametrize(
    ("house", "waiting"),
    [({}, "QH KH"), ({"aces": "high"}, "QH KH AH"), ({"wrap": True}, "AH 2H QH KH")],
)
def test_what_waits_behind_a_card(house, waiting):
    game = after(dealt("7H 9H JH", "8H 10H", **house), "7H,8H,9H,10H")
    assert " ".join(map(str, tiles.behind(game.view(), Move.parse("JH")))) == waiting


def plain_minimax(game, seat):
    if game.over:
        return game.scores[seat]
    outcomes = [plain_minimax(game.play(move), seat) for move in game.legal_moves()]
    return min(outcomes) if game.turn == seat else max(outcomes)


@pytest.mark.parametrize("style", STYLES)
@pytest.mark.parametrize("house", [{}, EVERY_RULE | {"passes": 1}])
def test_solve_agrees_with_a_search_of_every_game(style, house):
    solved = 0
    for seed in range(12):
        game, rng = Game.deal(3, Rules(style=style, suits="DH", **house), seed), Random(seed)
        while not game.over and len(game.deck) - len(game.fans.laid) > 7:
            game = game.play(easy(game.view(), rng))
        if not game.over:
            scores = {m: plain_minimax(game.play(m), game.turn) for m in game.legal_moves()}
            assert dict(solve(game)) == {m: (score == 0, score) for m, score in scores.items()}
            solved += 1
    assert solved >= 3


def test_verdicts_are_looked_up_by_name_and_draw_themselves():
    rules = Rules(suits="H", top_rank=5, start=3)
    for together in (False, True):
        game = Game.from_hands(["2H 4H 5H", "AH 3H"], replace(rules, together=together))
        found = solve(after(game, "pass,3H"))
        assert (found["4h"].wins, found["2H"].wins, "4H" in found.winning) == (True, False, True)
    assert "<svg" in found._repr_html_()
    assert "<b>4H</b>: a sure win" in found._repr_html_()
    with pytest.raises(KeyError, match="legal moves: 2H, 4H"):
        found["5H"]
    with pytest.raises(ValueError, match="already gone out"):
        solve(after(game, "pass,3H,2H,AH"))


def test_solve_refuses_what_is_too_large_or_no_game(monkeypatch):
    with pytest.raises(ValueError, match="52 cards are still to be laid"):
        solve(Game.deal())
    with pytest.raises(ValueError, match="needs a game"):
        solve("7H")
    monkeypatch.setattr(verdicts, "MOST_MOVES", 5)
    with pytest.raises(ValueError, match="5 moves were tried"):
        solve(Game.deal(2, Rules("domino", top_rank=5), 1))
