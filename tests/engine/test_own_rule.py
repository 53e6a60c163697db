"""A learner's own rule (W1-W5)."""

import json
import pickle
from itertools import pairwise, product
from pathlib import Path
from random import Random

import numpy as np
import pytest

from fantan_edu import Game, IllegalMove, Match, OwnRule, Rules, learner_code
from fantan_edu.engine import PASS, Reason, codes
from fantan_edu.engine.rules import OPENINGS, STYLES
from fantan_edu.learner_code import FunctionProblem
from fantan_edu.players.playing import played_out
from tests.support.deals import after, dealt, legal
from tests.support.own_rules import ALL_THREE, CHANGE_SUIT, again_after, changes_suit

SAVE = (Path(__file__).parents[1] / "samples" / "game-v3.json").read_text(encoding="utf-8")
NOTHING = OwnRule("Nothing", allowed=lambda game, move: False)
ONE_CARD = OwnRule("One card", allowed=lambda game, move: not game.fans.laid)
NO_HEARTS = OwnRule("No {hearts}", allowed=lambda game, move: move.cards[0].suit != "H")


def test_w1_a_refusal_names_the_rule():
    game = dealt("7H 7S", "", own=NO_HEARTS)
    assert "7H" not in game.legal_moves()
    assert "7H" in game.usual_moves()
    with pytest.raises(IllegalMove, match=r"play 7H: the rule “No \{hearts\}”") as caught:
        game.play("7h")
    assert caught.value.reason is Reason.OWN_RULE
    assert str(pickle.loads(pickle.dumps(caught.value))) == str(caught.value)
    with pytest.raises(IllegalMove, match="has not been started"):
        game.play(next(card for card in game.hands[0] if card.suit == "H" and card.rank != 7))


def test_w1_a_player_with_every_move_refused_is_stuck():
    assert legal(dealt("7H", "7C 7D 7S", own=NO_HEARTS)) == ["pass"]
    assert legal(dealt("7H", "7C 7D 7S", own=NO_HEARTS, style="crazy")) == ["draw"]
    face_up = dealt("", "7C 7D 7S", "", last="7H", own=NO_HEARTS, style="trumps")
    assert (legal(face_up), [*map(str, face_up.usual_moves())]) == (["pass"], ["^7H"])
    stuck = after(dealt("7S 6S 8S 7C 7D", "7H", own=NO_HEARTS, passes=1), "7S,pass")
    assert stuck.passes_left == (1, 1)


def test_a_function_gets_the_game_before_the_move_and_can_look_both_ways():
    seen = []

    def allowed(game, move):
        seen.append((game.moves, game.undo().turn, game.legal_moves(), game.play(move).turn))
        return False

    def first_is_free(game, move):
        return not game.moves or allowed(game, move)

    own = OwnRule("Look", first_is_free, next_seat=lambda game, move: 2)
    game = dealt("7H", "7C 7D 7S 6H", "8H", own=own).play("7H")
    assert legal(game) == ["pass"]
    assert seen == [(game.moves, 0, game.usual_moves(), 0)]
    assert str(game.usual_moves()) == "(8H,)"


def test_w2_is_asked_only_when_a_turn_ends():
    asked = []
    own = OwnRule("Ask", next_seat=lambda game, move: asked.append(str(move)))
    after(dealt("", "7C", style="crazy", last="7D 7H 7S", own=own), "draw,pass,7C")
    after(dealt("8H", "", "", style="trumps", last="7H", own=own), "^7H,8H")
    assert asked == ["pass", "7C", "8H"]


def test_w2_skips_a_named_seat_that_has_no_cards():
    own = OwnRule("Mine", next_seat=lambda game, move: 0)
    rules = Rules(suits="H", top_rank=3, start=1, together=True, own=own)
    game = after(Game.from_hands(["AH", "2H", "3H"], rules), "AH,2H,3H")
    assert (game.movers, game.winner) == ((0, 1, 2), 0)


def test_w3_the_first_player_out_wins_whatever_the_scores():
    own = OwnRule("Upside down", score=lambda hand: 5 - len(hand))
    rules = Rules(suits="H", top_rank=3, start=1, scoring="pips", own=own)
    game = Game.from_hands(["AH", "2H 3H"], rules).play("AH")
    assert (game.scores, game.winner, game.blocked) == ((5, 3), 0, False)


@pytest.mark.parametrize(("players", "dealer", "winner"), [(4, 3, 0), (4, 1, 2), (5, 0, 3)])
def test_w4_a_tie_goes_to_the_first_from_the_dealers_left(players, dealer, winner):
    game = played_out(Game.deal(players, Rules(own=NOTHING), 1, dealer))
    assert (game.blocked, len(game.moves), game.winner) == (True, 2 * players, winner)
    assert (game.legal_moves(), game.undo().blocked, game.undo().winner) == ((), False, None)
    assert "blocked" in repr(game)


