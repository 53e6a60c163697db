"""The pictures of a class's answers to a projected problem, for every activity and level."""

from random import Random

import pytest

from fantan_edu.practice.one_answer import OneAnswer
from fantan_edu.records.attempts import LEVELS
from fantan_edu.stage.actions import Option
from fantan_edu.stage.stage import Stage
from fantan_edu.tutor.phrases import Translator
from fantan_edu.web.live.poll_results import pages_of
from tests.support.polls import (
    TASKS,
    answer_at_random,
    check_question,
    questions_of,
    random_answer,
    results,
)
from tests.support.sweeps import rest_as_sweeps


def first_question(name, level, seed=1):
    return next(questions_of(name, level, seed))


def give(question, *taps):
    answer = OneAnswer(question.task).replay(taps).answer
    question.answers[str(len(question.answers))] = answer
    return answer


def labels(question, language="en"):
    return [it.label for stage in results(question, language) for it in stage.items if it.label]


@pytest.mark.parametrize("name", rest_as_sweeps(TASKS, every=3))
def test_answers_are_large_whole_and_distinct_and_tell_nothing_before_the_reveal(name):
    for level in LEVELS:
        questions = [*questions_of(name, level, seed=level)]
        # Between them, the levels cover a problem's first, middle and last steps.
        for at in {0, (len(questions) - 1) * level // len(LEVELS)}:
            check_question(answer_at_random(questions[at], children=5, seed=at))


def test_a_card_lies_beside_its_neighbour_and_is_described_by_it():
    question = first_question("counting_up.hop", 1, seed=10)
    give(question, "2H", "at:H:2")
    give(question, "2H", "at:H:4")
    assert labels(question) == [
        "1 answer: the 2 of hearts, just right of the 1 of hearts",
        "1 answer: the 2 of hearts, 3 places right of the 1 of hearts",
    ]
    assert labels(question, "es")[1] == (
        "1 respuesta: el 2 de corazones, 3 lugares a la derecha del 1 de corazones"
    )
    [stage] = results(question)
    ace, near, second_ace, far = (item.box for item in stage.items if item.kind == "card")
    assert 0 <= near.x - ace.right < ace.w / 4
    assert 2 * second_ace.w <= far.x - second_ace.right < 3 * second_ace.w


def test_every_answer_has_a_page_and_the_commonest_are_on_the_first():
    question = answer_at_random(first_question("fan_tan.turn", 2), children=30)
    first, *others = pages_of(question)
    assert sum(children for page in (first, *others) for _, children in page) == 30
    assert min(it.children for it in first) >= max(it.children for page in others for it in page)


def test_a_right_answer_that_nobody_gave_appears_only_at_the_reveal():
    question = first_question("ways.triangle", 1)
    give(question, "pad:9", "pad:9", "pad:enter")
    assert labels(question) == ["1 answer: 99"]
    question.revealed = True
    right = question.task.next_tap().value
    assert labels(question) == [f"0 answers: {right}", "Right", "1 answer: 99"]


def test_a_lifted_card_is_no_part_of_a_pass():
    question = first_question("fan_tan.turn", 1)
    give(question, "pass")
    give(question, str(question.task.next_tap()), "pass")
    assert labels(question) == ["2 answers: Pass"]


@pytest.mark.parametrize("level", LEVELS)
def test_a_child_is_not_stopped_at_her_first_wrong_card_of_an_order(level):
    question, rng = first_question("ways.orders", level), Random(level)
    answers = [random_answer(question.task, rng).answer for _ in range(12)]
    orders = [answer for answer in answers if answer.given.things != ("all",)]
    assert any(not answer.right for answer in orders)
    assert {len(answer.given.things) for answer in orders} == {len(question.task.orders[0])}


@pytest.mark.parametrize("level", LEVELS)
@pytest.mark.parametrize("extra", [-1, 0, 1])
def test_a_deal_is_judged_only_when_she_stops(level, extra):
    task = first_question("leftovers.deal", level).task
    work = OneAnswer(task).replay(("deal:1",) * (task.each + extra))
    assert work.answer is None
    work.problem.draw(stage := Stage(Translator()))
    if level > 1:
        dealt = [item for item in stage.items if item.id.startswith("dealt:")]
        assert len(dealt) == (task.each + extra) * task.players
    work.act("stop")
    assert (work.answer.given.number, work.answer.right) == (task.each + extra, extra == 0)


def test_any_mark_on_a_fork_is_her_answer():
    for question in questions_of("think_ahead.tree", 3, seed=1):
        work = OneAnswer(question.task)
        work.problem.draw(stage := Stage(Translator()))
        forks = [it.id for it in stage.items if it.tap and isinstance(it.action, Option)]
        for fork in forks if stage.find("win") else ():
            for mark in ("win", "lose"):
                assert OneAnswer(question.task).replay((fork, mark)).answer


@pytest.mark.parametrize("seed", range(4))
def test_a_tile_that_changes_nothing_is_her_answer_and_earns_no_second_try(seed):
    work = OneAnswer(task := first_question("strategy.follow", 3, seed).task)
    work.problem.draw(stage := Stage(Translator()))
    tiles = [item.id for item in stage.items if item.tap and item.id.startswith("tile:")]
    assert len(tiles) > 1
    assert all(OneAnswer(task).replay((tile,)).answer for tile in tiles)
