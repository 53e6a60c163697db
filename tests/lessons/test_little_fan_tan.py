"""Lesson 05."""

from copy import copy
from random import Random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from fantan_edu.charts.little import rows_filling, waiting_cards
from fantan_edu.course.little_fan_tan.search import helpful_move
from fantan_edu.course.little_fan_tan.team import MOST_PASSES
from fantan_edu.engine import PASS, Card, Game, Position, Rules, cards
from fantan_edu.practice.hand import HeldCards
from fantan_edu.practice.task import Right
from fantan_edu.stage.actions import Command
from fantan_edu.stage.board import fans_with
from fantan_edu.tutor.ladder import Slip
from fantan_edu.tutor.phrases import Translator
from tests.support.counters import (
    attempt,
    copier,
    first,
    hinter,
    moves_up,
    pose,
    put,
    seen,
    settle,
    solver,
    tapper,
)

problems = given(seed=st.integers(0, 10**6), level=st.integers(1, 3))


def fits(card, down):
    return card.rank == 5 or Card(card.rank + (1 if card.rank < 5 else -1), card.suit) in down


def trial(task):
    twin = copy(task)
    twin.hand = copy(task.hand)
    return twin


def dealt_by_the_engine(position):
    deck = [card for one_each in zip(*position.hands, strict=True) for card in one_each]
    return Game.from_deck(deck, len(position.hands), position.fans.rules)


def finishes(game, passes):
    """Can seat 0 get the engine's game finished with this many passes, by any line of play?"""
    if passes < 0 or game.over:
        return passes >= 0
    moves = game.legal_moves()
    if game.turn:
        own_hand_alone = Position.of(game.fans, game.hands[game.turn])
        moves = [helpful_move(own_hand_alone)]
    return any(finishes(game.play(move), passes - (move == PASS)) for move in moves)


@settings(max_examples=12)
@problems
def test_every_card_and_pass_is_marked_by_the_rules_until_the_rows_are_full(seed, level):
    problem, rng = pose("little.fill", level, seed), Random(seed)
    task = problem.task
    while not task.done:
        fitting = [card for card in task.hand if fits(card, task.fans.laid)]
        for card in task.hand:
            assert isinstance(trial(task).put(card, card), Right) == (card in fitting)
        assert isinstance(trial(task).tap("pass"), Right) == (not fitting)
        if fitting:
            put(problem, card := rng.choice(fitting), card)
        else:
            problem.act_on("pass")
        settle(problem)
    assert len(task.fans.laid) == 10 * level
    assert problem.unaided


@settings(max_examples=12)
@problems
def test_following_the_hints_finishes_a_legal_game_within_the_allowance(seed, level):
    problem = pose("little.team", level, seed)
    task = problem.task
    game = dealt_by_the_engine(task.position)
    while not problem.finished:
        before = task.position
        problem.solve_a_little()
        if task.position is not before:
            laid = task.fans.laid.keys() - before.fans.laid.keys()
            assert game.turn == before.turn
            game = game.play(laid.pop() if laid else PASS)
    assert game.over
    assert game.moves.count(PASS) <= task.allowance <= MOST_PASSES


@pytest.mark.parametrize("seed", range(4))
def test_the_top_level_has_no_pass_to_spare(seed):
    task = pose("little.team", 3, seed).task
    assert not finishes(dealt_by_the_engine(task.position), task.allowance - 1)


def test_a_team_that_runs_out_goes_back_to_a_turn_from_which_it_can_finish():
    problem, rng, said = pose("little.team", 3), Random(1), []
    task = problem.task
    while not any("go back" in words for words in said):
        if task.done:
            problem = pose("little.team", 3)
            task = problem.task
        if task.fitting:
            put(problem, card := rng.choice(task.fitting), card)
        else:
            problem.act_on("pass")
        said = settle(problem)
    (tried,) = [item for item in seen(problem) if item.effect == "faint"]
    assert tried.label in said[-1]
    assert task.next_tap() != tried.action
    assert put(problem, tried.action, tried.action).startswith("We tried")
    attempt(problem, solver, rng)
    assert task.position.passes <= task.allowance


