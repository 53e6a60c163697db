"""Leaving some of a test's cases for `-m sweep`, which is run with the benchmarks."""

import pytest


def as_sweep(*values):
    """One case for `parametrize`, which runs only in a sweep."""
    return pytest.param(*values, marks=pytest.mark.sweep)


def rest_as_sweeps(cases, every):
    """These cases of one argument. Only the first of each `every` runs with the other tests."""
    return [as_sweep(case) if at % every else case for at, case in enumerate(cases)]
