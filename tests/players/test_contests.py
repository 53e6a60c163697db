from itertools import islice
from math import comb

import pytest

from fantan_edu import Rules
from fantan_edu.players import contests, easy
from fantan_edu.players.estimates import Estimate


def first_move(view, rng):
    return view.legal_moves()[0]


def test_identical_players_without_luck_tie_on_every_deal():
    assert set(islice(contests.rounds([first_move] * 5, Rules(), 1), 8)) == {(1, 1, 1, 1, 1)}


def test_an_entrant_sits_once_in_every_seat():
    seats = set()

    def spy(view, rng):
        seats.add(view.seat)
        return easy(view, rng)

    assert sum(next(contests.rounds([easy, spy, easy, easy], Rules(), 1))) == 4
    assert seats == {0, 1, 2, 3}


def test_using_up_luck_does_not_change_later_deals():
    untouched, used = contests.deals(4, Rules(), 7), contests.deals(4, Rules(), 7)
    next(untouched)
    next(used)[1].random()
    assert next(untouched)[0] == next(used)[0]


@pytest.mark.parametrize("games", [10, 20, 100, 500])
@pytest.mark.parametrize("truth", [0.02, 0.25, 0.5])
def test_error_bars_catch_the_truth_about_95_times_in_100(games, truth):
    caught = sum(
        comb(games, wins) * truth**wins * (1 - truth) ** (games - wins)
        for wins in range(games + 1)
        if Estimate.of(wins, games).allows(truth)
    )
    assert 0.93 < caught < 0.995


def test_replays_that_always_agree_count_as_one_sample():
    replayed, separate = Estimate.by_deal([75, 0, 0, 0, 25]), Estimate.of(25, 100)
    assert (replayed.wins, replayed.games) == (100, 400)
    assert (replayed.low, replayed.high) == pytest.approx((separate.low, separate.high))


def test_no_games_rule_nothing_out():
    nothing = Estimate.of(0, 0)
    assert (nothing.share, nothing.low, nothing.high) == pytest.approx((0, 0, 1))
