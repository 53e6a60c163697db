"""A tile through silence, a sleeping tablet and work that is sent again."""

import pytest

from fantan_edu.stage.actions import Command, Option
from fantan_edu.web.live.state import FORGET_SECONDS
from fantan_edu.web.live.tiles import QUIET_SECONDS
from tests.support.classroom import in_class
from tests.support.live import HOP, wrong_hop


def stuck(lesson, picture):
    tablet = lesson.tablet(picture).tap("!skip")
    for _ in range(3):
        if "probe:0" in tablet.targets:
            tablet.tap("probe:0")
        card, place = wrong_hop(tablet.targets, tablet.hand)
        tablet.tap(*([] if tablet.items[card].get("chosen") else [card]), place)
    return tablet


@in_class
async def test_a_child_is_quiet_after_two_minutes_until_she_taps_or_is_visited(lesson):
    lesson.send(**HOP)
    fox, _ = lesson.tablet("fox"), lesson.tablet("owl")
    lesson.wait(QUIET_SECONDS - 20)
    assert lesson.tile("Fox").state == "Working"
    lesson.wait(21)
    assert [lesson.tile(name).state for name in ("Fox", "Owl")] == ["Quiet"] * 2
    fox.tap("!skip")
    lesson.controls.note_visit(lesson.child("Owl"))
    assert [lesson.tile(name).state for name in ("Fox", "Owl")] == ["Working"] * 2


@in_class
async def test_nobody_is_quiet_in_a_pause_or_out_of_turn(lesson):
    fox, owl = lesson.seated("fox", "owl")
    lesson.wait(QUIET_SECONDS + 1)
    quiet = [lesson.tile(name).state == "Quiet" for name in ("Fox", "Owl")]
    assert quiet == ["pass" in tablet.controls for tablet in (fox, owl)]
    lesson.controls.pause(True)
    lesson.wait(QUIET_SECONDS + 1)
    assert {lesson.tile(name).state for name in ("Fox", "Owl")} == {"Working"}


@pytest.mark.parametrize("go", [lambda it: it.switch_off(), lambda it: it.tap("!who")])
@in_class
async def test_a_stuck_child_stays_on_the_list_without_her_tablet(lesson, go):
    lesson.send(**HOP)
    go(stuck(lesson, "fox"))
    assert (lesson.tile("Fox").state, bool(lesson.tile("Fox").trouble.cards)) == ("Look", True)
    lesson.controls.note_visit(lesson.child("Fox"))
    assert lesson.tile("Fox").state in ("Away", "Not here")


@pytest.mark.parametrize("go", [lambda it: it.switch_off(), lambda it: it.tap("!who")])
@in_class
async def test_her_flag_does_not_outlast_the_lesson(lesson, go):
    lesson.send(**HOP)
    go(stuck(lesson, "fox"))
    lesson.wait(FORGET_SECONDS + 60)
    assert lesson.tile("Fox").state == "Not here"


@pytest.mark.parametrize("to", [(), ("Fox",)])
@in_class
async def test_the_same_work_keeps_her_flag_and_other_work_keeps_her_problem(lesson, to):
    lesson.send(**HOP)
    fox = stuck(lesson, "fox")
    before, hand, caption = lesson.tile("Fox"), fox.cards, fox.caption
    lesson.send(HOP["play"], *to, level=2, code=HOP["code"])
    assert (lesson.tile("Fox"), fox.caption) == (before, caption)
    lesson.send("mat", *to)
    assert lesson.tile("Fox").state == "Working"
    lesson.send(HOP["play"], *to, level=2, code=HOP["code"])
    assert (fox.cards, fox.device.host.activity.problem.slipped) == (hand, True)


@in_class
async def test_a_finished_activity_starts_again_when_it_is_sent_again(lesson):
    lesson.send(**HOP)
    fox = lesson.tablet("fox").wait()
    fox.activity = fox.device.host.activity
    while "!again" not in fox.targets:
        fox.solve().tap("!next")
    assert lesson.tile("Fox").doing == "Hop up, finished"
    fox.switch_off()
    lesson.send(**HOP)
    fox.switch_on()
    assert lesson.tile("Fox").doing.startswith("Hop up, level")


@in_class
async def test_a_lesson_starts_again_only_for_those_at_its_end(lesson):
    lesson.send("lesson.3")
    fox, owl = lesson.tablet("fox"), lesson.tablet("owl")
    fox.tap("!whole").tap(fox.targets[-1])
    owl.tap("!onward:0")
    assert "at the end" in lesson.tile("Fox").doing
    lesson.send("lesson.3")
    assert [tablet.scene["lesson"]["step"] for tablet in (fox, owl)] == [0, 1]


@in_class
async def test_a_finished_today_gives_another_sitting(lesson):
    fox = lesson.tablet("fox").tap("age:4", "!next")
    today = fox.device.host.activity
    today.tap(Option(Command.PLACE_AT_LESSON, 3))
    today.tap(Command.START)
    today.close_inner()
    today.route.at = len(today.route.stops)
    today.keep_route()
    today.arrive()
    assert "!again" in fox.send(type="hello").controls
    lesson.send("today")
    assert "!start" in fox.targets


@pytest.mark.parametrize("go_on", [lambda it: it.send("mat"), lambda it: it.seat()])
@in_class
async def test_new_work_for_everyone_ends_a_pause_that_a_projected_problem_hid(lesson, go_on):
    fox = lesson.tablet("fox")
    lesson.controls.pause(True)
    lesson.room.projection.start(HOP["play"], 2)
    go_on(lesson)
    assert fox.name in ("mat", "table")


@in_class
async def test_wrong_answers_on_a_turn_that_was_demonstrated_call_the_teacher(lesson):
    fox = lesson.tablet("fox")
    lesson.seat(play="game.little")
    table = lesson.table_of("Fox")
    while not (table.match.game.turn == 0 and table.match.game.legal_moves()[0].cards):
        table.play(table.match.game.legal_moves()[0])
    fox.tap("!hint")
    for _ in range(3):
        assert lesson.tile("Fox").state == "Working"
        fox.tap("pass")
    assert lesson.tile("Fox").state == "Look"
