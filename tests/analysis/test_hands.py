"""`dealt`, `left` and `where`."""

import csv

import pytest

from fantan_edu import Game, OwnRule, Rules, learner_code, simulate
from fantan_edu.analysis import in_batches
from fantan_edu.analysis.simulation import start_simulation
from fantan_edu.learner_code import FunctionProblem
from fantan_edu.players import easy


def last_move(view, rng):
    return view.options[-1]


def three_moves_in():
    game = Game.deal(3, Rules(style="crazy"), 1)
    for _ in range(3):
        game = game.play(game.legal_moves()[0])
    return game


PATHS = {
    "batch": {},
    "batch with house rules": {"players": 5, "rules": Rules("diamonds", aces="high", passes=2)},
    "batch with a small deck": {"players": 3, "rules": Rules.little(3)},
    "two decks": {"players": 8},
    "face-up cards": {"players": 5, "rules": Rules(style="trumps")},
    "a pile": {"rules": Rules(style="crazy")},
    "every card laid": {"rules": Rules(together=True)},
    "her player": {"players": [last_move, easy]},
    "her rule": {
        "rules": Rules(own=OwnRule("No twos", lambda game, move: move.cards[0].rank != 2))
    },
    "one game": {"game": three_moves_in()},
}


@pytest.fixture(params=PATHS.values(), ids=PATHS)
def results(request, monkeypatch):
    monkeypatch.setattr(in_batches, "GAMES_AT_ONCE", 5)
    return simulate(12, **request.param)


def holds_a_red_five(hands):
    return "5H" in hands[0] or "5D" in hands[1]


def test_the_hands_are_those_of_the_games(results):
    games = [results.game(number) for number in range(12)]
    assert list(results.dealt) == [next(game.replay()).hands for game in games]
    assert list(results.left) == [game.hands for game in games]
    assert results.game(-1) == games[-1]


def test_kept_games_keep_all_that_is_known_of_them(results):
    places = iter(range(12))
    kept = results.where(lambda hands: next(places) % 2).where(lambda hands: True)
    assert kept.games == sum(kept.wins) == 6
    for column in ("dealt", "left", "winners", "lengths", "passes", "chosen_passes", "scores"):
        assert getattr(kept, column) == getattr(results, column)[1::2]
    assert kept.game(3) == results.game(7)
    ends = results.rules.row.ends
    held = [sum(card.rank in ends for card in hands[1]) for hands in kept.dealt]
    groups = kept.by_aces_and_kings(1)
    assert {count: group.games for count, group in groups.items()} == {
        count: held.count(count) for count in held
    }


def test_the_hands_behave_as_a_list():
    dealt = simulate(50_000).dealt
    some = list(dealt[32_760:32_780])
    assert len(dealt) == 50_000
    assert dealt[32_760:32_780][::-3] == some[::-3]
    assert dealt[-1] == dealt[49_999] == next(reversed(dealt)) != dealt[0]
    assert dealt[32_770:].index(some[12]) == 2
    assert len(repr(dealt).splitlines()) == 5
    for index in (50_000, -50_001):
        with pytest.raises(IndexError, match=f"no game {index}: they go from 0 to 49999"):
            dealt[index]
    with pytest.raises(TypeError, match=r"such as \[0\]\[2\], not \[\(0, 2\)\]"):
        dealt[0, 2]


def test_where_says_how_many_games_it_kept_and_writes_only_those(tmp_path):
    results = simulate(400)
    expected = [n for n, hands in enumerate(results.dealt) if holds_a_red_five(hands)]
    kept = results.where(holds_a_red_five)
    title = f"{len(expected)} of 400 games of random play passed your test"
    assert repr(kept).startswith(title)
    assert title in kept._repr_html_()
    assert "Stopped" not in repr(kept)
    assert all(share.games == len(expected) for share in kept.shares)
    kept.to_csv(tmp_path / "kept.csv")
    with (tmp_path / "kept.csv").open(encoding="utf-8-sig") as file:
        turns = [int(row["turns"]) for row in csv.DictReader(file)]
    assert turns == [results.lengths[n] for n in expected]


def test_where_on_a_stopped_run_tells_the_two_counts_apart(monkeypatch):
    monkeypatch.setenv("LOKY_MAX_CPU_COUNT", "1")  # so that each step is exactly one game
    run = start_simulation(1000, [easy] * 4, Rules(), 1)
    for _ in range(5):
        run.advance(seconds=0)
    said = repr(run.result().where(lambda hands: True))
    assert "5 of 5 games passed" in said
    assert "Stopped after 5 of 1,000 games." in said


def test_keeping_no_game_is_no_error(tmp_path):
    none = simulate(100).where(lambda hands: "7H" in hands).where(holds_a_red_five)
    for shown in (repr(none), none._repr_html_()):
        assert "0 of 100 games of random play passed your 2 tests" in shown
        assert "hands[0] is the first seat" in shown
    assert (none.wins, list(none.left), none.by_aces_and_kings()) == ((0, 0, 0, 0), [], {})
    none.to_csv(tmp_path / "none.csv")
    with pytest.raises(ValueError, match="No game passed the test"):
        none.game(0)
    with pytest.raises(IndexError, match="there are no games here"):
        none.dealt[0]


def endless(hands):
    while True:
        pass


@pytest.mark.parametrize(
    ("test", "message"),
    [
        (lambda hands: hands[4], "IndexError"),
        (lambda hands: hands[0], "has to return True or False"),
        (lambda hands: None, "Is the word return missing"),
        (lambda: True, r"has to take \(hands\)"),
        (endless, "Is there a loop with no end"),
    ],
)
def test_a_faulty_test_is_named(test, message, monkeypatch):
    monkeypatch.setattr(learner_code, "SECONDS_A_CALL", 0.2)
    with pytest.raises(FunctionProblem, match=message):
        simulate(10).where(test)


@pytest.mark.parametrize(
    ("ask", "message"),
    [
        (lambda results: results.where(True), "where needs a function, such as lambda hands"),
        (lambda results: results.where("7H"), "where needs a function"),
        (lambda results: results.by_aces_and_kings(9), "seat must be from 0 to 3, not 9"),
        (lambda results: results.by_aces_and_kings(-5), "seat must be from 0 to 3, not -5"),
        (lambda results: results.by_aces_and_kings("1"), "seat must be a whole number"),
        (lambda results: results.game(1.5), "number must be a whole number"),
    ],
)
def test_a_bad_argument_is_named(ask, message):
    with pytest.raises(ValueError, match=message):
        ask(simulate(10))
