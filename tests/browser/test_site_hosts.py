"""The site on other people's hosts and browsers: it starts and keeps its work, or says why not."""

import gzip
import json
import os
import re
import shutil
from html import unescape
from operator import itemgetter
from pathlib import Path

import pytest

from fantan_edu.records.store import MemoryStore
from fantan_edu.tutor.languages import LANGUAGES, language_tag
from fantan_edu.tutor.phrases import Translator
from fantan_edu.web.site import build
from fantan_edu.web.site.packing import packed
from tests.support.built_site import build_quickly, copy_site
from tests.support.driving import Driver
from tests.support.needs import serious_findings
from tests.support.records import keys_with, logged
from tests.support.report_page import Report
from tests.support.servers import wait_until
from tests.support.site_host import hosting, stock_nginx

GAME = "#play=game.classic.seven&code=100-200-0107"
SAMPLES = Path(__file__).parents[1] / "samples"
RELEASED = SAMPLES / "released" / "browser-storage.json"
ITS_KEY = itemgetter("sitting", "n")
FILL_STORAGE = """(records) => new Promise((resolve) => {
  const opening = indexedDB.open("fantan", 1);
  opening.onupgradeneeded = () => {
    const store = opening.result.createObjectStore("records");
    for (const [key, text] of Object.entries(records)) store.put(text, key);
  };
  opening.onsuccess = () => resolve(opening.result.close());
})"""
READ_STORAGE = """() => new Promise((resolve) => {
  indexedDB.open("fantan", 1).onsuccess = ({ target }) => {
    const store = target.result.transaction("records").objectStore("records");
    const [keys, texts] = [store.getAllKeys(), store.getAll()];
    texts.onsuccess = () =>
      resolve(keys.result.map((key, n) => [key, texts.result[n]]));
  };
})"""
# In front of storage.js, so that a test can cut its connections, or refuse it new ones.
FICKLE_STORAGE = """globalThis.connections = [];
const reallyOpen = indexedDB.open.bind(indexedDB);
indexedDB.open = (...which) => {
  if (!globalThis.allowed) throw new DOMException("lost", "UnknownError");
  const request = reallyOpen(...which);
  request.addEventListener("success", () => connections.push(request.result));
  return request;
};
"""


@pytest.fixture(scope="module")
def root(chromium, tmp_path_factory):
    folder = tmp_path_factory.mktemp("host")
    copy_site(folder / "maths")
    return folder


@pytest.fixture(scope="module")
def site(root):
    with hosting(root) as address:
        yield f"{address}maths/"


@pytest.fixture
def page(new_page):
    return new_page(console=False, service_workers="block")


WORDS_OF = {
    "file": "opened as a file",
    "old": "browser is too old",
    "unfetched": "missing or blocked",
    "stalled": "has stalled",
    "slow": "slow to start",
    "broken": "met an error",
}


def assert_alert(page, cause, naming=""):
    alert = page.locator("#failed[role=alert]")
    english = alert.locator("[lang=en]:visible", has_text=WORDS_OF[cause]).inner_text()
    for language in LANGUAGES:
        shown = alert.locator(f"[lang={language_tag(language)}]:visible").inner_text()
        assert shown == Translator(language).prose(english)
    assert naming in alert.inner_text()
    alert.click(trial=True)  # nothing covers it
    assert page.locator("#loading").is_visible() == (cause in ("stalled", "slow"))


def old_attempts(records):
    logs = (records[key] for key in sorted(records) if key.startswith("progress/"))
    return sorted((json.loads(line) for log in logs for line in log.splitlines()), key=ITS_KEY)


def stored_now(page):
    """What IndexedDB holds, with each log's additions put together."""
    store = MemoryStore()
    for key, text in page.evaluate(READ_STORAGE):
        store.append(key if isinstance(key, str) else key[0], text)
    return store


