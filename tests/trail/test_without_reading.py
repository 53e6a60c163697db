"""Lessons 1 to 5 by pictures and sound: at each turning, what to press is said and shown."""

import pytest

from tests.support.learner import Learner
from tests.support.tables import make_move
from tests.support.trail import Walker


def pointed(child):
    return [control["id"] for control in child.scene["controls"] if control["hand"]]


@pytest.mark.parametrize(("lesson", "step"), [(1, "sorting_mats"), (3, "counting_up_hop")])
def test_her_first_card_is_followed_by_a_word_about_its_place(lesson, step):
    child = Walker(f"lesson.{lesson}").go_to(step).tap("!start").wait()
    assert child.tap(child.next_tap()).caption.endswith("Now tap where it goes.")
    assert child.solve().activity.problem.unaided
    child.tap("!next").wait()
    assert "where it goes" not in child.tap(child.next_tap()).caption


def test_sorting_her_own_way_begins_at_once_and_ends_by_pointing_onward():
    child = Walker("lesson.1").go_to("sorting_own").tap("!start")
    assert "hand" in child.items
    for card in list(child.activity.loose):
        child.tap(card, f"place:{int(card.suit in 'DH')}")
    assert child.wait().caption == "Owl thinks your rule is colour. Is it? Tap the gold arrow."
    assert pointed(child) == child.gold == ["!onward:5"]
    assert not pointed(child.tap("again"))


def test_the_pass_button_is_named_by_its_colour_when_her_turn_first_comes_back():
    child = Learner("little.fill", 1).start()
    heard = [child.tap(child.next_tap()).wait().caption for _ in range(4)]
    assert "The blue button is for passing. Your turn." in heard[1]
    assert "blue" not in heard[3]


def test_her_first_pass_in_a_little_game_is_said_and_pointed_at():
    passes = []
    for _ in range(40):  # deals are fresh, and most have two passes
        child, passes = Walker().placed_at(3).start_the_game(), []
        while not child.wait().activity.game.over:
            move = child.activity.game.legal_moves()[0]
            if not move.cards:
                passes.append((pointed(child), child.caption.endswith("the pointing hand.")))
            make_move(child, move)
        if len(passes) >= 2:
            break
    assert passes[:2] == [(["pass"], True), ([], False)]
