"""The built site, under a sub-path of a plain file host."""

import json
import shutil
from pathlib import Path

import pytest
from playwright.sync_api import expect

from fantan_edu import Game
from fantan_edu.course.catalogue import LESSONS
from fantan_edu.records.store import MemoryStore
from fantan_edu.report.opening import open_register
from fantan_edu.web.links import Link
from fantan_edu.web.pages.lesson_charts import page_charts
from fantan_edu.web.site import build
from tests.support import other_browsers
from tests.support.attempts import Child, zipped
from tests.support.built_site import SAVED_OFFLINE, build_quickly, copy_site, python, saved_records
from tests.support.driving import Driver, next_taps
from tests.support.front_page import follow_today
from tests.support.learner import Learner
from tests.support.needs import serious_findings
from tests.support.records import logged
from tests.support.report_page import Report
from tests.support.servers import wait_until
from tests.support.site_host import hosting

CODE = "100-200-0107"
GAME = f"#play=game.classic.seven&code={CODE}"
ACTIVITY = "counting_up.hop"
TABLET = {"width": 1024, "height": 690, "has_touch": True, "is_mobile": True}
TESTS = Path(__file__).parents[1]


@pytest.fixture(scope="module")
def root(chromium, tmp_path_factory):
    folder = tmp_path_factory.mktemp("host")
    copy_site(folder / "school" / "fan tan")
    return folder


@pytest.fixture(scope="module")
def site(root):
    with hosting(root) as address:
        yield f"{address}school/fan%20tan/"


def saved_course(page, name):
    places = [json.loads(text) for key, text in saved_records(page).items() if name in key]
    return next(place["course"] for place in places if "course" in place)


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
        page.locator("#home").tap()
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
    (fox,), notes = open_register([tmp_path / "tablet"]).read()
    assert (fox.name, notes) == ("Fox", [])
    assert fox.attempts == len(logged(MemoryStore(saved_records(page))))
    assert "Fox" in page.inner_text("#report-body")
    page.goto(f"{site}guide/plans/01_sorting_by_suit.html")
    assert "Sorting by suit" in page.inner_text("h1")


def test_a_lessons_text_and_first_picture_need_no_python(site, new_page):
    page = new_page(**TABLET, service_workers="block")
    page.route("**/worker.js", lambda route: route.fulfill(content_type="text/javascript"))
    page.goto(f"{site}#play=lesson.3")
    page.get_by_text("Frog loves stairs.").wait_for()
    picture = page.locator(".ft-picture:visible")
    assert picture.evaluate("(image) => image.decode().then(() => image.naturalWidth)") > 0
    middle = "(image) => { const box = image.getBoundingClientRect(); return image === "
    middle += "document.elementFromPoint(box.x + box.width / 2, box.y + box.height / 2) }"
    assert picture.evaluate(middle), "the loading screen covers it"


def test_a_lesson_that_was_opened_works_offline_with_each_charts_first_frame(root, new_page):
    page = new_page(**TABLET, console=False)
    with hosting(root) as address:
        link = f"{address}school/fan%20tan/#play=lesson."
        page.goto(f"{link}13")
        Driver(page)
        page.wait_for_function(SAVED_OFFLINE)
        wait_until(lambda: page.evaluate("caches.match('lessons/13.html').then(Boolean)"))
        (frame,) = next(iter(page_charts("13", "es").values())).first_frames()
        wait_until(lambda: page.evaluate("(path) => caches.match(path).then(Boolean)", frame))
    page.goto("about:blank")
    page.context.new_cdp_session(page).send("Network.clearBrowserCache")
    page.goto(f"{link}13")
    table = Driver(page, touch=True)
    page.locator(".ft-lesson").wait_for()
    table.tap("!whole")
    table.tap(*[id for id in table.seen["ids"] if id.startswith("reveal:")])
    expect(page.locator(".ft-frames img:visible")).to_have_count(len(page_charts("13")))
    page.locator('[data-by="1"]').first.tap()
    page.get_by_text("This picture did not arrive").first.wait_for()
    page.goto(f"{link}3")
    page.get_by_text("The lesson's text has not arrived").wait_for()


