import csv
import subprocess
import sys
from xml.etree import ElementTree

import pytest

from fantan_edu import Rules, simulate
from fantan_edu.analysis.simulation import start_simulation, tournament
from fantan_edu.players import easy, hard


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


def test_stopping_keeps_the_games_so_far():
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
