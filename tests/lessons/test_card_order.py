"""Lesson 02: counting pips, matching numerals, and putting cards in order."""

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from fantan_edu.charts.order import MUDDLES, muddled_stairs, staircase, two_staircases
from fantan_edu.course.card_order.count import TouchAndCount
from fantan_edu.course.card_order.match import MatchNumerals
from fantan_edu.course.card_order.stairs import BuildTheStairs
from fantan_edu.engine import Card
from fantan_edu.practice.problem import Problem, make_task
from fantan_edu.practice.task import Right, Wrong
from fantan_edu.records.attempts import LEVELS
from fantan_edu.stage.actions import Command, Number
from fantan_edu.stage.stage import Stage
from fantan_edu.tutor.ladder import Rung, Slip
from fantan_edu.tutor.phrases import Translator
from tests.support.learner import Learner

SEEDS, ANY_LEVEL = st.integers(0, 10**6), st.sampled_from(LEVELS)


def shown(task):
    stage = Stage(Translator())
    task.draw(stage)
    return stage.items


def move(problem, rank, place):
    problem.act_on(str(next(card for card in problem.task.loose if card.rank == rank)))
    return problem.act_on(f"place:{place}")


def stairs(level, laid=(), empty=()):
    """A problem with these ranks laid and these places still empty."""
    tasks = (make_task(BuildTheStairs, level, seed, 0) for seed in range(200))
    problem = Problem(next(task for task in tasks if not set(empty) & set(task.laid)))
    for rank in laid:
        if rank not in problem.task.laid:
            move(problem, rank, rank)
    return problem


@settings(max_examples=30)
@given(SEEDS, ANY_LEVEL)
def test_a_card_is_right_only_that_many_places_from_the_left(seed, level):
    task = make_task(BuildTheStairs, level, seed, 0)
    first = task.lay_out(Stage(Translator()))[1]
    for card in list(task.loose):
        row = [item for item in shown(task) if item.kind and item.box.y < first.cy]
        row.sort(key=lambda item: item.box.x)
        assert len(row) in {1: [5, 6], 2: [10], 3: [13]}[level]
        empty = [(n, item.action) for n, item in enumerate(row, 1) if item.tap]
        for position, target in sorted(empty, key=lambda pair: pair[0] == card.rank):
            task.tap(card)
            verdict = task.tap(target)
            assert isinstance(verdict, Right if position == card.rank else Wrong)
            assert verdict.number == position
    assert task.done


@pytest.mark.parametrize(
    ("level", "laid", "rank", "place", "slip"),
    [
        (1, [1, 2], 4, 3, Slip.SKIPPED),
        (1, [], 2, 1, Slip.SKIPPED),
        (1, [5], 3, 4, Slip.SKIPPED),
        (1, [], 5, 1, None),
        (1, [], 4, 3, None),
        (2, [5], 9, 6, Slip.SIX_NINE),
        (2, [8], 6, 9, Slip.SIX_NINE),
        (3, [], 1, 13, Slip.CONVENTION),
        (3, [], 11, 13, Slip.CONVENTION),
        (3, [10], 13, 12, Slip.CONVENTION),
    ],
)
def test_slips_on_the_stairs(level, laid, rank, place, slip):
    problem = stairs(level, laid, empty=[rank, place])
    move(problem, rank, place)
    assert problem.task.help.rung is Rung.QUESTION
    assert problem.task.help.ladder.slip is slip


@pytest.mark.parametrize(("dots", "slip"), [(11, Slip.CONVENTION), (12, Slip.SKIPPED)])
def test_a_queen_after_the_ten_is_probed(dots, slip):
    problem = stairs(3, [10])
    move(problem, 12, 11)
    choices = [choice.shown for choice in problem.task.help.ladder.choices]
    problem.act_on(f"probe:{choices.index(dots)}")
    assert problem.task.help.ladder.slip is slip


def test_help_after_a_skip_leads_to_the_card_that_was_skipped():
    problem = stairs(1, [1, 2])
    assert Translator()(move(problem, 4, 3)).endswith("2 … what comes next?")
    problem.act(Command.HINT)
    assert "the 3 of" in Translator()(problem.act(Command.HINT))
    assert str(problem.next_tap()) == str(Card(3, problem.task.suit))


