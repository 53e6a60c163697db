"""The site leaves out only what a browser never asks for."""

import ast
import subprocess
import sys

import pytest

from fantan_edu.shipped import PACKAGE
from fantan_edu.tutor.old_keys import SECTIONS, section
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
    assert not {(name, path) for name, path in missing if name != "fantan_edu/__init__.py"}


def test_no_shipped_module_names_words_that_are_left_out(files, nodes):
    shipped = {name.rpartition("/")[2] for name in files}
    left_out = {name for name in SECTIONS if f"{name}.toml" not in shipped}
    assert {"live", "poll", "slides", "printed"} <= left_out
    named = set()
    for name, node in nodes:
        if isinstance(node, ast.Constant) and isinstance(node.value, str):
            words, dot, start = node.value.partition(".")
            # The text may be only the start of a key, which an f-string finishes.
            if dot and words in left_out and any(key.startswith(start) for key in section(words)):
                named.add((name, node.value))
    assert not named


def test_every_activity_opens_from_the_shipped_files_alone(files, tmp_path):
    for name, content in files.items():
        (tmp_path / name).parent.mkdir(parents=True, exist_ok=True)
        (tmp_path / name).write_bytes(content)
    command = [sys.executable, "-I", "-S", "-B", "-c", OPEN_EVERYTHING, str(tmp_path)]
    done = subprocess.run(command, capture_output=True, text=True, check=False, timeout=120)
    assert done.returncode == 0, done.stderr
