"""The learner's own copies of the notebooks, which an upgrade never overwrites."""

from datetime import datetime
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


def reset_copy(lesson: str, home: Path | None = None) -> Path | None:
    """Put a copy back as it came. Returns the backup, if the copy had been changed."""
    shipped = {path.stem: path for path in visible_files(NOTEBOOKS, "*.ipynb")}
    notebook = shipped.get(lesson.removesuffix(".ipynb")) or shipped[find_lesson(lesson).stem]
    copy, fresh = make_missing_copies(home) / notebook.name, fresh_copy(notebook)
    theirs = copy.read_bytes()
    if theirs == fresh.encode():
        return None
    name = f"{notebook.stem} {datetime.now():%Y-%m-%d %H.%M.%S.%f}.ipynb"
    backup = (home or workspace()) / "backups" / name
    backup.parent.mkdir(exist_ok=True)
    write_atomically(backup, theirs)
    write_atomically(copy, fresh)
    return backup
