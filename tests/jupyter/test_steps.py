import nbformat
import pytest
from fantan_edu.web.jupyter.lesson_page import dress
from fantan_edu.web.jupyter.steps import screens, without_code_only
from nbformat.v4 import new_code_cell, new_markdown_cell, new_notebook, new_output

from fantan_edu.course.catalogue import LESSONS
from fantan_edu.shipped import NOTEBOOKS

NOTE = "<details><summary>For grown-ups</summary>\n\nAsk why.\n\n## Not a step\n\n</details>"


def showing(text):
    return new_code_cell("show()", outputs=[new_output("display_data", {"text/plain": text})])


def outline(*cells):
    made = {"table": "<Fan Tan activity: a>", "picture": "<Picture: a>"}
    cells = [showing(made[cell]) if cell in made else new_markdown_cell(cell) for cell in cells]
    return [(step.lead, len(step.code), step.after) for step in screens(cells)]


def test_a_step_is_an_output_with_the_prose_before_it_and_the_note_after_it():
    assert outline(
        "# One\n\nHello.", "## A\n\n### B\n\nTap.", "table", f"{NOTE}\n\nGo.", "table"
    ) == [
        (["# One", "Hello."], 0, []),
        (["## A", "### B", "Tap."], 1, [NOTE]),
        (["Go."], 1, []),
    ]


def test_questions_stay_under_a_picture_and_follow_a_table():
    assert outline("picture", "Why?", "## Play", "table", "How?", "**Next:** [2](02_b.ipynb)") == [
        ([], 1, ["Why?"]),
        (["## Play"], 1, []),
        (["How?"], 0, []),
    ]


def test_long_prose_is_read_before_a_table_and_what_to_press_stays_with_it():
    rules = "A rule. " * 40
    assert outline(f"## Play\n\n{rules}\n\nPress it.", "table") == [
        (["## Play", rules], 0, []),
        (["Press it."], 1, []),
    ]


@pytest.mark.parametrize("stem", ["03_counting_up", "00_just_play"])
def test_cells_tagged_code_only_are_left_out(stem):
    tagged = {"metadata": {"tags": ["code-only"]}}
    cells = [new_markdown_cell("Hi."), new_markdown_cell("Type.", **tagged)]
    notebook = new_notebook(cells=[*cells, new_code_cell("1 / 0", **tagged)])
    dress(notebook, stem)
    assert [cell.source for cell in notebook.cells] == ["Hi."]


@pytest.mark.parametrize("lesson", LESSONS, ids=lambda lesson: lesson.stem)
def test_a_lessons_steps_keep_all_its_words_and_run_its_code_in_order(lesson):
    def contents(cells):
        prose = "\n".join(cell.source for cell in cells if cell.cell_type == "markdown")
        lines = [line for line in prose.splitlines() if line and not line.startswith("**Next:**")]
        return sorted(lines), [cell.source for cell in cells if cell.cell_type == "code"]

    notebook = nbformat.read(NOTEBOOKS / f"{lesson.stem}.ipynb", as_version=4)
    kept = without_code_only(notebook.cells)
    tables = [step.code[-1].source for step in screens(kept) if step.is_table]
    assert tables == [
        code for code in contents(kept)[1] if code.startswith(("activity(", "play(", "replay("))
    ]
    dress(notebook, lesson.stem)
    assert contents(notebook.cells) == contents(kept)
