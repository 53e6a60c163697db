"""Renaming, moving, joining and deleting while a class is running, from its pages or elsewhere."""

import asyncio
import errno
import json
import os
import threading
from contextlib import contextmanager
from pathlib import Path

import psutil
import pytest
from tornado.netutil import bind_sockets

from fantan_edu.commands.main import main
from fantan_edu.report.opening import open_register
from fantan_edu.web.live.school import School
from fantan_edu.web.live.server import run_class
from fantan_edu.web.running_class import running_address
from tests.live.test_tables import stored_match
from tests.support.attempts import Child
from tests.support.live import (
    HOP,
    Pupil,
    ask_report,
    fetch,
    seated,
    teach,
    tiles,
    to_play,
    wrong_hop,
)
from tests.support.records import counts, files_under
from tests.support.servers import wait_until


def slip(pupil):
    pupil.look()
    if "!skip" in pupil.controls:
        pupil.tap("!skip")
    if "probe:0" in pupil.targets:
        pupil.tap("probe:0")
    card, place = wrong_hop(pupil.targets, pupil.hand)
    return pupil.tap(*([] if pupil.items[card].get("chosen") else [card]), place)


def working(server, *pictures):
    teach(server, "send", **HOP)
    return [slip(Pupil(server, picture)) for picture in pictures]


def delete_from(where, server, name):
    if where == "the class's page":
        assert teach(server, "delete", to=name, sure="yes") is None
    elif where == "the class's report":
        agreement = ask_report(server, action="list", learner=name)["agreement"]
        assert "message" in ask_report(server, action="delete", learner=name, other=agreement)
    else:
        assert main(["report", "--delete", name, "--yes"]) == 0


@pytest.mark.parametrize("where", ["the class's page", "the class's report", "another process"])
def test_a_deleted_child_is_not_written_back_and_her_table_plays_on(server, home, where):
    (fox,) = working(server, "fox")
    others = [Pupil(server, name) for name in ("owl", "cat", "bee")]
    teach(server, "seat", play="game.classic.seven", seats=4)
    for _ in range(5):
        to_play([fox, *others]).move()
    (id,) = [path.parent.name for path in home.rglob("profile.json") if "Fox" in path.read_text()]
    moves = stored_match().game.moves
    delete_from(where, server, "Fox")
    assert fox.look().scene["name"] == "welcome"
    for _ in range(6):
        wait_until(lambda: to_play(others)).move()
    assert stored_match().game.moves[: len(moves)] == moves
    assert list(counts()) == ["Bee", "Cat", "Owl"]
    assert not any(trace in str(files_under(home)) for trace in ("Fox", id))


def test_deleting_a_child_called_ask_leaves_the_list(server):
    teach(server, "save-list", names="Ask\nIvy\nOmar")
    delete_from("another process", server, "Ask")
    wait_until(lambda: list(tiles(server)) == ["Ivy", "Omar"])


def test_a_child_is_renamed_joined_and_parted_without_leaving_her_problem(server):
    fox, owl = working(server, "fox", "owl")
    hand = fox.hand
    assert teach(server, "rename", to="Fox", name="Fay") is None
    assert (fox.look().hand, fox.scene["settings"][-1]["text"]) == (hand, "Fay")
    assert teach(server, "join", to="Fay", other="Owl") is None
    assert (owl.look().scene["name"], list(tiles(server))) == ("welcome", ["Fay"])
    slip(fox)
    assert "Part from Owl" in fetch(server.url("/teacher/dialog/learner") + "&to=Fay")[1]
    assert teach(server, "part", to="Owl") is None
    assert counts() == {"Fay": 2, "Owl": 1}


def test_a_child_who_is_joined_to_one_who_is_away_keeps_her_device_and_seat(server):
    teach(server, "save-list", names="Fox\nOwl\nIvy")
    fox, owl = seated(server, ["fox", "owl"])
    hand = [id for id, item in owl.items.items() if item.get("kind") == "card"]
    assert teach(server, "join", to="Ivy", other="Owl") is None
    assert {*hand} <= owl.look().items.keys()
    assert owl.scene["settings"][-1]["text"] == "Ivy"
    for _ in range(2):
        to_play([fox, owl]).move()
    assert counts() == {"Fox": 1, "Ivy": 1}


def test_a_page_left_open_on_one_class_shows_nothing_of_the_next(server):
    teach(server, "add-class", title="Wrens")
    working(server, "fox")
    for path in ("report.csv", "report", "dialog/delete", "dialog/learner", "dialog/child"):
        page = fetch(server.url(f"/teacher/{path}") + "&to=Fox&for_class=1")[1]
        assert "this page is of another class" in page
        assert "Fox" not in page
    for request in ({}, {"action": "csv"}, {"action": "rename", "learner": "Fox", "other": "Fay"}):
        (refusal,) = ask_report(server, for_class=1, **request).values()
        assert "this page is of another class" in refusal
    assert counts(class_name="Wrens") == {"Fox": 1}


