"""A lesson's page on a laptop, in a live class and on the site, all in one run on loopback.

Run `python -m tests.benchmarks.pages`.
"""

import argparse
import gzip
import json
import tempfile
import threading
from pathlib import Path
from statistics import median, quantiles
from time import perf_counter, sleep
from urllib.request import urlopen

from playwright.sync_api import sync_playwright

from fantan_edu.course.outline import STEMS, outline
from fantan_edu.web.pages.lesson_charts import page_charts
from tests.benchmarks.first_screen import GAME, milliseconds_until
from tests.benchmarks.released import both_trees, build_site_of
from tests.support.chromium import launch
from tests.support.driving import AS_GUEST, Driver
from tests.support.live import HOP, Pupil, teach
from tests.support.needs import pyodide_runtime
from tests.support.servers import fantan, live_class
from tests.support.site_host import hosting

LAST_RELEASE = "c999de9"
FIRST_PICTURE = "section:not([hidden]) .ft-picture"
SETTLED = "!document.querySelector('section:not([hidden]) .ft-chart[aria-busy]')"
# Moves a control to a share of its way, and waits until the new picture has been painted.
MOVE = """async (input, share) => {
  const chart = input.closest(".ft-chart"), before = chart.dataset.frame;
  const began = performance.now();
  if (input.type === "range") input.value = Math.round(share * input.max);
  else if (input.type === "checkbox") input.checked = share === 1;
  else input.selectedIndex = Math.round(share * (input.length - 1));
  input.dispatchEvent(new Event("input", { bubbles: true }));
  while (chart.hasAttribute("aria-busy")) await new Promise(requestAnimationFrame);
  await Promise.all([...chart.querySelectorAll("img")].map((image) => image.decode()));
  await new Promise((painted) => requestAnimationFrame(() => setTimeout(painted)));
  return chart.dataset.frame === before ? null : performance.now() - began;
}"""


def p95(times):
    return quantiles(times, n=20)[-1]


def builds(scratch):
    """Gives the folder of the working tree's site."""
    released, ours = both_trees(scratch, LAST_RELEASE)
    build_site_of(ours, scratch / "site")
    build_site_of(released, scratch / "old")
    runs = [
        (build_site_of(ours, scratch / "site"), build_site_of(released, scratch / "old"))
        for _ in range(3)
    ]
    now, before = map(median, zip(*runs, strict=True))
    print(f"A rebuild with nothing changed: {now:.1f} s; the release's build: {before:.1f} s")
    return scratch / "site"


def first_visit(site):
    """All that is kept for offline use, compressed, with the text of every lesson.

    The visitor has a language other than English, so she keeps each lesson in both.
    """
    kept = json.loads((site / "offline.js").read_text().splitlines()[0].split("=")[1][:-1])
    language, hers = next(iter(kept["languages"].items()))
    texts = [files[it][0] for files in kept["lessons"].values() for it in ("en", language)]
    names = [name.replace("./", "index.html") for name in [*kept["files"], *hers, "offline.js"]]
    sizes = [
        sum(len(gzip.compress((site / name).read_bytes(), 6)) for name in group) / 1e6
        for group in ([*names, *texts], texts, site.glob("lessons/*/*/*.json"))
    ]
    print("A first visit: {:.2f} MB; all the lessons' text: {:.2f}; frames: {:.1f}".format(*sizes))


def first_screens(playwright, laptop, site, starts):
    play = laptop.url("/fantan/play")
    screens = {
        "The site's first card": (site + GAME, ".ft-card"),
        "A lesson's text and picture on the site": (f"{site}#play=lesson.3", FIRST_PICTURE),
        "Today on a laptop": (f"{play}&play=today", ".ft-stage [data-id]"),
        "A lesson on a laptop": (f"{play}&play=lesson.3", FIRST_PICTURE),
    }
    runs = [[milliseconds_until(playwright, *it) for it in screens.values()] for _ in range(starts)]
    medians = [median(times) for times in zip(*runs, strict=True)]
    for what, took, first in zip(screens, medians, runs[0], strict=True):
        print(f"{what}: {took:.0f} ms, {took / medians[0]:.2f} of the first; at first {first:.0f}")


def sliders(playwright, laptop):
    """Each control of each chart goes to its middle and its end, which nobody has drawn yet."""
    times = []
    with launch(playwright) as browser:
        for name in STEMS:
            page = browser.new_page()
            page.add_init_script(AS_GUEST)
            page.goto(f"{laptop.url('/fantan/play')}&play=lesson.{name}")
            page.wait_for_timeout(3000)  # as she reads the first step
            for at, step in enumerate(outline(name).steps):
                if step.has_chart:
                    Driver(page).go_to(step.name).tap(*(f"reveal:{at}:{n}" for n in step.to_reveal))
                    page.wait_for_function(SETTLED)
                    for control in page.locator(".ft-setting :is(input, select):visible").all():
                        moves = [control.evaluate(MOVE, share) for share in (0.5, 1)]
                        times += [(took, f"{name} {step.name}") for took in moves if took]
            page.close()
    every = [took for took, _ in times]
    print(f"{len(times)} moves of a control: {median(every):.0f} ms, p95 {p95(every):.0f} ms")
    for took, chart in sorted((each for each in times if each[0] >= 500), reverse=True):
        print(f"  half a second or more: {took:.0f} ms in lesson {chart}")


def taps_beside_charts(server, taps):
    """One child taps, in turns alone and while two others keep lesson 13's charts busy."""
    child, drawing, over = Pupil(server, "fox"), threading.Event(), threading.Event()
    teach(server, "send", **HOP)
    child.look().wait()
    frames = iter([p for lesson in ("13", "14", "16", "12") for p in _frames_of(lesson)])

    def slide():
        while drawing.wait() and not over.is_set():
            urlopen(f"{server.address}/{next(frames)}").read()

    others = [threading.Thread(target=slide) for _ in range(2)]
    times = {False: [], True: []}
    for other in others:
        other.start()
    for turn in range(10):
        busy = bool(turn % 2)
        drawing.set() if busy else drawing.clear()
        sleep(2)
        for _ in range(taps // 5):
            card, began = child.look().hand[0], perf_counter()
            child.tap(card)
            times[busy].append(1000 * (perf_counter() - began))
            sleep(0.1)
    over.set()
    for other in others:
        other.join()
    for busy, what in ((False, "alone"), (True, "while two charts are being drawn")):
        print(f"A tap {what}: {median(times[busy]):.1f} ms, p95 {p95(times[busy]):.1f} ms")


def _frames_of(lesson):
    return [path for chart in page_charts(lesson).values() for path in chart.frames_drawn_ahead()]


def main(scratch, options):
    pyodide_runtime()
    first_visit(site := builds(scratch))
    with sync_playwright() as playwright, hosting(site) as address, fantan(scratch / "a") as laptop:
        first_screens(playwright, laptop, address, options.starts)
        sliders(playwright, laptop)
    with live_class(scratch / "b") as server:
        taps_beside_charts(server, options.taps)


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--starts", type=int, default=5)
    parser.add_argument("--taps", type=int, default=100)
    with tempfile.TemporaryDirectory() as folder:
        main(Path(folder), parser.parse_args())
