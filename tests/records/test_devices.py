"""Several tablets' files under one picture: one child, unless they were made at the same time."""

import json
from base64 import b64decode
from datetime import datetime, timedelta

import pytest

from fantan_edu.commands.main import main
from fantan_edu.records import classes
from fantan_edu.records.folder_store import FolderStore
from fantan_edu.records.store import MemoryStore
from fantan_edu.report.opening import open_register
from fantan_edu.web.site.browser_report import BrowserReport
from tests.support.attempts import Child, zipped
from tests.support.records import counts, keep


class Tablet:
    """A tablet on which somebody picks Fox. Its `file` is what Save as a file gives."""

    def __init__(self, version=3):
        self.store, self.version = MemoryStore(), version

    def work(self, start, problems, answers=(True,)):
        attempts = Child().problems(problems, "counting_up.hop", 2, answers).attempts
        first = datetime.fromisoformat(f"2025-03-{start}")
        times = (first + timedelta(seconds=20 * n) for n in range(len(attempts)))
        timed = [a._replace(at=f"{t.isoformat()}Z") for a, t in zip(attempts, times, strict=True)]
        keep(self.store, "Fox", timed)
        return self

    @property
    def file(self):
        saved = BrowserReport(self.store).answer({"action": "save"})["download"]["content"]
        lines = [json.loads(line) for line in b64decode(saved).splitlines()]
        for line in lines if self.version == 2 else ():
            del line["device"]
            line["version"] = 2
        return "".join(f"{json.dumps(line)}\n" for line in lines).encode()


def hand_in(*tablets):
    return open_register().import_files([("progress.jsonl", tablet.file) for tablet in tablets])


def folder_of(tmp_path, *tablets):
    for number, tablet in enumerate(tablets):
        (path := tmp_path / "in" / f"{number}.jsonl").parent.mkdir(exist_ok=True)
        path.write_bytes(tablet.file)
    return tmp_path / "in"


@pytest.mark.parametrize("version", [2, 3])
def test_one_picture_on_two_tablets_in_turn_is_one_child_on_two_devices(tmp_path, capsys, version):
    # She goes to another tablet, whose clock is half a minute slow, and later comes back.
    first = Tablet(version).work("03T09:00", 10).work("03T09:30", 5)
    second = Tablet(version).work("03T09:02:30", 20)
    hand_in(first, second)
    for places in ([], [str(folder_of(tmp_path, first, second))]):
        assert main(["report", *places]) == 0
        assert "35 attempts on 2 devices." in capsys.readouterr().out


@pytest.mark.parametrize("version", [2, 3])
def test_two_at_the_same_time_are_two_children_shown_apart_with_a_note(tmp_path, version):
    slipping = Tablet(version).work("03T09:01", 17, ["skipped"])
    tablets = Tablet(version).work("03T09:00", 30), slipping
    (tmp_path / "all.zip").write_bytes(
        zipped({f"{n}/a.jsonl": t.file for n, t in enumerate(tablets)})
    )
    hand_in(*tablets)
    for places in ([], [folder_of(tmp_path, *tablets)], [tmp_path / "all.zip"]):
        everyone, (note,) = open_register(places).read()
        found = [(child.name, [found.slip for found in child.slips]) for child in everyone]
        assert found == [("Fox", []), ("Fox (2)", ["skipped"])]
        assert "Fox (2)" in note
        assert "at the same time" in note


@pytest.mark.parametrize("version", [2, 3])
def test_next_weeks_files_go_to_the_same_children_whatever_they_are_called_now(version):
    first, second = Tablet(version).work("03T09:00", 10), Tablet(version).work("03T09:01", 20)
    hand_in(first, second)
    open_register().rename("Fox (2)", "Fay")
    notes = hand_in(second.work("10T09:00", 1), first.work("11T09:00", 2))
    assert (counts(), open_register().read()[1]) == ({"Fay": 21, "Fox": 12}, [])
    assert notes == ["30 attempts were handed in more than once; each counts once."]


def test_a_tablet_that_later_turns_out_to_be_another_childs_takes_its_earlier_work_along():
    first, second = Tablet().work("03T09:00", 10), Tablet().work("04T09:00", 20)
    hand_in(first, second)
    assert counts() == {"Fox": 30}
    hand_in(first.work("10T09:00", 5), second.work("10T09:00", 5))
    assert counts() == {"Fox": 15, "Fox (2)": 25}
    open_register().join("Fox", "Fox (2)")
    hand_in(first.work("17T09:00", 5), second.work("17T09:00", 5))
    assert (counts(), open_register().read()[1]) == ({"Fox": 50}, [])


@pytest.mark.parametrize(("deleted", "left"), [("Fox", 20), ("Fox (2)", 10)])
def test_deleting_one_of_two_foxes_from_their_files_leaves_the_other(tmp_path, deleted, left):
    folder = folder_of(tmp_path, Tablet().work("03T09:00", 10), Tablet().work("03T09:01", 20))
    assert main(["report", str(folder), "--delete", deleted, "--yes"]) == 0
    assert counts(folder) == {"Fox": left}


def test_a_picture_that_a_named_child_has_is_joined_to_her_and_can_be_parted():
    hand_in(Tablet().work("03T09:00", 10))
    open_register().rename("Fox", "Ana")
    assert hand_in(Tablet().work("03T09:01", 3)) == [], "this one was playing at the same time"
    (note,) = hand_in(Tablet().work("04T09:00", 20))
    assert "Fox is joined to Ana" in note
    assert counts() == {"Ana": 30, "Fox (2)": 3}
    open_register().part("Fox")
    assert counts() == {"Ana": 10, "Fox": 20, "Fox (2)": 3}


def test_a_tablets_next_file_follows_a_child_who_has_changed_class():
    classes.add_class(FolderStore(), "Wrens")
    hand_in(tablet := Tablet().work("03T09:00", 10))
    open_register().move("Fox", "Wrens")
    assert "Fox, who is now in Wrens" in hand_in(tablet.work("10T09:00", 2))[0]
    assert (counts(), counts(class_name="Wrens")) == ({}, {"Fox": 12})


def test_joining_and_parting_names_in_a_folder_leaves_nobody_in_the_class(tmp_path):
    folder = folder_of(tmp_path, Tablet().work("03T09:00", 10), Tablet().work("03T09:01", 20))
    open_register([folder]).join("Fox", "Fox (2)")
    assert counts(folder) == {"Fox": 30}
    open_register([folder]).part("Fox")
    assert (counts(folder), open_register().names()) == ({"Fox": 10, "Fox (2)": 20}, {})
