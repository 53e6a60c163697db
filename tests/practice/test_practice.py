"""The sitting round a task: demonstration, levels, the projector and the host."""

from random import Random

import pytest

from fantan_edu.course.catalogue import make_activity
from tests.support.learner import Learner
from tests.support.records import logged
from tests.support.scenes import check_scene

NAME = "fan_tan.turn"


def onwards(child):
    child.tap("!next")
    return child.tap("!again").wait() if "!again" in child.targets else child.wait()


def test_a_new_task_is_demonstrated_once_by_a_pointing_hand():
    child = Learner(NAME).tap("!start")
    assert "hand" in child.items
    assert not child.targets
    assert child.wait().caption.startswith("Now you try")
    assert Learner(NAME, store=child.store).tap("!start").scene["tick"] is None


def test_steady_unaided_success_moves_up_and_is_remembered():
    child, levels = Learner(NAME, seed=None).start(), []
    for _ in range(9):
        levels.append(child.task.level)
        onwards(child.solve())
    assert levels == [1, 1, 1, 1, 2, 2, 2, 2, 3]
    assert Learner(NAME, seed=None, store=child.store).start().task.level == 3


def test_repeated_slips_bring_an_offer_of_an_easier_level():
    child = Learner(NAME, level=2).start()
    for _ in range(2):
        assert "!easier" not in child.controls
        onwards(child.tap("pass").solve())
    assert child.tap("!easier").wait().task.level == 1


def test_a_told_answer_is_followed_by_a_fresh_problem_and_never_moves_up():
    child = Learner(NAME).start()
    told = child.task.hand
    onwards(child.tap("!hint", "!hint", "!hint").solve())
    assert "another like it" in child.caption
    assert (child.scene["progress"][0], child.task.hand != told) == (0, True)
    for _ in range(20):
        onwards(child.tap("!hint", "!hint", "!hint").solve())
    assert child.task.level == 1


def test_tapping_at_random_never_moves_up():
    child, rng = Learner(NAME).start(), Random(1)
    for _ in range(12):
        while not (child.activity.problem.slipped or child.activity.problem.finished):
            child.tap(rng.choice(child.targets))
        onwards(child.solve())
    assert child.task.level == 1


def test_the_projector_reveals_only_when_asked_and_records_nothing():
    child = Learner(NAME).choose("fox").as_grown_up("!project")
    assert (child.scene["large"], child.scene["tick"]) == (True, None)
    projector = child.activity.projector
    child.tap("!reveal").wait()
    assert projector.problem.finished
    child.tap("!project", "!higher")
    assert (projector.problem.finished, projector.problem.task.level) == (False, 2)
    assert not logged(child.store)


def test_a_stale_event_has_no_effect():
    child = Learner(NAME)
    stale = {"type": "tap", "id": "!language", "revision": child.scene["revision"]}
    assert [child.host.receive(stale)["language"] for _ in range(2)] == ["es", "es"]


def test_unchanged_items_cross_as_ids_except_to_a_page_that_is_behind():
    child = Learner(NAME).start()
    mute = {"type": "tap", "id": "!mute", "revision": child.scene["revision"]}
    assert child.host.receive(mute)["items"] == list(child.items)
    assert [item["id"] for item in child.host.receive(mute)["items"]] == list(child.items)


def test_a_drop_is_the_two_taps():
    child = Learner(NAME).start()
    card = child.next_tap()
    child.send(type="drop", id=card, onto=f"at:{card[-1]}:{card[:-1]}")
    assert child.activity.problem.steps == 1


def test_a_bug_shows_as_a_notice_and_play_goes_on(monkeypatch):
    child = Learner(NAME).start()
    monkeypatch.setattr(child.task, "hint", lambda: 1 / 0)
    hint = {"type": "tap", "id": "!hint", "revision": child.scene["revision"]}
    child.show(child.host.receive(hint))
    assert "not your fault" in child.scene["notice"]
    assert child.solve().task.done


def test_a_guest_leaves_no_record_and_a_nickname_is_tidied():
    child = Learner(NAME).start().solve()
    assert not logged(child.store)
    check_scene(child.tap("!who").scene)
    assert "too long" in child.send(type="text", id="who:nickname", text="x" * 41).scene["notice"]
    assert child.send(type="text", id="who:nickname", text="  Zoë\t<b> ").caption.startswith(
        "Zoë <b>,"
    )
    assert logged(child.start().solve().store)


def test_working_together_does_not_stick_to_the_next_child():
    child = Learner(NAME).tap("!who", "!group", "who:bee")
    assert child.page.together
    assert not child.choose("owl").page.together


def test_a_new_sitting_starts_at_the_level_asked_for():
    child = Learner(NAME, level=1).as_grown_up("!level:3")
    assert Learner(NAME, level=1, store=child.store).start().task.level == 1


def test_a_station_shows_the_end_of_a_sitting_before_passing_on():
    child = Learner(NAME, level=3, station=["Fox", "Owl"])
    while "!again" not in child.targets:
        child.start().solve().tap("!next")
    assert child.tap("!again").caption.startswith("Owl")


def test_a_station_passes_the_tablet_on_after_each_problem():
    child = Learner(NAME, station=["Fox", "Owl"])
    assert child.caption.startswith("Fox")
    assert child.start().solve().tap("!next").caption.startswith("Owl")
    assert child.start().solve().tap("!next").caption.startswith("Fox")
    assert child.start().scene["progress"][0] == 1
    assert {attempt.learner for attempt in logged(child.store)} == {"Fox", "Owl"}


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        (("fan_tan.trun",), "Nearest: fan_tan.turn"),
        ((NAME, 4), "level must be"),
        ((NAME, 1, "x"), "seed must be"),
    ],
)
def test_a_bad_request_says_why(arguments, message):
    with pytest.raises(ValueError, match=message):
        make_activity(*arguments)
