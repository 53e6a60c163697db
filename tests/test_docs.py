"""Ties the guide and the docs to the product."""

import doctest
import posixpath
import re
import tomllib
from importlib import import_module
from pathlib import Path

import pytest

import fantan_edu
from fantan_edu import Game
from fantan_edu.printing.catalogue import find
from fantan_edu.progress.advice import SLIPS
from fantan_edu.shipped import GUIDE
from fantan_edu.tutor.ladder import Slip
from fantan_edu.web.pages.guide import guide_pages, heading_anchor
from fantan_edu.web.pages.venue import Venue
from tests import refresh_guide

ROOT = Path(__file__).parents[1]
PACKAGE = Path(fantan_edu.__file__).parent
PAGES = sorted(
    [ROOT / "README.md", ROOT / "CHANGELOG.md", *ROOT.glob("docs/*.md"), *GUIDE.rglob("*.md")]
)


def text(path):
    return path.read_text(encoding="utf-8")


@pytest.mark.parametrize("page", PAGES, ids=lambda page: str(page.relative_to(ROOT)))
def test_every_link_resolves_and_every_example_runs(page):
    for link in re.findall(
        r"\]\((?!https:)([^)\s]+)", re.sub("(?s:```.*?```)|`.*?`", "", text(page))
    ):
        name, _, anchor = link.partition("#")
        target = (page.parent / name).resolve() if name else page
        assert target.exists(), link
        assert target.is_relative_to(GUIDE) or not page.is_relative_to(GUIDE), link
        if anchor:
            assert anchor in map(
                heading_anchor, re.findall(r"^#+ (.*)", text(target), re.MULTILINE)
            )
    for code in re.findall(r"\b1\d\d-\d{3}-\d{4}\b", text(page)):
        assert Game.from_code(code).code == code
    examples = doctest.DocTestParser().get_doctest(
        text(page).replace("```", ""), {}, page.name, None, 0
    )
    assert doctest.DocTestRunner().run(examples).failed == 0


@pytest.mark.parametrize(
    "page",
    # test_example_lesson.py puts the blocks of that page into files.
    [page for page in PAGES if "```python" in text(page) and page.name != "writing-lessons.md"],
    ids=lambda page: page.name,
)
def test_a_pages_python_blocks_run_in_order(page, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    names = {}
    for block in re.findall(r"```python\n(.*?)```", text(page), re.DOTALL):
        exec(compile(block, page.name, "exec"), names)


@pytest.mark.parametrize(
    "source",
    [path for path in sorted(PACKAGE.rglob("*.py")) if ">>> " in text(path)],
    ids=lambda path: path.relative_to(PACKAGE).as_posix(),
)
def test_a_modules_docstring_examples_run(source):
    parts = source.relative_to(PACKAGE.parent).with_suffix("").parts
    outcome = doctest.testmod(import_module(".".join(parts).removesuffix(".__init__")))
    assert (outcome.failed, outcome.attempted) == (0, text(source).count(">>> "))


def test_the_guides_pages_link_to_pages():
    files = {name: make() for name, make in guide_pages(Venue()).items()}
    assert b'href="plans/index.html"' in files["index.html"]
    for name in (name for name in files if name.endswith(".html")):
        for link in re.findall(r'href="([^"#:]+)[^":]*"', files[name].decode()):
            target = posixpath.normpath(posixpath.join(posixpath.dirname(name), link))
            assert target in files or target.startswith(".."), (name, link)


def test_the_architecture_lists_every_package_in_the_order_that_import_linter_holds():
    (layers, *_) = tomllib.loads(text(ROOT / "pyproject.toml"))["tool"]["importlinter"]["contracts"]
    table = text(ROOT / "docs/architecture.md").partition("| Package |")[2].partition("\n\n")[0]
    rows = [re.findall(r"`(\w+)`", row.split("|")[1]) for row in table.splitlines()[2:]]
    assert rows == [layer.split(" | ") for layer in layers["layers"]]
    modules = {path.stem for path in PACKAGE.iterdir() if not path.name.startswith(("_", "."))}
    assert modules - {"py", "locale"} == {name for row in rows for name in row}


def test_the_standards_map_is_the_periods_claims():
    assert text(GUIDE / "standards.md") == refresh_guide.standards_page()


def test_the_guide_explains_every_slip_and_names_real_printables():
    assert all(SLIPS[slip].with_cards.text in text(GUIDE / "progress.md") for slip in Slip)
    listed = text(GUIDE / "printables.md").partition("| Name |")[2].partition("\n\n")[0]
    assert all(find([name]) for name in re.findall(r"`(\w[^`]*)`", listed))
