"""A picture that is in use, or has a seat, moves to another device only if the teacher agrees."""

import pytest

from fantan_edu.records import changes
from fantan_edu.web.live import tiles
from fantan_edu.web.live.state import FORGET_SECONDS
from tests.support.classroom import in_class


async def leave_her_picture(lesson, fox):
    fox.tap("!who")


async def switch_off(lesson, fox):
    fox.switch_off()


async def restart(lesson, fox):
    await lesson.restart()


async def leave_and_restart(lesson, fox):
    fox.tap("!who")
    await lesson.restart()


async def change_the_code(lesson, fox):
    lesson.school.change_code()


async def stay(lesson, fox):
    """She goes on playing."""


WAYS_TO_GO = [stay, leave_her_picture, switch_off, restart, leave_and_restart, change_the_code]


@pytest.mark.parametrize("go", WAYS_TO_GO)
@in_class
async def test_her_hand_goes_to_another_device_only_once_the_teacher_agrees(lesson, go):
    fox, _ = lesson.seated("fox", "owl")
    hand = fox.cards
    await go(lesson, fox)
    other = lesson.tablet().ask_for("fox")
    assert other.is_waiting
    assert hand
    assert not any(f'"{secret}"' in other.heard for secret in (*hand, lesson.child("Fox").id))
    assert lesson.tile("Fox").state == "Asking"
    lesson.allow("Fox")
    assert other.cards == hand
    assert fox.switch_on().ask_for("fox").is_waiting, "the first device is no longer her own"


@pytest.mark.parametrize("go", WAYS_TO_GO)
@in_class
async def test_her_own_device_needs_nobody(lesson, go):
    fox, _ = lesson.seated("fox", "owl")
    hand = fox.cards
    await go(lesson, fox)
    if fox.switch_on().name == "welcome":
        fox.tap("who:fox")
    assert fox.cards == hand


@in_class
async def test_a_neighbour_is_refused_and_goes_back_to_her_own_hand(lesson):
    fox, owl = lesson.seated("fox", "owl")
    hands = fox.cards, owl.cards
    owl.tap("!who").ask_for("fox")
    (asking,) = lesson.tile("Fox").requests
    assert (asking.came_from, str(asking.number)) == ("Owl", owl.items["request"]["text"])
    assert {tile.state for tile in await tiles.nameless_tiles(lesson.room)} == {"Working"}
    assert not any(tile.requests for tile in await tiles.nameless_tiles(lesson.room))
    lesson.room.devices.refuse(lesson.request("Fox"))
    assert owl.caption.startswith("That picture is not for this screen.")
    assert (fox.cards, owl.tap("who:owl").cards) == hands


@in_class
async def test_of_two_devices_the_teacher_chooses_one(lesson):
    fox = lesson.tablet("fox")
    first, second = (lesson.tablet().ask_for("fox") for _ in range(2))
    one, other = lesson.tile("Fox").requests
    assert one.number != other.number
    with pytest.raises(ValueError, match="2 tablets are asking"):
        lesson.allow("Fox")
    lesson.allow("Fox", other.id)
    assert [tablet.name for tablet in (fox, first, second)] == ["welcome", "welcome", "today"]
    assert (first.is_waiting, lesson.tile("Fox").requests) == (False, ())


@pytest.mark.parametrize(
    "meanwhile",
    [
        lambda lesson, fox, asker: asker.tap("back"),
        lambda lesson, fox, asker: asker.tap("!who"),
        lambda lesson, fox, asker: asker.switch_off(),
        lambda lesson, fox, asker: asker.tap("back").ask_for("owl"),
        lambda lesson, fox, asker: asker.tap("back").ask_for("fox"),
        lambda lesson, fox, asker: asker.tap("back", "tables", "table:1"),
        lambda lesson, fox, asker: fox.tap("!who", "who:fox"),
        lambda lesson, fox, asker: lesson.room.devices.swap_tablets(),
        lambda lesson, fox, asker: lesson.school.change_code(),
    ],
)
@in_class
async def test_a_stale_request_moves_nobody(lesson, meanwhile):
    fox, _ = lesson.seated("fox", "owl")
    asker = lesson.tablet().ask_for("fox")
    stale = lesson.request("Fox").id
    meanwhile(lesson, fox, asker)
    with pytest.raises(ValueError, match="no longer asking for Fox"):
        lesson.allow("Fox", stale)
    assert len(lesson.tile("Fox").requests + lesson.tile("Owl").requests) <= 1
    assert not asker.cards


