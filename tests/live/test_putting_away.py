"""No game is thrown away: it is put away, and the teacher can bring it back."""

import time

import pytest

from fantan_edu.records import changes, classes
from fantan_edu.report.opening import open_register
from fantan_edu.web.live import put_away, tiles
from fantan_edu.web.live.interruptions import Interruptions
from fantan_edu.web.live.put_away_list import list_put_away
from fantan_edu.web.live.state import FORGET_SECONDS
from tests.support.classroom import in_class
from tests.support.records import files_under

NIGHT = 16 * 60 * 60


def bring_back(lesson, *places):
    ids = lesson.room.tables.put_away.ids
    lesson.controls.bring_back([str(ids[at]) for at in places or [0]])


def games_at(table):
    return [game.to_record() for game in table.match.deals.games]


async def send(lesson, tablets):
    lesson.send("mat")


async def send_one_by_one(lesson, tablets):
    lesson.send("mat", "Fox")
    lesson.send("mat", "Owl")


async def seat_anew(lesson, tablets):
    lesson.seat(seats=2)


async def end_the_tables(lesson, tablets):
    lesson.controls.end_tables()


async def change_class_and_back(lesson, tablets):
    await lesson.school.add_class("Wrens")
    assert not lesson.room.tables.put_away.ids
    await lesson.school.change_class("1")


async def stop_overnight(lesson, tablets):
    await lesson.restart(after=NIGHT)


async def close_the_lid_overnight(lesson, tablets):
    lesson.controls.pause(True)
    lesson.move_clocks(NIGHT, ["time"])
    lesson.room.sweep()


async def go_home_and_leave_it_running(lesson, tablets):
    tablets[0].switch_off()
    lesson.wait(FORGET_SECONDS - 30)
    assert lesson.tile("Fox").state == "Gone"
    lesson.wait(60)


@pytest.mark.parametrize(
    "interrupt",
    [
        send,
        send_one_by_one,
        seat_anew,
        end_the_tables,
        change_class_and_back,
        stop_overnight,
        close_the_lid_overnight,
        go_home_and_leave_it_running,
    ],
)
@in_class
async def test_an_interrupted_game_raises_no_alarm_and_comes_back_as_it_was(lesson, interrupt):
    tablets = lesson.seated("fox", "owl", moves=0)
    table = lesson.table_of("Fox")
    while not table.match.game.over:
        table.play(table.match.game.legal_moves()[0])
    for tablet in tablets:
        tablet.tap("next")
    table.play(table.match.game.legal_moves()[0])
    games, hands = games_at(table), [tablet.cards for tablet in tablets]
    assert len(games) == 2
    await interrupt(lesson, tablets)
    assert lesson.table_of("Fox") is not table
    assert "Gone" not in [tile.state for tile in await tiles.tiles(lesson.room)]
    await lesson.restart()
    for tablet, picture in zip(tablets, ("fox", "owl"), strict=True):
        if tablet.switch_on().name == "welcome":
            tablet.tap(f"who:{picture}")
    bring_back(lesson)
    assert games_at(lesson.table_of("Fox")) == games
    assert [tablet.cards for tablet in tablets] == hands
    assert len(lesson.room.tables.put_away.ids) == (interrupt is seat_anew)
    next(tablet for tablet in tablets if "pass" in tablet.controls).move()


@in_class
async def test_a_long_break_leaves_a_table_whose_children_are_all_there(lesson):
    lesson.seated("fox", "owl")
    lesson.wait(FORGET_SECONDS + 60)
    assert lesson.table_of("Fox")


@in_class
async def test_a_finished_match_is_not_kept(lesson):
    lesson.seated("fox", "owl", moves=0)
    table = lesson.table_of("Fox")
    while not table.match.finished:
        if table.match.game.over:
            table.match.next_deal()
        table.match.play(table.match.game.legal_moves()[0])
    lesson.controls.end_tables()
    assert (lesson.room.tables.numbers, lesson.room.tables.put_away.ids) == ([], [])


@in_class
async def test_a_child_who_is_sent_work_in_mid_game_can_have_her_seat_back(lesson):
    fox, owl = lesson.seated("fox", "owl")
    hand = fox.cards
    lesson.send("mat", "Fox")
    await lesson.restart()
    assert (fox.switch_on().name, owl.switch_on().name) == ("mat", "table")
    lesson.room.tables.hand_over(lesson.child("Fox"), to_computer=False)
    assert fox.cards == hand


