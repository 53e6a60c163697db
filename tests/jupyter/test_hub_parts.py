"""What a hub relies on. tests/release/on_a_hub.py has the hub itself."""

import os

import pytest

from fantan_edu.commands.main import main
from fantan_edu.progress.page import Page
from fantan_edu.records.folder_store import FolderStore
from fantan_edu.report.opening import open_register
from fantan_edu.web.jupyter.hub_class import join_class
from tests.support.attempts import Child
from tests.support.records import keep

pytestmark = pytest.mark.skipif(os.name == "nt", reason="JupyterHub does not run on Windows")


@pytest.fixture
def shared(tmp_path, monkeypatch):
    folder = tmp_path / "Year 2"
    folder.mkdir()
    folder.chmod(0o3773)
    monkeypatch.setenv("FANTAN_CLASS_FOLDER", str(folder))
    return folder


@pytest.fixture
def log_in(tmp_path, monkeypatch):
    def as_user(user, *learners):
        """Log in, and do a problem as each of these learners."""
        monkeypatch.setenv("JUPYTERHUB_USER", user)
        monkeypatch.setenv("FANTAN_HOME", str(tmp_path / user))
        for learner in learners:
            keep(FolderStore(), learner, Child().problem("counting_up.hop", 2).attempts)

    return as_user


def names(register):
    return [child.name for child in register.read()[0]]


def test_earlier_work_is_handed_in_once_and_later_work_follows(shared, log_in):
    log_in("ada", "ada")
    join_class()
    join_class()
    log_in("ada", "ada")
    assert [len(log.read_text().splitlines()) for log in shared.glob("ada/*/*.jsonl")] == [6]
    assert [path.stat().st_mode & 0o777 for path in shared.glob("ada/*")] == [0o770]
    assert (shared / "ada").stat().st_mode & 0o777 == 0o770
    assert Page(FolderStore()).learner.name == "ada"
    own = open_register()
    own.delete(own.plan_deletion("ada"))
    assert not list(shared.glob("ada/*"))


def test_two_foxes_stay_two_children_and_are_deleted_apart(shared, log_in):
    long = "a.very.long.name.indeed@a-primary-school.example"
    for user, learners in (("ada", ["ada", "Fox"]), (long, ["Fox"]), ("teacher", ["Owl"])):
        log_in(user, *learners)
        join_class()
    register, other_fox = open_register(), f"{long[:34]} (Fox)"
    assert names(register) == names(open_register([shared]))
    assert names(register) == [other_fox, "ada", "ada (Fox)", "Owl"]
    register.join("ada", other_fox)
    assert names(register) == ["ada", "ada (Fox)", "Owl"]
    assert f"ada (joined with {other_fox}): 6 answers" in register.plan_deletion("ada").children
    register.part("ada")
    register.delete(register.plan_deletion("ada (Fox)"))
    assert names(register) == [other_fox, "ada", "Owl"]


def test_a_missing_class_folder_loses_nothing_and_the_doctor_names_it(shared, log_in, capsys):
    log_in("ada", "ada")
    shared.rmdir()
    with pytest.raises(FileNotFoundError):
        join_class()
    assert names(open_register()) == ["ada"]
    assert main(["doctor"]) == 1
    assert "PROBLEM  Class folder" in capsys.readouterr().out
    shared.mkdir(0o755)
    join_class()
    assert (shared / "ada").stat().st_mode & 0o777 == 0o700, "no teachers' group, so no group"
    assert main(["doctor"]) == 0
    assert "Everyone may list" in capsys.readouterr().out


def test_a_folder_that_another_pupil_made_in_her_name_is_refused(shared, log_in):
    (shared / "ada").mkdir()
    try:
        os.chown(shared / "ada", 61002, -1)
    except PermissionError:
        pytest.skip("only root can give a folder away")
    log_in("ada", "ada")
    with pytest.raises(PermissionError, match="someone else"):
        join_class()
    assert not list(shared.glob("ada/*"))
