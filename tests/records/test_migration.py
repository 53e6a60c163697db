"""Earlier releases' records open whole. The samples in c999de9 were made by that commit."""

import csv
import errno
import json
import os
import re
import shutil
import subprocess
import sys
import zipfile
from itertools import count
from pathlib import Path

import pytest

from fantan_edu import Rules
from fantan_edu.commands.main import main
from fantan_edu.course.next_step import next_step
from fantan_edu.progress.page import Page
from fantan_edu.records import migrations
from fantan_edu.records.attempts import VERSION
from fantan_edu.records.folder_store import FolderStore
from fantan_edu.records.names import name_key
from fantan_edu.records.roster import Roster
from fantan_edu.records.store import MemoryStore
from fantan_edu.report.opening import open_register
from fantan_edu.table.open_table import OpenTable
from fantan_edu.table.seating import seats_for
from fantan_edu.trail.opening import open_activity
from fantan_edu.web.jupyter.hub_class import join_class
from fantan_edu.web.site.browser import Site
from tests.support.attempts import Child, zipped
from tests.support.learner import Learner
from tests.support.records import counts, files_under, logged
from tests.support.tables import sit
from tests.support.trail import Walker

SAMPLES = Path(__file__).parents[1] / "samples"
RELEASE = SAMPLES / "c999de9"
REPORTS = json.loads((RELEASE / "reports.json").read_text(encoding="utf-8"))
ZEDS_MAT = f"records/practice/{name_key('Zed')}-mat.json"  # nothing in the sample spells "Zed"
on_unix = pytest.mark.skipif(os.name == "nt", reason="it needs links, or forking")


def unpack(name, folder):
    with zipfile.ZipFile(RELEASE / name) as archive:
        archive.extractall(folder)
    return folder


@pytest.fixture
def workspace(home):
    return unpack("workspace.zip", home)


def assert_same_report(expected, *arguments, capsys, tmp_path):
    """The same children, attempts, days, skills tried and slips as the release gave."""

    def facts(lines):
        rows = [row for row in csv.reader(lines) if row[1] != "0"]
        return [(*row[:3], [*map(bool, row[3:16])], row[16]) for row in rows]

    sheet = tmp_path / "class.csv"
    assert main(["report", *map(str, arguments), "--csv", str(sheet)]) == 0
    assert capsys.readouterr().out.startswith("Class: ")
    assert facts(sheet.read_text("utf-8-sig").splitlines()) == facts(expected["csv"])


@pytest.mark.parametrize("title", ["Robins", "Wrens"])
def test_each_class_gives_the_same_report_as_before(workspace, title, capsys, tmp_path):
    assert_same_report(REPORTS[title], "--class", title, capsys=capsys, tmp_path=tmp_path)


@pytest.mark.parametrize("title", ["Robins", "Wrens"])
@pytest.mark.parametrize("form", ["as it was", "zipped", "migrated"])
def test_a_copy_that_is_only_read_is_not_changed(tmp_path, capsys, title, form):
    copy = unpack("workspace.zip", tmp_path / "stick" / "FanTan")
    if form == "migrated":
        Page(FolderStore(copy))
    place, before = RELEASE / "workspace.zip" if form == "zipped" else copy, files_under(copy)
    everyone, _ = open_register([place], title).read()
    rows = [row.split(",")[:2] for row in REPORTS[title]["csv"][1:]]
    assert [[child.name, str(child.attempts)] for child in everyone] == rows
    assert files_under(copy) == before


