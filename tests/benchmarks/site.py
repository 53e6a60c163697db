"""The site's weight, start and taps, and `fantan share` under load, all on loopback.

Run `python -m tests.benchmarks.site`.
"""

import asyncio
import json
import tempfile
from pathlib import Path
from statistics import median, quantiles
from time import perf_counter
from urllib.request import Request, urlopen

import psutil
from playwright.sync_api import sync_playwright
from tornado.httpclient import AsyncHTTPClient

from fantan_edu.site import pyodide
from fantan_edu.site.build import build_site, built_files
from tests.benchmarks.tap_timing import SHORT_PAUSES, play_slowly, times, watch
from tests.support.chromium import launch
from tests.support.driving import Driver
from tests.support.needs import pyodide_runtime
from tests.support.servers import fantan

GAME = "#play=game.classic.seven&code=100-200-0107"
BARE = {
    "bare.html": """<script>new Worker("bare.js", { type: "module" }).onmessage =
        () => { window.arrived = performance.now(); }</script>""",
    "bare.js": f"""import {{ loadPyodide }} from "./pyodide-{pyodide.VERSION}/pyodide.mjs";
        postMessage((await loadPyodide()).runPython("1"));""",
}
# Presses start as soon as it shows, and notes when the first card does.
FIRST_CARD = """new MutationObserver(() => {
  if (document.querySelector(".ft-card")) window.arrived ??= performance.now();
  else document.querySelector('[data-id="start"]')?.click();
}).observe(document, { childList: true, subtree: true });"""


def first_visit_megabytes(origin, names):
    """All that a first visit fetches, with what it saves for offline use: everything but PDFs."""
    requests = [Request(f"{origin}/{n}", headers={"Accept-Encoding": "gzip"}) for n in names]
    return sum(len(urlopen(r).read()) for r in requests if not r.full_url.endswith(".pdf")) / 1e6


def seconds_to_arrive(playwright, address):
    with launch(playwright) as browser:
        page = browser.new_page()
        page.add_init_script(FIRST_CARD)
        page.goto(address)
        return page.wait_for_function("window.arrived", polling=250).json_value() / 1000


def tap_milliseconds(playwright, address):
    with launch(playwright) as browser:
        page = browser.new_page(viewport={"width": 1024, "height": 690}, has_touch=True)
        page.add_init_script(SHORT_PAUSES)
        page.goto(address)
        table = Driver(page, touch=True).tap("start")
        page.wait_for_function("navigator.serviceWorker.controller")
        watch(table.root)
        play_slowly(table, 100)
        return times(table.root)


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


def main(folder):
    site = folder / "site"
    pyodide_runtime()
    build_site(site)
    names = built_files(site)
    for name, text in BARE.items():
        (site / name).write_text(text)
    (site / "fantan-site.json").write_text(json.dumps({"files": [*names, *BARE]}))
    with fantan(folder, "share", "--site", str(site), "--address", "127.0.0.1") as server:
        print(f"first visit: {first_visit_megabytes(server.origin, names):.2f} MB (target: 7)")
        with sync_playwright() as playwright:
            pages = (f"{server.origin}/bare.html", f"{server.origin}/{GAME}")
            runs = [[seconds_to_arrive(playwright, page) for page in pages] for _ in range(5)]
            bare, ours = map(median, zip(*runs, strict=True))
            print(f"first card {ours:.2f} s, bare {bare:.2f} s: {ours / bare:.2f}× (target: 1.3)")
            taps = tap_milliseconds(playwright, pages[1])
        print(f"tap {median(taps):.0f} ms, 95% {quantiles(taps, n=20)[-1]:.0f} ms (target: 30)")
        for clients in (30, 300):
            began = perf_counter()
            failures, peak = asyncio.run(crowd(server, names, clients))
            took = perf_counter() - began
            print(f"{clients} clients: {failures} failed, {took:.0f} s, {peak:.0f} MB")


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as scratch:
        main(Path(scratch))
