"""Simulated children follow Today for twenty sittings, on its own screens."""

from collections import Counter
from itertools import groupby, pairwise

from fantan_edu.course.next_step import STEPS
from fantan_edu.trail.planning import SAME_SITTINGS
from fantan_edu.trail.records import GAME
from fantan_edu.tutor.ladder import Slip
from tests.support.children import Child, Guesser, Slipper, Slow

ORDER = list(dict.fromkeys(step.activity for step in STEPS))


def follow(child, sittings=20, knows_up_to=0):
    """Each sitting's stops, one a day. Each must come to its ending; every tenth game is played."""
    days, child.told = [], []
    for day in range(1, sittings + 1):
        with child.sleep().at_school():
            screen = child.open_today(knows_up_to=knows_up_to)
            child.greeting = screen.caption
            days.append(screen.outer.route.stops)
            screen.finish_sitting(child.work, plays=day % 10 == 0)
            assert screen.caption.startswith("That is all for today")
            child.cards = screen.outer.planner.cards
            child.told.append(" ".join(item.get("text", "") for item in screen.scene["items"]))
    for stops in days:
        assert GAME in (stop.activity for stop in stops)
        assert len({stop.activity for stop in stops}) == len(stops)
    assert max(len(list(run)) for _, run in groupby(mains(days))) <= SAME_SITTINGS
    return days


def mains(days):
    return [stop.activity for stops in days for stop in stops if stop.main]


def test_a_quick_child_goes_on_in_order_and_revisits_what_she_knows():
    child = Child(seed=1)
    days = follow(child, knows_up_to=2)
    reached = [ORDER.index(activity) for activity in mains(days)]
    assert reached == sorted(reached)
    assert (days[0][-1].lesson, days[-1][-1].lesson >= 7) == (3, True)
    assert max(Counter(mains(days)).values()) <= 2
    assert len({stops[0].activity for stops in days}) >= 6
    assert {"counting_up", "counting_down"} <= set(child.cards)


def test_a_slow_child_takes_longer_but_moves_on():
    days = follow(Slow(seed=2))
    assert 2 <= days[-1][-1].lesson <= 3
    assert len(set(mains(days))) >= 5


def test_a_guesser_placed_too_high_is_led_back_and_never_on():
    child = Guesser(seed=3)
    days = follow(child, knows_up_to=3)
    assert {stops[-1].lesson for stops in days} == {4}
    assert min(stops[-2].lesson for stops in days[:10]) < 4
    assert (child.cards, child.slips) == ([], set())
    assert max(Counter(mains(days)).values()) <= len(days) / 2 + SAME_SITTINGS


def test_a_child_who_is_stuck_at_the_very_first_activity_gets_others_and_the_grown_up_is_told():
    child = Guesser(seed=6)
    days = follow(child, 12)
    assert set(mains(days)) == {"sorting.mats", "sorting.graph", "sorting.secret", "sorting.own"}
    assert all(first != second for first, second in pairwise(mains(days)[3:]))
    assert ["hard for several days" in words for words in child.told[:4]] == [0, 0, 1, 1]


def test_a_slip_is_worked_on_until_it_goes_and_then_she_moves_on():
    child = Slipper(Slip.SWAPPED, seed=4)
    slipping = follow(child, 8, knows_up_to=3)
    assert child.slips == {Slip.SWAPPED}
    assert {stops[-1].lesson for stops in slipping} == {4}
    warm_ups = [stop.activity for stops in slipping for stop in stops if stop.is_warm_up]
    assert len(set(warm_ups)) >= 4
    cured = child.grow_into(Child)
    assert follow(cured, 12)[-1][-1].lesson > 4
    assert not cured.slips


def test_after_two_weeks_away_she_is_welcomed_with_more_that_she_knows():
    child = Child(seed=5)
    before = follow(child, 10)
    cards = child.cards
    (back,) = follow(child.sleep(days=14), 1)
    assert child.greeting.startswith("Welcome back")
    assert [stop.activity in mains(before) for stop in back[:2]] == [True, True]
    assert ORDER.index(back[-2].activity) >= ORDER.index(before[-1][-2].activity)
    assert len(back) == 4
    assert all(len(stops) == 3 for stops in follow(child, 9))
    assert child.cards[: len(cards)] == cards
