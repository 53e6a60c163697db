"""The site's form for making a link, wired straight to its Python with no build between."""

import shutil

import pytest

from fantan_edu.shipped import PACKAGE
from fantan_edu.web.links import Link
from fantan_edu.web.site.browser import Site
from fantan_edu.web.site.menu import menu_page
from tests.support.learner import Learner
from tests.support.site_host import hosting

SCRIPT = """
import { watchLinkForm } from "./link_form.js";
watchLinkForm(async (request) => JSON.parse(await window.toSite(JSON.stringify(request))));
document.getElementById("teacher").hidden = false;
document.getElementById("menu").hidden = true;
document.getElementById("loading").remove();
"""


@pytest.fixture
def form(new_page, tmp_path):
    # The page's icons and manifest come from the build, and the console would miss them.
    site, page = Site(lambda *_: None), new_page(guest=False, console=False)
    for folder in ("web/site/static", "web/pages/static", "widgets/static"):
        shutil.copytree(PACKAGE / folder, tmp_path / "app", dirs_exist_ok=True)
    (tmp_path / "app/site.js").write_text(SCRIPT)
    config = {"app": "app", "build": "1", "runtime": "app", "bytes": 1, "lessons": []}
    (tmp_path / "index.html").write_text(menu_page(config, []), encoding="utf-8")
    page.expose_function("toSite", site.answer)
    with hosting(tmp_path) as address:
        page.goto(f"{address}#teacher")
        yield page, site


def made_link(page):
    page.get_by_text("Make the link").click()
    page.locator("#link-address").wait_for()
    return Link.parse(page.inner_text("#link-address").partition("#")[2])


def test_a_link_to_the_mat_has_the_cards_that_she_laid_out(form):
    page, site = form
    hers = Learner(Link("mat").activity(), store=site.store).choose("fox")
    hers.tap("more").send(type="text", id="text", text="(2S ^3S) _")
    page.select_option("[name=cards]", "shapes")
    page.select_option("[name=play]", "mat")
    page.wait_for_function("document.querySelector('[name=arrangement]').value")
    assert made_link(page) == Link("mat", language="en", cards="(2S ^3S) _")

    page.evaluate("location.hash = 'play=mat&cards=9D+~10D'")
    page.evaluate("location.hash = 'teacher'")
    page.locator("#link-made").wait_for(state="hidden")
    assert made_link(page).cards == "9D ~10D"

    page.fill("[name=arrangement]", "")
    assert made_link(page).cards == ""
    page.fill("[name=arrangement]", "7X")
    page.get_by_text("Make the link").click()
    page.get_by_text("“7x” is not a card").wait_for()

    page.select_option("[name=play]", "game.little")
    assert page.locator("[name=arrangement]").is_hidden()
    assert made_link(page).cards == "shapes"
