"""The one report page does the same things on a laptop, in a live class, on the site and in Lab."""

import io
import json
import re
from contextlib import ExitStack
from pathlib import Path

import pytest
from playwright.sync_api import expect
from pypdf import PdfReader

from fantan_edu.records.classes import add_class
from fantan_edu.records.folder_store import FolderStore
from fantan_edu.records.store import MemoryStore
from tests.support.attempts import Child, zipped
from tests.support.built_site import copy_site, python
from tests.support.lab import menu, one_cell_notebook, run_in_lab
from tests.support.live import Pupil, teach
from tests.support.needs import serious_findings
from tests.support.records import counts, keep
from tests.support.report_page import Report
from tests.support.servers import fantan, live_class
from tests.support.site_host import hosting

WORK = {"Fox": "order.count", "Owl": "counting_up.hop", "Bee": "ways.grid"}
LONG = "<b>Zoë</b>" + "W" * 28
FITS = "document.documentElement.scrollWidth <= document.documentElement.clientWidth"


def work(name, activity):
    return Child(name).problems(5, activity, 2)


def fill(store):
    for name, activity in WORK.items():
        keep(store, name, work(name, activity).attempts)
    return store


def open_in_notebook(server, page, source):
    run_in_lab(page, one_cell_notebook(server, "report", f"from fantan_edu import *\n{source}"))
    page.locator("iframe[title='Progress report']").first.wait_for()
    page.locator(".jp-SideBar.jp-mod-left .lm-mod-current").click()  # it would fill a phone


def framed_report(page, at=0):
    holder = page.locator("iframe[title='Progress report']").nth(at)
    return Report(page, holder.element_handle().content_frame())


@pytest.fixture(params=["laptop", "live class", "notebook", "site"])
def venue(request):
    return request.param


@pytest.fixture
def report(venue, new_page, home, tmp_path):
    """The report of Fox, Owl and Bee. Wherever there can be another class, there is one."""
    page = new_page(console=venue != "notebook")
    add_class(fill(FolderStore()), "Wrens")
    with ExitStack() as running:
        if venue == "laptop":
            page.goto(running.enter_context(fantan(home)).url("/fantan/report"))
        elif venue == "live class":
            page.goto(running.enter_context(live_class(home)).url("/teacher/report"))
        elif venue == "notebook":
            open_in_notebook(running.enter_context(fantan(home)), page, "progress_report()")
        else:
            copy_site(tmp_path / "site")
            page.goto(running.enter_context(hosting(tmp_path / "site")) + "#report")
            Report(page)
            records = json.dumps(fill(MemoryStore()).records)
            program = f"for pair in json.loads({records!r}).items(): js.site.store.write(*pair)"
            python(page, f"import js, json\n{program}")
            Report(page).press("Refresh")
        yield framed_report(page) if venue == "notebook" else Report(page)


def printed(report, button):
    """The text of each page that a button sends to the printer."""
    report.frame.evaluate("document.getElementById('ft-printout')?.remove()")
    report.press(button)
    paper = report.frame.locator("#ft-printout").element_handle().content_frame()
    paper.locator(".on-paper").wait_for(state="attached")
    paper.wait_for_load_state()
    copy = report.page.context.new_page()
    copy.set_content(paper.content())
    pages = PdfReader(io.BytesIO(copy.pdf(format="Letter"))).pages
    copy.close()
    return [page.extract_text() for page in pages]


def saved(report, button):
    with report.page.expect_download() as started:
        report.press(button)
    return Path(started.value.path()).read_text(encoding="utf-8-sig")


def named_in(text):
    return {name for name in WORK if name in text}


