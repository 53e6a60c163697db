"""`fantan doctor`: try each thing that Fan Tan needs, and say how to mend what fails."""

import sys
import tempfile
from collections.abc import Callable
from importlib import import_module
from pathlib import Path

from fantan_edu.activities.catalogue import LESSONS
from fantan_edu.progress.reading import gather
from fantan_edu.progress.store import FolderStore, workspace
from fantan_edu.shipped import GUIDE, NOTEBOOKS

_PACKAGES = ("jupyterlab", "voila", "ipywidgets", "anywidget", "matplotlib", "typst", "segno")
_REINSTALL = "Delete the .venv folder and start again, or reinstall Fan Tan with pip."


def _packages() -> str:
    for package in _PACKAGES:
        import_module(package)
    return f"all load, on Python {sys.version.split()[0]}"


def _shipped_files() -> str:
    for lesson in LESSONS:
        (NOTEBOOKS / f"{lesson.stem}.ipynb").stat()
        (GUIDE / "plans" / f"{lesson.stem}.md").stat()
    return f"{len(LESSONS)} lessons and their plans"


def _widget_extensions() -> str:
    from jupyter_core.paths import jupyter_path

    for extension in ("anywidget", "@jupyter-widgets/jupyterlab-manager"):
        if not any(Path(folder, extension).is_dir() for folder in jupyter_path("labextensions")):
            raise OSError(f"JupyterLab cannot find {extension}")
    return "JupyterLab can show the table"


def _workspace() -> str:
    workspace().mkdir(parents=True, exist_ok=True)
    with tempfile.TemporaryFile(dir=workspace(), buffering=0) as file:
        file.write(bytes(100_000))
    return f"can save in {workspace()}"


def _records() -> str:
    found = gather([FolderStore().root / "progress"])
    if found.unread:
        raise ValueError(" ".join(found.unread))
    return f"{len(found.files)} progress file(s), all readable"


def _port() -> str:
    from fantan_edu.server.app import choose_port

    return f"{choose_port(None)} is free"


def _printing() -> str:
    from fantan_edu.printing.catalogue import Options, find

    return f"made a test PDF of {len(find(['score-sheet'])[0].pdf(Options())) // 1000} kB"


_CHECKS: tuple[tuple[str, Callable[[], str], str], ...] = (
    ("Packages", _packages, _REINSTALL),
    ("Lessons", _shipped_files, _REINSTALL),
    ("Widgets", _widget_extensions, _REINSTALL),
    ("Workspace", _workspace, "Free some space, or set FANTAN_HOME to a folder you can save in."),
    (
        "Records",
        _records,
        "Play goes on. Move the files named out of the workspace's records folder.",
    ),
    ("Port", _port, "Close other Fan Tan windows, or start with --port and another number."),
    ("Printing", _printing, _REINSTALL),
)


def examine() -> bool:
    """Print a line for each check, and say whether all passed."""
    healthy = True
    for name, check, remedy in _CHECKS:
        try:
            print(f"ok       {name}: {check()}")
        except Exception as error:  # whatever broke is the finding
            healthy = False
            print(f"PROBLEM  {name}: {error}\n         To mend it: {remedy}")
    print("All is well." if healthy else "Mend the problems above, then run this again.")
    return healthy