def test_w4_uses_her_scores():
    own = OwnRule("Queen", NOTHING.allowed, score=lambda hand: -hand.count("QS"))
    assert played_out(dealt("", "", "QS", own=own)).winner == 2


def test_w4_counts_no_turn_in_which_something_was_laid_or_drawn():
    crazy = played_out(Game.deal(2, Rules(style="crazy", own=NOTHING), 1))
    assert (crazy.pile, [*map(str, crazy.moves[-6:])]) == ((), ["draw", *["pass"] * 5])
    trumps = after(dealt("", "", "", style="trumps", last="7H", own=ONE_CARD), "^7H")
    assert played_out(trumps).moves[1:] == (PASS,) * 7


def test_w4_counts_no_pass_by_choice():
    own = OwnRule("First seat only", allowed=lambda game, move: game.turn == 0)
    game = dealt("7H 8H", "", own=own, passes=9).play("7H")
    while not game.over:
        game = game.play(PASS)
    assert (game.blocked, game.passes, game.passes_left) == (True, 7, (6, 9))


def test_w4_ends_a_deal_in_which_one_seat_keeps_the_turn():
    own = OwnRule("Stay", next_seat=lambda game, move: game.turn)
    game = played_out(dealt("", "7C 7D 7H 7S", own=own))
    assert (game.blocked, game.movers) == (True, (0, 0, 0, 0))


def test_w5_there_is_no_deal_code():
    game = Game.deal(4, Rules(own=CHANGE_SUIT), seed=1)
    assert (game.code, game.hands) == (None, Game.deal(4, seed=1).hands)
    assert game.rules.summary == "classic, seven opening, own rule “Change suit”"
    with pytest.raises(ValueError, match="no deal code"):
        codes.encode(4, game.rules, 1)


def test_w5_a_version_3_save_opens_with_its_rule(tmp_path):
    game = Game.from_json(SAVE, own=OwnRule(" Change  suit ", changes_suit))
    game.save(tmp_path / "game.json")
    assert (tmp_path / "game.json").read_text(encoding="utf-8") == SAVE
    assert Game.load(tmp_path / "game.json", own=CHANGE_SUIT) == game


@pytest.mark.parametrize(
    ("change", "own", "message"),
    [
        ({}, None, r"the rule “Change suit”.*Game\.load\(path, own=your_rule\)"),
        ({}, NOTHING, "“Change suit”, not “Nothing”"),
        ({}, OwnRule("Change suit", NOTHING.allowed), "Has the rule changed"),
        ({}, changes_suit, "own must be made by OwnRule"),
        ({"own_rule": None}, CHANGE_SUIT, "Leave out own"),
        ({"own_rule": ["Change suit"]}, CHANGE_SUIT, "damaged"),
        ({"own_rule": None, "rules": {"own": {"name": "Change suit"}}}, None, "damaged"),
    ],
)
def test_w5_a_save_without_its_rule_says_why(change, own, message):
    with pytest.raises(ValueError, match=message):
        Game.from_record(json.loads(SAVE) | change, own)


def test_rules_without_one_are_written_as_ever():
    assert repr(Rules()).endswith("passes=0, scoring='cards')")
    assert Rules(**Rules(own=CHANGE_SUIT).settings) == Rules()
    assert Game.deal().to_record()["version"] == 1


