"""Two pupils and a teacher on a real JupyterHub. `.ci/check-release` runs this, as root, from an
installed copy, because installing must be all that turns the extension on."""

import json
import os
import shutil
import subprocess
import sys
import tempfile
from pathlib import Path

import pytest
from playwright.sync_api import expect, sync_playwright

from tests.support.chromium import launch
from tests.support.driving import HURRY, Driver
from tests.support.lab import menu, move_first_chart, run_in_lab
from tests.support.needs import missing
from tests.support.report_page import Report
from tests.support.servers import free_port, is_listening, wait_until
from tests.support.voices import Ears

pytestmark = pytest.mark.browser
TEACHERS = 61000
USERS = {"ada": [61001], "bén@school.example": [61002], "teacher": [61003, TEACHERS]}
ADA, BEN, _ = USERS


class School:
    def __init__(self, folder, port, browser):
        self.folder, self.browser = folder, browser
        self.origin, self.trouble = f"http://127.0.0.1:{port}", []

    def log_in(self, user):
        context = self.browser.new_context(viewport={"width": 1280, "height": 800})
        context.set_default_timeout(120_000)
        context.add_init_script(HURRY)
        context.on("response", self._watch)
        page = context.new_page()
        page.goto(f"{self.origin}/school/hub/login")
        page.get_by_label("Username").fill(user)
        page.get_by_role("button", name="Sign in").click()
        page.locator(".jp-LauncherCard", has_text="Fan Tan").wait_for()
        return page

    def _watch(self, response):
        if response.status >= 400 and "/fantan/" in response.request.headers.get("referer", ""):
            self.trouble.append(f"{response.status} {response.url}")


@pytest.fixture(scope="module")
def school():
    if os.geteuid() or not shutil.which("configurable-http-proxy"):
        missing("root, and configurable-http-proxy")
    with tempfile.TemporaryDirectory() as name, sync_playwright() as playwright:
        folder, ports = Path(name), [free_port() for _ in range(3)]
        folder.chmod(0o755)
        (folder / "class").mkdir()
        os.chown(folder / "class", 0, TEACHERS)
        (folder / "class").chmod(0o3773)
        for user, (number, *_) in USERS.items():
            for own in (folder / "home" / user, folder / "home" / user / "work"):
                own.mkdir(0o700, parents=True)
                os.chown(own, number, number)
        # One pupil's JupyterLab shows only a part of her home.
        arguments = {BEN: [f"--ServerApp.root_dir={folder / 'home' / BEN / 'work'}"]}
        settings = {"users": USERS, "ports": ports, "arguments": arguments}
        (folder / "school.json").write_text(json.dumps(settings))
        config = Path(__file__).with_name("hub_config.py")
        path = f"{Path(sys.executable).parent}:{os.environ['PATH']}"
        command = [sys.executable, "-m", "jupyterhub", "-f", config]
        with subprocess.Popen(command, cwd=folder, env={"PATH": path}) as hub:
            try:
                wait_until(lambda: all(map(is_listening, ports)))
                with launch(playwright) as browser:
                    yield School(folder, ports[0], browser)
            finally:
                hub.terminate()


def open_tile(lab):
    with lab.context.expect_page() as opened:
        lab.locator(".jp-LauncherCard", has_text="Fan Tan").click()
    opened.value.get_by_role("heading", name="Fan Tan", level=1).wait_for()
    return opened.value


def kernels(lab):
    return lab.evaluate("""async () => {
      const { baseUrl, token } = JSON.parse(document.getElementById("jupyter-config-data").text);
      const headers = { Authorization: `token ${token}` };
      return (await (await fetch(`${baseUrl}api/kernels`, { headers })).json()).length;
    }""")


def play(page):
    Driver(page).tap("start").play(turns=3)


def test_two_pupils_play_apart_and_their_teacher_sees_both(school):
    lab = school.log_in(ADA)
    assert not (school.folder / "home" / ADA / "FanTan").exists(), "she has not asked for it yet"
    assert not list((school.folder / "class").iterdir())
    ada = open_tile(lab)
    start = ada.url
    assert start == f"{school.origin}/school/user/ada/fantan/"
    ada.get_by_role("button", name="Español").click()
    ada.get_by_role("button", name="English").click()
    ears = Ears(ada)
    ada.get_by_text("Just play").click()
    play(ada)
    ears.hear()
    ada.goto(f"{start}lesson/03_counting_up.ipynb#all")
    ada.locator(".ft-prose").get_by_text("Frog loves stairs").wait_for()
    move_first_chart(ada)
    assert kernels(lab) == 0
    ada.locator("#home").click()
    ada.get_by_role("link", name="Teacher guide").click()
    assert ada.url == f"{start}guide/index.html"

    ben = open_tile(school.log_in(BEN))
    bens_start = ben.url
    run_in_lab(ben, f"{bens_start}notebook/00_just_play.ipynb")
    play(ben)
    menu(ben, "File", "docmanager:save")
    saved = school.folder / "home" / BEN / "work" / "FanTan" / "lessons" / "00_just_play.ipynb"
    wait_until(lambda: '"execution_count": 1' in saved.read_text(encoding="utf-8"))
    ben.reload()
    ben.get_by_text("To wake it up").first.wait_for()
    assert not school.trouble

    for path in ("", "play?play=today", "report", "lessons/3.html", "voice/en/index.json"):
        assert ben.goto(start + path).status == 403
    for place in ("class", f"class/{ADA}", f"home/{ADA}"):
        as_ben = {"user": USERS[BEN][0], "group": USERS[BEN][0], "extra_groups": []}
        listing = subprocess.run(["ls", school.folder / place], capture_output=True, **as_ben)
        assert b"denied" in listing.stderr
    ben.goto(f"{bens_start}lesson/teacher_report.ipynb")
    expect(ben.locator("#report-who option")).to_have_text(["The whole class", BEN], timeout=60_000)

    teacher = open_tile(school.log_in("teacher"))
    teacher.locator('[href="report"]').click()
    report = Report(teacher)
    for pupil in (ADA, BEN):
        expect(report.body).to_contain_text(pupil)
    report.delete_child(ADA)
    teacher.get_by_text(f"Deleted the records of {ADA}").wait_for()
    left = {path.parts[-3] for path in school.folder.glob("class/*/*/*.jsonl")}
    assert left == {BEN}
