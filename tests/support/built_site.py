"""The site as a browser test needs it: built, and with its Python within reach."""

import atexit
import json
import shutil
from functools import cache
from pathlib import Path
from tempfile import TemporaryDirectory

import pytest

from fantan_edu.printing.catalogue import find
from fantan_edu.web.site import build, frames
from tests.support.needs import pyodide_runtime

SAVED_OFFLINE = "navigator.serviceWorker.controller !== null"
_PRINTABLES = ("period-6-kindergarten", "week-1-kindergarten")
_LESSONS_WITH_CHARTS = ("2", "3", "13")


def build_quickly(folder):
    """Build the site with only the PDFs and charts that the tests open, since they are slow."""
    pyodide_runtime()
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(build, "everything", lambda: find(_PRINTABLES))
        patch.setattr(frames, "STEMS", _LESSONS_WITH_CHARTS)
        build.build_site(folder)


def copy_site(folder):
    """Put a copy of the site in a folder. It is built only once in each process."""
    shutil.copytree(_built_once().name, folder, dirs_exist_ok=True)


@cache
def _built_once():
    kept = TemporaryDirectory()
    atexit.register(kept.cleanup)
    Path(kept.name).chmod(0o755)  # a copy takes this mode, and nginx runs as another user
    build_quickly(Path(kept.name))
    return kept


def python(page, program):
    """Run Python in the page's own Pyodide."""
    return page.workers[-1].evaluate("(program) => pyodide.runPython(program)", program)


def saved_records(page):
    return json.loads(python(page, "import js, json\njson.dumps(js.site.store.records)"))