@in_class
async def test_a_request_for_a_child_who_is_deleted_ends(lesson):
    lesson.tablet("fox")
    asker = lesson.tablet().ask_for("fox")
    await lesson.school.store.settle()
    changes.delete(lesson.room.roster, lesson.child("Fox").id)
    lesson.room.members.follow_roster()
    assert not asker.is_waiting


@in_class
async def test_a_child_may_ask_during_a_pause_and_is_then_paused_too(lesson):
    fox, _ = lesson.seated("fox", "owl")
    hand = fox.cards
    lesson.controls.pause(True)
    spare = lesson.tablet().ask_for("fox")
    lesson.allow("Fox")
    assert spare.name == "paused"
    lesson.controls.pause(False)
    assert spare.cards == hand


@in_class
async def test_after_a_swap_only_those_with_a_seat_need_the_teacher(lesson):
    fox, _ = lesson.seated("fox", "owl")
    cat = lesson.tablet("cat")
    lesson.room.devices.swap_tablets()
    await lesson.restart()
    assert fox.switch_on().ask_for("fox").is_waiting, "another child may be holding it now"
    assert (cat.switch_on().name, lesson.tablet("cat").name) == ("welcome", "today")


@in_class
async def test_a_device_that_another_child_has_used_is_no_longer_her_own(lesson):
    fox, _ = lesson.seated("fox", "owl")
    assert fox.tap("!who", "who:cat", "!who").ask_for("fox").is_waiting


@in_class
async def test_a_seat_that_a_computer_plays_is_still_hers_and_one_tap_returns_it(lesson):
    fox, _ = lesson.seated("fox", "owl")
    hand = fox.cards
    fox.tap("!who")
    lesson.room.tables.hand_over(lesson.child("Fox"), to_computer=True)
    spare = lesson.tablet().ask_for("fox")
    assert spare.is_waiting
    lesson.allow("Fox")
    assert spare.cards == hand


@in_class
async def test_a_child_who_watches_her_table_sees_no_hand_and_can_sit_down_again(lesson):
    fox, _ = lesson.seated("fox", "owl")
    hand = fox.cards
    assert not fox.tap("!who", "tables", "table:1").cards
    assert fox.tap("!who", "who:fox").cards == hand


@in_class
async def test_joining_two_names_gives_no_device_a_second_hand(lesson):
    fox, owl, _ = lesson.seated("fox", "owl", "cat")
    fox.tap("!who")
    await lesson.school.store.settle()
    changes.join(lesson.room.roster, lesson.child("Fox").id, lesson.child("Owl").id)
    lesson.room.members.follow_roster()
    assert (owl.name, owl.ask_for("fox").is_waiting) == ("welcome", True)


@in_class
async def test_a_device_that_is_away_keeps_her_picture_until_it_is_forgotten(lesson):
    fox, owl = lesson.tablet("fox"), lesson.tablet("owl")
    fox.switch_off()
    lesson.wait(FORGET_SECONDS - 30)
    assert lesson.tile("Fox").state == "Away"
    assert "yes" in lesson.tablet("fox").targets
    lesson.wait(60)
    assert lesson.tile("Fox").state == "Not here"
    assert (fox.switch_on().name, owl.name) == ("welcome", "today")
    assert lesson.tablet("fox").name == "today"


@in_class
async def test_a_restart_on_the_second_day_gives_no_tablet_to_yesterdays_child(lesson):
    tablet = lesson.tablet("fox")
    await lesson.restart(after=FORGET_SECONDS + 1)
    assert tablet.switch_on().tap("who:owl").name == "today"
    await lesson.restart()
    assert tablet.switch_on().device.child.name == "Owl"
    assert lesson.tablet("fox").name == "today"


@in_class
async def test_a_second_tab_takes_her_picture_unasked_only_once_the_first_is_closed(lesson):
    first, second, third = lesson.tablet("fox"), lesson.tablet(), lesson.tablet()
    second.device.sibling = third.device.sibling = first.id
    assert second.ask_for("fox").is_waiting
    assert lesson.child("Fox").device == first.id
    first.switch_off()
    third.ask_for("fox")
    assert lesson.child("Fox").device == third.id