@pytest.mark.parametrize(("opening", "style"), [*product(OPENINGS, STYLES)])
@pytest.mark.parametrize("house", [{}, {"together": True, "passes": 2, "decks": 2}])
def test_it_combines_with_every_game(opening, style, house):
    games, rng = [Game.deal(5, Rules(opening, style, own=ALL_THREE, **house), 1)], Random(1)
    while moves := games[-1].legal_moves():
        games.append(games[-1].play(rng.choice(moves)))
    end, middle = games[-1], games[len(games) // 2]
    suits = [move.cards[0].suit for move in end.moves if move.cards]
    assert all(one != other for one, other in pairwise(suits))
    assert list(end.replay()) == games
    assert Game.from_json(end.to_json(), ALL_THREE) == end
    copy = pickle.loads(pickle.dumps(middle))
    assert (copy, hash(copy), copy.legal_moves()) == (middle, hash(middle), middle.legal_moves())
    for seat in range(5):
        sample = middle.view(seat).sample(rng)
        assert sample.view(seat) == middle.view(seat)
        assert list(sample.replay())[-1] == sample
    assert played_out(sample).over


def test_a_match_adds_up_her_scores():
    match = Match.start(2, Rules(own=ALL_THREE), seed=1)
    first = played_out(match.game)
    match = match.with_game(first).next_deal()
    match = match.with_game(played_out(match.game))
    assert (match.over, match.game.rules.own) == (True, ALL_THREE)
    assert match.totals[0] == sum(ALL_THREE.score(game.hands[0]) for game in match.games)


def test_another_turn_for_a_seven_or_a_king_gives_the_known_figures():
    count, rng = 1000, Random(1)
    known = {7: ((0.245, 0.252, 0.254, 0.249), 52.8), 13: ((0.261, 0.257, 0.249, 0.233), 52.5)}
    for rank, (shares, turns) in known.items():
        rules = Rules(own=again_after(rank))
        games = [played_out(Game.deal(4, rules, seed), rng=rng) for seed in range(count)]
        wins = np.bincount([game.winner for game in games]) / count
        lengths = np.array([len(game.moves) for game in games])
        assert wins == pytest.approx(shares, abs=3 * (0.25 * 0.75 / count) ** 0.5)
        assert lengths.mean() == pytest.approx(turns, abs=0.05 + 3 * lengths.std() / count**0.5)
        # So few games cannot tell these shares from the usual ones, so see the turns as well.
        for move, (seat, following) in zip(games[0].moves, pairwise(games[0].movers), strict=False):
            assert (seat == following) == any(card.rank == rank for card in move.cards)


@pytest.mark.parametrize(
    ("make", "message"),
    [
        (lambda: OwnRule(allowed=changes_suit), "needs a name"),
        (lambda: OwnRule(changes_suit), "needs a name"),
        (lambda: OwnRule(" "), "needs a name"),
        (lambda: OwnRule("x" * 81), "80 characters"),
        (lambda: OwnRule("Mine", allowed=True), "allowed must be a function.*no brackets"),
        (lambda: OwnRule("Mine", score="points"), "score must be a function"),
        (
            lambda: OwnRule("Mine", score=changes_suit),
            r"take \(hand\), but it takes \(game, move\)",
        ),
        (lambda: OwnRule("Mine", next_seat=lambda game: 0), r"take \(game, move\)"),
        (lambda: Rules(own=changes_suit), "own must be made by OwnRule"),
    ],
)
def test_a_badly_made_rule_is_refused_at_once(make, message):
    with pytest.raises(ValueError, match=message):
        make()


def use(role, function):
    game = dealt("7H", "", own=OwnRule("Mine", **{role: function})).play("7H")
    return game.turn, game.scores


@pytest.mark.parametrize(
    ("role", "answer", "message"),
    [
        ("allowed", None, "Is the word return missing"),
        ("allowed", "no", "True or False"),
        ("allowed", (n for n in [True]), "generator"),
        ("next_seat", 2, "gave back 2, but it has to return a seat from 0 to 1"),
        ("next_seat", -1, "a seat from 0 to 1"),
        ("next_seat", True, "a seat from 0 to 1"),
        ("score", 2.5, "gave back 2.5, but it has to return a whole number"),
        ("score", float("nan"), "a whole number"),
        ("score", 10**10, "up to a billion"),
        ("score", None, "Is the word return missing"),
    ],
)
def test_nonsense_names_the_function_and_the_rule(role, answer, message):
    with pytest.raises(FunctionProblem, match=f"{role} in the rule “Mine”.*{message}"):
        use(role, lambda *given: answer)


def test_numpys_answers_count_as_pythons():
    assert use("allowed", lambda game, move: np.True_) == (1, (25, 26))
    assert repr(use("next_seat", lambda game, move: np.int64(0))) == "(0, (25, 26))"
    assert repr(use("score", lambda hand: np.int8(3))) == "(1, (3, 3))"


@pytest.mark.parametrize("role", ["allowed", "next_seat", "score"])
def test_an_error_or_a_loop_is_reported(role, monkeypatch):
    def forever(*given):
        while True:
            pass

    monkeypatch.setattr(learner_code, "SECONDS_A_CALL", 0.1)
    with pytest.raises(FunctionProblem, match="loop with no end"):
        use(role, forever)
    with pytest.raises(FunctionProblem, match="ZeroDivisionError") as caught:
        use(role, lambda *given: 1 / 0)
    assert "<svg" in caught.value._repr_html_()
    assert ("The move: 7" in repr(caught.value)) == (role != "score")


def test_a_game_that_could_never_be_opened_again_is_not_saved(tmp_path):
    answers = iter([True])
    fickle = OwnRule("Only once", allowed=lambda game, move: next(answers, False))
    rules = Rules(suits="H", top_rank=5, start=3, own=fickle)
    game = Game.from_hands(["3H 5H", "AH 2H 4H"], rules).play("3H")
    (path := tmp_path / "game.json").write_text("an earlier save")
    with pytest.raises(ValueError, match="cannot be saved"):
        game.save(path)
    assert path.read_text() == "an earlier save"