def test_hidden_hands_stay_hidden_and_open_hands_show():
    for name, shown in (("little.team", False), ("little.fill", True)):
        problem = pose(name, 2)
        labels = [item.label for item in seen(problem)]
        assert {Translator()(card) in labels for card in problem.task.position.hands[1]} == {shown}


@pytest.mark.parametrize(
    ("card", "place", "slip"),
    [
        ("6C", "6C", Slip.NOT_OPEN),
        ("6D", "6H", Slip.COLOUR),
        ("6C", "6H", Slip.NUMBER_ONLY),
        ("6H", "4H", Slip.SWAPPED),
        ("7H", "6H", Slip.SKIPPED),
        ("7H", "7H", Slip.TOO_EARLY),
        ("9H", "6H", Slip.SIX_NINE),
    ],
)
def test_slips_in_a_turn(card, place, slip):
    problem = pose("little.fill", 3)
    task, card = problem.task, Card.parse(card)
    task.move_to(Position.of(fans_with(Rules.little(), H=(5, 5), D=(5, 5)), [card], []))
    task.hand = HeldCards([card])
    put(problem, card, Card.parse(place))
    assert task.help.ladder.slip is slip


def test_passing_with_a_card_that_fits_costs_the_team_nothing():
    problem = pose("little.team")
    problem.act_on("pass")
    assert problem.slipped
    assert problem.task.position.passes == 0


def test_the_check_never_sends_a_child_to_a_row_that_is_not_there():
    problem = first("little.check", 3, lambda task: task.fans.rules.suits == "H")
    stranger = next(card for card in problem.task.hand if card.suit != "H")
    put(problem, stranger, min(problem.task.fans.open))
    assert Translator()(problem.act(Command.HINT)).startswith("This row is for hearts.")
    assert "fits here" in Translator()(problem.act(Command.HINT))


@pytest.mark.parametrize("level", [1, 2])
@pytest.mark.parametrize("name", ["fill", "check", "team"])
def test_only_a_child_who_counts_moves_up(name, level):
    children = (tapper, hinter, copier, solver)
    movers = [child for child in children if moves_up(f"little.{name}", level, child, 10)]
    assert movers == [solver]


def test_the_copier_is_good_enough_to_finish_a_row_that_has_a_full_one_above_it():
    problem = pose("little.fill", 2)
    task, hand = problem.task, tuple(cards("1H 2H 9H 10H"))
    task.hand = HeldCards(hand)
    fans = fans_with(Rules(suits="DH", top_rank=10, start=5, together=True), D=(1, 10), H=(3, 8))
    task.move_to(Position.of(fans, hand, []))
    assert attempt(problem, copier, Random(1))


@pytest.mark.parametrize("count", [0, 8, 30])
def test_the_chart_lays_that_many_cards_with_no_gaps(count):
    ax = rows_filling(count, deal=2)
    down = [(int(t.get_text()), t.get_position()[1]) for t in ax.texts if t.get_text().isdigit()]
    assert len(down) == count
    assert all(fits(Card(*card), down) for card in down)


def test_the_waits_that_the_notebook_names():
    ax = waiting_cards()

    def tower(rank):
        return [t.get_text() for t in ax.texts if t.get_position()[0] == rank][2:]

    assert tower(8) == ["5", "6", "7"]
    assert [len(tower(rank)) for rank in (5, 10, 1)] == [0, 5, 4]


def test_the_answers_in_the_plan():
    explore = fans_with(Rules.little(), H=(4, 6), C=(5, 5))
    assert explore.open == set(cards("3H 7H 4C 6C 5D"))
    exit_question = fans_with(Rules.little(), D=(4, 7))
    assert exit_question.open & set(cards("9D 3D 8H")) == set(cards("3D"))


def test_the_charts_refuse_what_they_cannot_draw():
    with pytest.raises(ValueError, match="cards must be from 0 to 30"):
        rows_filling(31)
    with pytest.raises(ValueError, match="start must be from 1 to 10"):
        waiting_cards(11)
