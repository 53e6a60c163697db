"""Lesson 03, and the tasks that it shares with lesson 04, which are tested both ways here."""

import re
from itertools import takewhile

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from fantan_edu.charts.counting_up import hops_up
from fantan_edu.course.counting_up.stairs import Stairs
from fantan_edu.engine import Card
from fantan_edu.stage.actions import Command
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

both_ways = pytest.mark.parametrize(("topic", "way"), [("counting_up", 1), ("counting_down", -1)])
problems = given(seed=st.integers(0, 10**6), level=st.integers(1, 3))
few = settings(max_examples=12)


def recording(problem):
    verdicts = []
    problem.note = lambda verdict, helped: verdicts.append(verdict)
    return verdicts


def step_under(problem, label):
    """The step that the frog or the flag stands on, counted from the left of the stage."""
    mark = next(item for item in seen(problem) if item.label == label)
    return int(mark.box.cx / 820 * problem.task.top) + 1


@both_ways
@few
@problems
def test_only_the_next_number_is_accepted_all_the_way_to_the_flag(topic, way, seed, level):
    problem = pose(f"{topic}.hop", level, seed)
    task, verdicts = problem.task, recording(problem)
    start, flag = step_under(problem, "Frog"), step_under(problem, "the flag")
    route = list(range(start + way, flag + way, way))
    assert (max(start, flag) > 10) == (level == 3)
    assert len(route) in {1: [2, 3], 2: [3, 4], 3: [2, 3, 4, 5]}[level]
    for rank in route:
        place = Card(rank, task.suit)
        for card in [card for card in task.hand if card != place]:
            assert type(task.put(card, place)).__name__ == "Wrong"
        assert put(problem, place, place).startswith(f"{rank - way} … {rank}!")
    assert [(verdict.number, verdict.skill) for verdict in verdicts] == [(r, topic) for r in route]
    if level == 3:
        problem.act_on(f"n:{len(route)}")
    spoken = [int(re.search(r"\d+", words)[0]) for words in settle(problem)]
    assert spoken == [start, *route]
    assert [item.text for item in seen(problem) if item.text] == list("12345"[: len(route)])
    assert problem.finished
    assert problem.unaided


@both_ways
@few
@problems
def test_the_hidden_card_is_the_one_under_the_flag(topic, way, seed, level):
    problem = pose(f"{topic}.hidden", level, seed)
    verdicts = recording(problem)
    for _ in range(3):
        start, flag = step_under(problem, "Frog"), step_under(problem, "the flag")
        assert (flag - start) * way in {1: [1], 2: [2], 3: [3, 4]}[level]
        card = Card(flag, problem.task.wanted.suit)
        showing = [item.label for item in seen(problem) if not item.tap]
        assert Translator()(card) not in showing
        put(problem, card, card)
        assert (verdicts[-1].number, problem.slipped) == (flag, False)
        settle(problem)
    assert problem.finished


@pytest.mark.parametrize("name", ["counting_up.one_more", "counting_down.one_less"])
@few
@problems
def test_the_answer_is_the_number_of_counters_in_the_box(name, seed, level):
    problem = pose(name, level, seed)
    task, way = problem.task, 1 if "more" in name else -1

    def in_the_box():
        box = next(item.box for item in seen(problem) if item.edge == "line")
        return sum(i.id.startswith("counter") and i.box.x < box.right for i in seen(problem))

    for _ in range(3):
        before = in_the_box()
        assert Translator()(task.prompt()).startswith(f"{before} in the box")
        while live := [i.id for i in seen(problem) if i.tap and i.id.startswith("counter")]:
            problem.act_on(live[0])
        assert in_the_box() == before + way * (2 if level == 3 else 1)
        assert any("lid" in item.label for item in seen(problem)) == (level > 1)
        card = Card(in_the_box(), task.wanted.suit)
        put(problem, card, card)
        settle(problem)
    assert problem.finished
    assert problem.unaided


