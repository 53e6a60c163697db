"""Lesson 04. The tasks that it shares with lesson 03 are tested in test_counting_up.py."""

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from fantan_edu.charts.counting_down import hops_down, mirror_hops
from fantan_edu.engine import Card
from fantan_edu.practice.task import Right
from fantan_edu.tutor.ladder import Slip
from fantan_edu.tutor.phrases import Translator
from tests.support.counters import (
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


@settings(max_examples=12)
@problems
def test_the_mirror_records_each_hop_under_the_way_that_was_asked(seed, level):
    problem, verdicts = pose("counting_down.mirror", level, seed), []
    problem.note = lambda verdict, helped: verdicts.append(verdict)
    task = problem.task
    low = high = task.start
    while not task.done:
        asked = Translator()(task.prompt())
        if asked.endswith(f"after {high}?"):
            high = rank = high + 1
        else:
            assert asked.endswith(f"before {low}?")
            low = rank = low - 1
        put(problem, Card(rank, task.suit), Card(rank, task.suit))
        skill = "counting_up" if rank > task.start else "counting_down"
        assert verdicts[-1] == Right(verdicts[-1].words, rank, skill)
    assert high - task.start == task.start - low
    assert settle(problem)[-1] == f"{high - task.start} hops: up to {high}, down to {low}."


@settings(max_examples=12)
@problems
def test_the_check_takes_just_the_cards_that_carry_on_the_row(seed, level):
    problem = pose("counting_down.check", level, seed)
    task, suit = problem.task, problem.task.fans.rules.suits
    low, high = before = task.fans.ends(suit)
    while fitting := [card for card in task.hand if card.rank in (low - 1, high + 1)]:
        assert sum(item.kind == "place" for item in seen(problem)) == 3
        put(problem, fitting[0], fitting[0])
        low, high = min(low, fitting[0].rank), max(high, fitting[0].rank)
    assert (before[0] - low) + (high - before[1]) in ([3, 4] if level == 1 else [3])
    assert low < before[0]
    assert (high > before[1]) == (level > 1)
    if level > 1:
        problem.act_on("pass")
    assert problem.finished
    assert problem.unaided


@pytest.mark.parametrize(
    ("rank", "place", "slip"),
    [(8, 6, Slip.SWAPPED), (6, 8, Slip.SWAPPED), (5, 6, Slip.SKIPPED), (4, 4, Slip.TOO_EARLY)],
)
def test_slips_going_down_from_seven(rank, place, slip):
    problem = first("counting_down.hop", 1, lambda task: task.route == [6, 5, 4])
    put(problem, Card(rank, problem.task.suit), Card(place, problem.task.suit))
    assert problem.task.help.ladder.slip is slip


def test_a_six_for_a_nine_has_its_pips_counted():
    problem = first("counting_down.hop", 2, lambda task: task.start == 10)
    suit = problem.task.suit
    for _ in range(2):
        put(problem, Card(6, suit), Card(9, suit))
    assert problem.task.help.ladder.slip is Slip.SIX_NINE
    assert [item.text for item in seen(problem) if item.text] == list("123456")


def test_passing_after_one_end_is_recognised():
    problem, verdicts = pose("counting_down.check", 2), []
    problem.note = lambda verdict, helped: verdicts.append(verdict)
    low, _ = problem.task.fans.ends(problem.task.fans.rules.suits)
    while upwards := [card for card in problem.task.fitting if card.rank > 7]:
        put(problem, upwards[0], upwards[0])
    problem.act_on("pass")
    assert problem.task.help.ladder.slip is Slip.ONE_END
    assert (verdicts[-1].number, verdicts[-1].skill) == (low - 1, "counting_down")


@pytest.mark.parametrize("level", [1, 2])
@pytest.mark.parametrize("name", ["hop", "one_less", "hidden", "mirror", "check"])
def test_only_a_child_who_counts_moves_up(name, level):
    children = (tapper, hinter, copier, solver)
    movers = [child for child in children if moves_up(f"counting_down.{name}", level, child)]
    assert movers == [solver]


def cards_on(ax):
    texts = [text.get_text() for text in ax.texts if not text.get_bbox_patch()]
    return [int(text) for text in texts if text.isdigit()]


def test_hops_down_are_numbered_from_the_start():
    ax = hops_down(4, 3)
    badges = sorted((t.get_position()[0], t.get_text()) for t in ax.texts if t.get_bbox_patch())
    assert [text for _, text in badges] == ["3", "2", "1"]
    assert cards_on(ax) == [1, 2, 3, 4]
    assert ax.get_label().endswith("land on 3, 2, 1.")


@pytest.mark.parametrize(("hops", "low", "high"), [(2, 5, 9), (3, 4, 10), (6, 1, 13)])
def test_the_mirror_pairs_that_the_notebook_and_plan_name(hops, low, high):
    ax = mirror_hops(hops)
    assert cards_on(ax) == list(range(low, high + 1))
    assert f"down to {low}, and up to {high}" in ax.get_label()


def test_the_charts_refuse_to_hop_off_the_stairs():
    with pytest.raises(ValueError, match="hops must be from 0 to 2"):
        hops_down(3, 3)
    with pytest.raises(ValueError, match="hops must be from 0 to 3"):
        mirror_hops(4, start=10)
