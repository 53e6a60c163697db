"""A learner's own rule in `simulate` and `tournament`."""

import csv
from itertools import count
from random import Random

import pytest

from fantan_edu import OwnRule, Rules, learner_code, simulate
from fantan_edu.analysis.simulation import tournament
from fantan_edu.engine import DRAW


def rules_with(**functions):
    return Rules(own=OwnRule("Mine", **functions))


def read_csv(report, path):
    report.to_csv(path)
    with path.open(encoding="utf-8-sig", newline="") as file:
        return list(csv.DictReader(file))


def no_twos(game, move):
    return move.cards[0].rank != 2


def test_a_rule_that_changes_nothing_gives_the_usual_games():
    hers = simulate(20, rules=rules_with(next_seat=lambda game, move: None))
    assert hers.left == simulate(20, ["easy"] * 4).left
    assert hers.blocked == 0
    assert "own rule “Mine”" in repr(hers)
    assert "No game was blocked." in repr(hers)
    assert "blocked" not in repr(simulate(20))


def test_blocked_deals_are_counted(tmp_path):
    results = simulate(40, rules=rules_with(allowed=no_twos))
    blocked = [results.game(number).blocked for number in range(40)]
    assert blocked == [all(hands) for hands in results.left]
    assert 1 < results.blocked == sum(blocked) < 40
    assert f"{sum(blocked)} of 40 games were blocked" in repr(results)
    assert [int(row["blocked"]) for row in read_csv(results, tmp_path / "games.csv")] == blocked
    kept = ["7H" in hands[0] for hands in results.dealt]
    assert results.where(lambda hands: "7H" in hands[0]).blocked == sum(map(min, kept, blocked))


def test_a_tournament_counts_its_blocked_games(tmp_path):
    standings = tournament(
        ["hard", "easy", "easy"], 4, rules_with(allowed=lambda game, move: False)
    )
    assert standings.blocked == standings.games == 12
    assert "12 of 12 games were blocked" in standings._repr_html_()
    assert [row["blocked"] for row in read_csv(standings, tmp_path / "cup.csv")] == ["12"] * 3
    assert tournament(["easy", "easy"], 2, rules_with(score=len)).blocked == 0


def test_her_scores_may_be_negative_or_large(tmp_path):
    def score(hand):
        return 10**9 if len(hand) % 2 else -(10**9) + len(hand)

    results = simulate(5, rules=rules_with(score=score))
    assert results.scores == [tuple(map(score, hands)) for hands in results.left]
    rows = read_csv(results, tmp_path / "games.csv")
    assert [int(row["points_left_0"]) for row in rows] == [row[0] for row in results.scores]


def test_a_game_of_many_hundred_turns_is_kept_whole():
    def seldom(game, move):
        return game.idle_turns >= 8

    results = simulate(1, 14, Rules(passes=9, own=OwnRule("Wait", allowed=seldom)))
    assert results.lengths[0] == len(results.game(0).moves) > 255


@pytest.mark.parametrize("style", ["classic", "trumps", "crazy"])
def test_a_game_comes_back_though_her_rule_never_answers_alike(style):
    die, seen = Random(1), set()

    def next_seat(game, move):
        seen.add((game.hands, game.turn, game.moves, move))
        return die.randrange(5)

    own = OwnRule("Dice", lambda game, move: die.random() < 0.8, next_seat)
    results = simulate(6, 5, Rules(style=style, passes=1, own=own))
    for number in range(6):
        game = results.game(number)
        assert (game.hands, game.winner) == (results.left[number], results.winners[number])
        for before, move in zip(game.replay(), game.moves[:-1], strict=False):
            if move != DRAW and not move.face_up:
                assert (before.hands, before.turn, before.moves, move) in seen


def test_a_game_that_she_now_scores_differently_is_refused():
    each = 1
    results = simulate(2, rules=rules_with(score=lambda hand: each * len(hand)))
    assert results.game(1).scores == results.scores[1]
    each = 2
    with pytest.raises(ValueError, match=r"Game 1 cannot be given as it was: .*“Mine” scored it"):
        results.game(1)


def forever():
    while True:
        pass


@pytest.mark.parametrize("role", ["allowed", "next_seat", "score"])
@pytest.mark.parametrize(
    ("fault", "message"),
    [(lambda: 1 / 0, "ZeroDivisionError"), (lambda: "x", "gave back 'x'"), (forever, "a loop")],
)
def test_a_faulty_rule_stops_the_run_and_keeps_the_games(role, fault, message, monkeypatch, capsys):
    monkeypatch.setattr(learner_code, "SECONDS_A_CALL", 0.2)
    calls, usual = count(), {"allowed": True, "next_seat": None, "score": 1}[role]
    rules = rules_with(**{role: lambda *given: usual if next(calls) < 500 else fault()})
    results = simulate(1000, rules=rules)
    assert 0 < results.games == len(results.left) == len(results.scores) < 1000
    assert message in str(results.problem)
    assert message in capsys.readouterr().err
    assert f"because {role} in the rule “Mine” needs mending" in repr(results)


def test_a_faulty_rule_stops_a_tournament_after_a_whole_deal():
    calls = count()
    rules = rules_with(next_seat=lambda game, move: None if next(calls) < 500 else 9)
    standings = tournament(["easy"] * 4, 100, rules)
    assert standings.games == 8
    assert "a seat from 0 to 3" in str(standings.problem)


def test_a_function_that_never_changes_anything_is_pointed_out():
    def as_text(game, move):
        return game.turn if any(card == "KH" for card in move.cards) else None

    def in_the_cards(game, move):
        return game.turn if "KH" in move.cards else None

    never = rules_with(next_seat=as_text, allowed=lambda game, move: True, score=len)
    assert "for allowed and next_seat and score has never" in repr(simulate(10, rules=never))
    works = rules_with(next_seat=in_the_cards, allowed=no_twos, score=lambda hand: 2 * len(hand))
    assert "never" not in repr(simulate(40, rules=works))
    assert "never" not in repr(tournament(["easy", "easy"], 1, rules_with(score=len)))


def test_ties_in_blocked_games_are_counted_since_they_favour_the_first_seat():
    results = simulate(40, rules=rules_with(allowed=no_twos))
    tied = sum(min(each) > 0 and each.count(min(each)) > 1 for each in results.scores)
    assert 0 < tied < results.blocked
    assert f"tied in {tied} of those" in repr(results)
