"""The start page, the pages that it opens with no kernel, and a whole game in JupyterLab."""

import re
import shutil
from pathlib import Path

import pytest
from playwright.sync_api import expect

from fantan_edu.course.catalogue import LESSONS
from fantan_edu.records.store import MemoryStore
from tests.support.driving import Driver, next_taps
from tests.support.front_page import follow_today
from tests.support.lab import menu, move_first_chart, one_cell_notebook, run_in_lab
from tests.support.needs import serious_findings
from tests.support.records import files_under
from tests.support.report_page import Report
from tests.support.servers import plain_jupyter

PLAY = "00_just_play.ipynb"
SAMPLES = Path(__file__).parents[1] / "samples"


@pytest.fixture(autouse=True)
def no_saved_games(server):
    for folder in ("classes", "device"):
        shutil.rmtree(server.home / folder, ignore_errors=True)


def laid(table):
    return sorted(id for id in table.seen["ids"] if id.startswith("laid:"))


def kernel_ids(server):
    return {kernel["id"] for kernel in server.kernels()}


def test_the_start_pages_links_open_with_no_kernel(server, new_page):
    page, before = new_page(), kernel_ids(server)
    for link, shown in (
        ("play?play=today", '.ft-table[data-activity="today"]'),
        ("play?play=mat", '.ft-table[data-activity="mat"]'),
        ("play?play=counting_up.hop", '.ft-table[data-activity="counting_up.hop"]'),
        ("play?play=lesson.3", ".ft-prose >> text=Frog loves stairs"),
        ("report", "#report-body > p >> nth=0"),
    ):
        page.goto(server.address)
        page.locator(f'a[href="{link}"]').first.click()
        page.locator(shown).wait_for()
        assert kernel_ids(server) == before, link


def test_a_lesson_its_chart_and_the_report_work_under_a_base_url(tmp_path, new_page):
    page = new_page()
    with plain_jupyter(tmp_path) as server:
        page.goto(server.url("/fantan/lesson/03_counting_up.ipynb") + "#all")
        move_first_chart(page)
        page.locator("#home").click()
        page.locator('a[href="report"]').click()
        expect(Report(page).body).to_contain_text("My class")
        assert page.url == f"{server.origin}{server.base}/fantan/report"


def test_a_whole_game_survives_a_reload(server, new_page):
    (server.home / "lessons" / PLAY).write_text("a learner broke this copy")
    page = new_page(1366, 650)
    page.goto(server.address)
    assert serious_findings(page) == []
    pictures = page.locator(".tile-main img").all()
    assert len(pictures) == len(LESSONS) + 1, "and the mat"
    for picture in pictures:
        picture.scroll_into_view_if_needed()  # they load lazily, after the page has
        expect(picture).not_to_have_js_property("naturalWidth", 0, timeout=30_000)
    page.get_by_text("Just play").click()
    table = Driver(page).tap("start").play(turns=4)
    assert table.root.bounding_box()["height"] <= 650
    assert serious_findings(page) == []
    before = laid(table)
    page.reload()
    table = Driver(page).tap("resume:0")
    assert laid(table) == before
    assert "win" in table.play().caption
    page.locator("#home").click()
    page.get_by_role("heading", name="Fan Tan", level=1).wait_for()


def test_a_new_child_goes_through_today_and_home_again(server, new_page):
    def copy_of_records():
        files = files_under(server.home).items()
        ours = ("classes/", "device/")
        return MemoryStore(
            {k: v.decode() for k, v in files if k.startswith(ours) and "/." not in k}
        )

    page = new_page(has_touch=True, guest=False)
    page.goto(server.address)
    follow_today(page, copy_of_records, home="#home")
    assert serious_findings(page) == []
    page.get_by_role("link", name="Hop up").tap()
    assert Driver(page, "counting_up.hop").caption.startswith("Fox,")


def test_the_releases_address_for_the_mat_opens_it_with_its_cards(server, new_page):
    page, mat = new_page(), server.url("/fantan/lesson/00_today.ipynb") + "&play=mat&cards="
    page.goto(mat + "7h+~8h")
    assert Driver(page, "mat").tap("more", "show_text").item("text").input_value() == "7H ~8H"
    refused = page.request.get(mat + "7H+8X")
    assert (refused.status, "“8x” is not a card" in refused.text().lower()) == (400, True)