@settings(max_examples=30)
@given(SEEDS, ANY_LEVEL, st.sampled_from([BuildTheStairs, MatchNumerals]))
def test_copying_the_positions_in_the_jumble_does_not_pass(seed, level, kind):
    task = make_task(kind, level, seed, 0)
    places = task.lay_out(Stage(Translator()))
    above = {
        card: min(places, key=lambda place: abs(places[place].cx - spot.cx))
        for card, spot in task.loose.spots.items()
    }
    assert any(isinstance(task.put(card, place), Wrong) for card, place in above.items())


@pytest.mark.parametrize("level", LEVELS)
def test_empty_places_show_nothing_to_copy(level):
    task = make_task(BuildTheStairs, level, 1, 0)
    items = shown(task)
    assert not any(item.text or item.art for item in items if item.kind == "place")
    steps = [item.id for item in items if item.id.startswith("step:")]
    assert steps == [f"step:{rank}" for rank in sorted(task.laid)]
    assert len(steps) in {1: [0, 1], 2: [2], 3: [4]}[level]


@settings(max_examples=20)
@given(SEEDS, ANY_LEVEL)
def test_the_right_numeral_is_the_number_of_pips_touched(seed, level):
    task = make_task(TouchAndCount, level, seed, 0)
    while not task.done:
        if task.pause:
            task.tick()
        pips = [item.action for item in shown(task) if item.tap]
        said = [task.tap(pip) for pip in reversed(pips)]
        aloud = [Translator()(words) for words in said if words]
        assert aloud == ([] if level == 3 else [f"{n + 1}." for n in range(len(pips))])
        numerals = [item.action for item in shown(task) if item.tap and item.action not in pips]
        numerals.remove(Number(len(pips)))
        verdicts = [task.tap(target) for target in [*numerals, Number(len(pips))]]
        assert [type(verdict) for verdict in verdicts] == [Wrong] * len(numerals) + [Right]
        assert {verdict.number for verdict in verdicts} == {len(pips)}


def test_touching_a_pip_twice_does_not_count_it_twice():
    child = Learner("order.count", 2).start()
    assert child.tap("pip:3", "pip:3").caption == "You counted that one."
    assert child.tap("pip:0").caption == "2."


def test_choosing_nine_for_six_pips_or_six_for_nine():
    problem = Problem(make_task(TouchAndCount, 2, 1, 0))
    while not (problem.task.counted and problem.task.card.rank in (6, 9)):
        problem.solve_a_little()
    problem.act_on(f"n:{15 - problem.task.card.rank}")
    assert problem.task.help.ladder.slip is Slip.SIX_NINE


@pytest.mark.parametrize(
    ("level", "rank", "numeral", "slip"),
    [(2, 9, 6, Slip.SIX_NINE), (3, 13, 1, Slip.CONVENTION), (3, 10, 11, None), (1, 3, 4, None)],
)
def test_slips_in_matching(level, rank, numeral, slip):
    problem = Problem(make_task(MatchNumerals, level, 1, 0))
    move(problem, rank, numeral)
    assert problem.slipped
    assert problem.task.help.ladder.slip is slip
    move(problem, rank, rank)
    assert [card.rank for card in problem.task.matched] == [rank]


def test_the_muddles_are_the_swaps_that_the_notebook_gives():
    swaps = [[n for n, rank in enumerate(steps, 1) if n != rank] for steps in MUDDLES]
    assert swaps == [[3, 4], [1, 2], [6, 7], [6, 9]]
    assert "1, 2, 4, 3, 5" in muddled_stairs().get_label()


def blocks(ax):
    """How many blocks stand in each column of a chart."""
    tiles = [p for p in ax.patches if hasattr(p, "get_height") and p.get_height() < 0.5]
    columns = [round(tile.get_x() + tile.get_width() / 2) for tile in tiles]
    return [columns.count(column) for column in sorted(set(columns))]


def test_each_step_is_one_more_and_five_towers_take_the_plans_fifteen_cubes():
    assert blocks(staircase(5, " Spades ")) == [1, 2, 3, 4, 5]
    assert sum(blocks(staircase(5))) == 15


@pytest.mark.parametrize(("top", "column"), [(4, 5), (9, 10)])
def test_two_staircases_make_a_rectangle(top, column):
    assert blocks(two_staircases(top)) == [column] * top


def test_a_staircase_that_cannot_be_drawn_says_why():
    with pytest.raises(ValueError, match="from 1 to 13"):
        staircase(14)
    with pytest.raises(ValueError, match="no suit 'cups'"):
        staircase(3, "cups")
