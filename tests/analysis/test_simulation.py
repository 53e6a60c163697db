import csv
import re
import subprocess
import sys
from itertools import count
from xml.etree import ElementTree

import pytest

from fantan_edu import Game, Rules, simulate
from fantan_edu.analysis.results import Standings
from fantan_edu.analysis.simulation import start_simulation, tournament
from fantan_edu.players import easy, hard
from fantan_edu.players.estimates import Estimate


def read_csv(path):
    with path.open(encoding="utf-8-sig", newline="") as file:
        return list(csv.DictReader(file))


@pytest.mark.parametrize("players", [4, 8, [hard, easy]])
@pytest.mark.parametrize("style", ["classic", "trumps", "crazy"])
def test_a_seed_fixes_the_results_and_the_columns_agree(players, style):
    results, again, other = (simulate(8, players, Rules(style=style), seed) for seed in (1, 1, 2))
    assert results == again
    assert results.scores != other.scores
    assert sum(results.wins) == results.games == len(results.lengths) == 8
    assert all(row[won] == 0 for row, won in zip(results.scores, results.winners, strict=True))


@pytest.mark.parametrize("style", ["trumps", "crazy"])
def test_draws_and_face_up_cards_are_not_turns(style):
    results = simulate(10, 5, Rules(style=style))
    assert [(turns - 1) % 5 for turns in results.lengths] == results.winners


def test_input_as_people_type_it():
    assert simulate(1e2) == simulate(100)
    assert simulate(3, [" Hard", "easy"]) == simulate(3, (hard, easy))


@pytest.mark.parametrize(
    ("settings", "message"),
    [
        ({"games": 0}, "games must be from 1"),
        ({"games": 10**12}, "to 10000000"),
        ({"games": 2.5}, "whole number"),
        ({"players": 1}, "players must be from 2"),
        ({"players": hard}, "a list with one player for each seat"),
        ({"players": [hard]}, "2 to 14 players, not 1"),
        ({"players": [hard, None]}, "None is not a player"),
        ({"players": ["hard", "expert"]}, "easy, medium, hard"),
        ({"rules": "crazy"}, "made by Rules"),
        ({"seed": -1}, "seed must be"),
    ],
)
def test_bad_settings_name_the_cause(settings, message):
    with pytest.raises(ValueError, match=message):
        simulate(**settings)


def test_stopping_keeps_the_games_so_far(monkeypatch):
    monkeypatch.setenv("LOKY_MAX_CPU_COUNT", "1")  # so that each step is exactly one game
    run = start_simulation(1000, [easy] * 4, Rules(), 1)
    for _ in range(5):
        run.advance(seconds=0)
    run.stop()
    results = run.finish()
    assert results.scores == simulate(5, [easy] * 4).scores
    assert "Stopped after 5 of 1,000 games." in repr(results)


def test_an_interrupt_keeps_the_games_so_far():
    script = """
import _thread, signal
from fantan_edu import simulate
signal.signal(signal.SIGINT, signal.default_int_handler)  # a background job starts deaf to it
calls = []
def player(view, rng):
    calls.append(view)
    if len(calls) == 100:
        _thread.interrupt_main()
    return view.legal_moves()[0]
results = simulate(10**6, [player, "easy"])
assert 0 < results.games < 10**6 and results.problem is None
"""
    assert subprocess.run([sys.executable, "-c", script], timeout=60).returncode == 0


def test_only_the_batch_path_loads_numpy():
    script = """
import sys
from fantan_edu import simulate
simulate(2, ["easy", "hard"])._repr_html_()
assert not {"numpy", "matplotlib", "ipywidgets"} & set(sys.modules)
simulate(2)
assert "numpy" in sys.modules
"""
    assert subprocess.run([sys.executable, "-c", script], timeout=60).returncode == 0


def test_the_csv_has_every_game_and_agrees_with_the_groups(tmp_path):
    results = simulate(300, 3)
    results.to_csv(tmp_path / "games.csv")
    rows = read_csv(tmp_path / "games.csv")
    assert [int(row["turns"]) for row in rows] == results.lengths
    assert {sum(int(row[f"aces_and_kings_{seat}"]) for seat in range(3)) for row in rows} == {8}
    winners = [row["winning_seat"] for row in rows if row["aces_and_kings_1"] == "2"]
    group = results.by_aces_and_kings(seat=1)[2]
    assert (group.wins, group.games) == (winners.count("1"), len(winners))