def test_a_new_child_goes_through_today_and_home_again(site, new_page):
    page = new_page(**TABLET, guest=False)
    page.goto(site)
    follow_today(page, lambda: MemoryStore(saved_records(page)), home="#home")
    assert serious_findings(page) == []
    page.get_by_role("link", name="2 Card order").tap()
    Driver(page, "lesson.2", touch=True).tap("!who", "who:owl")
    page.locator("#home").tap()
    page.get_by_text("Progress of Owl").wait_for()
    assert page.locator(".tile .mark").count() == 0


def test_language_and_theme_stick_between_the_menu_the_table_and_reloads(site, new_page):
    def look():
        return page.evaluate(
            "[document.documentElement.lang, getComputedStyle(document.body).color]"
        )

    page = new_page(390, 844, has_touch=True, is_mobile=True, service_workers="block")
    page.route("**/worker.js", lambda route: route.fulfill(content_type="text/javascript"))
    page.goto(site)  # with no Python at all
    _, ink_on_light = look()
    assert page.locator("#today").bounding_box()["y"] < 100
    page.get_by_role("button", name="Español").tap()
    page.get_by_role("button", name="Oscuro").tap()
    page.unroute("**/worker.js")
    page.reload()
    language, ink_on_dark = look()
    assert language == "es"
    assert ink_on_dark != ink_on_light
    assert page.evaluate("document.documentElement.scrollWidth") == 390
    assert serious_findings(page) == []
    page.get_by_role("link", name="Hoy").tap()
    table = Driver(page, touch=True)
    assert table.caption.startswith("¿Quién")
    assert look() == ["es", ink_on_dark]
    table.tap("!language")
    page.locator("#home").tap()
    page.reload()
    assert look() == ["en", ink_on_dark]
    page.goto(f"{site}#play={ACTIVITY}&lang=es")
    Driver(page)
    page.goto(f"{site}guide/index.html")
    assert look() == ["en", ink_on_dark]
    page.goto(f"{site}#teacher")
    page.select_option("[name=play]", label="Toda la lección 3")
    page.get_by_role("button", name="Crear el enlace").tap()
    page.get_by_text("#play=lesson.3").wait_for()
    page.select_option("[name=play]", label="Hoy")
    assert page.locator("#link-qr").is_hidden()


def test_only_her_own_language_is_fetched_and_the_other_works_offline(root, new_page):
    def of_a_language():
        return sorted(name for name in fetched if name.startswith(("catalogue-", "words-")))

    page, fetched = new_page(**TABLET, service_workers="block"), []
    page.on("request", lambda request: fetched.append(request.url.rpartition("/")[2]))
    kept = new_page(**TABLET, console=False)
    with hosting(root) as address:
        link = f"{address}school/fan%20tan/#play=lesson.3"
        page.goto(link)
        Driver(page)
        assert of_a_language() == []
        page.goto("about:blank")
        fetched.clear()
        page.goto(f"{link}&lang=es")
        Driver(page)
        assert of_a_language() == ["catalogue-es.bin", "words-es.json"]
        assert fetched.count("3.html") == 1
        kept.goto(link)
        kept.wait_for_function(SAVED_OFFLINE)
        wait_until(lambda: kept.evaluate("caches.match('lessons/es/3.html').then(Boolean)"))
    kept.goto("about:blank")
    kept.context.new_cdp_session(kept).send("Network.clearBrowserCache")
    kept.goto(link)
    Driver(kept, touch=True).tap("!language")
    kept.locator('.ft-steps[lang="es"]').wait_for()
    expect(kept.locator('[data-id="!grown_ups"]')).to_have_text("Adultos")
    kept.locator("#home").tap()
    kept.get_by_role("link", name="Hoy").wait_for()


