"""A few seeds of each trial that the `children` benchmark runs with a hundred."""

import pytest

from fantan_edu.tutor.ladder import Slip
from tests.support import trials
from tests.support.sweeps import as_sweep

SEEDS = {trials.everything_agrees: 7, trials.a_tapper_has_no_slip: 4}


def case(trial, seed):
    """Later seeds are sweeps, except where each seed is another kind of child."""
    return as_sweep(trial, seed) if seed and trial != trials.everything_agrees else (trial, seed)


@pytest.mark.parametrize(
    ("trial", "seed"), [case(t, seed) for t in trials.TRIALS for seed in range(SEEDS.get(t, 3))]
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
