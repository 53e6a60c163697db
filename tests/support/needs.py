"""What the browser tests need from outside Python."""

import io
import os
import tarfile
from functools import cache
from subprocess import SubprocessError

import pytest

from fantan_edu.files import write_atomically
from fantan_edu.web.site import pyodide

AXE = "axe-core@4.14.1"


def missing(what):
    """Skip; but in CI, where everything is installed, fail."""
    (pytest.fail if os.environ.get("CI") else pytest.skip)(f"NOT TESTED: this needs {what}")


@cache
def axe_source():
    kept = pyodide.cache_folder().with_name(f"{AXE}.js")
    if not kept.exists():
        try:
            archive = pyodide.npm_archive(AXE)
        except (OSError, SubprocessError):
            missing("npm, to fetch axe-core")
        kept.parent.mkdir(parents=True, exist_ok=True)
        with tarfile.open(fileobj=io.BytesIO(archive)) as tar:
            write_atomically(kept, tar.extractfile("package/axe.min.js").read())
    return kept.read_text(encoding="utf-8")


def serious_findings(page):
    page.evaluate(axe_source())
    found = page.evaluate("axe.run({resultTypes: ['violations']}).then((all) => all.violations)")
    return [
        (
            finding["id"],
            [(node["html"][:160], node["failureSummary"]) for node in finding["nodes"][:3]],
        )
        for finding in found
        if finding["impact"] in ("serious", "critical")
    ]


def pyodide_runtime():
    """From the cache or npm. Tests never try Pyodide's own download, which is on the internet."""
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(pyodide, "DOWNLOAD", "file:///no/download/in/tests")
        try:
            return pyodide.pyodide_files()
        except ValueError:
            return missing("npm, to fetch Pyodide")
