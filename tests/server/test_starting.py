import json
import os
import shutil
import socket
import subprocess
import sys
from pathlib import Path

import nbformat
import pytest
from nbclient import NotebookClient

from fantan_edu import launcher
from fantan_edu.cli import main
from fantan_edu.server import app, copies
from tests.support.servers import fantan

ROOT = Path(__file__).parents[2]
MAC_FILE = "Start Fan Tan (Mac).command"
SAMPLE = ROOT / "tests" / "samples" / "learner-notebook-v1.ipynb"
posix = pytest.mark.skipif(os.name == "nt", reason="runs a shell script")


def test_a_too_old_python_is_told_what_to_do():
    program = "import sys, runpy; sys.version_info = (3, 8, 0); runpy.run_path('start.py')"
    done = subprocess.run(
        [sys.executable, "-c", program], cwd=ROOT, capture_output=True, text=True, check=False
    )
    assert done.returncode == 1
    assert "this is Python 3.8" in done.stderr


def test_a_failed_install_says_what_to_do_and_a_good_one_happens_once(
    tmp_path, monkeypatch, capsys
):
    shutil.copy(ROOT / "pyproject.toml", tmp_path)
    for name, value in (("NO_INDEX", "1"), ("FIND_LINKS", ""), ("CONFIG_FILE", os.devnull)):
        monkeypatch.setenv(f"PIP_{name}", value)
    assert launcher.main([], tmp_path) == 1
    assert "Check that you are online" in capsys.readouterr().err
    assert "hatchling" in (tmp_path / ".venv" / "install.log").read_text()
    installs = []
    monkeypatch.setattr(
        launcher, "_install", lambda _python, _project, tests: installs.append(tests)
    )
    for testing in (False, False, True, False, True):
        launcher.ready_python(tmp_path, testing)
    assert installs == [False, True]


@posix
def test_the_mac_file_passes_arguments_on_and_stays_open_on_an_error(tmp_path):
    folder = tmp_path / "Fan Tan"
    folder.mkdir()
    script = shutil.copy(ROOT / MAC_FILE, folder)
    (folder / "start.py").write_text("import sys; print(sys.argv[1:]); sys.exit(3)")
    path = f"{Path(sys.executable).parent}:{os.defpath}"
    done = subprocess.run(
        [script, "--lab"],
        input="\n",
        capture_output=True,
        text=True,
        env={"PATH": path},
        check=False,
    )
    assert "['--lab']" in done.stdout
    assert "Press Return" in done.stdout


def test_a_taken_port_gets_a_plain_message_or_the_next_port(monkeypatch, capsys):
    with socket.create_server(("127.0.0.1", 0)) as taken:
        port = taken.getsockname()[1]
        assert main(["--port", str(port)]) == 1
        assert "is taken" in capsys.readouterr().err
        monkeypatch.setattr(app, "FIRST_PORT", port)
        assert app.choose_port(None) > port


def test_lab_goes_straight_to_jupyterlab_and_stops_cleanly(home):
    with fantan(home, "--lab") as server:
        assert "/lab/tree/lessons/" in server.address
        assert server.kernels() == []
    assert server.process.returncode == 0


def test_an_upgrade_never_overwrites_a_learners_notebook_and_it_still_runs(home):
    copy = copies.make_missing_copies() / "06_fan_tan.ipynb"
    assert not any(cell.get("outputs") for cell in json.loads(copy.read_bytes())["cells"])
    theirs = SAMPLE.read_bytes() + b"\n"
    copy.write_bytes(theirs)
    copies.make_missing_copies()
    assert copy.read_bytes() == theirs
    NotebookClient(nbformat.read(copy, as_version=4)).execute()
    assert main(["reset", "6"]) == 0
    assert [path.read_bytes() for path in home.glob("backups/*")] == [theirs]


def test_the_doctor_finds_a_problem_and_says_how_to_mend_it(home, capsys):
    assert main(["doctor"]) == 0
    shutil.rmtree(home)
    home.write_text("a file where the folder should be")
    assert main(["doctor"]) == 1
    assert "set FANTAN_HOME" in capsys.readouterr().out
    assert main([]) == 1
    assert "cannot save in" in capsys.readouterr().err
