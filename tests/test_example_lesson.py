"""Follows docs/writing-lessons.md in a copy of the project, and then uses the new lesson."""

import os
import re
import shlex
import shutil
import subprocess
import sys
from pathlib import Path
from urllib.request import urlopen

import nbformat

from tests.support.servers import fantan

ROOT = Path(__file__).parents[1]
GUIDE = (ROOT / "docs" / "writing-lessons.md").read_text(encoding="utf-8")
NEW_CELL = {"python": nbformat.v4.new_code_cell, "markdown": nbformat.v4.new_markdown_cell}


def step(number):
    """The path that a step of the guide names, and the language and text of each of its blocks."""
    text = re.search(rf"^### {number}\. .*?(?=^### )", GUIDE, re.MULTILINE | re.DOTALL)[0]
    path = re.search(r"`([\w/]+\.(?:py|ipynb))`", text)
    return path and path[1], re.findall(r"^```(\w+)\n(.*?)^```", text, re.MULTILINE | re.DOTALL)


def write_the_lesson(project):
    for number in (1, 2):
        path, [(_, source)] = step(number)
        (project / path).parent.mkdir(exist_ok=True)
        (project / path).write_text(source, encoding="utf-8")
    path, blocks = step(3)
    cells = [NEW_CELL[language](text.strip()) for language, text in blocks]
    nbformat.write(nbformat.v4.new_notebook(cells=cells), project / path)


def test_the_guides_three_files_make_a_lesson_that_passes_its_checks_and_opens(tmp_path, home):
    def run(command):
        environment = os.environ | {"PYTHONPATH": str(project)}
        arguments = [sys.executable, *shlex.split(command)[1:]]
        done = subprocess.run(arguments, cwd=project, env=environment, capture_output=True)
        assert done.returncode == 0, (done.stdout + done.stderr).decode()

    project = tmp_path / "project"
    for folder in ("fantan_edu", "lessons", "teacher_guide", "tests"):
        shutil.copytree(ROOT / folder, project / folder, ignore=shutil.ignore_patterns("*.mp3"))
    shutil.copy(ROOT / "pyproject.toml", project)
    write_the_lesson(project)
    _, [(_, commands)] = step(4)
    for command in commands.splitlines():
        run(command)

    with fantan(home, tree=project) as server:
        for path, expected in {
            "": b"The long wait",
            "lessons/17.html": b"Which wait the longest?",
            "pictures/wait.count.svg": b"<svg",
            "guide/pictures/17_long_wait.svg": b"<svg",
            "guide/plans/17_long_wait.html": b"No unit has a period",
            "print/a4/lesson-17.pdf": b"%PDF",
        }.items():
            with urlopen(server.url(f"/fantan/{path}")) as answer:
                assert expected in answer.read(), path