def test_the_table_shows_each_seats_share_and_bar():
    results = simulate(1000)
    _, *rows = ElementTree.fromstring(results._repr_html_()).iter("tr")
    assert [row[2][0].text for row in rows] == [f"{wins / 10:.1f}%" for wins in results.wins]
    assert all(row.find("td/svg") is not None for row in rows)


def test_names_stay_text(tmp_path):
    standings = tournament({"<b>Zoë</b>": easy, "=1+1": hard}, deals=3)
    assert "&lt;b&gt;Zoë&lt;/b&gt;" in standings._repr_html_()
    assert "<b>Zoë" not in standings._repr_html_()
    standings.to_csv(tmp_path / "cup.csv")
    assert [row["player"] for row in read_csv(tmp_path / "cup.csv")] == ["<b>Zoë</b>", "'=1+1"]


def test_a_tournament_calls_a_winner_only_when_the_bars_part():
    entrants = [easy, easy, hard, easy]
    few, many = tournament(entrants, deals=2), tournament(entrants, deals=60)
    assert list(many.wins) == ["easy 1", "easy 2", "hard", "easy 3"]
    assert many.games == 240
    assert "Too close to call" in repr(few)
    assert "hard is clearly ahead" in repr(many)


def test_any_clear_difference_is_said():
    wins = {"mine": 165, "a": 290, "b": 275, "c": 270}
    shares = {name: Estimate.of(won, 1000) for name, won in wins.items()}
    said = repr(Standings(Rules(), 1, 1000, None, shares))
    assert "mine is clearly behind a, b and c." in said
    assert "Too close" not in said
    assert "clearly ahead" not in said


def test_tables_count_seats_from_one_and_tell_the_two_kinds_of_pass():
    results = simulate(100, 2, Rules(passes=2))
    assert re.findall(r"Seat \d", repr(results)) == ["Seat 1", "Seat 2"]
    assert "passes=2" in repr(results)
    assert f"{sum(results.chosen_passes) / 100:.1f} by choice" in repr(results)
    kinds = zip(results.forced_passes, results.chosen_passes, strict=True)
    assert [*map(sum, kinds)] == results.passes


def test_a_game_comes_back_even_from_a_function_that_never_chooses_alike():
    calls = count()

    def restless(view, rng):
        rng.random()
        return view.options[next(calls) % len(view.options)]

    for seated in ([restless, easy, hard], [easy, easy, hard]):
        results = simulate(4, seated, Rules(style="crazy", scoring="pips"))
        assert [results.game(number).scores for number in (3, 2, 1, 0)] == results.scores[::-1]
    with pytest.raises(ValueError, match="from 0 to 3, not 4"):
        results.game(4)


def test_one_game_is_played_out_many_ways():
    start = Game.deal(3, Rules("domino", passes=1), 1)
    start = start.play(start.legal_moves()[0]).play("pass")
    results = simulate(8, game=start)
    games = [results.game(number) for number in range(8)]
    assert {(game.deck, game.moves[:2]) for game in games} == {(start.deck, start.moves)}
    assert len({game.moves for game in games}) == 8
    assert [len(game.moves) for game in games] == results.lengths
    assert [3 - sum(game.passes_left) for game in games] == results.chosen_passes


@pytest.mark.parametrize(
    ("settings", "message"),
    [
        ({"players": [easy] * 4}, "has 3 players, not 4"),
        ({"players": 5}, "has 3 players, not 5"),
        ({"rules": Rules(wrap=True)}, "other rules"),
        ({"game": "7H"}, "must be a game"),
        ({"games": Game.deal(seed=1)}, "write simulate"),
    ],
)
def test_a_game_that_disagrees_with_the_other_settings_is_refused(settings, message):
    with pytest.raises(ValueError, match=message):
        simulate(**{"game": Game.deal(3, seed=1)} | settings)