def test_a_child_is_moved_to_another_class_with_her_work_and_settings(server):
    teach(server, "add-class", title="Wrens")
    teach(server, "save-list", names="Ivy")
    teach(server, "change-class", **{"class": 1})
    (fox,) = working(server, "fox")
    teach(server, "adjust", to="Fox", lang="es")
    assert teach(server, "move", to="Fox", **{"class": "Wrens"}) is None
    assert (fox.look().scene["name"], tiles(server)) == ("welcome", {})
    teach(server, "change-class", **{"class": 2})
    assert "Wrens." in fox.join(server).caption
    assert fox.tap("who:fox").scene["language"] == "es"
    assert (counts(), counts(class_name="Wrens")) == ({}, {"Fox": 1})


def test_work_that_is_added_while_it_runs_is_seen_by_today(server):
    assert "age:4" in Pupil(server, "owl").targets, "a newcomer is asked her age"
    tablet = Child("Fox").placed_at(3).problems(8, "counting_up.hop", 2)
    open_register().import_files([("tablet.jsonl", tablet.text.encode())])
    assert "!start" in Pupil(server, "fox").targets


def test_deleting_everyone_stays_in_that_class_and_says_what_it_did(server):
    working(server, "fox")
    teach(server, "add-class", title="Wrens")
    working(server, "fox")
    assert "Delete everyone in Wrens?" in fetch(server.url("/teacher/dialog/delete"))[1]
    _, answer = fetch(server.url("/teacher/delete"), sure="yes", for_class=2)
    assert json.loads(answer) == {"message": "Deleted the records of everyone in Wrens."}
    assert "<h1>Wrens</h1>" in fetch(server.url("/teacher/report"))[1]
    assert teach(server, "remove-class") is None
    assert "page is of another class" in teach(server, "delete", sure="yes", for_class=2)
    assert "never the first" in teach(server, "remove-class")
    assert (open_register().classes, counts()) == ({"1": "My class"}, {"Fox": 1})


def test_whether_a_class_is_running_does_not_depend_on_the_clock(server, monkeypatch):
    monkeypatch.setattr(psutil.Process, "create_time", lambda process: 0)
    assert running_address() == server.teacher
    server.process.kill()
    server.process.wait()
    assert running_address() is None


class InThisProcess:
    """A live class on a thread, so that a test can fill its disk."""

    def __init__(self):
        (self._listener,) = bind_sockets(0, "127.0.0.1")
        self.origin = f"http://127.0.0.1:{self._listener.getsockname()[1]}"
        self._started = threading.Event()
        self.thread = threading.Thread(target=lambda: asyncio.run(self._run()), daemon=True)
        self.thread.start()
        self._started.wait()

    async def _run(self):
        school = School([self.origin])
        self.address, self.token = school.join_addresses[0], school.access.token
        running = asyncio.create_task(run_class(school, [self._listener]))
        self.press_ctrl_c = lambda: running.get_loop().call_soon_threadsafe(running.cancel)
        self._started.set()
        await asyncio.wait([running])

    def url(self, path):
        return f"{self.origin}{path}?token={self.token}"


@contextmanager
def full_disk(monkeypatch):
    real_open = Path.open

    def refuse(path, mode="r", *arguments, **options):
        if mode[0] != "r":
            raise OSError(errno.ENOSPC, os.strerror(errno.ENOSPC))
        return real_open(path, mode, *arguments, **options)

    with monkeypatch.context() as patch:
        patch.setattr(Path, "open", refuse)
        yield


def test_nothing_that_is_waiting_for_the_disk_is_dropped(monkeypatch, capsys):
    server = InThisProcess()
    teach(server, "add-class", title="Wrens")
    teach(server, "change-class", **{"class": 1})
    fox, owl = working(server, "fox", "owl")
    with full_disk(monkeypatch):
        cat = Pupil(server, "cat")
        for pupil in (fox, owl, cat):
            slip(pupil)
        for action, fields in (
            ("delete", {"to": "Fox", "sure": "yes"}),
            ("change-class", {"class": 2}),
            ("rename", {"to": "Fox", "name": "Fay"}),
            ("stop", {}),
        ):
            assert "work is not saved yet (No space left" in teach(server, action, **fields)
        for request in (
            {"action": "rename", "learner": "Fox", "other": "Fay"},
            {"files": [{"name": "empty.jsonl", "size": 0, "content": ""}]},
        ):
            assert "work is not saved yet" in ask_report(server, **request)["problem"]
        assert slip(owl).scene["name"] == HOP["play"], "nobody was sent away meanwhile"
        server.press_ctrl_c()
        wait_until(lambda: "Ctrl-C again would lose" in capsys.readouterr().out)
        assert server.thread.is_alive()
    server.thread.join(60)
    assert not server.thread.is_alive()
    assert counts() == {"Cat": 1, "Fox": 2, "Owl": 3}
