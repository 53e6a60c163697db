"""What start.py does: make .venv, install into it once, and run from there."""

import hashlib
import os
import shutil
import signal
import subprocess
import sys
from collections.abc import Sequence
from pathlib import Path

PROJECT = Path(__file__).resolve().parents[1]
# nbval needs each notebook's cells to stay on one worker, which is what loadscope does.
# Reordering would leave the long browser tests until last, with one worker idle.
_TWO_WORKERS = ("-n", "2", "--dist", "loadscope", "--no-loadscope-reorder")
TEST_COMMAND = ("-m", "pytest", "--nbval", "-rs", *_TWO_WORKERS)


class SetUpError(Exception):
    """Installing failed. The message says what to do."""


def main(arguments: Sequence[str], project: Path = PROJECT) -> int:
    """Install if need be, then run `fantan` with these arguments, or the tests."""
    testing = list(arguments[:1]) == ["test"]
    try:
        python = ready_python(project, testing)
    except SetUpError as error:
        print(f"\n{error}", file=sys.stderr)
        return 1
    except KeyboardInterrupt:
        print("\nStopped. Start again when you are ready, and it will carry on.", file=sys.stderr)
        return 130
    if testing:
        chosen = arguments[1:] or ("tests", "lessons")
        return _hand_over([str(python), *TEST_COMMAND, *chosen], project)
    return _hand_over([str(python), "-m", "fantan_edu", *arguments], Path.cwd())


def ready_python(project: Path, testing: bool) -> Path:
    """The Python inside .venv, with everything installed. If it already is, this only reads."""
    venv = project / ".venv"
    python = venv / ("Scripts/python.exe" if os.name == "nt" else "bin/python")
    # An editable install points at this folder, so moving the folder calls for a new one.
    recipe = (project / "pyproject.toml").read_bytes() + os.fsencode(project)
    wanted = hashlib.sha256(recipe).hexdigest()
    stamp = venv / ("installed-with-tests" if testing else "installed")
    if python.exists() and stamp.exists() and stamp.read_text() == wanted:
        return python
    print("Setting up Fan Tan. This happens once, needs the internet, and takes a few minutes.")
    if not python.exists() or _run([str(python), "-m", "pip", "--version"]):
        _make_venv(venv)
    _install(python, project, testing)
    for done in {stamp, venv / "installed"}:
        done.write_text(wanted)
    return python


def _run(command: list[str]) -> int:
    try:
        return subprocess.run(command, capture_output=True, check=False).returncode
    except OSError:
        return 1


def _make_venv(venv: Path) -> None:
    print("Step 1 of 2: making a private Python in .venv", flush=True)
    if _run([sys.executable, "-m", "venv", "--clear", str(venv)]):
        shutil.rmtree(venv, ignore_errors=True)
        raise SetUpError(
            f"Could not make {venv}.\n"
            "Move the Fan Tan folder to somewhere you can save files, such as Documents.\n"
            "On Debian or Ubuntu, also run: sudo apt install python3-venv"
        )


def _install(python: Path, project: Path, testing: bool) -> None:
    print("Step 2 of 2: installing JupyterLab and the lessons", flush=True)
    command = [str(python), "-m", "pip", "install", "--disable-pip-version-check"]
    command += ["--editable", ".[test]" if testing else "."]
    log, fetched = [], 0
    with subprocess.Popen(
        command, cwd=project, stdout=subprocess.PIPE, stderr=subprocess.STDOUT, errors="replace"
    ) as pip:
        for line in pip.stdout or ():
            log.append(line)
            if line.startswith("Collecting"):
                fetched += 1
                print(f"\r  fetching package {fetched}", end="", flush=True)
            elif line.startswith("Installing collected"):
                print("\n  unpacking, which can take a minute or two", flush=True)
    if pip.returncode:
        log_file = project / ".venv" / "install.log"
        log_file.write_text("".join(log), encoding="utf-8")
        raise SetUpError(
            f"The install did not finish. It ended with:\n{''.join(log[-3:])}\n"
            "Check that you are online and have 1 GB free, then start again.\n"
            "A school network may block Python's package downloads: try another network.\n"
            f"The whole story is in {log_file}"
        )


def _hand_over(command: list[str], folder: Path) -> int:
    with subprocess.Popen(command, cwd=folder) as child:
        # Ctrl-C reaches the child by itself; wait while it tidies up.
        signal.signal(signal.SIGINT, signal.SIG_IGN)
        signal.signal(signal.SIGTERM, lambda *_: child.terminate())
    return child.returncode
