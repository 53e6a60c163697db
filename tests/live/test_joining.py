"""Starting a class, and a device finding out whose it is."""

import re
import subprocess
import sys

from fantan_edu.report.opening import open_register
from tests.support.live import HOP, Pupil, fetch, teach, tiles, wrong_hop
from tests.support.servers import free_port, live_class


def test_it_says_that_it_opens_the_network_and_prints_both_addresses(server):
    assert "opens Fan Tan to the local network" in server.printed
    assert fetch(server.address)[0] == fetch(server.teacher)[0] == 200
    assert server.token not in server.address


def test_a_second_class_in_one_workspace_is_refused_with_the_way_to_the_first(server):
    command = [sys.executable, "-m", "fantan_edu", "class", "--address", "127.0.0.1"]
    second = subprocess.run([*command, "--port", str(free_port())], capture_output=True, text=True)
    assert second.returncode == 1
    assert f"already running from this workspace, at {server.teacher}" in second.stderr


def test_a_code_may_be_typed_with_spaces(server):
    code = server.address.rpartition("/")[2]
    status, page = fetch(f"{server.origin}/?code=+{code[:3]}+{code[3:]}")
    assert (status, f'data-root="/{code}/"' in page) == (200, True)


def test_with_no_list_there_are_36_pictures_and_then_today(server):
    pupil = Pupil(server)
    assert len(pupil.targets) == 36
    assert pupil.tap("who:fox").scene["name"] == "today"


def test_a_picture_in_use_moves_only_when_the_teacher_agrees(server):
    first, second = Pupil(server, "fox"), Pupil(server, "fox")
    assert second.caption == "Fox is on another screen. Is this you?"
    assert second.tap("no").scene["name"] == "welcome"
    assert first.look().scene["name"] == "today"
    assert second.tap("who:fox", "yes").scene["name"] == "welcome"
    assert first.look().scene["name"] == "today"
    assert "The tablet that shows" in tiles(server)["Fox"]
    assert "Fox" not in str(tiles(server, names="no"))
    assert teach(server, "allow-move", to="Fox") is None
    assert "no longer asking" in teach(server, "allow-move", to="Fox")
    second.until(lambda device: device.scene["name"] == "today")
    first.until(lambda device: device.scene["name"] == "welcome")


def test_a_latecomer_gets_what_was_sent_and_her_work_is_in_the_workspace(server):
    teach(server, "send", **HOP)
    pupil = Pupil(server, "owl").tap("!skip")
    pupil.tap(*wrong_hop(pupil.targets, pupil.hand))
    assert [(child.name, child.attempts) for child in open_register().read()[0]] == [("Owl", 1)]


def test_lists_are_kept_between_days_and_each_class_has_its_own_fox(home):
    with live_class(home) as monday:
        assert teach(monday, "save-list", names="Fox\nInés", title="Robins") is None
        teach(monday, "send", **HOP)
        fox = Pupil(monday, "fox").tap("!skip")
        fox.tap(*wrong_hop(fox.targets, fox.hand))
        assert "already a class" in teach(monday, "add-class", title=" robins")
        teach(monday, "add-class", title="Wrens")
        teach(monday, "save-list", names="Fox")
        assert fox.join(monday).targets == ["who:fox"], "the tablet asks the next class's child"
        assert "Fox,0," in fetch(monday.url("/teacher/report.csv"))[1]
    with live_class(home) as tuesday:
        assert list(tiles(tuesday)) == ["Fox"]
        teach(tuesday, "change-class", **{"class": 1})
        assert list(tiles(tuesday)) == ["Fox", "Inés"]
        assert re.search("Fox,[1-9]", fetch(tuesday.url("/teacher/report.csv"))[1])
        assert "Inés" in fetch(tuesday.url("/teacher/cards"))[1]
