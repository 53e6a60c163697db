"""A live class on loopback: its first screen beside the site's, and a room that taps every second.

Half the children play at tables with computer players, a quarter do Today and a quarter practise
one activity, while the teacher's page is open. Each has a year of records. Today and practice are
by random taps, and a child who is waiting for her turn sorts her hand.
"""

import argparse
import asyncio
import gc
import json
import secrets
import tempfile
from functools import partial
from pathlib import Path
from random import Random
from statistics import median, quantiles
from time import perf_counter

import psutil
from playwright.sync_api import sync_playwright
from tornado.websocket import websocket_connect

from fantan_edu.progress.page import Page
from fantan_edu.progress.summary import stored_findings
from fantan_edu.records import keys
from fantan_edu.records.folder_store import FolderStore
from fantan_edu.records.learner_folders import LearnerFolders
from fantan_edu.records.roster import Roster
from fantan_edu.stage.who import choice_of
from tests.benchmarks.first_screen import milliseconds_until
from tests.benchmarks.released import WORKING_TREE, build_site_of
from tests.support.driving import next_taps
from tests.support.live import teach
from tests.support.needs import pyodide_runtime
from tests.support.servers import live_class
from tests.support.site_host import hosting
from tests.support.trail import Walker
from tests.support.years import sittings


def compare_first_screens(scratch, starts):
    pyodide_runtime()
    build_site_of(WORKING_TREE, scratch / "site")
    with (
        hosting(scratch / "site") as site,
        live_class(scratch / "first") as live,
        sync_playwright() as playwright,
    ):
        addresses = (live.address, f"{site}#play=today")
        wait = partial(milliseconds_until, playwright, selector='[data-id="who:fox"]', guest=False)
        runs = [[wait(address) for address in addresses] for _ in range(starts)]
    ours, sites = map(median, zip(*runs, strict=True))
    print(f"first screen: {ours:.0f} ms, the site's {sites:.0f} ms: {ours / sites:.2f} of it")


class Child:
    def __init__(self, number):
        self.name, self.rng = f"Child {number}", Random(number)
        self.scene, self.items, self.times = {"revision": None}, {}, []

    async def join(self, address):
        own = f"{address.replace('http', 'ws')}/socket?device={secrets.token_hex(16)}"
        self.line = await websocket_connect(own, on_message_callback=self._hear)
        await self._send(type="hello")
        while not (hers := [id for id, it in self.items.items() if it.get("label") == self.name]):
            await self._send(type="tap", id="more")
        await self._send(type="tap", id=hers[0])

    async def tap_for(self, seconds):
        """Tap at a random moment in each second, and time the answer from that moment.

        So a slow answer counts against the next tap too, and never brings the children into step.
        """
        start = perf_counter()
        for second in range(seconds):
            due = start + second + self.rng.random()
            await asyncio.sleep(due - perf_counter())
            await self._send(**self._next_event())
            self.times.append((perf_counter() - due) * 1000)

    def take_times(self):
        times, self.times = self.times, []
        return times

    def _next_event(self):
        live = [control["id"] for control in self.scene["controls"] if control["enabled"]]
        targets = [id for id, item in self.items.items() if item.get("tap") and id != "!who"]
        if self.scene["tick"] is not None:
            return {"type": "tick"}
        if "pass" in live and self.scene["name"] == "table":
            hand = [id for id in targets if self.items[id].get("kind") == "card"]
            taps = next_taps({"ids": list(self.items), "hand": hand})
            return {"type": "tap", "id": taps[bool(self.items.get(taps[0], {}).get("chosen"))]}
        if self.scene["name"] == "table":
            waiting = [id for id in live if id.startswith(("next", "sort:"))]
            return {"type": "tap", "id": (waiting or ["scores"])[0]}
        onward = [id for id in live if id in ("!next", "!again", "!start")]
        return {"type": "tap", "id": self.rng.choice(onward or [*targets, "!hint"])}

    async def _send(self, **event):
        self._answered = asyncio.Event()
        await self.line.write_message(json.dumps({**event, "revision": self.scene["revision"]}))
        await asyncio.wait_for(self._answered.wait(), 120)

    def _hear(self, text):
        if message := json.loads(text or "{}"):
            items = (self.items[it] if isinstance(it, str) else it for it in message["items"])
            self.scene, self.items = message, {item["id"]: item for item in items}
            if "news" not in message:
                self._answered.set()


def give_a_year_of_records(home, names):
    """With the summaries, and the first visit to Today, that a year of use leaves behind."""
    roster = Roster(FolderStore(home))
    store = LearnerFolders(roster)
    for seed, name in enumerate(names):
        id = roster.enrol(keys.FIRST_CLASS, name).id
        lines = (attempt.line() for sitting in sittings(seed) for attempt in sitting)
        store.append(keys.attempt_log(id), "".join(lines))
        stored_findings(store, name, [id])
        Page(FolderStore(home)).choose(name)
        Walker(store=FolderStore(home), tab="").tap(str(choice_of(name))).first_visit()


def count_attempts(home):
    return sum(log.read_bytes().count(b"\n") for log in home.rglob("attempts.jsonl"))


async def lesson(server, count, periods, seconds):
    children, process = [Child(n) for n in range(count)], psutil.Process(server.process.pid)
    names = [child.name for child in children]
    assert teach(server, "save-list", names="\n".join(names)) is None
    give_a_year_of_records(server.home, names)
    attempts = count_attempts(server.home)
    assert teach(server, "send", to=names[count * 3 // 4 :], play="counting_up.hop") is None
    for child in children:
        await child.join(server.address)
    seating = {"play": "game.classic.seven", "seats": 4, "children": 3, "level": 2}
    assert teach(server, "seat", to=names[: count // 2], **seating) is None
    tiles = server.url("/teacher/socket").replace("http", "ws")
    teacher = await websocket_connect(tiles, on_message_callback=lambda text: None)
    gc.freeze()  # so that the children's side has no long pause, which would count as the server's
    tapping = asyncio.gather(*(child.tap_for(periods * seconds) for child in children))
    process.cpu_percent()
    for period in range(periods):
        await asyncio.sleep(seconds)
        times = [ms for child in children for ms in child.take_times()]
        percentiles = quantiles(times, n=100)
        print(
            f"{count} children, period {period + 1}: {len(times) / seconds:.0f} taps a second, "
            f"median {median(times):.0f} ms, 95th percentile {percentiles[94]:.0f} ms, "
            f"99th {percentiles[98]:.0f} ms; {process.cpu_percent():.0f}% of a core, "
            f"{process.memory_info().rss / 1e6:.0f} MB",
            flush=True,
        )
    await tapping
    for line in (teacher, *(child.line for child in children)):
        line.close()
    print(f"{count_attempts(server.home) - attempts} answers were recorded")


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--starts", type=int, default=5)
    parser.add_argument("--children", type=int, nargs="*", default=[120])
    parser.add_argument("--periods", type=int, default=6)
    parser.add_argument("--seconds", type=int, default=300, help="in each period")
    options = parser.parse_args()
    with tempfile.TemporaryDirectory() as folder:
        if options.starts:
            compare_first_screens(Path(folder), options.starts)
        for count in options.children:
            with live_class(Path(folder, str(count))) as running:
                asyncio.run(lesson(running, count, options.periods, options.seconds))