def open_everything(store):
    """Every kind of record in the sample, on the screen that it belongs to."""
    page = Page(store)
    assert (page.learner.name, page.settings.theme) == ("Fox", "dark")
    assert [each.name for each in page.recent_learners()][:3] == ["Fox", "Owl", "Cat"]
    today = Walker(page=page).tap("who:fox")
    assert today.first_visit(age=6) == [], "she is asked her age, and keeps her place"
    place = next_step(today.host.sitting.findings()).place
    assert (place.number, today.tap("!start").wait().outer.route.problems) == (4, 1)
    assert today.activity.problem.events
    lesson = Walker("lesson.2", page=page).outer
    assert (lesson.step.name, lesson.place.done) == ("order_match", ["order_count"])
    assert "^8H" in Learner(open_activity("mat"), page=page).activity.link_fields["cards"]
    assert Learner("score.pad", page=page).activity.sheet.players == ("fox", "owl")
    assert Learner("think_ahead.book", page=page).activity.solved == [1]
    assert len(Learner("sorting.own", page=page).activity.placed) == 1
    assert (
        len(sit(rules=Rules(style="crazy"), store=store).tap("resume:0").activity.game.moves) == 12
    )
    family = Learner(OpenTable(seats_for(4), Rules()), page=page)
    assert [seat.name for seat in family.activity.seats][:2] == ["Fox", "Grandma"]
    assert len(family.tap("resume:0").activity.game.moves) == 10
    assert Learner("fan_tan.turn", 1, store=store, station=["Bee", "Pig"]).caption.startswith(
        "Pig,"
    )
    page.choose("")
    assert Learner("fan_tan.turn", 2, page=page).start().activity.problem.finished
    page.choose("zed")
    assert "~7H" in Learner(open_activity("mat"), page=page).activity.link_fields["cards"]
    assert page.notice is None


def test_every_kind_of_record_in_the_workspace_opens(workspace):
    assert Page(FolderStore()).class_id == "2", "Wrens were in the room"
    FolderStore().delete("device/current-class.json")
    open_everything(FolderStore())
    assert not (workspace / "records").exists()


def test_a_browsers_storage_opens_whole_and_gives_the_same_report():
    records = json.loads((RELEASE / "browser-storage.json").read_text(encoding="utf-8"))
    site, other_tab = Site(lambda *change: None), Site(lambda *change: None)
    for tab in (site, other_tab):
        answer = json.loads(tab.answer(json.dumps({"ask": "report", "records": records})))
    assert {*answer["names"]} >= {"Fox", *re.findall("<tr><td>(.*?)</td>", REPORTS["browser"])}
    assert site.store.records == other_tab.store.records, "two tabs at once make the same folders"
    open_everything(site.store)
    assert {key.partition("/")[0] for key in site.store.records} == {"classes", "device"}


def test_no_second_copy_is_left_for_deleting_to_miss(workspace):
    draft = '{"format": "fantan-settings", "learner": "In\\u00e9s'
    (workspace / "records/.0123456789ab.tmp").write_text(draft)
    (workspace / "records/damaged/0123456789abcdef.txt").write_text('{"seats": [{"name": "Ana"}')
    log = next(workspace.glob(f"records/progress/{name_key('Inés')}-*"))
    log.write_text(log.read_text() + log.read_text()[:150])
    assert main(["report", "--delete", "ana", "--yes"]) == 0
    left = str(files_under(workspace))
    assert not any(
        it in left for it in ("u00e9s", "Ana", name_key("Inés"), name_key("Ana"), "skipped")
    )
    assert main(["report", "--delete-all", "--yes"]) == 0
    assert sorted(name for name in files_under(workspace) if not name.startswith("device/")) == [
        "classes/1/class.json",
        "classes/2/class.json",
    ]


def as_found(root):
    """All that a workspace holds, with each learner's name in the place of her id."""
    roster = Roster(FolderStore(root))
    text = json.dumps({name: content.decode() for name, content in files_under(root).items()})
    for profile in (*roster.profiles("1"), *roster.profiles("2")):
        text = text.replace(profile.id, name_key(profile.name))
    found = {name: content for name, content in json.loads(text).items() if "/." not in name}
    return {name: c for name, c in found.items() if "attempts" not in name}, [
        logged(FolderStore(root), id) for id in "12"
    ]


KILLED = """
import os, shutil, sys
from pathlib import Path
from fantan_edu.records.attempts import VERSION
from fantan_edu.records.folder_store import FolderStore
from fantan_edu.records.migrations import migrate
from fantan_edu.records.roster import Roster

def die_at(step):
    steps = iter(range(step))
    def watch(event, arguments):
        writes = event == "open" and str(arguments[1])[:1] in "xa"
        if writes or event in ("os.rename", "os.remove", "os.rmdir", "os.mkdir"):
            if next(steps, None) is None:
                os._exit(9)
    sys.addaudithook(watch)

os.fsync = lambda descriptor: None
original, copies = map(Path, sys.argv[1:])
for step in range(10**4):
    copy = shutil.copytree(original, copies / str(step))
    if not (child := os.fork()):
        die_at(step)
        migrate(Roster(FolderStore(copy)))
        os._exit(0)
    if not os.waitpid(child, 0)[1]:
        break
"""


