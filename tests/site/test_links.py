import json

import pytest

from fantan_edu import Game
from fantan_edu.web.links import GAMES, Link
from fantan_edu.web.site.browser import Site
from tests.support.learner import Learner
from tests.support.scenes import check_scene

# Links like this one are pinned to classroom walls, so it must keep opening.
VERSION_1 = "#play=counting_up.hop&level=2&lang=es&code=100-200-0107&station=fox,owl"


@pytest.mark.parametrize(
    "typed",
    [
        VERSION_1,
        VERSION_1.upper() + ").",
        VERSION_1.replace("&", "&amp;"),
        VERSION_1.replace("&", "%26").replace("=", "%3D").replace(",", "%2C"),
        VERSION_1.replace("-", "+") + "&utm_source=mail",
    ],
)
def test_a_link_survives_mail_and_chat(typed):
    link = Link.parse(typed)
    assert link == Link("counting_up.hop", 2, "es", "100-200-0107", ("fox", "owl"))
    assert link.fragment() == VERSION_1


@pytest.mark.parametrize(
    ("fragment", "message"),
    [
        ("#pla", "names no activity"),
        ("#play=counting_up.ho", "no activity"),
        ("#play=game.little&level=9", "level must be"),
        ("#play=game.little&level=two", "level must be"),
        ("#play=game.little&lang=xx", "language must be"),
        ("#play=game.little&station=fox,owl,cat,pig,bee", "at most 4"),
        ("#play=game.little&station=<b>", "station must be"),
        ("#play=" + "x" * 9999, "too long"),
    ],
)
def test_a_mangled_link_says_why(fragment, message):
    with pytest.raises(ValueError, match=message):
        Link.parse(fragment).activity()


@pytest.mark.parametrize("name", GAMES)
def test_every_game_opens_alone_and_at_a_station(name):
    for station in ((), ("fox", "owl", "cat", "pig")):
        child = Learner(Link(name, station=station).activity())
        check_scene(child.scene)
        check_scene(child.tap("start").scene, tallest=460)
        assert len(child.activity.match.seating.people) == max(len(station), 1)


def test_a_code_gives_every_pupil_the_same_deal():
    table = Link.parse("#play=game.classic.seven&code=100-200-0107").activity()
    assert Learner(table).tap("start").activity.game == Game.from_code("100-200-0107")


def test_children_at_a_station_get_problems_of_their_own():
    link = Link.parse(VERSION_1)
    seeds = {
        Learner(link.activity(), station=link.learners).activity.bookmark.seed for _ in range(5)
    }
    assert len(seeds) > 1


def test_a_station_game_cannot_be_knocked_off_the_table():
    link = Link.parse("#play=game.little&station=fox,owl&cards=shapes")
    child = Learner(link.activity(), station=link.learners).tap("start")
    assert "!who" not in child.controls
    assert child.activity.faces == "shapes"


def test_the_teachers_page_refuses_a_code_for_another_game():
    request = {"ask": "link", "fragment": "play=game.crazy.seven&code=100-200-0107"}
    assert "another game" in Site(print).answer(json.dumps(request))
