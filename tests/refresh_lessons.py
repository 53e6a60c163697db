"""Store lessons' outputs for nbval: `python -m tests.refresh_lessons [NOTEBOOK ...]`."""

import os
import sys
import tempfile
from pathlib import Path

import nbformat
from nbclient import NotebookClient

from fantan_edu.widgets.still import WIDGET_VIEW

LESSONS = Path(__file__).parents[1] / "lessons"
METADATA = {
    "kernelspec": {"display_name": "Python 3", "language": "python", "name": "python3"},
    "language_info": {"name": "python"},
}


def refresh(path):
    notebook = nbformat.read(path, as_version=4)
    with tempfile.TemporaryDirectory() as home:
        os.environ["FANTAN_HOME"] = home
        resources = {"metadata": {"path": home}}
        NotebookClient(notebook, record_timing=False, resources=resources).execute()
    notebook.metadata = nbformat.from_dict(METADATA)
    for cell in notebook.cells:
        for output in cell.get("outputs", []):
            # Stored without its state, a widget would open as "model not found".
            output.get("data", {}).pop(WIDGET_VIEW, None)
        if cell.cell_type == "code":
            # A progress bar that has finished leaves an empty output behind.
            cell.outputs = [output for output in cell.outputs if output.get("data") != {}]
    nbformat.write(notebook, path)


if __name__ == "__main__":
    for notebook_path in sys.argv[1:] or sorted(LESSONS.glob("*.ipynb")):
        refresh(notebook_path)