@on_unix
@pytest.mark.sweep
def test_the_migration_may_be_killed_before_any_of_its_changes(workspace, tmp_path, monkeypatch):
    subprocess.run([sys.executable, "-c", KILLED, workspace, tmp_path / "killed"], check=True)
    monkeypatch.setattr(os, "fsync", lambda descriptor: None)
    migrations.migrate(Roster(FolderStore()))
    whole, copies = as_found(workspace), list((tmp_path / "killed").iterdir())
    assert len(copies) > 200
    for copy in copies:
        migrations.migrate(Roster(FolderStore(copy)))
        assert as_found(copy) == whole, f"killed at step {copy.name}"


@pytest.mark.parametrize("room", [0, 3, 25, 60])
def test_a_disk_that_fills_up_meanwhile_loses_nothing_and_says_so(workspace, monkeypatch, room):
    writes = count()

    def fill_up(_descriptor):
        if next(writes) >= room:
            raise OSError(errno.ENOSPC, "No space left on device")

    expected = {row.split(",")[0]: int(row.split(",")[1]) for row in REPORTS["Robins"]["csv"][1:]}
    with monkeypatch.context() as patch:
        patch.setattr(os, "fsync", fill_up)
        assert (
            "earlier work is safe" in Learner("fan_tan.turn", store=FolderStore()).scene["notice"]
        )
        assert counts() == expected
    assert counts() == expected
    assert [name for name in files_under(workspace) if name.startswith("records")] == [ZEDS_MAT]


@pytest.mark.parametrize("name", ["classes/classes.json", "classes/2/class.json"])
def test_one_cut_off_record_strands_no_class(workspace, name):
    (workspace / name).write_text((workspace / name).read_text()[:70])
    assert counts(class_name="2") == {"Fox": 6, "Owl": 6}
    (workspace / "classes/2/class.json").write_text("")
    assert open_register().classes["2"] == "Class 2"


def test_the_first_releases_records_open_whole(home):
    shutil.copytree(SAMPLES / "records-v1", home / "records")
    lines = sum(len(path.read_text().splitlines()) for path in home.glob("records/progress/*"))
    assert (counts(), open_register().read()[1]) == ({"Fox": lines}, [])
    child = Learner("fan_tan.turn", level=2, store=FolderStore()).start()
    assert (child.scene["theme"], child.scene["progress"][0]) == ("dark", 1)
    assert child.activity.problem.steps == 1
    assert len(sit(store=FolderStore()).tap("resume:0").activity.game.moves) == 8


@pytest.mark.parametrize("version", [2, 3, 4])
def test_a_progress_file_of_each_later_version_opens_whole(version):
    sample = SAMPLES / f"attempts-v{version}.jsonl"
    (fox,), notes = open_register([sample]).read()
    (evidence,) = fox.evidence.values()
    assert ([record.unaided for record in evidence.recent], notes) == ([True, False], [])
    open_register().import_files([(sample.name, sample.read_bytes())])
    for line, kept in zip(
        sample.read_text().splitlines(), open_register().export().splitlines(), strict=True
    ):
        assert json.loads(kept).items() >= json.loads(line).items() - {("version", version)}


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16"])
def test_files_that_were_copied_in_by_hand_count_once_however_they_were_saved(workspace, encoding):
    log = next(workspace.glob("records/progress/*"))
    log.with_name("Copy (2).txt").write_text(log.read_text() + "\n\n", encoding, newline="\r\n")
    assert counts() == counts(RELEASE / "workspace.zip")
    assert not (workspace / "records/progress").exists()


