"""Lesson 15: its marking, its charts, and every number in its notebook and plan."""

import json
import re
from functools import cache
from itertools import product
from math import comb
from pathlib import Path

import pytest

from fantan_edu.analysis import paths
from fantan_edu.charts import ways
from fantan_edu.course.how_many_ways.adding import CountByAdding
from fantan_edu.course.how_many_ways.orders import FindEveryOrder
from fantan_edu.course.how_many_ways.questions import QUESTIONS
from fantan_edu.course.how_many_ways.stuck import FollowTheWait
from fantan_edu.course.how_many_ways.triangle import FillTheTriangle
from fantan_edu.engine import Card, Fans, Rules
from fantan_edu.practice.problem import Problem, make_task
from fantan_edu.stage.board import fans_with
from fantan_edu.stage.stage import Stage
from fantan_edu.tutor.ladder import Slip
from fantan_edu.tutor.phrases import Translator

ROOT = Path(__file__).parents[2]
CELLS = json.loads((ROOT / "lessons/15_how_many_ways.ipynb").read_text("utf-8"))["cells"]
NOTEBOOK = "\n".join("".join(cell["source"]) for cell in CELLS)
levels = pytest.mark.parametrize("level", [1, 2, 3])


@cache
def engine_orders(low, lead, high, before=None):
    """Every order that the engine allows for these ranks of one suit."""

    def grow(fans, laid):
        fitting = [card for card in fans.open if low <= card.rank <= high]
        if not fitting:
            yield laid
        for card in fitting:
            yield from grow(fans.lay(card, card), (*laid, card.rank))

    first = Card(lead, "H")
    orders = grow(Fans.empty(Rules("domino", suits="H")).lay(first, first), (lead,))
    if before and low <= before[1] <= high:
        return [order for order in orders if before[0] in order[: order.index(before[1])]]
    return list(orders)


def enter(problem, number):
    for key in (*str(number), "enter"):
        words = problem.act_on(f"pad:{key}")
    return words


def lay(problem, *ranks):
    for rank in ranks:
        words = problem.act_on(str(Card(rank, problem.task.suit)))
    return words


def first_problem(kind, name, level):
    """The problem that the notebook opens with."""
    seed = re.search(rf'"ways.{name}", level={level}, seed=(\d+)', NOTEBOOK)[1]
    return Problem(make_task(kind, level, int(seed), 0))


@levels
def test_exactly_the_engines_orders_finish_a_list(level):
    for seed in range(15):
        problem = Problem(task := make_task(FindEveryOrder, level, seed, 0))
        wanted = engine_orders(*task.grid)
        for order in wanted:
            lay(problem, *order[1:])
        problem.act_on("all")
        assert problem.finished
        assert problem.unaided


def test_a_gap_a_repeat_and_a_short_list_are_each_refused():
    problem = first_problem(FindEveryOrder, "orders", 1)
    task = problem.task
    assert task.grid[:3] == (5, 7, 9)
    lay(problem, 5)
    assert (task.help.ladder.slip, task.laid) == (Slip.TOO_EARLY, ())
    lay(problem, 6, 5, 8, 9)
    assert "that path already" in lay(problem, 6, 5, 8, 9).text
    problem.act_on("all")
    assert (len(task.found), task.done) == (1, False)


def test_a_card_laid_against_the_rule_is_refused():
    for seed in range(10):
        problem = Problem(task := make_task(FindEveryOrder, 3, seed, 0))
        second = task.grid.before[1]
        step = 1 if second > 7 else -1
        lay(problem, *range(7 + step, second + step, step))
        assert problem.slipped
        assert second not in task.laid


@levels
def test_each_point_of_a_grid_takes_the_engines_count(level):
    for seed in range(8):
        problem = Problem(task := make_task(CountByAdding, level, seed, 0))
        for low, high in list(task.blanks):
            enter(problem, len(engine_orders(low, task.grid.lead, high, task.grid.before)))
        assert problem.finished
        assert problem.unaided


@levels
@pytest.mark.parametrize("side", [0, -1])
def test_copying_the_number_above_or_beside_cannot_finish_a_grid(level, side):
    for seed in range(8):
        problem = Problem(task := make_task(CountByAdding, level, seed, 0))
        while not problem.slipped:
            enter(problem, task.counts[task.grid.ways_in(task.blanks[0])[side]])
        assert not task.done
        if level < 3:
            assert "from one side" in task.help.ladder.question.text


@levels
def test_the_triangle_takes_the_engines_counts_and_shows_none_of_them_in_the_same_row(level):
    for seed in range(6):
        problem = Problem(task := make_task(FillTheTriangle, level, seed, 0))
        for cards, lead in list(task.blanks):
            answer, stage = len(engine_orders(1, lead, cards)), Stage(Translator())
            task.draw(stage)
            row = [item.text for item in stage.items if item.label.startswith(f"{cards} cards,")]
            assert "1" in row
            assert str(answer) not in row
            working = Translator()(task.hint().answer)
            first, sign, second = re.match(r"(\d+) (.) (\d+)", working).groups()
            assert int(first) + int(second) * (1 if sign == "+" else -1) == answer
            enter(problem, answer)
        assert problem.finished
        assert problem.unaided


