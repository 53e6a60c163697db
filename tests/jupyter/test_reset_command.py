"""`fantan reset`."""

import sys

import pytest

from fantan_edu.commands.main import main
from fantan_edu.shipped import NOTEBOOKS
from fantan_edu.web.jupyter.backups import has_unsaved_edits, list_backups
from fantan_edu.web.jupyter.notebook_copies import fresh_copy, make_missing_copies


@pytest.fixture
def copy(home):
    path = make_missing_copies() / "your_own_questions.ipynb"
    path.write_text("my own work")
    return path


@pytest.mark.parametrize(
    ("options", "typed", "resets"),
    [([], " Yes ", True), ([], "", False), ([], "no", False), (["--yes"], "no", True)],
)
def test_at_a_terminal_it_asks_first(copy, monkeypatch, options, typed, resets):
    for stream in (sys.stdin, sys.stdout):
        monkeypatch.setattr(stream, "isatty", lambda: True)
    monkeypatch.setattr("builtins.input", lambda _question: typed)
    assert main(["reset", "Your own questions", *options]) == (0 if resets else 1)
    assert (copy.read_text(encoding="utf-8") != "my own work") == resets


def test_a_script_resets_every_notebook_unasked_and_leaves_the_records_alone(home, copy):
    record = home / "classes" / "one" / "journal.json"
    record.parent.mkdir(parents=True)
    record.write_text("her words")
    for notebook in NOTEBOOKS.glob("*.ipynb"):
        (copy.parent / notebook.name).write_text(notebook.name)
        assert main(["reset", notebook.name]) == 0
        assert (copy.parent / notebook.name).read_text(encoding="utf-8") == fresh_copy(notebook)
        assert list_backups(home)[0].path.read_text() == notebook.name
    assert record.read_text() == "her words"


def test_a_name_that_is_no_notebook_is_refused(copy, capsys):
    assert main(["reset", "99"]) == 1
    assert "There is no lesson '99'" in capsys.readouterr().err


def test_a_mark_left_by_a_server_that_crashed_blocks_nothing(home, copy):
    (copy.parent / ".unsaved").mkdir()
    (copy.parent / ".unsaved" / f"{copy.stem} 0000.lock").touch()
    assert not has_unsaved_edits(copy.stem, home)
