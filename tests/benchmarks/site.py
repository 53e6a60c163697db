"""The site's weight, start and taps, and `fantan share` under load, all on loopback.

The start and the taps take turns with the release's. Run `python -m tests.benchmarks.site`.
"""

import argparse
import asyncio
import os
import subprocess
import sys
import tempfile
from contextlib import ExitStack
from pathlib import Path
from statistics import quantiles
from time import perf_counter
from urllib.request import Request, urlopen

import psutil
from playwright.sync_api import sync_playwright
from tornado.httpclient import AsyncHTTPClient

from fantan_edu.web.site.build import built_files
from tests.benchmarks.released import both_trees, print_beside
from tests.benchmarks.tap_timing import SHORT_PAUSES, tap_in_turns
from tests.support.chromium import launch
from tests.support.driving import AS_GUEST, Driver
from tests.support.needs import pyodide_runtime
from tests.support.servers import fantan

GAME = "#play=game.classic.seven&code=100-200-0107"
# Presses start as soon as it shows, and notes when the first card does.
FIRST_CARD = """new MutationObserver(() => {
  if (document.querySelector(".ft-card")) window.arrived ??= performance.now();
  else document.querySelector('[data-id="start"]')?.click();
}).observe(document, { childList: true, subtree: true });"""


def first_visit_megabytes(origin, names):
    """All that a first visit fetches, with what it saves for offline use: no PDFs or slides."""
    kept = [n for n in names if not (n.endswith(".pdf") or n.startswith("guide/slides/"))]
    requests = [Request(f"{origin}/{n}", headers={"Accept-Encoding": "gzip"}) for n in kept]
    return sum(len(urlopen(request).read()) for request in requests) / 1e6


def milliseconds_to_first_card(playwright, address):
    with launch(playwright) as browser:
        page = browser.new_page()
        page.add_init_script(AS_GUEST + FIRST_CARD)
        page.goto(address)
        return page.wait_for_function("window.arrived", polling=250).json_value()


def open_table(browser, address):
    page = browser.new_page(viewport={"width": 1024, "height": 690}, has_touch=True)
    page.add_init_script(SHORT_PAUSES)
    page.goto(address)
    table = Driver(page, touch=True).tap("start")
    page.wait_for_function("navigator.serviceWorker.controller")
    return table


async def crowd(server, names, clients):
    """Every client fetches every file; gives the failures and the server's peak memory in MB."""
    http, process = (
        AsyncHTTPClient(force_instance=True, max_clients=clients),
        psutil.Process(server.process.pid),
    )
    options = {"headers": {"Accept-Encoding": "gzip"}, "decompress_response": False}
    failures, peak = 0, 0

    async def client():
        nonlocal failures, peak
        for name in names:
            chunks = []
            answer = await http.fetch(
                f"{server.origin}/{name}",
                raise_error=False,
                request_timeout=120,
                streaming_callback=lambda chunk, chunks=chunks: chunks.append(len(chunk)),
                **options,
            )
            failures += answer.code != 200 or sum(chunks) != int(answer.headers["Content-Length"])
            peak = max(peak, process.memory_info().rss)

    await asyncio.gather(*(client() for _ in range(clients)))
    return failures, peak / 1e6


def shared_site(tree, home):
    """Builds a tree's site with its own code, and shares it."""
    home.mkdir()
    build = [sys.executable, "-m", "fantan_edu", "site", "site"]
    environment = {**os.environ, "PYTHONPATH": str(tree)}
    subprocess.run(build, cwd=home, env=environment, check=True, stdout=subprocess.DEVNULL)
    return fantan(home, "share", "--site", "site", "--address", "127.0.0.1", tree=tree)


def compare_in_browser(addresses, starts, taps):
    with sync_playwright() as playwright:
        runs = [
            [milliseconds_to_first_card(playwright, address) for address in addresses]
            for _ in range(starts)
        ]
        print_beside("first card", *zip(*runs, strict=True))
        with launch(playwright) as browser:
            times = tap_in_turns([open_table(browser, address) for address in addresses], taps)
    print_beside("tap", *times)
    print_beside("tap, 95th percentile", *times, summary=lambda ms: quantiles(ms, n=20)[-1])


def main(scratch, options):
    pyodide_runtime()
    with ExitStack() as running:
        released, ours = (
            running.enter_context(shared_site(tree, scratch / f"home-{number}"))
            for number, tree in enumerate(both_trees(scratch))
        )
        names = built_files(ours.home / "site")
        print(f"first visit: {first_visit_megabytes(ours.origin, names):.2f} MB (target: 7)")
        addresses = [f"{server.origin}/{GAME}" for server in (released, ours)]
        compare_in_browser(addresses, options.starts, options.taps)
        for clients in options.clients:
            began = perf_counter()
            failures, peak = asyncio.run(crowd(ours, names, clients))
            took = perf_counter() - began
            print(f"{clients} clients: {failures} failed, {took:.0f} s, {peak:.0f} MB")


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--starts", type=int, default=5)
    parser.add_argument("--taps", type=int, default=100)
    parser.add_argument("--clients", type=int, nargs="*", default=[30, 300])
    with tempfile.TemporaryDirectory() as folder:
        main(Path(folder), parser.parse_args())
