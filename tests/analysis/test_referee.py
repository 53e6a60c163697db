import sys
import threading

import pytest

from fantan_edu import learner_code, simulate
from fantan_edu.analysis.simulation import tournament
from fantan_edu.players import easy


def divides_by_zero(view, rng):
    return len(view.hand) / 0


def forgets_rng(view):
    return view.legal_moves()[0]


def recurses(view, rng):
    return recurses(view, rng)


def loops(view, rng):
    while True:
        pass


def loops_and_ignores_errors(view, rng):
    while True:
        try:
            view.legal_moves()[99]
        except Exception:
            continue


def picks_what_does_not_fit(view, rng):
    return next(card for card in view.hand if card not in view.fans.open)


@pytest.mark.parametrize(
    ("player", "message"),
    [
        (divides_by_zero, "“return len(view.hand) / 0”. Python says ZeroDivisionError"),
        (forgets_rng, "has to take (view, rng), but it takes (view)"),
        (recurses, "kept calling itself"),
        (lambda view, rng: sys.exit(), "SystemExit"),
        (lambda view, rng: None, "Is the word return missing?"),
        (lambda view, rng: 42, "gave back 42, but it has to return one of view.legal_moves()"),
        (lambda view, rng: "banana", "gave back 'banana'"),
        (lambda view, rng: view.legal_moves(), "but it has to return one of"),
        (lambda view, rng: "pass", "chose pass, which the rules do not allow"),
        (picks_what_does_not_fit, "which the rules do not allow"),
    ],
)
def test_a_broken_strategy_gets_a_message_with_the_position(player, message, capsys):
    standings = tournament([player, easy, easy], deals=5)
    said = capsys.readouterr().err
    assert message in said
    assert f"Its hand: {standings.problem.position.hand.by_suit()}" in said
    assert "<svg" in standings.problem._repr_html_()
    assert "needs mending" in standings._repr_html_()


@pytest.mark.parametrize("player", [loops, loops_and_ignores_errors])
def test_an_endless_loop_is_ended(player, monkeypatch):
    monkeypatch.setattr(learner_code, "SECONDS_A_CALL", 0.1)
    assert "loop with no end" in str(simulate(5, [player, easy]).problem)


@pytest.mark.skipif(sys.platform == "win32", reason="Windows has no signal that ends a wait")
def test_a_strategy_that_waits_for_ever_is_ended(monkeypatch):
    monkeypatch.setattr(learner_code, "SECONDS_A_CALL", 0.1)
    released = threading.Event()
    results = simulate(5, [lambda view, rng: released.wait(), easy])
    released.set()
    assert "still thinking" in str(results.problem)


def test_games_before_the_problem_are_kept():
    calls = iter(range(100))

    def tires(view, rng):
        next(calls)
        return view.legal_moves()[0]

    results = simulate(1000, [tires, easy])
    assert results.games > 0
    assert results.problem is not None
    whole = simulate(results.games, [lambda view, rng: view.legal_moves()[0], easy])
    assert results.scores == whole.scores


def test_a_card_or_its_name_is_as_good_as_a_move():
    forms = [lambda move: move, lambda move: move.cards[0], lambda move: str(move).lower()]
    scores = [
        simulate(3, [lambda view, rng, form=form: form(view.legal_moves()[0]), easy]).scores
        for form in forms
    ]
    assert len(scores[0]) == 3
    assert scores[0] == scores[1] == scores[2]


def test_an_errors_text_stays_text():
    def shouts(view, rng):
        raise ValueError("<h1>oops</h1>")

    assert "&lt;h1&gt;oops" in simulate(1, [shouts, easy]).problem._repr_html_()
