"""A third language is one `.po` file, added to a copy of the project as a translator would."""

import os
import shutil
import subprocess
import sys

import pytest

from fantan_edu.shipped import PACKAGE
from fantan_edu.translation.catalogues import write_catalogue
from fantan_edu.tutor.po_files import read_catalogue
from tests.support.made_up import CODE, fill_in

CHECKS = "tests/browser/in_made_up_language.py"


@pytest.mark.sweep
def test_a_longer_language_leaves_no_english_and_no_cut_label(chromium, tmp_path):
    def python(*arguments):
        own = {"PYTHONPATH": str(tmp_path), "FANTAN_CACHE": str(tmp_path / "cache")}
        run = {"cwd": tmp_path, "env": os.environ | own, "text": True, "capture_output": True}
        done = subprocess.run([sys.executable, "-m", *arguments], **run)
        assert done.returncode == 0, done.stdout + done.stderr
        return done.stdout

    for folder in ("fantan_edu", "lessons", "teacher_guide", "tests"):
        shutil.copytree(PACKAGE.parent / folder, tmp_path / folder)
    shutil.copy(PACKAGE.parent / "pyproject.toml", tmp_path)
    assert "\n0 of its" in python("fantan_edu", "translate", CODE)
    path = tmp_path / "fantan_edu" / "locale" / f"{CODE}.po"
    fill_in(catalogue := read_catalogue(path))
    write_catalogue(catalogue, path)
    assert "shown in English" not in python("fantan_edu", "translate", CODE)
    summary = python("pytest", "-q", CHECKS).splitlines()[-1]
    assert "passed" in summary
    assert "skipped" not in summary
