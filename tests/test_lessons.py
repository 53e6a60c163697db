"""The shape of the notebooks. nbval runs them."""

import json
import re

import pytest

from fantan_edu.activities.catalogue import LESSONS
from fantan_edu.server.copies import without_outputs
from fantan_edu.shipped import NOTEBOOKS

SHAPE = [
    "Notice and wonder",
    "Explore",
    "Play",
    "Talk about it",
    "Show what you know",
    "Away from the screen",
    "Go further",
]
every_notebook = pytest.mark.parametrize(
    "path", sorted(NOTEBOOKS.glob("*.ipynb")), ids=lambda p: p.stem
)


def cells(path, kind):
    found = json.loads(path.read_text(encoding="utf-8"))["cells"]
    return [cell | {"text": "".join(cell["source"])} for cell in found if cell["cell_type"] == kind]


@every_notebook
def test_every_cell_is_committed_executed_and_is_checked_strictly(path):
    code = cells(path, "code")
    assert [cell["execution_count"] for cell in code] == list(range(1, len(code) + 1))
    assert any(cell["outputs"] for cell in code)
    for cell in code:
        assert "nbval" not in (cell["text"] + str(cell["metadata"])).lower()
        assert all(output["output_type"] != "error" for output in cell["outputs"])


@every_notebook
def test_cells_are_short_and_nothing_opens_as_a_missing_widget(path):
    for cell in cells(path, "code"):
        lines = [line for line in cell["text"].splitlines() if line.strip()]
        assert 1 <= len(lines) <= 5, cell["text"]
    assert "widget-view" not in path.read_text(encoding="utf-8")
    fresh = json.loads(without_outputs(path))["cells"]
    assert not any(cell.get("outputs") for cell in fresh)


@every_notebook
def test_links_lead_somewhere_and_no_image_can_hang_voila(path):
    prose = "\n".join(cell["text"] for cell in cells(path, "markdown"))
    assert "![" not in prose
    for link in re.findall(r"\]\(([^)]+)\)", prose):
        assert (NOTEBOOKS / link).is_file(), link


@pytest.mark.parametrize("lesson", LESSONS, ids=lambda lesson: lesson.stem)
def test_every_lesson_has_the_one_shape(lesson):
    path = NOTEBOOKS / f"{lesson.stem}.ipynb"
    prose, code = ("\n".join(c["text"] for c in cells(path, kind)) for kind in ("markdown", "code"))
    assert prose.startswith(f"# {lesson.number} · {lesson.title}\n")
    assert re.findall(r"^## (.*)", prose, re.MULTILINE) == SHAPE
    assert '<details class="alert alert-info">' in prose
    following = LESSONS[lesson.number if lesson.number < len(LESSONS) else 5]
    assert f"({following.stem}.ipynb)" in prose.rpartition("**Next:**")[2]
    for call in (
        f'activity("{next(iter(lesson.makers))}"',
        "explore(",
        f"printables({lesson.number})",
    ):
        assert call in code