def test_the_last_releases_storage_shows_the_same_children_and_is_migrated_once(site, page):
    sample = SAMPLES / "c999de9"
    released = json.loads((sample / "browser-storage.json").read_text(encoding="utf-8"))
    page.goto(f"{site}guide/index.html")
    page.evaluate(FILL_STORAGE, released)
    other_tab = page.context.new_page()
    for tab in (page, other_tab):
        tab.goto(f"{site}#report", wait_until="commit")
    assert Report(page).names == Report(other_tab).names
    page.reload()
    report = Report(page)
    before = json.loads((sample / "reports.json").read_text(encoding="utf-8"))["browser"]
    children = {*map(unescape, re.findall("<tr><td>(.*?)</td>", before))}
    assert "Fox" in children
    assert [name for name in children if name not in report.body.inner_text()] == []
    store = stored_now(page)
    assert len(logged(store)) == len(old_attempts(released))
    assert len(store.records.keys() & released.keys()) == 1, (
        "only a nickname that is spelled nowhere"
    )

    report.choose("who", "Fox")
    report.rename("Fay")
    report.delete_child("Fay")
    page.get_by_text("Deleted the records of Fay").wait_for()
    wait_until(lambda: "Fay" not in str(stored_now(page).records))
    assert not [
        key
        for key in keys_with(stored_now(page), "attempts")
        if not stored_now(page).read(key.rpartition("/")[0] + "/profile.json")
    ]


def test_the_releases_storage_opens_whole_behind_stock_nginx(root, new_page):
    page = new_page(console=False, guest=False, service_workers="block")
    released = json.loads(RELEASED.read_text(encoding="utf-8"))
    page.add_init_script("navigator.storage.persist = async () => { window.askedToKeep = true; }")
    with stock_nginx(root) as address:
        page.goto(f"{address}maths/guide/index.html")
        page.evaluate(FILL_STORAGE, released)
        page.goto(f"{address}maths")
        page.get_by_text("Progress of Fox").wait_for()
        page.get_by_role("link", name="Keep a copy of the report").click()
        with page.expect_download() as download:
            page.get_by_text("Save as a file").click()
        saved = Path(download.value.path()).read_text(encoding="utf-8").splitlines()
        lines = sorted(map(json.loads, saved), key=ITS_KEY)
        for line, before in zip(lines, old_attempts(released), strict=True):
            assert line["step_helped"] == before.pop("helped")
            assert line.items() >= before.items() - {("version", 1)}
        page.get_by_role("link", name="← Fan Tan").click()
        page.locator("#save-reminder").wait_for(state="hidden")
        page.locator("#today").wait_for()

        page.goto(f"{address}maths/#play=counting_up.hop&level=2")
        assert Driver(page).tap("!start").caption == "Count up: 4 … what is next?"
        assert page.evaluate("window.askedToKeep")
        page.goto(f"{address}maths/{GAME}")
        page.locator('[data-id="resume:0"]').wait_for()
        hand = Driver(page).tap("resume:0").seen["hand"]
        assert " ".join(hand) == "9S 3D 10S 3C KD QS QC 4S AH 10H KC"


def test_storage_reconnects_and_never_overwrites_what_it_could_not_read(root, site, page):
    released = json.loads(RELEASED.read_text(encoding="utf-8"))
    fickle = FICKLE_STORAGE + next(root.rglob("storage.js")).read_text()
    page.context.route(
        "**/storage.js", lambda route: route.fulfill(body=fickle, content_type="text/javascript")
    )
    page.goto(f"{site}guide/index.html")
    page.evaluate(FILL_STORAGE, released)
    page.goto(f"{site}#play=counting_up.hop&level=2")
    table = Driver(page)
    table.answered(table.item("!who").last.click)
    table.tap("who:fox")
    assert "nothing is being saved" in table.root.inner_text()
    page.workers[-1].evaluate("globalThis.allowed = true")
    table.tap("!start")
    page.locator("#home").click()
    page.locator("#save-reminder").wait_for()
    wait_until(lambda: len(logged(stored_now(page))) == len(old_attempts(released)))
    places = {text for key, text in released.items() if key.startswith("practice/")}
    assert places <= {*stored_now(page).records.values()}

    page.goto(site + GAME)
    table = Driver(page).tap("resume:0")
    page.workers[-1].evaluate("connections.forEach((connection) => connection.close())")
    table.play(turns=2)
    assert table.root.locator(".ft-notice").inner_text() == ""
    wait_until(lambda: len(logged(stored_now(page))) == 6)


def test_a_link_fetches_the_menus_pictures_only_when_she_goes_there(site, page):
    asked = []
    page.on("request", lambda request: asked.append(request.url))
    page.goto(site + GAME)
    Driver(page).tap("start")
    assert [address for address in asked if "/pictures/" in address] == []
    page.locator("#home").click()
    page.wait_for_function("document.querySelector('#menu .tile-main img').naturalWidth")


