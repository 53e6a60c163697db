"""The released commit, for measuring beside the working tree in one run."""

import os
import subprocess
import sys
import tarfile
from io import BytesIO
from pathlib import Path
from statistics import median
from time import perf_counter

COMMIT = "dabaa38"
WORKING_TREE = Path(__file__).parents[2]


def both_trees(scratch, commit=COMMIT):
    """The folders of the release, unpacked into `scratch`, and of the working tree."""
    archive = subprocess.check_output(["git", "archive", commit], cwd=WORKING_TREE)
    with tarfile.open(fileobj=BytesIO(archive)) as tar:
        tar.extractall(scratch / "released", filter="data")
    return scratch / "released", WORKING_TREE


def build_site_of(tree, folder):
    """Build a tree's site with its own code, and give the seconds that this took."""
    command = [sys.executable, "-m", "fantan_edu", "site", folder.name]
    environment, began = {**os.environ, "PYTHONPATH": str(tree)}, perf_counter()
    subprocess.run(command, cwd=folder.parent, env=environment, check=True, capture_output=True)
    return perf_counter() - began


def print_beside(what, released, now, summary=median):
    """Compare two lists of milliseconds."""
    before, after = summary(released), summary(now)
    ratio = f"{after / before:.2f}× (target: at most 1.15)"
    print(f"{what}: {after:,.0f} ms, released {before:,.0f} ms: {ratio}")
