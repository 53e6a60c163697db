"""No accident costs a learner's earlier records, or stops play."""

import errno
import json
import os
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

from fantan_edu.practice.bookmark import Bookmark
from fantan_edu.progress.page import Page
from fantan_edu.records.folder_store import FolderStore
from fantan_edu.records.record_store import RecordStore
from fantan_edu.records.retrying import RetryingStore
from fantan_edu.records.store import MemoryStore
from fantan_edu.report.opening import open_register
from tests.support.learner import Learner
from tests.support.records import counts, files_under
from tests.support.store_contract import check_store
from tests.support.tables import play_on, sit

SAMPLE = Path(__file__).parents[1] / "samples" / "records-v1"
NAME = "fan_tan.turn"
IN_SAMPLE = sum(len(path.read_text().splitlines()) for path in SAMPLE.glob("progress/*"))


@pytest.fixture
def folder(home):
    """Fox's own folder, which has a log, a saved place and a saved match."""
    shutil.copytree(SAMPLE, home / "records")
    return home / "classes/1/learners" / Page(FolderStore()).learner.id


def counted():
    return sum(counts().values())


def notes():
    return open_register().read()[1]


def test_the_folder_and_memory_stores_keep_the_contract():
    memory = MemoryStore()
    check_store(FolderStore)
    check_store(lambda: memory)


def test_a_kill_in_mid_write_leaves_the_old_record(folder, home):
    key, before = (folder / "profile.json").relative_to(home).as_posix(), counts()
    program = f"""
import os
from fantan_edu.records.folder_store import FolderStore
os.fsync = lambda _: os._exit(9)
FolderStore().write({key!r}, "half a li")"""
    assert subprocess.run([sys.executable, "-c", program], check=False).returncode == 9
    assert (counts(), notes()) == (before, [])


def test_an_attempt_is_added_to_the_log_and_nothing_in_it_is_written_again(folder):
    log = folder / "attempts.jsonl"
    before, same_file = log.read_bytes(), log.stat().st_ino
    Learner(NAME, store=FolderStore()).start().solve()
    assert log.read_bytes().startswith(before + b"{")
    assert log.stat().st_ino == same_file
    assert [path.name for path in folder.iterdir() if b"Fox" in path.read_bytes()] == [
        "profile.json"
    ]


def test_two_notebooks_at_once_both_count(folder):
    pair = [Learner(NAME, level, store=FolderStore()).start() for level in (1, 3)]
    while not any(child.task.done for child in pair):
        for child in pair:
            child.tap(child.next_tap())
    assert counted() == IN_SAMPLE + sum(child.activity.problem.steps for child in pair)


@pytest.mark.parametrize("code", [errno.ENOSPC, errno.EROFS])
def test_a_full_or_read_only_disk_is_reported_and_play_goes_on(folder, monkeypatch, code):
    real_open = Path.open

    def refuse(path, mode="r", *arguments, **options):
        if mode[0] != "r":
            raise OSError(code, os.strerror(code))
        return real_open(path, mode, *arguments, **options)

    child = Learner(NAME, level=1, store=FolderStore()).start()
    with monkeypatch.context() as patch:
        patch.setattr(Path, "open", refuse)
        assert os.strerror(code) in child.solve().scene["notice"]
        assert play_on(sit(store=FolderStore()).tap("start"), 8).scene["notice"]
        assert counted() == IN_SAMPLE
    steps = child.activity.problem.steps
    assert not child.tap("!next").solve().scene["notice"]
    assert counted() == IN_SAMPLE + steps + child.activity.problem.steps
    assert not list(folder.rglob("*.tmp"))


def test_an_attempt_that_reached_the_disk_before_an_error_counts_once(folder, monkeypatch):
    def refuse(_descriptor):
        raise OSError(errno.ENOSPC, "No space left on device")

    child = Learner(NAME, level=1, store=FolderStore()).start()
    with monkeypatch.context() as patch:
        patch.setattr(os, "fsync", refuse)
        child.solve()
    child.send(type="hello")
    assert (counted(), notes()) == (IN_SAMPLE + child.activity.problem.steps, [])


@pytest.mark.parametrize(
    "damage",
    [
        '{"format":"fantan-attempt","vers',
        "\0\0\0",
        "[1]",
        '{"format":"fantan-attempt","version":3}',
    ],
)
def test_a_damaged_line_spoils_no_other(folder, damage):
    log = folder / "attempts.jsonl"
    log.write_text(f"{damage}\n{log.read_text()}")
    assert counted() == IN_SAMPLE
    assert "Fox: 1 line(s) are damaged" in notes()[0]