def test_opened_as_a_file(root, page):
    page.goto((root / "maths" / "index.html").as_uri())
    assert_alert(page, "file")
    assert serious_findings(page) == []


def test_with_javascript_off(site, new_page):
    page = new_page(java_script_enabled=False)
    page.goto(site)
    assert "JavaScript is turned off" in page.locator("noscript .note").inner_text()
    assert page.locator("#loading").is_hidden()


def test_in_a_browser_that_lacks_something(site, page):
    page.add_init_script("delete window.DecompressionStream")
    page.goto(site + GAME)
    assert_alert(page, "old", "DecompressionStream")


SCRIPT = {"content_type": "text/javascript"}
FILTERS_PAGE = {"body": "<h1>Blocked by your school</h1>", "content_type": "text/html"}


@pytest.mark.parametrize(
    ("name", "answer", "cause", "naming"),
    [
        ("site.js", {"body": "syntax from the future", **SCRIPT}, "old", "SyntaxError"),
        ("runtime.js", {"body": "syntax from the future", **SCRIPT}, "old", "SyntaxError"),
        ("pyodide.asm.wasm.bin", {"body": packed(b"\0asm\2\0\0\0")}, "old", "CompileError"),
        ("table.js", {"status": 404}, "unfetched", "*.js"),
        ("table.css", {"status": 404}, "unfetched", "table.css"),
        ("worker.js", FILTERS_PAGE, "unfetched", "*.js"),
        ("pyodide.asm.js", {"status": 403}, "unfetched", "pyodide.asm.js"),
        ("python_stdlib.json.bin", {"status": 404}, "unfetched", "python_stdlib.json.bin"),
        ("pyodide.asm.wasm.bin", FILTERS_PAGE, "unfetched", "pyodide.asm.wasm.bin"),
        ("python.bin", {"body": packed(bytes(9999))[:-9]}, "unfetched", "python.bin"),
    ],
)
def test_a_file_that_will_not_do(site, page, name, answer, cause, naming):
    page.context.route(f"**/{name}", lambda route: route.fulfill(**answer))
    page.goto(site + GAME)
    assert_alert(page, cause, naming)


@pytest.mark.parametrize(("name", "naming"), [("table.css", "app-"), ("python.bin", "python.bin")])
def test_a_stalled_file_is_named_and_still_waited_for(site, page, name, naming):
    held = []
    page.context.route(f"**/{name}", lambda route: held.append(route))
    page.clock.install()
    page.goto(site + GAME, wait_until="commit")

    def named():
        page.clock.fast_forward(8000)
        return naming in page.locator("#failed").text_content() and held

    wait_until(named)
    assert_alert(page, "stalled", naming)
    held[0].continue_()
    page.locator("#failed").wait_for(state="hidden")


def test_a_new_build_is_picked_up_with_no_cache_headers(root, page, tmp_path, monkeypatch):
    folder = Path(shutil.copytree(root / "maths", tmp_path / "site"))
    (old,) = folder.glob("app-*")
    os.utime(folder / "index.html", (0, 1e9))  # a browser trusts an old page for longer
    with hosting(folder) as address:
        page.goto(address)
        page.goto("about:blank")
        monkeypatch.setattr(build, "python_files", lambda: {"another.py": b""})
        monkeypatch.setattr(build, "guide_pages", lambda _: {})
        build_quickly(folder)
        (new,) = folder.glob("app-*")
        assert new != old
        with page.expect_request(f"**/{new.name}/python.bin"):
            page.goto(address + GAME, wait_until="commit")
        assert page.url == address + GAME


def test_a_first_visit_is_at_most_7_megabytes(root):
    folder = root / "maths"
    kept = json.loads((folder / "offline.js").read_text().splitlines()[0].split("=")[1][:-1])
    names = [name.replace("./", "index.html") for name in [*kept["files"], "offline.js"]]
    # The most that is kept: English and another language, with every lesson's text in each.
    language, hers = next(iter(kept["languages"].items()))
    names += hers + [files[it][0] for files in kept["lessons"].values() for it in ("en", language)]
    assert sum(len(gzip.compress((folder / name).read_bytes(), 6)) for name in names) <= 7e6
