"""From tap to repaint in JupyterLab, beside the release: `python -m tests.benchmarks.lab_tap`."""

import argparse
import tempfile
from contextlib import ExitStack
from pathlib import Path

import nbformat
from playwright.sync_api import sync_playwright

from tests.benchmarks.released import both_trees, print_beside
from tests.benchmarks.tap_timing import SHORT_PAUSES, tap_in_turns
from tests.refresh_lessons import METADATA
from tests.support.chromium import launch
from tests.support.driving import Driver
from tests.support.lab import run_in_lab
from tests.support.servers import fantan

TABLE = "from fantan_edu import play\nplay(seed=1)"


def open_table(browser, server):
    notebook = nbformat.v4.new_notebook(cells=[nbformat.v4.new_code_cell(TABLE)], metadata=METADATA)
    nbformat.write(notebook, server.home / "taps.ipynb")
    page = browser.new_page(viewport={"width": 1024, "height": 900})
    page.add_init_script(SHORT_PAUSES)
    run_in_lab(page, server.url("/lab/tree/taps.ipynb"))
    return Driver(page)


def main(scratch, taps):
    with ExitStack() as running:
        servers = [
            running.enter_context(fantan(scratch / f"home-{number}", tree=tree))
            for number, tree in enumerate(both_trees(scratch))
        ]
        browser = running.enter_context(launch(running.enter_context(sync_playwright())))
        tables = [open_table(browser, server) for server in servers]
        print_beside("tap", *tap_in_turns(tables, taps))


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--taps", type=int, default=60)
    with tempfile.TemporaryDirectory() as folder:
        main(Path(folder), parser.parse_args().taps)