@pytest.mark.parametrize(
    ("start", "rank", "place", "slip"),
    [
        (7, 8, 6, Slip.SWAPPED),
        (7, 6, 8, Slip.SWAPPED),
        (7, 9, 8, Slip.SKIPPED),
        (7, 9, 9, Slip.TOO_EARLY),
        (5, 9, 6, Slip.SIX_NINE),
        (7, 6, 6, None),
        (7, 8, 10, None),
    ],
)
def test_a_slip_on_the_stairs_is_recognised_and_answered_with_a_question(start, rank, place, slip):
    problem = first(
        "counting_up.hop",
        1 if start == 7 else 2,
        lambda task: task.start == start and task.hops > 2,
    )
    task, verdicts = problem.task, recording(problem)
    assert "?" in put(problem, Card(rank, task.suit), Card(place, task.suit))
    assert task.help.ladder.slip is slip
    assert (verdicts[0].number, task.laid) == (start + 1, 0)


@pytest.mark.parametrize(("choice", "slip"), [(0, Slip.CONVENTION), (1, Slip.SKIPPED)])
def test_a_queen_for_a_jack_gets_a_question_that_tells_two_slips_apart(choice, slip):
    problem = first("counting_up.hop", 3, lambda task: task.start == 10)
    put(problem, Card(12, problem.task.suit), Card(11, problem.task.suit))
    assert problem.task.help.probing
    problem.act_on(f"probe:{choice}")
    assert problem.task.help.ladder.slip is slip


@both_ways
def test_counting_the_starting_card_is_recognised(topic, way):
    problem = pose(f"{topic}.hop", 3)
    while not problem.task.asking_hops:
        problem.solve_a_little()
    assert not [item for item in seen(problem) if item.text and not item.tap]
    problem.act_on(f"n:{problem.task.hops + 1}")
    assert problem.task.help.ladder.slip is Slip.COUNTS_START

    problem = pose(f"{topic}.hidden", 2)
    wanted = problem.task.wanted
    put(problem, Card(wanted.rank - way, wanted.suit), wanted)
    assert problem.task.help.ladder.slip is Slip.COUNTS_START


@both_ways
@pytest.mark.parametrize("name", ["hop", "hidden"])
def test_the_picture_stops_short_of_the_answer(topic, way, name):
    problem = pose(f"{topic}.{name}", 2)
    problem.act(Command.HINT)
    caption, task = Translator()(problem.act(Command.HINT)), problem.task
    column = Stairs(task.top).spot(task.wanted.rank).cx
    texts = [item.text for item in seen(problem) if item.text and abs(item.box.cx - column) < 1]
    assert texts == [*map(str, range(1, task.wanted.rank)), "?"]
    assert str(task.wanted.rank) not in re.findall(r"\d+", caption)


@few
@problems
def test_the_check_is_one_stacked_row_that_takes_the_next_few_cards(seed, level):
    problem = pose("counting_up.check", level, seed)
    rules = problem.task.fans.rules
    held = {card.rank for card in problem.task.hand}
    run = list(takewhile(held.__contains__, range(rules.start + 1, 14)))
    assert len(run) >= 2
    assert (run[-1] > 10) == (level > 1)
    for rank in run:
        assert not problem.finished
        assert sum(item.kind == "place" for item in seen(problem)) == 3
        put(problem, Card(rank, rules.suits), Card(rank, rules.suits))
    assert problem.finished
    assert problem.unaided


@pytest.mark.parametrize("level", [1, 2])
@pytest.mark.parametrize("name", ["hop", "one_more", "hidden", "check"])
def test_only_a_child_who_counts_moves_up(name, level):
    children = (tapper, hinter, copier, solver)
    movers = [child for child in children if moves_up(f"counting_up.{name}", level, child)]
    assert movers == [solver]


@pytest.mark.parametrize(
    ("start", "hops", "landings"),
    [(6, 2, "7, 8"), (7, 6, "8, 9, 10, 11, 12, 13"), (8, 4, "9, 10, 11, 12"), (4, 3, "5, 6, 7")],
)
def test_the_chart_shows_the_hops_that_the_notebook_and_plan_speak_of(start, hops, landings):
    ax = hops_up(start, hops)
    assert ax.get_label().endswith(f"land on {landings}.")
    badges = [text.get_text() for text in ax.texts if text.get_bbox_patch()]
    cards = [t.get_text() for t in ax.texts if t.get_text().isdigit() and not t.get_bbox_patch()]
    assert badges == list("123456"[:hops])
    assert ", ".join(cards) == f"{start}, {landings}"


def test_the_chart_refuses_to_hop_off_the_top():
    with pytest.raises(ValueError, match="hops must be from 0 to 2"):
        hops_up(11, 3)
