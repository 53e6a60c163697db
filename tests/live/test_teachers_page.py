"""What the teacher sees, and what she can do to the children's screens."""

import html
import json
import re

import pytest

from fantan_edu.tutor.ladder import Slip
from fantan_edu.units.reading import every_period
from fantan_edu.web.live.questions import QUESTIONS
from fantan_edu.web.pages.teaching import period_path
from tests.support.live import HOP, Pupil, ask_report, dial, fetch, seated, teach, tiles, wrong_hop
from tests.support.records import counts


def get_stuck(pupil):
    pupil.look().tap("!skip")
    for _ in range(3):
        if "probe:0" in pupil.targets:
            pupil.tap("probe:0")
        card, place = wrong_hop(pupil.targets, pupil.hand)
        pupil.tap(*([] if pupil.items[card].get("chosen") else [card]), place)


def test_every_slip_has_a_question_to_go_and_ask():
    assert set(QUESTIONS) == set(Slip)


def test_a_stuck_child_comes_first_with_her_cards_until_she_is_visited(server):
    _, owl = Pupil(server, "cat"), Pupil(server, "owl")
    teach(server, "send", **HOP)
    assert list(tiles(server)) == ["Cat", "Owl"]
    get_stuck(owl)
    found = tiles(server)
    assert list(found) == ["Owl", "Cat"]
    assert all(part in found["Owl"] for part in ("Look", "Hop up", "of hearts", "Ask: “"))
    assert not any(word in str(tiles(server, names="no")) for word in ("Owl", "Look", "wrong"))
    teach(server, "visited", to="Owl")
    assert list(tiles(server)) == ["Cat", "Owl"]


@pytest.mark.parametrize(
    ("play", "name"), [("lesson.3", "lesson.3"), ("game.little", "table"), ("mat", "mat")]
)
def test_something_is_sent_to_some_children_and_then_to_all(server, play, name):
    pupils = [Pupil(server, picture) for picture in ("fox", "owl", "cat")]
    assert teach(server, "send", play=play, to=["Fox", "Cat"]) is None
    assert [pupil.look().scene["name"] for pupil in pupils] == [name, "today", name]
    teach(server, "send", **HOP)
    for pupil in pupils:
        pupil.until(lambda device: device.scene["name"] == HOP["play"])


def test_a_seated_childs_dialog_and_the_status_tell_of_her_table(server):
    seated(server, ["fox", "owl"])
    assert "to-computer" in fetch(server.url("/teacher/dialog/child") + "&to=Fox")[1]
    line = dial(server.url("/teacher/socket"))
    news = json.loads(line.recv())
    line.shutdown()
    assert "Tables: 1." in news["status"]
    assert news["flags"] == {"paused": False, "polling": False, "seated": True, "empty": False}


def test_what_cannot_be_sent_is_refused_and_changes_nothing(server):
    fox = Pupil(server, "fox")
    assert "counting_up.hip" in teach(server, "send", play="counting_up.hip")
    assert "Zed is not on" in teach(server, "send", play="mat", to="Zed")
    assert "not a game" in teach(server, "seat", play="today")
    assert fox.look().scene["name"] == "today"


def test_a_pause_takes_no_taps_and_gives_the_same_problem_back(server):
    teach(server, "send", **HOP)
    fox = Pupil(server, "fox").tap("!skip")
    hand, (card, _) = fox.hand, wrong_hop(fox.targets, fox.hand)
    teach(server, "pause")
    fox.until(lambda device: device.caption == "Hands off. Look and listen.")
    assert not fox.send(type="tap", id=card).targets
    teach(server, "resume")
    assert fox.look().hand == hand
    assert not fox.items[card].get("chosen")


def test_the_report_offers_to_send_to_its_groups(server, home):
    teach(server, "send", **HOP)
    for name in ("fox", "owl"):
        get_stuck(Pupil(server, name))
    buttons = ask_report(server, groups=1)["group_buttons"]
    assert list(buttons) == ["1"]
    assert "Send group 1" in buttons["1"]
    assert buttons["1"].count('name="to"') == 2
    teach(server, "add-class", title="Wrens")
    other_class = ask_report(server, **{"class": "1"})
    assert other_class["names"] == ["Fox", "Owl"]
    assert "group_buttons" not in other_class


def test_a_deleted_child_leaves_no_trace_and_the_others_go_on(server, home):
    fox, owl = Pupil(server, "fox"), Pupil(server, "owl")
    teach(server, "send", **HOP)
    get_stuck(fox)
    get_stuck(owl)
    seated(server, ["cat", "bee"])
    assert "sure=yes" in teach(server, "delete", to="Fox")
    assert teach(server, "delete", to="Fox", sure="yes") is None
    assert not [path for path in home.rglob("*.json*") if "Fox" in path.read_text()]
    assert list(counts()) == ["Owl"]
    assert fox.join(server).scene["name"] == "welcome"
    assert owl.join(server).scene["name"] != "welcome"


def test_a_lessons_page_sends_it_prints_it_and_lets_her_try_it(server):
    fox = Pupil(server, "fox")
    page = fetch(server.url("/teacher/guide/plans/03_counting_up.html"))[1]
    assert 'action="../../send"' in page
    assert 'href="../../play?play=lesson.3"' in page
    assert teach(server, "send", link="play=lesson.3") is None
    assert fox.look().scene["name"] == "lesson.3"
    assert fetch(server.url("/teacher/print/a4/es/lesson-3.pdf"))[1].startswith("%PDF")
    assert fetch(server.url("/teacher/play") + "&play=lesson.3")[0] == 200
    assert fetch(server.url("/teacher/play") + "&play=lesson.99")[0] == 400


def test_each_periods_tablets_button_sends_what_its_page_names(server):
    fox = Pupil(server, "fox")
    for period in every_period():
        page = fetch(server.url(f"/teacher/guide/{period_path(period)}"))[1]
        link = html.unescape(re.search('name="link" value="(.*?)"', page)[1])
        assert teach(server, "send", link=link, sure="yes") is None, period.name
        play = period.tablets.play
        assert fox.look().scene["name"] == ("table" if play.startswith("game.") else play)
