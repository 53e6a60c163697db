"""The Python that the browser imports."""

import ast
import json
from importlib.metadata import distribution
from pathlib import Path

import segno

from fantan_edu.course.outline import STEMS, page_cells
from fantan_edu.course.parts import PART_TYPE
from fantan_edu.files import visible_files
from fantan_edu.shipped import NOTEBOOKS, PACKAGE
from fantan_edu.tutor.languages import NAMES_FILE
from fantan_edu.web.site.catalogues import names_file
from fantan_edu.web.site.pyodide import Files

# The layers that need only the standard library; import-linter holds them to that.
_LAYERS = (
    "art",
    "engine",
    "players",
    "tutor",
    "records",
    "progress",
    "stage",
    "practice",
    "table",
    "course",
    "trail",
    "report",
)
_ALSO = (
    "*.py",
    "web/__init__.py",
    "web/site/__init__.py",
    "web/site/browser.py",
    "web/links.py",
    "web/linked_table.py",
    "web/report_page.py",
    "web/site/browser_report.py",
)
_ONLY_PRINTED = (
    "worksheet.py",
    "*_sheet.py",
    "keeping_score/short_games.py",
    "practice/equations.py",
    "paper.py",
)
_ONLY_ON_A_DISK = (
    "records/folder_store.py",
    "records/hub.py",
    "report/opening.py",
    "tutor/po_files.py",
)
# The live class and the notebooks use these, and the site's pages are filled in when it is built.
_ONLY_ON_A_SERVER = (
    "fantan_edu/__main__.py",
    "practice/answer_*.py",
    "practice/one_answer.py",
    "table/own_rule_table.py",
    "table/public_moment.py",
)
_UNUSED_IN_SEGNO = ("cli.py", "helpers.py")


def python_files() -> Files:
    """The plain layers, the lessons' notebooks, the languages' names, and segno for QR codes."""
    ours = [path for layer in _LAYERS for path in visible_files(PACKAGE / layer, "**/*")]
    ours += [path for pattern in _ALSO for path in visible_files(PACKAGE, pattern)]
    files = {
        path.relative_to(PACKAGE.parent).as_posix(): path.read_bytes()
        for path in ours
        if "__pycache__" not in path.parts
        and not any(map(path.match, (*_ONLY_PRINTED, *_ONLY_ON_A_DISK, *_ONLY_ON_A_SERVER)))
    }
    files |= {
        f"fantan_edu/bundled/lessons/{stem}.ipynb": _for_its_steps(stem) for stem in STEMS.values()
    }
    files[NAMES_FILE.relative_to(PACKAGE.parent).as_posix()] = names_file()
    theirs = visible_files(Path(segno.__file__).parent, "*.py")
    used = (path for path in theirs if path.name not in _UNUSED_IN_SEGNO)
    files |= {f"segno/{path.name}": path.read_bytes() for path in used}
    licences = [file for file in distribution("segno").files or () if "LICENSE" in file.name]
    files |= {f"segno/{file.name}": file.read_binary() for file in licences}
    return {
        name: code_alone(content) if name.endswith(".py") else content
        for name, content in files.items()
    }


def _for_its_steps(stem: str) -> bytes:
    """A notebook without its code, its stills, or its cells that are only for a notebook."""
    cells = page_cells(json.loads((NOTEBOOKS / f"{stem}.ipynb").read_text(encoding="utf-8")))
    for cell in cells:
        del cell["id"]
        if cell["cell_type"] == "code":
            cell["source"] = ""
        for output in cell.get("outputs", ()):
            if PART_TYPE in output["data"]:
                output["data"] = {PART_TYPE: output["data"][PART_TYPE]}
    return json.dumps({"cells": cells}, ensure_ascii=False).encode()


def code_alone(source: bytes) -> bytes:
    """A module without its comments and docstrings, which no visitor needs to download."""
    module = ast.parse(source)
    for node in ast.walk(module):
        if isinstance(node, ast.Module | ast.ClassDef | ast.FunctionDef) and ast.get_docstring(
            node
        ):
            node.body = node.body[1:] or [ast.Pass()]
    return ast.unparse(module).encode()
