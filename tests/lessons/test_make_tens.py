"""Lesson 07's scoring by pips."""

from itertools import combinations

import pytest

from fantan_edu import Rules, cards
from fantan_edu.course.keeping_score.pips import MakeTensFirst
from fantan_edu.practice.hand import HeldCards
from fantan_edu.practice.problem import make_task
from fantan_edu.practice.task import Right, Wrong
from fantan_edu.stage.actions import Number
from tests.support.learner import Learner


def problems(level, count=40):
    return [make_task(MakeTensFirst, level, seed, 0) for seed in range(count)]


def offer(task, group):
    for card in group:
        task.tap(card)
    return task.tap("ten")


def groups(task):
    return [group for size in range(1, 7) for group in combinations(task.hand, size)]


def total_of(group):
    return sum(card.rank for card in group)


@pytest.mark.parametrize(
    ("level", "sizes", "tens", "most"), [(1, {3}, {1}, 20), (2, {5, 6}, {2, 3}, 40)]
)
@pytest.mark.parametrize("choice", [0, -1], ids=["smallest ten", "largest ten"])
def test_any_order_of_tens_ends_in_the_engines_score(level, sizes, tens, most, choice):
    tasks = problems(level)
    for task in tasks:
        hand = tuple(task.hand)
        assert len(set(hand)) == len(hand)
        while found := [group for group in groups(task) if total_of(group) == 10]:
            assert isinstance(offer(task, found[choice]), Right)
        score = Rules(scoring="pips").score(hand)
        assert score <= most
        assert score // 10 == len(task.tens)
        assert isinstance(task.tap(Number(score + 1)), Wrong)
        assert isinstance(task.tap(Number(score)), Right)
        assert task.done
    assert {len(task.hand.dealt) for task in tasks} == sizes
    assert {len(task.tens) for task in tasks} == tens


def test_cards_that_do_not_make_ten_stay_in_the_hand():
    for task in problems(2, 5):
        for group in groups(task):
            if len(group) > 1 and total_of(group) != 10:
                assert isinstance(offer(task, group), Wrong)
        assert (task.hand.cards, task.hand.chosen, task.tens) == (task.hand.dealt, [], [])


def test_a_ten_may_have_one_card_or_three():
    [task] = problems(2, 1)
    task.hand = HeldCards(hand := list(cards("10H 2C 3D 5S 5H")), several=True)
    assert isinstance(offer(task, hand[1:4]), Right)
    assert isinstance(offer(task, hand[:1]), Right)
    assert not task.grouping


def test_cards_dragged_to_the_box_one_at_a_time_are_no_mistake():
    child = Learner("score.pips", 1).start()
    first, second = next(group for group in groups(child.task) if total_of(group) == 10)
    assert "another card" in child.tap(first, "ten").caption
    child.tap(second, "ten")
    assert child.task.tens == [[first, second]]
    assert not child.activity.problem.slipped


def test_a_match_is_added_tens_first_and_stays_within_100():
    tasks = problems(3)
    for task in tasks:
        assert all(10 <= score <= 99 for score in task.scores)
        total, ones = sum(task.scores), sum(int(str(score)[1]) for score in task.scores)
        assert total <= 100
        assert all(isinstance(task.tap(Number(n)), Right) for n in (total - ones, ones, total))
        assert task.done
    assert {len(task.scores) for task in tasks} == {3, 4}