def test_a_whole_game_in_jupyterlab_with_keys_and_a_kernel_restart(server, new_page):
    (server.home / "lessons" / PLAY).unlink()
    page = new_page(console=False)  # JupyterLab logs errors of its own as a kernel restarts
    run_in_lab(page, server.url(f"/fantan/notebook/{PLAY}"))
    table, cells = Driver(page).tap("start"), page.locator(".jp-Cell").count()
    box, panel = table.root.bounding_box(), page.locator(".jp-WindowedPanel-outer").bounding_box()
    assert box["width"] > 800, "the sidebar is open"
    assert box["height"] <= panel["height"]
    table.item(table.seen["hand"][0]).focus()
    for key in ("d", "d", "ArrowRight", "a", "x"):
        page.keyboard.press(key)
    assert page.locator(".jp-Cell").count() == cells
    assert page.evaluate("document.activeElement.dataset.id") == table.seen["hand"][1]
    before = laid(table.play(turns=4))
    menu(page, "Run", "runmenu:restart-and-run-all")
    page.locator(".jp-Dialog .jp-mod-accept").click()
    page.locator('[data-id="resume:0"]').wait_for()
    table = Driver(page).tap("resume:0")
    assert laid(table) == before
    assert "win" in table.play().caption


def test_setting_up_deals_another_game_and_explains_a_bad_one(server, new_page):
    page = new_page()
    page.goto(server.url(f"/fantan/lesson/{PLAY}"))
    table = Driver(page).tap("set_up", "page:players", "chair:0", "sits:person")
    table.item("nickname").fill("<b>Zoë</b>")
    table.tap("use_nickname", "page:players", "page:code")
    table.item("code").fill("100 200 0108")
    assert "each digit" in table.tap("use_code").caption
    table.item("code").fill("100 200 0107")
    table.tap("start")
    assert table.seen["hand"][:3] == ["9S", "3D", "10S"]
    assert "<b>Zoë</b>" in table.root.inner_text()
    assert next_taps(table.seen) == ["pass"]


def test_a_lessons_button_makes_its_pdfs(server, new_page):
    page = new_page()
    page.goto(server.url("/fantan/lesson/06_fan_tan.ipynb") + "#all")
    page.locator(".ft-print summary").first.click()
    link = page.locator(".ft-print li", has_text="orksheet").get_by_role("link", name="A4").first
    assert page.request.get(link.evaluate("(link) => link.href")).body().startswith(b"%PDF")


def open_report_of_fox_and_owl(server, page):
    page.goto(server.url("/fantan/lesson/teacher_report.ipynb"))
    Report(page)
    with page.expect_file_chooser() as chooser:
        page.get_by_role("button", name="Add files").click()
    chooser.value.set_files(sorted(SAMPLES.glob("records-v1/progress/*")))
    expect(page.locator("#report-body")).to_contain_text("Owl")


def test_the_report_says_when_the_server_does_not_answer_and_recovers(server, new_page):
    open_report_of_fox_and_owl(server, page := new_page(console=False))
    page.context.set_offline(True)
    page.locator("#report-who").select_option("Fox")
    expect(page.get_by_text("Fan Tan is not answering")).to_be_visible()
    expect(page.locator("#report-busy")).to_be_hidden()
    expect(page.locator("#report-who")).to_have_value("")
    page.context.set_offline(False)
    page.locator("#report-files").set_input_files(min(SAMPLES.glob("records-v1/progress/*")))
    page.get_by_text("Read 1 file").wait_for()
    expect(page.get_by_text("Fan Tan is not answering")).to_be_hidden()


def test_stopping_a_long_experiment_keeps_its_games(server, new_page):
    page = new_page(console=False)
    source = "from fantan_edu.widgets.fair import experiment\nexperiment()"
    run_in_lab(page, one_cell_notebook(server, "experiment", source))
    page.get_by_label("Everyone plays").select_option("hard")
    page.get_by_label("Games", exact=True).last.select_option("1,000,000")
    page.get_by_role("button", name="Run", exact=True).click()
    page.get_by_text(re.compile(r"^[1-9]\d+ of 1,000,000 games")).wait_for()
    page.locator(".widget-button", has_text="Stop").click()
    page.get_by_text(re.compile(r"Stopped after [1-9]")).wait_for()
    assert page.get_by_role("button", name="Run", exact=True).is_visible()
