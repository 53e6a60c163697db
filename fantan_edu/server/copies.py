"""The learner's own copies of the notebooks, which an upgrade never overwrites."""

import json
from datetime import datetime
from pathlib import Path

from fantan_edu.activities.catalogue import find_lesson
from fantan_edu.files import write_atomically
from fantan_edu.progress.store import workspace
from fantan_edu.shipped import NOTEBOOKS


def without_outputs(notebook: Path) -> str:
    """A notebook as if it had never been run, so that it gives no answer away."""
    data = json.loads(notebook.read_text(encoding="utf-8"))
    for cell in data["cells"]:
        if cell["cell_type"] == "code":
            cell.update(outputs=[], execution_count=None)
    return json.dumps(data, indent=1, ensure_ascii=False) + "\n"


def make_missing_copies() -> Path:
    """Copy in each notebook that the workspace lacks, and return their folder."""
    folder = workspace() / "lessons"
    folder.mkdir(parents=True, exist_ok=True)
    for notebook in NOTEBOOKS.glob("*.ipynb"):
        if not (folder / notebook.name).exists():
            write_atomically(folder / notebook.name, without_outputs(notebook))
    return folder


def reset_copy(lesson: str) -> Path | None:
    """Put a copy back as it came. Returns the backup, if the copy had been changed."""
    shipped = {path.stem: path for path in NOTEBOOKS.glob("*.ipynb")}
    notebook = shipped.get(lesson.removesuffix(".ipynb")) or shipped[find_lesson(lesson).stem]
    copy, fresh = make_missing_copies() / notebook.name, without_outputs(notebook)
    theirs = copy.read_bytes()
    if theirs == fresh.encode():
        return None
    backup = (
        workspace() / "backups" / f"{notebook.stem} {datetime.now():%Y-%m-%d %H.%M.%S.%f}.ipynb"
    )
    backup.parent.mkdir(exist_ok=True)
    write_atomically(backup, theirs)
    write_atomically(copy, fresh)
    return backup
