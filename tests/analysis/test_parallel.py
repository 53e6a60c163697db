"""Long runs on several cores."""

import os
import signal
import subprocess
import sys
from contextlib import contextmanager
from time import monotonic, sleep

import loky
import psutil
import pytest

from fantan_edu import Game, OwnRule, Rules, simulate
from fantan_edu.analysis import parallel
from fantan_edu.analysis.simulation import start_simulation, tournament
from fantan_edu.web.workers import worker_pool
from tests.benchmarks.released import WORKING_TREE

CRAZY = Rules(style="crazy")

# A learner's script has no `__main__` guard. This one says when the workers' games come in.
SCRIPT = """
import signal
from fantan_edu import Rules, simulate
from fantan_edu.analysis import parallel

def telling(*arguments, in_workers=parallel._in_workers):
    steps = in_workers(*arguments)
    yield next(games for games in steps if games)
    print("sharing", flush=True)
    yield from steps

signal.signal(signal.SIGINT, signal.default_int_handler)  # a background job starts deaf to it
parallel.worker_count, parallel._in_workers = lambda: 2, telling
print("began", flush=True)
results = simulate(10**6, rules=Rules(style="crazy"))
print(results.games, results.scores[-1], sep=";")
"""


def workers_of(process):
    return [
        child
        for child in process.children(recursive=True)
        if child.status() != psutil.STATUS_ZOMBIE and "LokyProcess" in " ".join(child.cmdline())
    ]


def until(condition):
    deadline = monotonic() + 30
    while not (found := condition()):
        assert monotonic() < deadline
        sleep(0.01)
    return found


@pytest.fixture
def pools(monkeypatch):
    """Makes every run share its games after the first. Lists the size of each pool started."""
    sizes, start = [], loky.ProcessPoolExecutor
    monkeypatch.setattr(parallel, "SECONDS_TO_MEASURE", 0)
    monkeypatch.setattr(parallel, "SECONDS_WORTH_SHARING", 0)
    monkeypatch.setattr(parallel, "_SECONDS_A_CHUNK", 0.005)
    monkeypatch.setattr(loky, "cpu_count", lambda: 2)
    monkeypatch.setattr(
        loky, "ProcessPoolExecutor", lambda size, **rest: sizes.append(size) or start(size, **rest)
    )
    return sizes


@contextmanager
def long_script(folder):
    (folder / "long_run.py").write_text(SCRIPT, encoding="utf-8")
    with subprocess.Popen(
        [sys.executable, "long_run.py"],
        cwd=folder,
        env={**os.environ, "PYTHONPATH": str(WORKING_TREE)},
        stdout=subprocess.PIPE,
        stderr=subprocess.PIPE,
        text=True,
        start_new_session=True,
    ) as script:
        try:
            assert [script.stdout.readline() for _ in range(2)] == ["began\n", "sharing\n"]
            yield script
        finally:
            script.kill()


def test_a_seed_gives_the_same_games_on_any_number_of_cores(pools, monkeypatch):
    found = []
    for cores in (1, 3):
        monkeypatch.setattr(loky, "cpu_count", lambda cores=cores: cores)
        results = simulate(60, ["hard", "easy", "medium"], CRAZY)
        onwards = simulate(20, game=Game.deal(5, Rules("domino", "trumps"), 1).play("8C"))
        standings = tournament(["hard", "easy", "medium"], 10, CRAZY)
        found.append((results, list(results.dealt), list(results.left), onwards, standings))
    assert found[0] == found[1]
    assert pools == [3, 3, 3]
    assert workers_of(psutil.Process()) == []


def test_a_seed_gives_the_games_that_it_gave_at_the_release(pools):
    assert simulate(12, rules=CRAZY).lengths == [54, 52, 43, 50, 46, 59, 53, 51, 43, 52, 49, 36]
    assert [*tournament(["hard", "easy", "medium"], 12).wins.values()] == [22, 4, 10]
    assert pools == [2, 2]


def test_a_short_run_starts_no_workers(pools, monkeypatch):
    monkeypatch.setattr(parallel, "SECONDS_WORTH_SHARING", 60)
    assert simulate(5, rules=CRAZY).games == 5
    assert pools == []


def test_her_functions_run_only_in_her_process(pools):
    processes = set()

    def mine(view, rng):
        processes.add(os.getpid())
        return view.options[0]

    assert simulate(5, [mine, "easy"]).games + tournament([mine, "easy"], 3).games == 11
    hers = Rules(own=OwnRule("Mine", next_seat=lambda game, move: processes.add(os.getpid())))
    assert simulate(5, rules=hers).games + tournament(["easy", "easy"], 3, hers).games == 11
    assert (processes, pools) == ({os.getpid()}, [])


def test_at_most_four_cores_are_taken_and_one_on_a_hub(monkeypatch):
    monkeypatch.setattr(loky, "cpu_count", lambda: 64)
    assert parallel.worker_count() == 4
    monkeypatch.setenv("JUPYTERHUB_USER", "ana")
    assert parallel.worker_count() == 1


def test_a_worker_that_draws_charts_starts_no_others():
    with worker_pool(1) as pool:
        assert pool.submit(parallel.worker_count).result() == 1


def test_stop_keeps_the_first_games_and_ends_the_workers(pools):
    run = start_simulation(10**6, 4, CRAZY, 1)
    until(lambda: run.advance() or run.done > 20)
    assert len(workers_of(psutil.Process())) == 2
    run.stop()
    assert workers_of(psutil.Process()) == []
    results = run.result()
    assert results.games == run.done
    assert results.game(-1).hands == results.left[-1]


def test_no_game_is_lost_with_a_worker(pools):
    run = start_simulation(150, 4, CRAZY, 1)
    until(lambda: run.advance(0) or run.done > 1)
    workers_of(psutil.Process())[0].kill()
    results = run.finish()
    assert results.games == 150
    assert results.game(-1).hands == results.left[-1]


def test_a_file_of_hers_does_not_hide_a_module_from_the_workers(pools, tmp_path, monkeypatch):
    (tmp_path / "random.py").write_text("open('imported', 'w')", encoding="utf-8")
    monkeypatch.chdir(tmp_path)
    assert simulate(5, rules=CRAZY).games == 5
    assert pools == [2]
    assert not (tmp_path / "imported").exists()


@pytest.mark.skipif(sys.platform == "win32", reason="It has no signal for a group of processes.")
def test_a_script_with_no_guard_runs_once_and_stops_quietly_at_ctrl_c(tmp_path):
    with long_script(tmp_path) as script:
        workers = workers_of(psutil.Process(script.pid))
        # A worker that is still starting has not yet been told to ignore Ctrl-C.
        until(lambda: all(worker.num_threads() > 1 for worker in workers))
        os.killpg(script.pid, signal.SIGINT)
        printed, errors = script.communicate(timeout=30)
    games, last = printed.strip().split(";")
    assert last == str(simulate(int(games), rules=CRAZY).scores[-1])
    assert (script.returncode, errors) == (0, "")


def test_no_worker_outlives_a_killed_script(tmp_path):
    with long_script(tmp_path) as script:
        workers = workers_of(psutil.Process(script.pid))
        assert len(workers) == 2
    until(lambda: all(not w.is_running() or w.status() == psutil.STATUS_ZOMBIE for w in workers))
