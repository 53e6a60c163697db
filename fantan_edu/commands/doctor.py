"""Try each thing that Fan Tan needs, and say how to mend what fails."""

import argparse
import os
import platform
import shutil
import stat
import sys
from collections.abc import Callable
from importlib import import_module
from pathlib import Path

from fantan_edu.files import remove, write_atomically
from fantan_edu.launcher.causes import unsuited_python
from fantan_edu.records.folder_store import workspace
from fantan_edu.records.hub import class_folder
from fantan_edu.report.opening import open_register
from fantan_edu.shipped import NOTEBOOKS

_PACKAGES = ("jupyterlab", "ipywidgets", "anywidget", "matplotlib", "truststore", "segno", "loky")
_REINSTALL = f"If start.py made {sys.prefix}, delete it and start again. Or reinstall with pip."
_IN_THE_CLOUD = ("onedrive", "dropbox", "google drive", "cloudstorage", "mobile documents")
# Windows allows 259 characters, and a record or a backup adds up to this many to the workspace.
_LONGEST_NAME = 90
_TROUBLE = ("damaged", "newer", "not read", "could not")  # in the report's notes


class Limit(Exception):
    """Something to know about this computer, which does not stop the lessons."""


def _python() -> str:
    if trouble := unsuited_python():
        raise Limit(trouble)
    return f"{platform.python_version()} on {platform.system()} {platform.machine()}"


def _packages() -> str:
    for package in _PACKAGES:
        import_module(package)
    return "all load"


def _shipped_files() -> str:
    from fantan_edu.course.catalogue import LESSONS
    from fantan_edu.units.reading import every_period

    for lesson in LESSONS:
        (NOTEBOOKS / f"{lesson.stem}.ipynb").stat()
    return f"{len(LESSONS)} lessons and {len(every_period())} periods"


def _widget_extensions() -> str:
    from jupyter_core.paths import jupyter_path

    for extension in ("anywidget", "@jupyter-widgets/jupyterlab-manager"):
        if not any(Path(folder, extension).is_dir() for folder in jupyter_path("labextensions")):
            raise OSError(f"JupyterLab cannot find {extension}")
    return "JupyterLab can show the table"


def _workspace() -> str:
    workspace().mkdir(parents=True, exist_ok=True)
    trial = workspace() / ".doctor".ljust(_LONGEST_NAME, "-")
    write_atomically(trial, bytes(100_000))
    remove(trial)
    if (free := shutil.disk_usage(workspace()).free // 10**6) < 200:
        raise Limit(f"The disk of {workspace()} is nearly full: {free} MB are free.")
    if any(part.lower().startswith(_IN_THE_CLOUD) for part in workspace().parts):
        raise Limit(f"{workspace()} is synced, so children's records leave this computer.")
    return f"can save in {workspace()}"


def _records() -> str:
    register, children, notes = open_register(), 0, []
    for class_id in register.classes:
        everyone, unread = register.of_class(class_id).read()
        children += len(everyone)
        notes += [note for note in unread if any(word in note for word in _TROUBLE)]
    if notes:
        raise ValueError(" ".join(notes))
    return f"{children} learner(s) in {len(register.classes)} class(es), all readable"


def _class_folder() -> str:
    if (folder := class_folder()) is None:
        return "none is set, and only a hub needs one"
    mode = folder.stat().st_mode
    if mode & stat.S_IROTH:
        raise Limit(f"Everyone may list {folder}, so the report treats everyone as a teacher.")
    if not mode & stat.S_ISGID:
        raise Limit(f"{folder} passes on no group, so teachers may be unable to read it.")
    if not os.access(folder, os.W_OK | os.X_OK):
        raise OSError(f"This login cannot save in {folder}.")
    return str(folder)


def _port() -> str:
    from fantan_edu.web.jupyter.app import choose_port

    return f"{choose_port(None)} is free"


def _printing() -> str:
    from fantan_edu.printing.catalogue import Options, find
    from fantan_edu.printing.typeset import why_no_pdfs

    if reason := why_no_pdfs():
        raise Limit(reason)
    return f"made a test PDF of {len(find(['score-sheet'])[0].pdf(Options())) // 1000} kB"


_CHECKS: tuple[tuple[str, Callable[[], str], str], ...] = (
    ("Python", _python, _REINSTALL),
    ("Packages", _packages, _REINSTALL),
    ("Lessons", _shipped_files, _REINSTALL),
    ("Widgets", _widget_extensions, _REINSTALL),
    (
        "Workspace",
        _workspace,
        "Free some space, or set FANTAN_HOME to a folder you can save in, with a short path.",
    ),
    (
        "Records",
        _records,
        "Play goes on, and the rest of the work is kept. The report says the same.",
    ),
    ("Class folder", _class_folder, "As root: install -d -m 3773 -g TEACHERS_GROUP FOLDER"),
    ("Port", _port, "Close other Fan Tan windows, or start with --port and another number."),
    ("Printing", _printing, _REINSTALL),
)


def add_arguments(_parser: argparse.ArgumentParser) -> None:
    """This command has no arguments."""


def run(_options: argparse.Namespace) -> int:
    """Print a line for each check. The exit status is 0 if all passed."""
    healthy = True
    for name, check, remedy in _CHECKS:
        try:
            print(f"ok       {name}: {check()}")
        except Limit as limit:
            print(f"note     {name}: {limit}")
        except Exception as error:  # whatever broke is the finding
            healthy = False
            print(f"PROBLEM  {name}: {error}\n         To mend it: {remedy}")
    print("All is well." if healthy else "Mend the problems above, then run this again.")
    return 0 if healthy else 1
