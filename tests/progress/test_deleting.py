"""Deleting takes every trace of a child from our own records, and touches nothing else."""

import json
import shutil
from base64 import b64encode
from pathlib import Path

import pytest

from fantan_edu.commands.main import main
from fantan_edu.progress.attempts import name_key
from fantan_edu.progress.shelf import VERSIONS
from fantan_edu.progress.store import FolderStore, MemoryStore
from fantan_edu.report.register import Register
from fantan_edu.web.site.report_page import ReportPage
from fantan_edu.widgets.report_panel import progress_report
from tests.support.attempts import Child, zipped
from tests.support.learner import Learner
from tests.support.tables import sit

ROOT = Path(__file__).parents[2]


def log(name):
    return Child(name).problem("order.count", 1).text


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
        "newer.jsonl": log("Fox").replace('"version":2', '"version":99'),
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


def test_it_lists_the_files_then_asks_and_takes_only_that_childs(home, monkeypatch, capsys):
    for picture in ("owl", "fox"):
        Learner("fan_tan.turn", store=FolderStore()).choose(picture).start().solve()
        sit(store=FolderStore()).tap("start")
    before, listings = contents(home), []
    for answer, code in (("no", 1), (" YES", 0)):
        assert contents(home) == before

        def reply(_prompt, answer=answer):
            listings.append(capsys.readouterr().out)
            return answer

        monkeypatch.setattr("builtins.input", reply)
        assert main(["report", "--delete", "fox"]) == code
    after = contents(home)
    changed = {name for name in before if after.get(name) != before[name]}
    assert changed == {name for name in before if name in listings[0]}
    assert changed == {name for name in before if not name.startswith(name_key("Owl"))}
    assert b"Fox" not in b"".join(after.values())


def test_no_trace_is_left_in_drafts_cut_lines_damaged_records_or_settings(home, monkeypatch):
    hers, owls = log("Élan"), log("Owl")
    cut_in_name = hers[: hers.index("lan") + 1]
    monkeypatch.setitem(VERSIONS, "recent", 1)
    recent = {"format": "fantan-recent", "version": 1, "names": ["Owl", "Élan"]}
    settings = {"format": "fantan-settings", "version": 1, "learner": "Élan", "theme": "dark"}
    pad = {"format": "fantan-score-pad", "version": 1, "players": ["owl", "élan"]}
    write(
        home / "records",
        {
            "progress/joined.jsonl": f"{hers}{cut_in_name}{owls}{hers[:150]}",
            "progress/windows.jsonl": (log("ÉLAN") + log("Bear")).encode("utf-16"),
            "progress/.0123456789ab.tmp": hers[:150],
            ".ba9876543210.tmp": '{"format": "fantan-settings", "learner": "\\u00c9la',
            "damaged/0123456789abcdef.txt": '{"seats": [{"name": "\\u00c9lan"}',
            "damaged/fedcba9876543210.txt": '{"seats": [{"name": "Owl"}',
            "practice/0123456789ab-score.pad.json": json.dumps(pad),
            "settings.json": json.dumps(settings),
            "recent.json": json.dumps(recent),
        },
    )
    Register().join("Élan", "Bear")
    assert main(["report", "--delete", "élan", "--yes"]) == 0
    left = contents(home)
    assert b"u00c9" not in b"".join(left.values()).lower()
    assert sorted(left) == [
        "fedcba9876543210.txt",
        "joined.jsonl",
        "recent.json",
        "same-child.json",
        "settings.json",
    ]
    assert left["joined.jsonl"].decode() == owls
    assert json.loads(left["recent.json"])["names"] == ["Owl"]
    assert json.loads(left["same-child.json"])["names"] == {}
    assert json.loads(left["settings.json"]) == settings | {"learner": ""}
    assert main(["report", "--delete-all", "--yes"]) == 0
    assert contents(home) == {}


def test_only_what_was_listed_is_touched_and_work_since_is_kept(tmp_path):
    write(tmp_path, {"both.jsonl": log("Fox") + log("Owl")})
    register = Register([tmp_path])
    plan = register.plan_deletion("Fox")
    write(tmp_path, {"both.jsonl": log("Fox") + log("Owl") + log("Owl"), "new.jsonl": log("Fox")})
    register.delete(plan)
    assert [(c.name, c.attempts) for c in register.read()[0]] == [("Fox", 3), ("Owl", 6)]


def test_the_panel_lists_before_it_deletes(tmp_path):
    def press(words, widget):
        if getattr(widget, "description", "") == words:
            widget.click()
        for child in getattr(widget, "children", ()):
            press(words, child)

    write(tmp_path, {"fox.jsonl": log("Fox"), "all.zip": zipped({"fox": log("Fox")})})
    panel = progress_report(tmp_path)
    for words in ("Delete everyone", "Keep them", "Yes, delete", "Delete everyone"):
        press(words, panel)
    assert sorted(contents(tmp_path)) == ["all.zip", "fox.jsonl"]
    assert "fox.jsonl" in panel._question.children[0].value
    press("Yes, delete", panel)
    assert list(contents(tmp_path)) == ["all.zip"]
    assert "all.zip" in panel._message.value


def test_the_site_deletes_one_child_or_all_and_names_added_files():
    store = MemoryStore()
    for picture in ("owl", "fox"):
        Learner("fan_tan.turn", store=store).choose(picture).start().solve()
    page, content = ReportPage(store), zipped({"fox": log("Fox")})
    file = {"name": "class.zip", "size": len(content), "content": b64encode(content).decode()}
    page.answer({"files": [file]})
    before = dict(store.records)
    question = page.answer({"learner": "Fox", "action": "list"})["question"]
    assert store.records == before
    assert "class.zip" in page.answer({"learner": "Fox", "action": "delete"})["message"]
    assert all(key in question for key in before.keys() - store.records.keys())
    assert "Fox" not in "".join(store.records.values())
    assert "Owl" in "".join(store.records.values())
    page.answer({"action": "list"})
    page.answer({"action": "delete"})
    assert store.records == {}
