"""Deleting takes every trace of a child from our own records, and touches nothing else."""

import json
import shutil
from base64 import b64encode
from datetime import date, timedelta
from itertools import count
from pathlib import Path

import pytest

from fantan_edu.commands.main import main
from fantan_edu.progress.page import Page
from fantan_edu.records.attempts import VERSION
from fantan_edu.records.folder_store import FolderStore
from fantan_edu.records.store import MemoryStore
from fantan_edu.report.opening import open_register
from fantan_edu.web.report_page import ReportPage
from fantan_edu.web.site.browser_report import BrowserReport
from tests.support.attempts import Child, zipped
from tests.support.learner import Learner
from tests.support.records import counts, files_under
from tests.support.tables import play_on, sit

ROOT = Path(__file__).parents[2]
_DAYS = count()


def log(name):
    day = date(2025, 1, 1) + timedelta(next(_DAYS))
    return Child(name).sit(str(day)).problem("order.count", 1).text


def contents(folder):
    return {path.name: path.read_bytes() for path in folder.rglob("*") if path.is_file()}


def write(folder, files):
    for name, content in files.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_bytes(content if isinstance(content, bytes) else content.encode())


@pytest.mark.parametrize("option", [["--delete", "fox"], ["--delete-all"]])
def test_what_is_not_wholly_ours_is_left_whole_and_named(tmp_path, capsys, option):
    holding_fox = {
        "stored.zip": zipped({"fox.jsonl": log("Fox"), "owl.jsonl": log("Owl")}, method=0),
        "notes.txt": f"From Tuesday:\n{log('Fox')}",
        "annotated.jsonl": log("Fox").replace("\n", " well done\n"),
        "newer.jsonl": log("Fox").replace(f'"version":{VERSION}', '"version":99'),
        "class.csv": "\ufeffLearner,Attempts,Last played\nFox,3,2025-01-01\n",
    }
    write(tmp_path, {**holding_fox, "game.json": '{"format": "other"}', "owl.txt": "Owl"})
    shutil.copy(ROOT / "docs" / "formats.md", tmp_path)
    before = contents(tmp_path)
    write(tmp_path, {"fox.jsonl": log("Fox")})
    assert main(["report", str(tmp_path), *option, "--yes"]) == 0
    assert contents(tmp_path) == before
    left = capsys.readouterr().out.partition("left whole")[2]
    assert [name for name in before if name in left] == [n for n in before if n in holding_fox]


def test_it_names_the_child_and_her_games_then_asks_and_takes_only_hers(home, monkeypatch, capsys):
    for picture in ("owl", "fox"):
        Learner("fan_tan.turn", store=FolderStore()).choose(picture).start().solve()
        sit(store=FolderStore()).tap("start")
    sit(store=FolderStore(), names=["Fox", "Owl"]).tap("start")
    before, listings, id = files_under(home), [], Page(FolderStore()).learner.id
    for answer, code in (("no", 1), (" YES", 0)):
        assert files_under(home) == before

        def reply(prompt, answer=answer):
            listings.append(capsys.readouterr().out + prompt)
            return answer

        monkeypatch.setattr("builtins.input", reply)
        assert main(["report", "--delete", "fox"]) == code
    for words in ("Fox: 4 answers", "- Fan Tan, with Fox\n", "seat:\n\n- Fan Tan, with Fox, Owl"):
        assert words in listings[0]
    assert "Fox in My class?" in listings[0]
    assert ".json" not in listings[0]
    after = files_under(home)
    owls = {
        name: content for name, content in before.items() if "learners" in name and id not in name
    }
    assert owls.items() < after.items()
    assert not any(trace in str(after) for trace in ("Fox", id))


def test_her_lines_go_from_loose_files_even_if_they_are_cut_off(tmp_path):
    hers, owls = log("Élan"), log("Owl")
    cut_in_name = hers[: hers.index("lan") + 1]
    files = {
        "joined.jsonl": f"{hers}{cut_in_name}{owls}{hers[:150]}",
        "windows.jsonl": (log("ÉLAN") + log("Bear")).encode("utf-16"),
    }
    write(tmp_path / "in", files)
    assert main(["report", str(tmp_path / "in"), "--same", "Élan", "Bear"]) == 0
    assert main(["report", str(tmp_path / "in"), "--delete", "élan", "--yes"]) == 0
    assert contents(tmp_path) == {"joined.jsonl": owls.encode(), "records.lock": b""}


@pytest.mark.parametrize("name", ["Ask", "learner", "en", "easy", "auto", "1", "My class"])
def test_a_name_that_is_also_a_setting_takes_nobody_else_with_it(name):
    for each in (name, "Ivy"):
        Page(FolderStore()).choose(each)
        play_on(sit(store=FolderStore()).tap("start"), 4)
    assert main(["report", "--delete", name, "--yes"]) == 0
    assert list(counts()) == ["Ivy"]
    again = sit(store=FolderStore())
    assert ("resume:0" in again.targets, again.scene["notice"]) == (True, "")


def test_only_what_was_listed_is_touched_and_work_since_is_kept(tmp_path):
    write(tmp_path, {"both.jsonl": log("Fox") + log("Owl")})
    register = open_register([tmp_path])
    plan = register.plan_deletion("Fox")
    write(tmp_path, {"both.jsonl": log("Fox") + log("Owl") + log("Owl"), "new.jsonl": log("Fox")})
    register.delete(plan)
    assert [(c.name, c.attempts) for c in register.read()[0]] == [("Fox", 3), ("Owl", 6)]


def test_a_folders_page_lists_before_it_deletes(tmp_path):
    write(tmp_path, {"fox.jsonl": log("Fox"), "all.zip": zipped({"fox": log("Fox")})})
    page = ReportPage(open_register([tmp_path]))
    page.answer({"action": "delete"})
    asked = page.answer({"action": "list"})
    assert sorted(contents(tmp_path)) == ["all.zip", "fox.jsonl"]
    assert "Fox: 6 answers" in asked["question"]
    done = page.answer({"action": "delete", "other": asked["agreement"]})
    assert list(contents(tmp_path)) == ["all.zip"]
    assert "all.zip" in done["message"]


def test_the_site_deletes_one_child_or_all_and_names_added_files():
    store = MemoryStore()
    for picture in ("owl", "fox"):
        Learner("fan_tan.turn", store=store).choose(picture).start().solve()
    page, content = BrowserReport(store), zipped({"fox": log("Fox")})
    file = {"name": "class.zip", "size": len(content), "content": b64encode(content).decode()}
    page.answer({"files": [file]})
    before = dict(store.records)
    asked = page.answer({"learner": "Fox", "action": "list"})
    assert store.records == before
    yes = {"learner": "Fox", "action": "delete", "other": asked["agreement"]}
    assert "class.zip" in page.answer(yes)["message"]
    assert "Fox: 7 answers" in asked["question"]
    assert "Fox" not in "".join(store.records.values())
    assert "Owl" in "".join(store.records.values())
    page.answer({"action": "delete", "other": page.answer({"action": "list"})["agreement"]})
    assert list(store.records) == ["device/settings.json"]
    assert json.loads(store.read("device/settings.json"))["recent"] == []
