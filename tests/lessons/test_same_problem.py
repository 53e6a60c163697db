"""Which problems of lessons 07 to 15 are the same, and which the notebooks rely on."""

from random import Random

import pytest

from fantan_edu.course.catalogue import make_activity
from fantan_edu.course.think_ahead.collection import NUMBERED, disguised
from fantan_edu.course.think_ahead.puzzle import Puzzle
from fantan_edu.practice.problem import make_task


def sitting(activity, level, seed):
    kind = make_activity(activity).kind
    return [make_task(kind, level, seed, number) for number in range(kind.problems_per_sitting)]


@pytest.mark.parametrize(
    ("activity", "level", "seed", "contents"),
    [
        ("chances.list", 2, 8, [(6, 2, 2), (6, 2, 1)]),
        ("chances.places", 1, 4, [("none", 6, 4), ("none", 4, 2), ("none", 6, 3)]),
        ("chances.places", 2, 7, [("none", 52, 39), ("none", 52, 43), ("none", 52, 44)]),
        ("ways.grid", 2, 11, [[1, 7, 13, None], [1, 7, 13, None], [1, 6, 13, None]]),
    ],
)
def test_seeds_in_released_notebooks_keep_their_problems(activity, level, seed, contents):
    assert [task.content() for task in sitting(activity, level, seed)] == contents


def test_the_released_notebooks_orders_are_of_five_to_nine():
    assert {task.grid for task in sitting("ways.orders", 1, 2)} == {(5, 7, 9, None)}


def test_a_puzzle_in_disguise_is_the_same_problem_and_no_other():
    rng, seen = Random(1), set()
    for level, hands in NUMBERED:
        [content] = {repr(Puzzle(level, disguised(hands, rng)).content()) for _ in range(4)}
        seen.add(content)
    assert len(seen) == len(NUMBERED)
