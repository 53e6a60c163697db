"""Calling a learner's function: its time, its printing, its kind, and calls inside calls."""

import builtins
import signal
import subprocess
import sys
import time
from concurrent.futures import ThreadPoolExecutor
from functools import partial

import numpy as np
import pytest

from fantan_edu import cards, learner_code, simulate
from fantan_edu.analysis.simulation import tournament
from fantan_edu.exercises.strategy import refereed
from fantan_edu.learner_code import FunctionProblem, LearnerFunction
from fantan_edu.players import easy, hard


def loops(*_):
    while True:
        pass


def loops_with_a_bare_except():
    while True:
        try:
            [][0]
        except:  # noqa: E722
            continue


def gives_up_when_interrupted():
    try:
        loops()
    except KeyboardInterrupt:
        return True


def simulates_for_ever():
    while True:
        simulate(10**6, [easy, easy])


def asks(*_):
    while True:
        try:
            return input("Which card?")
        except Exception:
            continue


def problem_of(call, *arguments):
    with pytest.raises(FunctionProblem) as caught:
        call(*arguments)
    return caught.value


@pytest.mark.parametrize(
    "function", [loops, loops_with_a_bare_except, gives_up_when_interrupted, simulates_for_ever]
)
def test_an_endless_loop_is_ended_in_any_thread_and_leaves_nothing_changed(function):
    before = sys.stdout, builtins.input, sys.gettrace()
    hers = LearnerFunction(function, seconds=0.05)
    with ThreadPoolExecutor(1) as pool:
        problems = [problem_of(hers), pool.submit(problem_of, hers).result()]
    for problem in problems:
        assert str(problem).startswith(f"{function.__name__} was still thinking after 0.05 seconds")
    assert (sys.stdout, builtins.input, sys.gettrace()) == before


def test_the_limit_is_for_each_call_and_not_for_all_of_them():
    hers = LearnerFunction(time.sleep, seconds=0.5)
    assert [hers(0.01) for _ in range(70)] == [None] * 70


def test_of_two_nested_functions_the_one_that_loops_is_named():
    stuck = LearnerFunction(loops, name="rule", seconds=0.2)
    quick = LearnerFunction(lambda: True, name="rule", seconds=0.2)

    def calls_for_ever():
        while quick():
            pass

    def calls_late():
        time.sleep(0.05)
        stuck()

    assert problem_of(LearnerFunction(calls_late, name="player", seconds=0.2)).name == "rule"
    assert problem_of(LearnerFunction(calls_for_ever, name="player", seconds=0.2)).name == "player"


def test_stop_inside_her_function_ends_the_run_and_is_no_fault_of_hers():
    calls = iter(range(100, -1, -1))

    def stopped(view, rng):
        if not next(calls):
            signal.raise_signal(signal.SIGINT)
        return view.legal_moves()[0]

    def looks_ahead(view, rng):
        simulate(1, [stopped, easy])
        return view.legal_moves()[0]

    results = simulate(1000, [stopped, easy])
    assert 0 < results.games < 1000
    assert results.problem is None
    calls = iter(range(100, -1, -1))
    results = simulate(1000, [looks_ahead, easy])
    assert (results.games, results.problem) == (0, None)


def test_a_problem_in_a_run_that_her_player_starts_ends_the_outer_run_too(capsys):
    def looks_ahead(view, rng):
        simulate(1, [asks, easy])
        return view.legal_moves()[0]

    assert simulate(5, [looks_ahead, easy]).problem.name == "asks"
    assert capsys.readouterr().err.count("called input()") == 1


def test_input_is_named():
    assert "asks called input()" in str(problem_of(LearnerFunction(asks)))


def test_her_deepest_line_is_named_and_not_a_librarys():
    def helper():
        return np.random.default_rng(0).choice([])

    said = str(problem_of(LearnerFunction(lambda: helper())))
    assert "“return np.random.default_rng(0).choice([])”. Python says ValueError" in said


def test_a_print_in_a_tournament_shows_its_first_lines_and_one_note(capsys):
    def chatty(view, rng):
        print("I hold", view.hand)
        return view.legal_moves()[0]

    assert tournament([chatty, easy], deals=10).games == 20
    *shown, note = capsys.readouterr().out.splitlines()
    assert [line[:6] for line in shown] == ["I hold"] * learner_code.LINES_PRINTED
    assert note == "(The rest of what chatty printed is left out.)"


def test_one_endless_line_is_cut_too(capsys):
    LearnerFunction(partial(print, "x" * 10**6), name="it")()
    assert capsys.readouterr().out == "x" * 1000 + "…\n(The rest of what it printed is left out.)\n"


def test_a_yes_or_no_may_come_from_numpy_but_may_not_be_anything_else():
    ask = LearnerFunction(lambda answer: answer).yes_or_no
    assert [ask(np.True_), ask(np.False_), ask(np.int64(1)), ask(0)] == [True, False, True, False]
    for answer in ["no", 2, [], np.array([True, False]), 10**5000]:
        assert "it has to return True or False" in str(problem_of(ask, answer))
    assert "return missing" in str(problem_of(ask, None))


def test_a_simple_strategy_in_a_tournament_is_told_that_a_player_is_wanted():
    def highest(fits, hand):
        return max(fits, key=lambda card: card.rank)

    wanted = "What is wanted here is a player, which takes (view, rng) and returns a move."
    said = str(tournament([highest, easy], deals=1).problem)
    assert said.startswith("highest is a simple strategy, which takes (fits, hand)")
    assert said.endswith(wanted)
    assert str(simulate(1, [lambda ok, mine: ok[0], easy]).problem).endswith(wanted)


@pytest.mark.parametrize(
    ("strategy", "said"),
    [
        (hard, "hard is a player, which takes (view, rng) and returns a move. What is wanted"),
        (lambda v, r: v.legal_moves()[0], "wanted here is a simple strategy"),
        (lambda fits: fits[0], "has to take (fits, hand), but it takes (fits)"),
        (lambda fits, hand: hand[0], "gave back 2H, but it has to return one of the cards that"),
        (lambda fits, hand: fits, "gave back [4H, 9S]"),
        (lambda fits, hand: "banana", "gave back 'banana'"),
        (loops, "loop with no end"),
        (asks, "called input()"),
    ],
)
def test_a_refereed_strategy_that_goes_wrong_shows_its_cards(strategy, said, monkeypatch):
    monkeypatch.setattr(learner_code, "SECONDS_A_CALL", 0.1 if strategy is loops else 3)
    problem = problem_of(refereed(strategy), list(cards("4H 9S")), cards("2H 4H 9S"))
    assert said in str(problem)
    assert repr(problem).endswith("Cards that fit: 4H 9S\n  Its hand: 2H 4H 9S")


def test_a_refereed_strategy_may_name_its_card_or_take_it_from_the_list():
    for strategy in [lambda fits, hand: "9s", lambda fits, hand: fits.pop()]:
        assert str(refereed(strategy)(list(cards("4H 9S")), cards("2H 4H 9S"))) == "9S"


def test_a_game_with_no_learners_function_needs_no_thread_as_in_a_browser():
    program = (
        "import sys; sys.modules['fantan_edu.watchdog'] = None\n"
        "from fantan_edu import Game\n"
        "from fantan_edu.players.playing import played_out\n"
        "assert played_out(Game.deal(seed=1)).over"
    )
    subprocess.run([sys.executable, "-c", program], check=True)
