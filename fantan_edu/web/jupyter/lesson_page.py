"""What Voilà's template needs to show a notebook: its cells in steps, and the page round them."""

from nbformat import NotebookNode
from nbformat.v4 import new_markdown_cell

from fantan_edu.course.catalogue import LESSONS
from fantan_edu.progress.page import Page
from fantan_edu.records.folder_store import FolderStore
from fantan_edu.web.jupyter.steps import Screen, is_note, screens, without_code_only
from fantan_edu.web.pages.render import macros
from fantan_edu.widgets.bundle import joined_module

TODAY = "00_today"


def dress(notebook: NotebookNode, stem: str, play: str = "", cards: str = "") -> None:
    """Arrange a notebook for the view with no code. One that is no lesson stays on one page.

    Today's table fills the window, and shows the activity named by `play` if there is one.
    `cards` is an arrangement for the mat.
    """
    page, parts = Page(FolderStore()), macros("lesson.html")
    lesson = next((lesson for lesson in LESSONS if lesson.stem == stem), None)
    notebook.cells = without_code_only(notebook.cells)
    ending = ""
    if lesson:
        steps = screens(notebook.cells)
        notebook.cells = [cell for step in steps for cell in _cells(step)]
        following = next((later for later in LESSONS if later.number > lesson.number), None)
        ending = parts.ending(following, len(steps) + 1)
        notebook.metadata.title = f"{lesson.title} · Fan Tan"
    elif stem == TODAY:
        (table,) = notebook.cells
        table.metadata.part = "window"
        if play:
            arguments = f"{play!r}, cards={cards!r}" if play == "mat" and cards else repr(play)
            table.source = table.source.replace('"today"', arguments)
        notebook.metadata.title = "Fan Tan"
    notebook.metadata.fantan = {
        "head": parts.head(page.settings, joined_module("steps.js")),
        "loading": parts.loading(),
        "bar": parts.bar(stem, lesson, page.tab),
        "notes": parts.notes(),
        "ending": ending,
    }


def _cells(step: Screen) -> list[NotebookNode]:
    """A step's cells, each marked with its part. A table's notes go behind one button."""
    lead, notes, after = step.lead, [], step.after
    if step.is_table:
        notes = [*filter(is_note, lead), *after]
        lead, after = [block for block in lead if not is_note(block)], []
    for cell in step.code:
        cell.metadata.part = "table" if step.is_table and cell.outputs else "output"
    cells = [*_prose(lead, "lead"), *_prose(notes, "notes"), *step.code, *_prose(after, "after")]
    cells[0].metadata.opens_step = True
    cells[-1].metadata.closes_step = True
    return cells


def _prose(blocks: list[str], part: str) -> list[NotebookNode]:
    if not blocks:
        return []
    return [new_markdown_cell("\n\n".join(blocks), metadata={"part": part})]