def test_the_page_shows_exports_and_changes_a_class(report, venue):
    page, frame, body = report.page, report.frame, report.body
    assert report.names == sorted(WORK)
    assert frame.locator("#report-top").bounding_box()["height"] < 70
    expect(body.locator("[data-group]")).to_have_count(3)
    report.choose("groups", "2")
    expect(body.locator("[data-group]")).to_have_count(2)
    assert serious_findings(frame) == []

    expect(body.get_by_role("img", name="Week of")).to_have_count(len(WORK))
    body.locator("table").evaluate("(grid) => { grid.style.minWidth = '900px' }")  # many skills
    page.set_viewport_size({"width": 360, "height": 690})
    frame.wait_for_function(f"innerWidth <= 360 && {FITS}")
    page.set_viewport_size({"width": 1024, "height": 690})
    body.get_by_role("button", name="Owl").first.click()
    expect(body.get_by_role("heading", name="Owl").first).to_be_focused()
    expect(frame.locator("#report-back")).to_be_in_viewport()
    assert named_in(body.inner_text()) == named_in(saved(report, "Skills grid")) == {"Owl"}
    assert [*map(named_in, printed(report, "Portfolio pages"))] == [{"Owl"}]
    report.press("The whole class")
    expect(body.locator(":focus")).to_have_count(1)

    assert named_in(saved(report, "Skills grid")) == {*WORK}
    assert named_in("".join(printed(report, "Print"))) == {*WORK}
    assert [*map(named_in, printed(report, "Portfolio pages"))] == [{n} for n in sorted(WORK)]
    lines = saved(report, "Save as a file").splitlines()
    assert [json.loads(line)["learner"] for line in lines] == sorted([*WORK] * 15)

    # This is more than a pupil may send to a live class, or a page to a kernel in one message.
    files = {"a.jsonl": work("Ana", "little.team").text, "padding.bin": "0" * 9_000_000}
    with page.expect_file_chooser() as chooser:
        report.press("Add files")
    chooser.value.set_files({"name": "class.zip", "mimeType": "", "buffer": zipped(files, 0)})
    expect(body).to_contain_text("Ana")
    report.drop("cy.jsonl", work("Cy", "little.team").text)
    expect(body).to_contain_text("Cy")

    report.choose("who", "Fox")
    report.rename("Owl")
    expect(frame.locator("#report-problem")).to_contain_text("Owl")
    report.rename(LONG)
    expect(body.get_by_role("heading", name=LONG).first).to_be_visible()
    frame.locator("#report-other").select_option("Owl")
    report.press("Join")
    assert "Owl" not in report.names
    page.set_viewport_size({"width": 360, "height": 690})
    frame.wait_for_function(f"innerWidth <= 360 && {FITS}")
    page.set_viewport_size({"width": 1024, "height": 690})
    report.press("Undo join")
    assert "Owl" in report.names

    report.press("Delete this child")
    expect(frame.locator("#report-listing")).to_contain_text(LONG)
    assert serious_findings(frame) == []
    report.press("Cancel")
    assert LONG in report.names
    report.press("Delete this child")
    report.press("Yes, delete")
    assert report.names == ["Ana", "Bee", "Cy", "Owl"]

    report.choose("who", "Bee")
    if venue == "site":
        expect(frame.locator("#report-moving")).to_be_hidden()
        expect(frame.locator("#report-classes")).to_be_hidden()
    else:
        report.press("Move")
        report.choose("class", "Wrens")
        expect(frame.locator("#report-who")).to_have_value("Bee")
        expect(frame.locator("#report-back")).to_be_hidden()
        report.choose("class", "My class")
    report.press("Delete everyone")
    report.press("Yes, delete")
    if venue == "site":
        assert report.names == ["Ana", "Cy"], "they are in the added files, which are only read"
    else:
        assert (report.names, counts(), counts(class_name="Wrens")) == ([], {}, {"Bee": 15})


def test_a_live_class_sends_a_group_its_activity_from_the_groups_frame(new_page, home):
    fill(FolderStore())
    with live_class(home) as server:
        teach(server, "save-list", names="\n".join(WORK))
        bee, fox, page = Pupil(server, "bee"), Pupil(server, "fox"), new_page()
        page.goto(server.url("/teacher/report?learner=Owl"))
        report = Report(page)
        assert named_in(report.body.inner_text()) == {"Owl"}
        report.press("The whole class")
        hers = report.body.locator("[data-group]", has_text="Bee")
        hers.get_by_role("button", name="Seat the group").click()
        expect(page.locator("#dialog-title")).to_have_text("Seat Bee")
        page.get_by_role("button", name="Close").click()
        send = hers.get_by_role("button", name=re.compile("^Send group"))
        activity = send.get_attribute("value")
        send.click()
        page.locator("#tiles").wait_for()
        assert (bee.look().scene["name"], fox.look().scene["name"]) == (activity, "today")


def test_two_reports_in_a_dark_notebook_keep_to_their_own_records(new_page, home, tmp_path):
    fill(FolderStore())
    (folder := tmp_path / "handed in").mkdir()
    (folder / "ana.jsonl").write_text(work("Ana", "little.team").text, encoding="utf-8")
    source = f"display(progress_report(), progress_report({str(folder)!r}))"
    with fantan(home) as server:
        open_in_notebook(server, page := new_page(console=False), source)
        here, there = framed_report(page), framed_report(page, 1)
        page.locator(".lm-MenuBar-itemLabel").get_by_text("Settings").click()
        for label in ("Theme", "JupyterLab Dark"):
            page.locator(".lm-Menu-itemLabel").get_by_text(label, exact=True).click()
        page.locator("#jupyterlab-splash").wait_for(state="detached")
        here.choose("who", "Fox")
        assert (here.names, there.names) == (sorted(WORK), ["Ana"])
        expect(there.frame.locator("#report-save")).to_be_hidden()
        for each in (here, there):
            expect(each.frame.locator("html")).to_have_attribute("data-theme", "dark")
            each.frame.wait_for_function("Math.abs(innerHeight - document.body.offsetHeight) < 2")
            assert serious_findings(each.frame) == []
        menu(page, "Kernel", "kernelmenu:restart")
        with page.expect_websocket(lambda socket: "/api/kernels/" in socket.url):
            page.locator(".jp-Dialog .jp-mod-accept").click()
        here.press("Refresh")
        expect(here.frame.locator("#report-lost")).to_be_visible()
