"""The teacher is asked before she interrupts something, and a script is not."""

import json
from html import unescape
from urllib.parse import urlencode
from urllib.request import Request, urlopen

from tests.support.live import HOP, Pupil, fetch, seated, teach, tiles, wrong_hop

GAME = {"play": "game.classic.seven"}


def question(server, action, **fields):
    """What her page is asked first; empty if the action was done."""
    status, answer = fetch(server.url(f"/teacher/{action}"), ask="yes", **fields)
    assert status == 200, answer
    return unescape(json.loads(answer).get("question", ""))


def test_with_nothing_to_interrupt_only_stopping_asks(server):
    assert not question(server, "change-code")
    assert not question(server, "add-class", title="Wrens")
    assert not question(server, "remove-class")
    assert not question(server, "save-list", names="Fox\nOwl")
    for action, fields in (("send", HOP), ("ask-who", {}), ("end-tables", {}), ("project", HOP)):
        assert not question(server, action, **fields), action
    assert "Stop the class?" in question(server, "stop")
    assert "stopped" in json.loads(fetch(server.url("/teacher/stop"), ask="yes", sure="yes")[1])
    assert server.process.wait(30) == 0


def test_each_action_says_what_it_would_interrupt_and_changes_nothing(server):
    teach(server, "add-class", title="Wrens")
    teach(server, "save-list", names="Fox\nOwl\nCat\nBee\nAna")
    seated(server, ["fox", "owl", "cat", "bee"], seats=2)
    before = tiles(server)
    both = "4 children are in the middle of a game at tables 1 and 2."
    one = "1 child is in the middle of a game at table 1. A computer will play for her"
    for action, fields, words in (
        ("send", HOP, f"{both} The games will be put away"),
        ("send", {**HOP, "to": ["Cat", "Bee"]}, "at table 2. The game will be put away"),
        ("send", {**HOP, "to": "Fox"}, f"{one} until you give the seat back"),
        ("seat", GAME, both),
        ("seat", {**GAME, "to": ["Fox", "Ana"]}, f"{one} for the rest of the game"),
        ("end-tables", {}, both),
        ("ask-who", {}, both),
        ("move", {"to": "Fox", "class": "My class"}, one),
        ("save-list", {"names": "Owl\nCat\nBee\nAna"}, one),
        ("change-code", {}, "4 children are here"),
        ("change-class", {"class": 1}, both),
        ("add-class", {"title": "Larks"}, both),
        ("stop", {}, both),
    ):
        asked = question(server, action, **fields)
        assert words in asked, action
        assert "Fox" not in asked, "her page may be on the projector"
    assert tiles(server) == before
    assert not question(server, "send", to="Ana", **HOP)
    assert not question(server, "change-class", **{"class": 2})
    assert not question(server, "project", play=HOP["play"])
    for action, fields in (("send", HOP), ("seat", GAME), ("project", HOP), ("stop", {})):
        assert "problem on the projector" in question(server, action, **fields), action
    assert "hip" in teach(server, "send", ask="yes", play="counting_up.hip")
    assert not question(server, "send", sure="yes", **GAME)
    assert "Bring back all 2 tables" in fetch(server.url("/teacher/dialog/put_away"))[1]


def test_a_plain_form_gets_a_page_that_asks_and_so_does_a_game_of_her_own(server):
    def submit(**fields):
        form = Request(server.url("/teacher/send"), urlencode(fields).encode())
        form.add_header("Accept", "text/html")
        with urlopen(form) as answer:
            return answer.read().decode()

    teach(server, "send", **GAME)
    fox = Pupil(server, "fox").wait().move()
    assert not question(server, "send", **GAME)
    link = server.url("/teacher/send") + "&link=play%3Dlesson.3"
    for page in (submit(link="play=lesson.3"), fetch(link)[1]):
        assert "1 child is playing against computer players" in page
        assert '<input type="hidden" name="link" value="play=lesson.3">' in page
        assert server.token not in page
    assert fox.look().scene["name"] == "table"


def test_ending_a_projected_problem_asks_only_if_answers_would_be_lost(server):
    fox = Pupil(server, "fox")
    teach(server, "project", play=HOP["play"], level=2)
    assert not question(server, "end-projecting")
    teach(server, "project", play=HOP["play"], level=2)
    fox.look().tap(*wrong_hop(fox.targets, fox.hand))
    assert "its answers will not be kept" in question(server, "end-projecting")
