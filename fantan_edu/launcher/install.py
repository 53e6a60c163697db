"""Making the private Python and filling it, from wheels alone, so that no compiler is needed."""

import hashlib
import os
import shutil
import subprocess
import sys
import tomllib
from contextlib import suppress
from pathlib import Path

from fantan_edu.launcher.causes import cause_of

_WINDOWS = sys.platform == "win32"


class SetUpError(Exception):
    """Installing failed. The message says why, and what to do."""


def private_python(project: Path) -> Path:
    """Where to install: .venv in the project, if that is a good place for 500 MB of small files."""
    if chosen := os.environ.get("FANTAN_INSTALL"):
        return Path(chosen).expanduser().absolute() / "fantan-python"
    # The Microsoft Store's Python sends what it writes in AppData to a far longer path.
    if _WINDOWS and "WindowsApps" not in sys.base_prefix and "LOCALAPPDATA" in os.environ:
        return Path(os.environ["LOCALAPPDATA"], "fantan-python")
    on_a_share_or_stick = project.stat().st_dev != Path.home().stat().st_dev
    synced = "CloudStorage" in project.parts
    suits = (project / ".git").exists() or not (on_a_share_or_stick or synced)
    if suits and not _WINDOWS and os.access(project, os.W_OK):
        return project / ".venv"
    return Path.home() / ".fantan-python"


def ready_python(project: Path, testing: bool) -> Path:
    """The private Python, with everything installed. If it already is, this only reads."""
    venv = private_python(project)
    python = venv / ("Scripts/python.exe" if _WINDOWS else "bin/python")
    recipe = (project / "pyproject.toml").read_bytes() + os.fsencode(venv)
    wanted = hashlib.sha256(recipe).hexdigest()
    stamp = venv / ("installed-with-tests" if testing else "installed")
    if python.exists() and stamp.exists() and stamp.read_text() == wanted:
        return python
    print("Setting up Fan Tan. This happens once, needs the internet, and takes a few minutes.")
    # After a failure, someone may have been told to try another Python.
    is_this_python = f"import pip, sys; sys.exit(sys.version != {sys.version!r})"
    if _failure([str(python), "-c", is_this_python]):
        _make_venv(venv)
    _install(python, _requirements(project, venv, testing))
    for done in {stamp, venv / "installed"}:
        done.write_text(wanted)
    return python


def _requirements(project: Path, venv: Path, testing: bool) -> list[str]:
    """A Python kept elsewhere gets only what the project needs, so the folder is free to move."""
    if venv.parent == project:
        return ["--editable", f"{project}[test]" if testing else str(project)]
    about = tomllib.loads((project / "pyproject.toml").read_text(encoding="utf-8"))["project"]
    return [*about["dependencies"], *(about["optional-dependencies"]["test"] if testing else ())]


def _failure(command: list[str]) -> str:
    """What a command said as it failed; nothing if it succeeded."""
    try:
        done = subprocess.run(command, capture_output=True, errors="replace", check=False)
    except OSError as error:
        return str(error)
    return f"{done.stdout}{done.stderr}(status {done.returncode})" if done.returncode else ""


def _make_venv(venv: Path) -> None:
    print(f"Step 1 of 2: making a private Python in {venv}", flush=True)
    if said := _failure([sys.executable, "-m", "venv", "--clear", str(venv)]):
        cause = cause_of(said, venv)
        shutil.rmtree(venv, ignore_errors=True)
        raise SetUpError(f"Could not make {venv}.\n{cause}")


def _install(python: Path, requirements: list[str]) -> None:
    print("Step 2 of 2: installing JupyterLab and the lessons", flush=True)
    command = [str(python), "-m", "pip", "install", "--disable-pip-version-check"]
    command += ["--only-binary", ":all:", *requirements]
    log, fetched = "", 0
    with subprocess.Popen(
        command, stdout=subprocess.PIPE, stderr=subprocess.STDOUT, errors="replace"
    ) as pip:
        for line in pip.stdout or ():
            log += line
            if line.startswith("Collecting"):
                fetched += 1
                print(f"\r  fetching package {fetched}", end="", flush=True)
            elif line.startswith("Installing collected"):
                print("\n  unpacking, which can take a minute or two", flush=True)
    if pip.returncode:
        venv = python.parents[1]
        message = f"The install did not finish.\n{cause_of(log, venv)}"
        with suppress(OSError):  # the disk may be full
            (venv / "install.log").write_text(log, encoding="utf-8")
            message += f"\nThe whole story is in {venv / 'install.log'}"
        raise SetUpError(message)
