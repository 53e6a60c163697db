"""The site leaves out only what a browser never asks for."""

import ast
import subprocess
import sys
from gettext import GNUTranslations
from io import BytesIO
from itertools import chain

import pytest

from fantan_edu.shipped import PACKAGE
from fantan_edu.tutor.phrases import Translator
from fantan_edu.web.site.catalogues import browser_catalogue
from fantan_edu.web.site.packing import UNUSED_MODULES
from fantan_edu.web.site.python_files import python_files

OPEN_EVERYTHING = """
import sys
sys.path.insert(0, sys.argv[1])
import segno
import fantan_edu.web.site.browser
import fantan_edu.web.site.browser_report
from fantan_edu.course.catalogue import LESSON_OF, LESSONS
from fantan_edu.course.class_questions import QUESTIONS
from fantan_edu.progress.page import GUESTS_TAB, Page
from fantan_edu.records.store import MemoryStore
from fantan_edu.stage.host import Host
from fantan_edu.trail.opening import open_activity

segno.make("fantan", error="m", micro=False).svg_data_uri(scale=8, light="#fff")
pages = [f"lesson.{lesson.number}" for lesson in LESSONS]
for name in ["mat", "today", "trail", *pages, *LESSON_OF, *(f"pool.{it}" for it in QUESTIONS)]:
    host = Host(open_activity(name), Page(MemoryStore()))
    scene = host.receive({"type": "hello", "tab": GUESTS_TAB, "revision": None})
    assert scene["caption"] and not scene["notice"], name
"""


@pytest.fixture(scope="module")
def files():
    return python_files()


@pytest.fixture(scope="module")
def nodes(files):
    """Every piece of the project's shipped code, with the name of its file."""
    ours = (name for name in files if name.startswith("fantan_edu/") and name.endswith(".py"))
    return [(name, node) for name in ours for node in ast.walk(ast.parse(files[name]))]


def test_no_shipped_module_imports_one_that_is_left_out(files, nodes):
    missing = set()
    for name, node in nodes:
        if isinstance(node, ast.ImportFrom):
            modules = [node.module, *(f"{node.module}.{alias.name}" for alias in node.names)]
        else:
            modules = [alias.name for alias in node.names] if isinstance(node, ast.Import) else []
        for path in (module.replace(".", "/") + ".py" for module in modules):
            if (PACKAGE.parent / path).exists() and path not in files:
                missing.add((name, path))
    # The package's own file names the notebooks' functions for type checkers alone.
    missing = {(name, path) for name, path in missing if name != "fantan_edu/__init__.py"}
    # The site's catalogues are compiled when it is built.
    assert missing == {("fantan_edu/tutor/languages.py", "fantan_edu/tutor/po_files.py")}


def test_nothing_shipped_imports_what_is_left_out_of_the_standard_library(files):
    modules = (ast.parse(content) for name, content in files.items() if name.endswith(".py"))
    imported = set()
    for node in chain.from_iterable(map(ast.walk, modules)):
        if isinstance(node, ast.Import):
            imported |= {alias.name for alias in node.names}
        elif isinstance(node, ast.ImportFrom):
            imported.add(node.module or "")
    assert "json" in imported
    assert {name.partition(".")[0] for name in imported}.isdisjoint(UNUSED_MODULES)


def test_a_catalogue_has_the_messages_of_the_shipped_modules_and_no_others(files):
    compiled = GNUTranslations(BytesIO(browser_catalogue("es", files)))
    assert compiled.gettext("Say it again") == Translator("es").prose("Say it again")
    for elsewhere in ("Make the link", "A raised hand"):
        assert compiled.gettext(elsewhere) == elsewhere != Translator("es").prose(elsewhere)
    assert not [name for name in files if name.endswith((".po", ".mo", "po_files.py"))]


def test_every_activity_opens_from_the_shipped_files_alone(files, tmp_path):
    for name, content in files.items():
        (tmp_path / name).parent.mkdir(parents=True, exist_ok=True)
        (tmp_path / name).write_bytes(content)
    command = [sys.executable, "-I", "-S", "-B", "-c", OPEN_EVERYTHING, str(tmp_path)]
    done = subprocess.run(command, capture_output=True, text=True, check=False, timeout=120)
    assert done.returncode == 0, done.stderr