def test_a_language_that_does_not_arrive_leaves_a_table_that_works(site, new_page):
    page = new_page(**TABLET, console=False, service_workers="block")
    page.route("**/catalogue-es.bin", lambda route: route.fulfill(body="A filter's page"))
    page.goto(f"{site}{GAME}&lang=es")
    assert Driver(page, touch=True).tap("start").seen["hand"]
    page.get_by_text("This language did not arrive").wait_for()


def test_files_added_to_the_report_are_neither_sent_nor_kept(site, new_page):
    def work(name, activity):
        return Child(name).problems(5, activity, 2).text

    page, methods = new_page(**TABLET), set()
    page.context.on("request", lambda request: methods.add(request.method))
    page.goto(site + GAME)
    Driver(page, touch=True).tap("!who", "who:fox", "start").play(turns=1)
    page.goto(f"{site}#report")
    page.get_by_role("heading", name="Fox").first.wait_for()
    report = Report(page)
    files = {"a.jsonl": work("Ana", "little.team"), "b.jsonl": work("<b>Bo", "order.count")}
    with page.expect_file_chooser() as chooser:
        page.get_by_role("button", name="Add files").tap()
    chooser.value.set_files({"name": "class.zip", "mimeType": "", "buffer": zipped(files)})
    expect(report.body).to_contain_text("<b>Bo")
    report.drop("cy.jsonl", work("Cy", "ways.grid"))
    assert {*report.names} == {"<b>Bo", "Ana", "Cy", "Fox"}
    page.reload()
    assert Report(page).names == ["Fox"]
    assert methods == {"GET"}


def test_the_menu_links_and_stations(site, new_page):
    page = new_page(**TABLET)
    page.goto(f"{site}#play=counting_up.hop&code=100-200-01")
    page.get_by_text("That link got muddled").wait_for()
    assert page.locator("#menu .tile").count() == len(LESSONS) + 9 + 2 + 1  # games, and the mat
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

    # The mat's address follows its cards, and brings them back.
    page.goto(f"{site}#play=mat&cards=(7H+8H)+_")
    Driver(page, "mat").tap("tool:turn", "card:1")
    assert page.url.endswith(Link("mat", cards="(7H ~8H) _").fragment())
    assert "8h" not in page.url.partition("#")[2].lower()
    kept = page.url
    Driver(page).tap("more", "clear")
    page.goto(kept)
    page.locator("[data-id='card:1']").wait_for()
    assert Driver(page).tap("more", "show_text").item("text").input_value() == "(7H ~8H) _"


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
        "import js\ncheck_store(lambda: js.site.store)",
    )
    for page in (first, second):
        page.bring_to_front()
        Driver(page).tap("start", "pass")
    second.reload()
    assert {"resume:0", "resume:1"} <= set(Driver(second).seen["ids"])
    assert python(second, "import js\njs.site.store.read('trial/b.json')") == "Zoë 李 ♥\n"
    assert saved_records(second)["trial/new/log.jsonl"] == "one\ntwo\nthree\n"
    assert not [key for key in saved_records(second) if key.startswith("trial/old")]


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
    refusal = f"() => {{ throw new DOMException('no', '{cause}'); }}"
    broken = f"globalThis.working = {sabotage};\n{sabotage} = {refusal};\n{source}"
    page.context.route(
        "**/storage.js", lambda route: route.fulfill(body=broken, content_type="text/javascript")
    )
    page.goto(site + GAME)
    table = Driver(page).tap("start").play(turns=3)
    assert len(table.seen["hand"]) < 13
    assert f"nothing is being saved ({cause})" in table.root.inner_text()
    if cause == "QuotaExceededError":
        page.workers[-1].evaluate("IDBObjectStore.prototype.put = globalThis.working; 0")
        table.root.locator(".ft-notice:empty").wait_for(state="attached")
        hand = table.seen["hand"]
        page.reload()
        assert Driver(page).tap("resume:0").seen["hand"] == hand