@in_class
async def test_a_computer_plays_for_the_absent_and_for_those_who_have_left(lesson, home):
    hands = [tablet.cards for tablet in lesson.seated("fox", "owl", "cat", "bee")]
    await lesson.restart(after=NIGHT)
    await lesson.school.store.settle()
    cat, bee = lesson.child("Cat").id, lesson.child("Bee").id
    register = open_register()
    plan = register.plan_deletion("Cat")
    assert "Fox, Owl, Cat, Bee" in plan.shared_games[0]
    register.delete(plan)
    changes.move(lesson.room.roster, bee, classes.add_class(lesson.school.storage, "Wrens"))
    lesson.room.members.follow_roster()
    assert cat not in str(files_under(home))
    with pytest.raises(ValueError, match="None of the children of table 1 has joined"):
        bring_back(lesson)
    fox = lesson.tablet("fox")
    ((_, (listed,)),) = await list_put_away(lesson.room)
    assert listed.children == [("Fox", ""), ("Owl", "not here")]
    bring_back(lesson)
    seats = [(seat.name, bool(seat.computer)) for seat in lesson.table_of("Fox").seats]
    assert seats == [("Fox", False), ("Owl", True), ("", True), ("", True)]
    owl = lesson.tablet().ask_for("owl")
    lesson.allow("Owl")
    assert [fox.cards, owl.cards] == hands[:2]


@in_class
async def test_a_game_goes_with_the_last_of_its_children(lesson, home):
    lesson.seated("fox", "owl")
    lesson.controls.end_tables()
    stale = [str(id) for id in lesson.room.tables.put_away.ids]
    await lesson.school.store.settle()
    for name in ("Fox", "Owl"):
        assert list(home.rglob("match-*"))
        changes.delete(lesson.room.roster, lesson.child(name).id)
    lesson.room.members.follow_roster()
    assert (lesson.room.tables.put_away.ids, list(home.rglob("match-*"))) == ([], [])
    with pytest.raises(ValueError, match="no longer among"):
        lesson.controls.bring_back(stale)


@in_class
async def test_tables_come_back_together_under_their_numbers_and_nobody_sits_twice(lesson):
    tablets = lesson.seated("fox", "owl", "cat", "bee", seats=2, moves=0)
    hands = [tablet.cards for tablet in tablets]
    lesson.seat(seats=4)
    bring_back(lesson, 1)
    assert (lesson.table_of("Cat").number, tablets[2].cards) == (2, hands[2])
    assert [seat.name for seat in lesson.table_of("Fox").seats] == ["Fox", "Owl", "", ""]
    lesson.controls.end_tables()
    with pytest.raises(ValueError, match="Fox is in two of those games"):
        bring_back(lesson, 0, 2)
    bring_back(lesson, 1, 2)
    assert [tablet.cards for tablet in tablets] == hands


@in_class
async def test_only_the_latest_are_kept_but_all_of_the_last_lesson(lesson, home):
    lesson.monkeypatch.setattr(put_away, "MAX_PUT_AWAY", 2)
    lesson.seated("fox", "owl", "cat", "bee", "frog", "pig", seats=2, moves=0)
    lesson.seat(seats=6)
    assert [id.number for id in lesson.room.tables.put_away.ids] == [1, 2, 3]
    lesson.controls.end_tables()
    await lesson.restart()
    listed = await list_put_away(lesson.room)
    assert [[len(game.children) for game in games] for _, games in listed] == [[6], [2]]
    assert len(list(home.rglob("match-*"))) == 2


@pytest.mark.parametrize("cards", ["", "shapes"])
@in_class
async def test_her_own_game_outlasts_other_work(lesson, cards):
    lesson.send("game.classic.seven")
    fox = lesson.tablet("fox").wait().move().wait()
    hand = fox.cards
    lesson.send("mat")
    lesson.controls.adjust(lesson.child("Fox"), "", cards, "")
    lesson.send("game.classic.seven")
    assert fox.cards == hand
    assert fox.device.host.activity.faces == (cards or "learner")


@in_class
async def test_she_is_asked_before_a_hand_comes_back_to_another_device(lesson):
    _, owl = lesson.seated("fox", "owl")
    lesson.controls.end_tables()
    children = [lesson.child("Fox"), lesson.child("Owl")]
    assert Interruptions(lesson.room).bring_back(children) == []
    owl.tap("!who")
    lesson.tablet("owl")
    (question,) = Interruptions(lesson.room).bring_back(children)
    assert ("Owl" in question, "Fox" in question) == (True, False)


@in_class
async def test_yesterdays_game_is_listed_under_yesterday(lesson):
    lesson.seated("fox", "owl")
    played = time.time()
    await lesson.restart(after=24 * 3600)
    (id,) = lesson.room.tables.put_away.ids
    assert id.when.timestamp() == pytest.approx(played, abs=600)
