"""The site as a browser test needs it: built, and with its Python within reach."""

import json

import pytest

from fantan_edu.printing.catalogue import find
from fantan_edu.web.site import build
from tests.support.needs import pyodide_runtime

SAVED_OFFLINE = "navigator.serviceWorker.controller !== null"


def build_with(folder, printables=()):
    """Build the site with only these printables, since PDFs are slow to make."""
    pyodide_runtime()
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(build, "everything", lambda: find(printables) if printables else [])
        build.build_site(folder)


def python(page, program):
    """Run Python in the page's own Pyodide."""
    return page.workers[-1].evaluate("(program) => pyodide.runPython(program)", program)


def saved_records(page):
    return json.loads(python(page, "import js, json\njson.dumps(js.site.store.records)"))
