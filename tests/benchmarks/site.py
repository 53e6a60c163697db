"""The site's start and taps, taking turns with the release's, on loopback.

Run `python -m tests.benchmarks.site`.
"""

import argparse
import tempfile
from pathlib import Path
from statistics import quantiles

from playwright.sync_api import sync_playwright

from tests.benchmarks.first_screen import GAME, milliseconds_until
from tests.benchmarks.released import both_trees, build_site_of, print_beside
from tests.benchmarks.tap_timing import SHORT_PAUSES, tap_in_turns
from tests.support.chromium import launch
from tests.support.driving import Driver
from tests.support.needs import pyodide_runtime
from tests.support.site_host import hosting


def open_table(browser, address):
    page = browser.new_page(viewport={"width": 1024, "height": 690}, has_touch=True)
    page.add_init_script(SHORT_PAUSES)
    page.goto(address)
    table = Driver(page, touch=True).tap("start")
    page.wait_for_function("navigator.serviceWorker.controller")
    return table


def compare_in_browser(addresses, starts, taps):
    with sync_playwright() as playwright:
        runs = [
            [milliseconds_until(playwright, address, ".ft-card") for address in addresses]
            for _ in range(starts)
        ]
        print_beside("first card", *zip(*runs, strict=True))
        with launch(playwright) as browser:
            times = tap_in_turns([open_table(browser, address) for address in addresses], taps)
    print_beside("tap", *times)
    print_beside("tap, 95th percentile", *times, summary=lambda ms: quantiles(ms, n=20)[-1])


def main(scratch, options):
    pyodide_runtime()
    for tree, folder in zip(both_trees(scratch, options.commit), ("old", "new"), strict=True):
        build_site_of(tree, scratch / folder)
    with hosting(scratch / "old") as released, hosting(scratch / "new") as ours:
        compare_in_browser([released + GAME, ours + GAME], options.starts, options.taps)


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--commit", default="c999de9", help="the release to take turns with")
    parser.add_argument("--starts", type=int, default=5)
    parser.add_argument("--taps", type=int, default=100)
    with tempfile.TemporaryDirectory() as folder:
        main(Path(folder), parser.parse_args())