def test_work_goes_on_after_a_line_that_a_crash_cut_off(folder):
    log = folder / "attempts.jsonl"
    log.write_text(log.read_text() + log.read_text()[:90])
    assert (counted(), notes()) == (IN_SAMPLE, [])
    child = Learner(NAME, level=1, store=FolderStore()).start().solve()
    assert (counted(), notes()) == (IN_SAMPLE + child.activity.problem.steps, [])


def test_records_from_a_newer_version_are_left_untouched(folder):
    for path in [path for path in folder.iterdir() if path.name != "profile.json"]:
        lines = [json.loads(line) | {"version": 99} for line in path.read_text().splitlines()]
        path.write_text("".join(f"{json.dumps(line)}\n" for line in lines))
    before = files_under(folder)
    child = Learner(NAME, level=2, store=FolderStore()).start().solve()
    assert "newer" in child.scene["notice"]
    assert "newer" in sit(store=FolderStore()).scene["notice"]
    assert "newer version" in notes()[0]
    assert all(files_under(folder)[name].startswith(content) for name, content in before.items())


def test_a_damaged_profile_hides_none_of_her_work_and_renaming_mends_it(folder):
    (folder / "profile.json").write_text('{"format": "fantan-learner", "ver')
    ((name, attempts),) = counts().items()
    assert attempts == IN_SAMPLE
    assert "Rename them" in notes()[0]
    open_register().rename(name, "Fox")
    assert (counts(), notes()) == ({"Fox": IN_SAMPLE}, [])


@pytest.mark.parametrize(
    "damage",
    [{"at": 10**400}, {"seats": [1]}, {"games": [{}]}, {"games": []}, {"seats": None}],
)
def test_a_save_that_makes_no_sense_is_set_aside(folder, damage):
    (path,) = folder.glob("match-*")
    path.write_text(json.dumps(json.loads(path.read_text()) | damage))
    assert "damaged" in sit(store=FolderStore()).scene["notice"]


@pytest.mark.parametrize("name", ["match-*", f"{NAME}-2.json"])
def test_a_damaged_save_is_set_aside_in_her_folder_and_not_overwritten(folder, name):
    (path,) = folder.glob(name)
    path.write_text(cut := path.read_text()[:40])
    child = sit(store=FolderStore()) if "match" in name else Learner(NAME, 2, store=FolderStore())
    assert "damaged" in child.scene["notice"]
    assert [path.read_text() for path in folder.glob("damaged-*")] == [cut]


@pytest.mark.parametrize("bug", [AttributeError, KeyError, TypeError, ZeroDivisionError])
def test_a_bug_in_our_loader_is_logged_and_sets_no_record_aside(folder, monkeypatch, caplog, bug):
    def load(_record):
        raise bug

    child = Learner(NAME, 2, store=FolderStore())
    before = files_under(folder)
    monkeypatch.setattr(Bookmark, "from_record", load)
    scene = child.host.receive({"type": "tap", "id": "!start", "revision": child.scene["revision"]})
    assert "went wrong" in scene["notice"]
    assert files_under(folder) == before
    assert [(said.levelname, said.exc_info[0]) for said in caplog.records] == [("ERROR", bug)]


def test_a_record_that_could_not_be_read_is_not_written_over(monkeypatch):
    def unreadable(key):
        raise OSError(errno.EIO, "Input/output error")

    records = RecordStore(store := MemoryStore({"her/mat.json": "her only copy"}))
    monkeypatch.setattr(store, "read", unreadable)
    assert records.load("her/mat.json", "mat", {"cards": str}, dict) is None
    records.save("her/mat.json", "mat", cards="7H")
    assert store.records == {"her/mat.json": "her only copy"}


def test_a_record_is_not_deleted_until_its_replacement_has_been_written(monkeypatch):
    def full(key, text):
        raise OSError(errno.ENOSPC, "No space left on device")

    retrying = RetryingStore(store := MemoryStore({"her/old.json": "her match"}))
    with monkeypatch.context() as disk:
        disk.setattr(store, "write", full)
        retrying.write("her/new.json", "her match")
        retrying.delete("her/old.json")
        assert store.records == {"her/old.json": "her match"}
    retrying.try_again()
    assert store.records == {"her/new.json": "her match"}