def test_two_children_in_two_tabs_each_keep_their_own_work(site, new_page):
    link = f"{site}#play=fan_tan.turn"
    cat = new_page(**TABLET, guest=False)
    cat.goto(link)
    table = Driver(cat, touch=True).tap("!start")
    table.item("who:nickname").fill("Sky")
    table.tap("who:cat", "pass")
    sky = cat.context.new_page()
    sky.goto(link)
    table = Driver(sky, touch=True).tap("!start", "!hint")
    cat.bring_to_front()
    assert Driver(cat, touch=True).tap("pass").root.locator("[data-id=hand]").count() == 0
    sky.bring_to_front()
    table.tap("!who").item("who:nickname").fill("Sky")
    table.tap("!nickname", "!start", "pass")
    cat.bring_to_front()
    cat.reload()
    assert Driver(cat).caption.startswith("Cat,")
    made = [attempt.learner for attempt in logged(MemoryStore(saved_records(cat)))]
    assert made == ["Cat", "Sky"]


def test_her_journal_and_her_experiment_survive_a_reload_and_are_in_the_report(site, new_page):
    page = new_page(service_workers="block")
    page.goto(f"{site}#play=lesson.13")
    table = Driver(page).tap("!who", "who:fox").go_to("fair_lab")
    page.get_by_role("textbox").fill("First is best 🂡")
    table.tap("!start", "play:10")
    page.reload()
    Driver(page).go_to("play")
    expect(page.locator(".ft-earlier")).to_contain_text(["First is best 🂡", "10 games"])
    page.goto(f"{site}#report")
    expect(page.locator('[data-journal="fair.guesses"]')).to_contain_text("First is best 🂡")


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
        build_quickly(folder)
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
        table.tap("start", "who:", "pass")
        table.tap(*next_taps(table.seen))
        assert len(table.seen["hand"]) == 12


def test_a_whole_game_in_webkit(site):
    with other_browsers.webkit(site + GAME) as table:
        table.tap("start", "who:")
        while "pass" in (seen := table.seen)["ids"]:
            table.tap(*next_taps(seen))
        assert "win" in table.caption


def test_a_new_teacher_projects_sends_and_prints_a_period_in_six_clicks(site, new_page, tmp_path):
    page = new_page(locale="en-US")
    page.goto(site)
    page.get_by_role("link", name="Teach a lesson").click()
    page.get_by_role("link", name="Frog hops up").click()
    page.get_by_role("link", name="Project").click()
    page.locator("#count", has_text="1 /").wait_for()
    page.keyboard.press("ArrowRight")
    assert page.get_by_text("hop", exact=True).is_visible()
    page.get_by_role("link", name="Close").click()
    page.get_by_role("button", name="Tablets Hop up").click()
    page.get_by_alt_text("QR code").wait_for()
    assert page.inner_text("#poster-address") == f"{site}#play=counting_up.hop&level=1&top=1"
    # One Chromium saves a PDF, and another leaves the page to show it in its own viewer.
    lesson_page = page.url
    page.context.route("**/favicon.ico", lambda route: route.fulfill(status=204))
    with page.expect_response(f"{site}print/letter/period-6-kindergarten.pdf") as printed:
        page.get_by_role("link", name="Print").click()
    assert (printed.value.status, printed.value.headers["content-type"]) == (200, "application/pdf")

    page = page.context.new_page()
    page.goto(lesson_page)
    ana = Child("Ana").problems(8, "counting_up.hop", 2)
    (records := tmp_path / "ana.jsonl").write_text(ana.text)
    page.set_input_files("#files", records)
    page.locator("#standing").get_by_text("secure").wait_for()
    assert not serious_findings(page)
