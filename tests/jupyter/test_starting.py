import asyncio
import json
import shutil
import socket
import threading
from contextlib import closing
from pathlib import Path

import nbformat
from anyio import to_thread
from nbclient import NotebookClient

from fantan_edu.commands.main import main
from fantan_edu.web.jupyter import app, notebook_copies
from fantan_edu.web.jupyter.app import end_tasks
from tests.support.servers import fantan

ROOT = Path(__file__).parents[2]
SAMPLE = ROOT / "tests" / "samples" / "learner-notebook-v1.ipynb"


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
    copy = notebook_copies.make_missing_copies() / "06_fan_tan.ipynb"
    assert not any(cell.get("execution_count") for cell in json.loads(copy.read_bytes())["cells"])
    theirs = SAMPLE.read_bytes() + b"\n"
    copy.write_bytes(theirs)
    notebook_copies.make_missing_copies()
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


def test_a_request_in_hand_leaves_no_thread_to_keep_python_from_exiting():
    async def request():
        workers.append(await to_thread.run_sync(threading.current_thread))
        loop.stop()
        await asyncio.Event().wait()

    with closing(asyncio.new_event_loop()) as loop:
        workers, _ = [], loop.create_task(request())
        loop.run_forever()
        end_tasks(loop)
    workers[0].join(30)
    assert not workers[0].is_alive()