def test_adding_when_working_backwards_is_recognised():
    problem = Problem(make_task(FillTheTriangle, 3, 1, 0))
    assert "a part, not the sum" in enter(problem, problem.task.blanks[0].card_count + 1).text


@levels
def test_a_trail_ends_at_the_lost_card_exactly_when_the_engine_can_never_lay_its_start(level):
    endings = set()
    for seed in range(40):
        problem = Problem(task := make_task(FollowTheWait, level, seed, 0))
        start, fans = task.card, task.fans
        held = {card for hand in task.hands for card in hand}
        assert len(held) + len(fans.laid) == 13 * len(fans.rules.suits) - (level == 3)
        while fitting := held & fans.open:
            fans = fans.lay(min(fitting), min(fitting))
        while not problem.finished:
            problem.solve_a_little()
        ending = problem.events[-1]
        assert ending == ("fits" if fans.at(start) else "lost")
        assert (task.fans.misfit(task.card) is None) == (ending == "fits")
        endings.add(ending)
    assert endings == ({"fits", "lost"} if level == 3 else {"fits"})


@pytest.mark.parametrize(("level", "slip"), [(1, Slip.TOO_EARLY), (2, Slip.NOT_OPEN)])
def test_the_slips_on_a_trail(level, slip):
    problem = Problem(task := make_task(FollowTheWait, level, 1, 0))
    problem.act_on("fits")
    assert task.help.ladder.slip is slip
    problem.act_on(str(task.chain[2]))
    assert task.help.ladder.slip is Slip.SKIPPED
    assert task.steps == 0


def test_the_proof_holds_for_every_shape_of_fan():
    rules = Rules(suits="H")
    shapes = [Fans.empty(rules)]
    shapes += [fans_with(rules, H=ends) for ends in product(range(1, 8), range(7, 14))]
    steps = [
        min(abs(card.rank - fitting.rank) for fitting in fans.open)
        for fans in shapes
        for card in rules.deck(2)
        if not fans.at(card)
    ]
    assert f"after {max(steps)} steps at the most" in NOTEBOOK


def test_counting_listing_and_the_triangle_agree_with_the_engine():
    for lead in range(1, 14):
        listed = sorted(engine_orders(1, lead, 13))
        assert sorted(paths.orders(lead)) == listed
        assert paths.triangle()[-1][lead - 1] == len(listed)
        assert len(listed) == comb(12, lead - 1)


@pytest.mark.parametrize(
    ("call", "setting"),
    [
        (paths.orders, {"cards": 40}),
        (paths.orders, {"lead": 14}),
        (ways.every_path, {"cards_each_side": 7}),
        (ways.pascals_triangle, {"multiples_of": 0}),
        (ways.cards_that_fit, {"games": 10**6}),
    ],
)
def test_a_bad_setting_is_named(call, setting):
    with pytest.raises(ValueError, match=next(iter(setting))):
        call(**setting)


def test_charts_draw_the_true_figures():
    order = paths.order_laid(paths.full_game(4), "H")
    assert tuple(order) in engine_orders(1, 7, 13)
    ends = [[max(order[:n]) - 7, min(order[:n]) - 7] for n in range(1, 14)]
    assert ways.path_of_a_fan(4).lines[0].get_xydata().tolist() == ends
    drawn = ways.every_path(6).collections[-1].get_segments()
    assert len({tuple(round(n) for n in (path - path[0]).flat) for path in drawn}) == 924
    assert [bar.get_height() for bar in ways.orders_by_lead().patches] == paths.triangle()[-1]
    even = sum(comb(row, n) % 2 == 0 for row in range(16) for n in range(row + 1))
    assert f"{even} of 136" in ways.pascals_triangle(16).get_label()
    fitting = ways.cards_that_fit(200)
    assert fitting.get_label().endswith("the fewest to fit was 1.")
    line = list(fitting.lines[0].get_ydata())
    assert (len(line), line[0], line[-1]) == (53, 4, 0)


def test_each_question_has_the_answer_that_listing_gives():
    orders = engine_orders(1, 7, 13)
    answers = {
        "ace last": sum(order[-1] == 1 for order in orders),
        "shapes of a fan": len({frozenset(order[:n]) for order in orders for n in range(14)}),
        "through a point": sum(set(order[:5]) == {5, 6, 7, 8, 9} for order in orders),
        "any lead": sum(len(engine_orders(1, lead, 13)) for lead in range(1, 14)),
    }
    assert answers.keys() == QUESTIONS.keys()
    for name, answer in answers.items():
        asked = QUESTIONS[name]
        assert f'question("{name}")' in NOTEBOOK
        assert f"{answer:,}" in Translator()(asked.solution)
        assert asked.mark(f"{answer:,}")[0]
        assert not asked.mark(str(answer + 1))[0]
        for slip, reply in asked.slips:
            assert asked.mark(str(slip)) == (False, reply)


def test_the_notebook_opens_the_grid_of_a_whole_suit():
    assert first_problem(CountByAdding, "grid", 2).task.grid[:3] == (1, 7, 13)
