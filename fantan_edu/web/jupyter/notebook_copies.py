"""The learner's own copies of the notebooks, which an upgrade never overwrites."""

from pathlib import Path

import nbformat
from nbformat.v4 import new_output

from fantan_edu.course.catalogue import find_lesson
from fantan_edu.files import visible_files, write_atomically
from fantan_edu.records.folder_store import workspace
from fantan_edu.shipped import NOTEBOOKS
from fantan_edu.widgets.still import still


def fresh_copy(notebook: Path) -> str:
    """A notebook with no outputs but the stills, which say what to press and give nothing away."""
    data = nbformat.read(notebook, as_version=4)
    for cell in data.cells:
        if cell.cell_type == "code":
            shown = [output.get("data", {}) for output in cell.outputs]
            stills = [new_output("display_data", forms) for forms in shown if _is_still(forms)]
            cell.update(outputs=stills, execution_count=None)
    return f"{nbformat.writes(data)}\n"


def _is_still(forms: dict[str, str]) -> bool:
    return forms.get("text/html") == still(forms.get("text/plain", ""))


def make_missing_copies(home: Path | None = None) -> Path:
    """Copy in each notebook that `home`, or else the workspace, lacks, and return their folder."""
    folder = (home or workspace()) / "lessons"
    folder.mkdir(parents=True, exist_ok=True)
    for notebook in visible_files(NOTEBOOKS, "*.ipynb"):
        if not (folder / notebook.name).exists():
            write_atomically(folder / notebook.name, fresh_copy(notebook))
    return folder


def shipped_stems() -> list[str]:
    """The name of every notebook that comes with Fan Tan, without its `.ipynb`."""
    return [path.stem for path in visible_files(NOTEBOOKS, "*.ipynb")]


def find_stem(name: str) -> str:
    """The notebook that a lesson's number, a file's name or a title stands for.

    >>> find_stem("3"), find_stem("Your own questions"), find_stem("lessons/00_today.ipynb")
    ('03_counting_up', 'your_own_questions', '00_today')
    """
    typed = "_".join(Path(name.strip()).name.lower().removesuffix(".ipynb").split())
    for stem in shipped_stems():
        if typed in (stem, stem.lstrip("0123456789_")):
            return stem
    try:
        return find_lesson(name).stem
    except ValueError as error:
        raise ValueError(f"{error} A notebook's name works too: your_own_questions.") from None
