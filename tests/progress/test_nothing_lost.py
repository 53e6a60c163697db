"""Stored records keep opening, and no accident costs earlier ones or stops play."""

import errno
import json
import os
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

from fantan_edu.progress.reading import parse_line
from fantan_edu.progress.store import FolderStore, MemoryStore
from fantan_edu.report.register import Register
from tests.support.learner import Learner
from tests.support.store_contract import check_store
from tests.support.tables import play_on, sit

SAMPLE = Path(__file__).parents[1] / "samples" / "records-v1"
NAME = "fan_tan.turn"
IN_SAMPLE = sum(len(path.read_text().splitlines()) for path in SAMPLE.glob("progress/*"))


@pytest.fixture
def records(home):
    return Path(shutil.copytree(SAMPLE, home / "records"))


def counted():
    return sum(learner.attempts for learner in Register().read()[0])


def test_the_folder_and_memory_stores_keep_the_contract():
    memory = MemoryStore()
    check_store(FolderStore)
    check_store(lambda: memory)


def test_version_1_records_open_whole(records):
    learners, notes = Register().read()
    assert ([(child.name, child.attempts) for child in learners], notes) == (
        [("Fox", IN_SAMPLE)],
        [],
    )
    child = Learner(NAME, level=2, store=FolderStore()).start()
    assert (child.scene["theme"], child.scene["progress"][0], child.activity.problem.steps) == (
        "dark",
        1,
        1,
    )
    assert len(sit(store=FolderStore()).tap("resume:0").activity.game.moves) == 8


def test_version_2_attempts_open_whole():
    text = (SAMPLE.parent / "attempts-v2.jsonl").read_text(encoding="utf-8")
    for line in text.splitlines():
        stored = json.loads(line)
        read = json.loads(parse_line(line).line())
        assert all(read[key] == value for key, value in stored.items() if key != "version")
    (fox,), notes = Register([SAMPLE.parent / "attempts-v2.jsonl"]).read()
    assert ([meeting.faultless for meeting in fox.work], notes) == ([True, False], [])


def test_a_kill_in_mid_write_leaves_the_old_record(records):
    key = FolderStore().names("progress")[0]
    program = f"""
import os
from fantan_edu.progress.store import FolderStore
os.fsync = lambda _: os._exit(9)
FolderStore().write({key!r}, "half a li")"""
    assert subprocess.run([sys.executable, "-c", program], check=False).returncode == 9
    assert (counted(), Register().read()[1]) == (IN_SAMPLE, [])


def test_two_notebooks_at_once_both_count(records):
    pair = [Learner(NAME, level, store=FolderStore()).start() for level in (1, 3)]
    while not any(child.task.done for child in pair):
        for child in pair:
            child.tap(child.next_tap())
    assert counted() == IN_SAMPLE + sum(child.activity.problem.steps for child in pair)


@pytest.mark.parametrize("code", [errno.ENOSPC, errno.EROFS])
def test_a_full_or_read_only_disk_is_reported_and_play_goes_on(records, monkeypatch, code):
    def refuse(_descriptor):
        raise OSError(code, os.strerror(code))

    child = Learner(NAME, level=1, store=FolderStore()).start()
    with monkeypatch.context() as patch:
        patch.setattr(os, "fsync", refuse)
        assert os.strerror(code) in child.solve().scene["notice"]
        assert play_on(sit(store=FolderStore()).tap("start"), 8).scene["notice"]
        assert counted() == IN_SAMPLE
    steps = child.activity.problem.steps
    assert not child.tap("!next").solve().scene["notice"]
    assert counted() == IN_SAMPLE + steps + child.activity.problem.steps
    assert not list(records.rglob("*.tmp"))


@pytest.mark.parametrize(
    "damage",
    [
        '{"format":"fantan-attempt","vers',
        "\0\0\0",
        "[1]",
        '{"format":"fantan-attempt","version":1}',
    ],
)
def test_a_damaged_line_spoils_no_other(records, damage):
    log = next(records.glob("progress/*"))
    log.write_text(f"{damage}\n{log.read_text()}")
    assert counted() == IN_SAMPLE
    assert "1 damaged line" in Register().read()[1][0]


def test_a_file_joined_on_after_a_cut_off_line_loses_nothing(records):
    log = next(records.glob("progress/*"))
    log.write_text(log.read_text()[:90] + log.read_text())
    assert counted() == IN_SAMPLE


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16"])
def test_a_file_handed_in_twice_counts_once_however_it_was_saved(records, encoding):
    log = next(records.glob("progress/*"))
    log.with_name("copy (2).txt").write_text(log.read_text() + "\n\n", encoding, newline="\r\n")
    Register().take_in("again.jsonl", log.read_bytes())
    assert counted() == IN_SAMPLE
    assert ["more than once" in note for note in Register().read()[1]] == [True]


def test_a_stray_file_is_named_and_left_alone(records):
    (records / "progress" / "photo.jpg").write_bytes(b"\xff\xd8" * 99_999)
    assert Register().read()[1] == ["Not progress files, so ignored: photo.jpg."]
    Register().delete(Register().plan_deletion())
    assert [path.name for path in records.rglob("*") if path.is_file()] == ["photo.jpg"]


def test_files_from_a_newer_version_are_left_untouched(records):
    for path in [path for path in records.rglob("*") if path.is_file()]:
        lines = [json.loads(line) | {"version": 99} for line in path.read_text().splitlines()]
        path.write_text("\n".join(map(json.dumps, lines)))
    before = {path: path.read_bytes() for path in records.rglob("*") if path.is_file()}
    child = Learner(NAME, level=2, store=FolderStore()).choose("fox").start().solve()
    assert "newer" in child.scene["notice"]
    assert "newer" in sit(store=FolderStore()).choose("fox").scene["notice"]
    assert "newer version" in Register().read()[1][0]
    assert {path: path.read_bytes() for path in before} == before


def test_a_save_with_an_impossible_time_is_set_aside(records):
    (path,) = records.glob("tables/*")
    path.write_text(json.dumps(json.loads(path.read_text()) | {"at": 10**400}))
    assert "damaged" in sit(store=FolderStore()).scene["notice"]


@pytest.mark.parametrize("folder", ["tables", "practice"])
def test_a_damaged_save_is_set_aside_not_overwritten(records, folder):
    for path in records.glob(f"{folder}/*"):
        path.write_text(cut := path.read_text()[:40])
    child = (
        sit(store=FolderStore()) if folder == "tables" else Learner(NAME, 2, store=FolderStore())
    )
    assert "damaged" in child.scene["notice"]
    assert [path.read_text() for path in records.glob("damaged/*")] == [cut]
