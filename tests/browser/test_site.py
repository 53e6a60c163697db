"""The built site, under a sub-path of a plain file host."""

import json
import shutil
from pathlib import Path

import pytest

from fantan_edu import Game
from fantan_edu.activities.catalogue import LESSONS
from fantan_edu.progress.register import Register
from fantan_edu.site import build
from tests.support import other_browsers
from tests.support.driving import Driver, next_taps
from tests.support.learner import Learner
from tests.support.needs import pyodide_runtime, serious_findings
from tests.support.servers import wait_until
from tests.support.site_host import hosting

CODE = "100-200-0107"
GAME = f"#play=game.classic.seven&code={CODE}"
ACTIVITY = "counting_up.hop"
TABLET = {"width": 1024, "height": 690, "has_touch": True, "is_mobile": True}
SAVED_OFFLINE = "navigator.serviceWorker.controller !== null"
TESTS = Path(__file__).parents[1]


@pytest.fixture(scope="module")
def root(chromium, tmp_path_factory):
    pyodide_runtime()
    folder = tmp_path_factory.mktemp("host")
    build.build_site(folder / "school" / "fan tan")
    return folder


@pytest.fixture(scope="module")
def site(root):
    with hosting(root) as address:
        yield f"{address}school/fan%20tan/"


def python(page, program):
    """Run Python in the page's own Pyodide."""
    return page.workers[-1].evaluate("(program) => pyodide.runPython(program)", program)


def saved_course(page, name):
    records = json.loads(python(page, "import js, json\njson.dumps(js.site.store.records)"))
    return next(json.loads(text)["course"] for key, text in records.items() if name in key)


def finish_activity(page):
    table = Driver(page, ACTIVITY, touch=True).tap("!start")
    table.finish_sitting(ACTIVITY, lambda: saved_course(page, ACTIVITY))


def test_a_game_and_an_activity_by_touch_and_again_offline(root, new_page, tmp_path):
    page = new_page(**TABLET, console=False)  # a page that finds no host logs that
    with hosting(root) as address:
        site = f"{address}school/fan%20tan/"
        page.goto(site + GAME)
        table = Driver(page, touch=True).tap("!who", "who:fox", "start")
        assert table.seen["hand"] == [str(card) for card in Game.from_code(CODE).hands[0]]
        assert page.evaluate("document.documentElement.scrollHeight <= innerHeight")
        hand = table.play(turns=3).seen["hand"]
        page.reload()
        table = Driver(page, touch=True).tap("resume:0")
        assert table.seen["hand"] == hand
        assert "win" in table.play().caption
        page.get_by_text("Menu").tap()
        page.locator(f'a[href="#play={ACTIVITY}"]').tap()
        finish_activity(page)
        page.wait_for_function(SAVED_OFFLINE)
    page.goto("about:blank")
    page.goto(site + GAME)
    assert "win" in Driver(page, touch=True).tap("start").play().caption
    page.goto(f"{site}#play={ACTIVITY}")
    finish_activity(page)
    page.goto(f"{site}#report")
    with page.expect_download() as download:
        page.get_by_text("Save as a file").tap()
    download.value.save_as(tmp_path / "tablet" / download.value.suggested_filename)
    (fox,), notes = Register([tmp_path / "tablet"]).read()
    assert (fox.name, notes) == ("Fox", [])
    assert f"{fox.attempts} attempts" in page.inner_text("#report-body")
    page.goto(f"{site}guide/plans/01_sorting_by_suit.html")
    assert "Sorting by suit" in page.inner_text("h1")


def test_the_menu_links_and_stations(site, new_page):
    page = new_page(**TABLET)
    page.goto(f"{site}#play=counting_up.hop&code=100-200-01")
    page.get_by_text("That link got muddled").wait_for()
    assert page.locator("#menu .tile").count() == 15 + 9 + 2
    assert serious_findings(page) == []
    page.get_by_text("For teachers").tap()
    page.select_option("[name=play]", "fan_tan.turn")
    page.select_option("[name=level]", "2")
    page.select_option("[name=lang]", "es")
    page.get_by_text("Make it a station").tap()
    for picture in ("owl", "bee"):
        page.check(f"[value={picture}]")
    page.get_by_text("Make the link").tap()
    page.wait_for_function("document.getElementById('link-qr').naturalWidth > 100")
    assert serious_findings(page) == []
    address = page.inner_text("#link-address")
    page.goto(address)
    table = Driver(page, touch=True)
    assert table.caption.startswith("Búho")
    assert page.locator("#home").is_hidden()
    table.tap("!start")
    twin = Learner("fan_tan.turn", 2, saved_course(page, "fan_tan.turn")["seed"]).start()
    table.tap(*twin.solve().activity.problem.events, "!next")
    assert table.caption.startswith("Abeja")


