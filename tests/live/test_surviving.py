"""Dropped connections, a killed laptop, a full disk, and one device's troubles."""

import asyncio
import json
import re
import shutil
import zipfile
from pathlib import Path
from types import SimpleNamespace

from fantan_edu.records.folder_store import FolderStore
from fantan_edu.records.names import name_key
from fantan_edu.report.opening import open_register
from fantan_edu.web.links import Link
from fantan_edu.web.live import tiles as live_tiles
from fantan_edu.web.live.controls import TeacherControls
from fantan_edu.web.live.school import School
from tests.support.live import HOP, Pupil, fetch, seated, teach, tiles, to_play, wrong_hop
from tests.support.servers import free_port, live_class


def test_a_tap_that_is_sent_twice_counts_once_even_on_a_new_line(server):
    teach(server, "send", **HOP)
    fox = Pupil(server, "fox").tap("!skip")
    card, place = wrong_hop(fox.targets, fox.hand)
    tap = {"type": "tap", "id": place, "revision": fox.tap(card).scene["revision"]}
    told = fox.send(**tap).caption
    assert fox.send(**tap).caption == told
    fox.line.shutdown()
    assert fox.join(server).send(**tap).caption == told
    assert open_register().read()[0][0].attempts == 1


def test_after_a_kill_the_code_the_class_the_table_and_every_answer_come_back(home):
    port = free_port()
    with live_class(home, port) as before:
        pupils = seated(before, ["fox", "owl"])
        teach(before, "save-list", names="Fox\nOwl\nCat\nAna")
        watcher = Pupil(before).tap("tables", "table:1")
        for _ in range(6):
            to_play(pupils).move()
        cat = Pupil(before, "cat")
        teach(before, "send", to="Cat", **HOP)
        cat.look().tap("!skip").tap(*wrong_hop(cat.targets, cat.hand))
        seen = [(pupil.look().laid, pupil.hand) for pupil in (*pupils, cat)]
        stale = {"type": "tap", "id": cat.hand[0], "revision": cat.scene["revision"]}
        before.process.kill()
    with live_class(home, port) as after:
        assert (after.address, after.token) == (before.address, before.token)
        assert [(pupil.join(after).laid, pupil.hand) for pupil in (*pupils, cat)] == seen
        assert watcher.join(after).laid == pupils[0].laid
        revision = cat.scene["revision"]
        assert cat.send(**stale).scene["revision"] == revision
        assert sorted(tiles(after)) == ["Ana", "Cat", "Fox", "Owl"]
        assert sum(child.attempts for child in open_register().read()[0]) == 7
        to_play(pupils).move()


def test_a_device_that_never_reads_holds_up_nobody(server):
    deaf, fox = Pupil(server, "owl"), Pupil(server, "fox")
    for _ in range(40):
        teach(server, "pause")
        teach(server, "send", play="game.classic.seven", to="Owl")
        teach(server, "resume")
        fox.look()
    assert fox.tap(fox.targets[0]).scene["name"] == "today"
    assert deaf.join(server).scene["name"] == "table"


def bring_back(server):
    """Press the first button among the games that are put away."""
    listed = fetch(server.url("/teacher/dialog/put_away"))[1]
    assert (
        teach(server, "bring-back", game=re.search('name="game" value="(.*?)"', listed)[1]) is None
    )


def test_a_stored_class_of_version_1_opens(home):
    shutil.copytree(Path(__file__).parents[1] / "samples" / "class-v1", home)
    with live_class(home) as server:
        assert server.address.endswith("/123456")
        assert sorted(tiles(server)) == ["Fox", "Inés"]
        fox, _ = Pupil(server, "fox"), Pupil(server, name_key("Inés"))
        bring_back(server)
        assert len(fox.look().laid) == 4
    assert not list(home.rglob("damaged*"))


def joined(room, picture):
    """A device, and the list of what it is sent."""
    page = []
    device = room.devices.connect(picture, SimpleNamespace(send=page.append, hang_up=page.clear))
    room.devices.receive(device, {"type": "hello"})
    tap(room, device, f"who:{picture}")
    return device, page


def tap(room, device, id):
    room.devices.receive(device, {"type": "tap", "id": id, "revision": device.host.revision})


def test_one_activitys_error_shows_on_her_tile_and_troubles_nobody_else(caplog):
    async def lesson():
        room = School([]).room
        TeacherControls(room).send(Link("counting_up.hop"))
        (fox, foxs), (owl, owls) = joined(room, "fox"), joined(room, "owl")
        owl.host.activity.tap = lambda action: open("/a/secret/path")  # noqa: PTH123, SIM115
        for device in (owl, fox):
            tap(room, device, "!skip")
        assert "Put your hand up" in owls[-1]["notice"]
        assert "secret" not in json.dumps(owls)
        assert not foxs[-1]["notice"]
        states = [(tile.name, tile.state) for tile in await live_tiles.tiles(room)]
        assert states == [("Owl", "Error"), ("Fox", "Working")]
        room.close()
        await room.store.settle()

    asyncio.run(lesson())
    assert [(said.levelname, said.exc_info[0]) for said in caplog.records] == [
        ("ERROR", FileNotFoundError)
    ]


def test_what_a_full_disk_refused_is_saved_once_there_is_room(monkeypatch):
    def full(*_, **__):
        raise OSError(28, "No space left on device")

    async def lesson():
        room = School([]).room
        with monkeypatch.context() as patch:
            patch.setattr(FolderStore, "write", full)
            joined(room, "fox")
            await room.store.settle()
            assert room.store.failure == "No space left on device"
        room.close()
        await room.store.settle()
        assert not room.store.failure
        assert [child.name for child in School([]).room.members.children] == ["Fox"]

    asyncio.run(lesson())


def test_the_last_releases_classes_come_back_with_their_lists_settings_and_tables(home):
    with zipfile.ZipFile(Path(__file__).parents[1] / "samples/c999de9/workspace.zip") as archive:
        archive.extractall(home)
    before = json.loads((home / "classes/classes.json").read_text())
    for record in home.rglob(
        "class.json"
    ):  # it is another day, whatever this computer's clock says
        record.write_text(json.dumps(json.loads(record.read_text()) | {"at": 0}))
    with live_class(home) as server:
        assert (server.address[-6:], server.token) == (before["code"], before["token"])
        assert sorted(tiles(server)) == ["Cat", "Fox", "Owl"]
        pupils = [Pupil(server, name) for name in ("fox", "owl")]
        bring_back(server)
        assert pupils[0].look().laid
        to_play(pupils).move()
        teach(server, "change-class", **{"class": 1})
        assert sorted(tiles(server)) == ["Fox", "Inés", "Omar", "Owl"]
        assert "Bring back table 1" in fetch(server.url("/teacher/dialog/put_away"))[1]
        assert Pupil(server, name_key("Inés")).scene["language"] == "es"
        assert Pupil(server, name_key("Omar")).scene["name"] == "order.count"