def test_what_is_newer_zipped_or_not_ours_stays_where_it_is_and_is_named(workspace):
    newer = (
        Child("Ivy").problem("order.count", 1).text.replace(f'"version":{VERSION}', '"version":99')
    )
    extra = {
        "records/progress/photo.jpg": b"\xff\xd8" * 99_999,
        "records/progress/newer.jsonl": newer.encode(),
        "records/progress/tablets.zip": zipped({"a": Child("Cy").problem("order.count", 1).text}),
    }
    for name, content in extra.items():
        (workspace / name).write_bytes(content)
    assert counts()["Cy"] == 3
    notes = " ".join(open_register().read()[1])
    assert "ignored: photo.jpg" in notes
    assert "newer.jsonl was left untouched" in notes
    assert main(["report", "--delete-all", "--yes"]) == 0
    assert {k: v for k, v in files_under(workspace).items() if k.startswith("records")} == extra


@pytest.fixture
def hub(tmp_path, monkeypatch):
    """Logs in to the release's hub. A zip keeps neither its links nor its modes."""
    top = unpack("hub.zip", tmp_path / "hub")
    (top / "shared").chmod(0o3773)
    for own in (top / "homes").iterdir():
        (own / "records/progress").symlink_to(top / "shared" / own.name)
    monkeypatch.setenv("FANTAN_CLASS_FOLDER", str(top / "shared"))

    def log_in(user):
        monkeypatch.setenv("JUPYTERHUB_USER", user)
        monkeypatch.setenv("FANTAN_HOME", str(top / "homes" / user))
        return top

    return log_in


@on_unix
def test_a_hub_gives_the_same_report_before_and_after_each_pupil_comes_back(hub, capsys, tmp_path):
    shared = hub("teacher") / "shared"
    for pupil in ("ada", "bén@school.example"):
        before = files_under(shared / pupil)
        assert_same_report(REPORTS["hub"], capsys=capsys, tmp_path=tmp_path)
        assert files_under(shared / pupil) == before, "the teacher only reads a pupil's old files"
        hub(pupil)
        if pupil == "ada":
            join_class()  # the other goes straight to a notebook
        assert len(sit(store=FolderStore()).tap("resume:0").activity.game.moves) == 8
        assert all(path.is_dir() for path in (shared / pupil).iterdir())
        hub("teacher")
    assert_same_report(REPORTS["hub"], capsys=capsys, tmp_path=tmp_path)


@on_unix
@pytest.mark.parametrize("has_come_back", [False, True])
def test_a_hubs_teacher_deletes_a_pupil_whether_or_not_she_has_come_back(hub, has_come_back):
    if has_come_back:
        hub("ada")
        join_class()
    shared = hub("teacher") / "shared"
    assert main(["report", "--delete", "ada", "--yes"]) == 0
    assert list(counts()) == ["bén@school.example (Fox)", "Owl"]
    assert not files_under(shared / "ada")
    assert '"ada' not in str(files_under(shared))


def test_a_sample_of_todays_records_opens():
    sample = SAMPLES / "today-v1"
    store = MemoryStore({k: v.decode() for k, v in files_under(sample).items()})
    child = Walker(store=store).tap("who:fox")
    assert (child.outer.planner.mains, child.scene["notice"]) == (["counting_up.hop"], "")
    assert (child.tap("!start").wait().task.level, child.activity.problem.steps) == (1, 1)
    assert not child.page.together


def test_a_sample_of_the_current_formats_opens(home):
    shutil.copytree(SAMPLES / "learner-folders-v1", home)
    before = files_under(home)
    assert (counts(), counts(class_name="Wrens")) == ({"Fox": 9}, {"Inés": 4})
    assert open_register().names() == {"Fox": ["Ana"], "Owl": []}
    family = Learner(
        OpenTable(seats_for(4), Rules()),
        store=MemoryStore({k: v.decode() for k, v in before.items()}),
    )
    assert [seat.name for seat in family.tap("resume:0").activity.seats][:2] == ["Fox", "Owl"]
    assert not family.scene["notice"]
    lesson = Walker("lesson.3", store=family.store, tab="4acee63253a6ffa5").outer
    assert (lesson.at, lesson.place.done, lesson.place.problems) == (2, ["start", "hops_up"], 1)
    assert files_under(home) == before
