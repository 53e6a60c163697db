"""A few seeds of each trial that the `children` benchmark runs with a hundred."""

import pytest

from fantan_edu.tutor.ladder import Slip
from tests.support import trials

SEEDS = {trials.everything_agrees: 7}  # one for each kind of child


@pytest.mark.parametrize(
    ("trial", "seed"), [(t, seed) for t in trials.TRIALS for seed in range(SEEDS.get(t, 1))]
)
def test_a_simulated_child_comes_out_right(trial, seed):
    assert trial(seed) == ""


@pytest.mark.parametrize(
    "case",
    [
        ("counting_up.hop", 1, Slip.SKIPPED),
        ("sorting.mats", 2, Slip.COLOUR),
        ("order.match", 3, Slip.CONVENTION),
        ("crazy.spot", 2, Slip.TOO_EARLY),
        ("think_ahead.tree", 1, Slip.RIVAL_HELPS),
    ],
    ids=["few steps", "many steps", "most wrong answers fit", "one step", "no other wrong answer"],
)
def test_one_slip_once_in_each_problem_is_named_by_the_fifth_and_is_never_guessing(case):
    assert trials.one_slip_is_named(200, case) == ""
