import asyncio
import json
import os
import re
import shutil
import socket
import subprocess
import sys
import threading
from contextlib import closing
from datetime import timedelta
from pathlib import Path
from urllib.error import HTTPError
from urllib.request import url2pathname, urlopen

import nbformat
import pytest
from anyio import to_thread
from jupyter_server.services.kernels.kernelmanager import AsyncMappingKernelManager
from nbclient import NotebookClient
from traitlets.config import Config

from fantan_edu.commands.main import main
from fantan_edu.web.jupyter import app, notebook_copies
from fantan_edu.web.jupyter.app import end_tasks
from tests.support.servers import Server, fantan, free_port, wait_until

ROOT = Path(__file__).parents[2]
SAMPLE = ROOT / "tests" / "samples" / "learner-notebook-v1.ipynb"


def test_a_taken_port_gets_a_plain_message_or_the_next_port(monkeypatch, capsys):
    with socket.create_server(("127.0.0.1", 0)) as taken:
        port = taken.getsockname()[1]
        assert main(["--port", str(port)]) == 1
        assert "is taken" in capsys.readouterr().err
        monkeypatch.setattr(app, "FIRST_PORT", port)
        assert app.choose_port(None) > port


def test_lab_goes_straight_to_jupyterlab_wants_its_token_and_stops_cleanly(home):
    with fantan(home, "--lab") as server:
        assert "/lab/tree/lessons/" in server.address
        assert server.kernels() == []
        with pytest.raises(HTTPError, match="403"):
            urlopen(f"{server.origin}/api/kernels")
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


def test_a_kernel_outlives_a_night_with_the_lid_shut(home):
    async def leave_two():
        settings = Config(app._settings(home, port=0, token=""))
        manager = AsyncMappingKernelManager(config=settings, cull_interval=1)
        try:
            kernels = {state: await manager.start_kernel() for state in ("idle", "busy")}
            for _ in range(30):  # a kernel's own news of its start would undo a single change
                for state, kernel_id in kernels.items():
                    assert kernel_id in manager, f"the {state} kernel was ended"
                    kernel = manager.get_kernel(kernel_id)
                    kernel.execution_state = state
                    kernel.last_activity -= timedelta(hours=12)
                await asyncio.sleep(0.1)
        finally:
            await manager.shutdown_all(now=True)

    asyncio.run(leave_two())


@pytest.mark.skipif(sys.platform != "linux", reason="only Linux has snaps")
@pytest.mark.parametrize(
    ("arguments", "workspace", "folder"),
    [
        ([], "ada/FanTan", "ada/FanTan"),
        ([], "ada/.hidden/FanTan", "ada"),
        ([], "stick/FanTan", "ada"),
        (["class", "--address", "127.0.0.1"], "stick/FanTan", "ada"),
    ],
)
def test_a_browser_from_a_snap_can_read_what_it_is_told_to_open(
    tmp_path, arguments, workspace, folder
):
    (tmp_path / "ada").mkdir()
    browser, told = tmp_path / "browser", tmp_path / "told"
    browser.write_text(f'#!/bin/sh\necho "$@" > "{told}"\n')
    browser.chmod(0o755)
    own = {"HOME": tmp_path / "ada", "FANTAN_HOME": tmp_path / workspace, "BROWSER": browser}
    command = [sys.executable, "-m", "fantan_edu", *arguments, "--port", str(free_port())]
    environment = {**os.environ, **own}
    with subprocess.Popen(command, env=environment, stdout=subprocess.PIPE, text=True) as process:
        try:
            server = Server(process, tmp_path / workspace)
            address, token = re.search(r"http\S+token=(\w+)", server.printed).group(0, 1)
            given = wait_until(lambda: told.exists() and told.read_text().strip())
            assert token not in given, "other users can read a command line"
            file = Path(url2pathname(given.removeprefix("file:")))
            assert file.parent == tmp_path / folder
            assert not file.name.startswith(".")
            assert file.stat().st_mode & 0o777 == 0o600
            assert address in file.read_text()
            urlopen(address).close()
        finally:
            process.terminate()
    assert not file.exists()