def test_the_browsers_python_agrees_with_this_one(site, new_page):
    page = new_page()
    page.goto(site + GAME)
    Driver(page)
    for code, deal in json.loads((TESTS / "samples" / "deal-codes-v1.json").read_text()).items():
        program = f"from fantan_edu import Game\nstr(Game.from_code({code!r}).hands[0])"
        assert python(page, program) == deal["first_hand"]
    python(page, (TESTS / "support" / "learner.py").read_text())
    for name in [name for lesson in LESSONS for name in lesson.makers]:
        child = f"child = Learner({name!r}, 2, 5)\n'!start' in child.targets and child.start()\n"
        exec(child, here := {"Learner": Learner})
        there = python(page, f"{child}import json\njson.dumps(child.scene['items'])")
        assert there == json.dumps(here["child"].scene["items"]), name


def test_the_browsers_store_keeps_the_contract_and_two_tabs_lose_nothing(site, new_page):
    first = new_page()
    second = first.context.new_page()
    for page in (first, second):
        page.goto(site + GAME)
        Driver(page)
    python(first, (TESTS / "support" / "store_contract.py").read_text())
    python(
        first,
        "import js\ncheck_store(lambda: js.site.store)\njs.site.store.delete('settings.json')",
    )
    for page in (first, second):
        page.bring_to_front()
        Driver(page).tap("start", "pass")
    second.reload()
    assert {"resume:0", "resume:1"} <= set(Driver(second).seen["ids"])
    assert python(second, "import js\njs.site.store.read('progress/b.jsonl')") == "Zoë 李 ♥\n"


@pytest.mark.parametrize(
    ("sabotage", "cause"),
    [
        ("IDBFactory.prototype.open", "SecurityError"),
        ("IDBObjectStore.prototype.put", "QuotaExceededError"),
    ],
)
def test_blocked_or_full_storage_leaves_play_working(root, site, new_page, sabotage, cause):
    page = new_page(service_workers="block")
    source = next(root.rglob("storage.js")).read_text()
    broken = f"{sabotage} = () => {{ throw new DOMException('no', '{cause}'); }};\n{source}"
    page.context.route(
        "**/storage.js", lambda route: route.fulfill(body=broken, content_type="text/javascript")
    )
    page.goto(site + GAME)
    table = Driver(page).tap("start").play(turns=3)
    assert len(table.seen["hand"]) < 13
    assert f"nothing is being saved ({cause})" in table.root.inner_text()


def test_a_new_build_replaces_the_old_with_no_stale_mix(root, new_page, tmp_path, monkeypatch):
    folder = Path(shutil.copytree(root / "school" / "fan tan", tmp_path / "site"))
    scripts = Path(shutil.copytree(build._STATIC, tmp_path / "scripts"))
    with (scripts / "site.js").open("a") as script:
        script.write("globalThis.newBuild = true;\n")
    page = new_page(console=False)
    with hosting(folder) as site:
        page.goto(site + GAME)
        page.wait_for_function(SAVED_OFFLINE)
        (old,) = page.evaluate("caches.keys()")
        monkeypatch.setattr(build, "_STATIC", scripts)
        monkeypatch.setattr(build, "everything", list)
        build.build_site(folder)
        assert len(list(folder.glob("app-*"))) == 1
        page.reload()
        Driver(page).tap("start")
        assert page.evaluate("globalThis.newBuild")
        wait_until(lambda: old not in page.evaluate("caches.keys()"))
    page.reload()
    Driver(page).tap("resume:0")
    assert page.evaluate("globalThis.newBuild")


def test_a_move_in_firefox(site):
    with other_browsers.firefox(site + GAME) as table:
        table.tap("start", "pass")
        table.tap(*next_taps(table.seen))
        assert len(table.seen["hand"]) == 12


def test_a_whole_game_in_webkit(site):
    with other_browsers.webkit(site + GAME) as table:
        table.tap("start")
        while "pass" in (seen := table.seen)["ids"]:
            table.tap(*next_taps(seen))
        assert "win" in table.caption
