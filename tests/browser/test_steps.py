"""A lesson one step at a time, and the language and theme of the pages round it."""

import json

from playwright.sync_api import expect

from tests.support.driving import Driver, turn_to
from tests.support.needs import serious_findings
from tests.support.voices import install_voices

DARK_PAGE = "rgb(17, 22, 31)"
OVERFLOW = """() => [...document.querySelectorAll("#rendered_cells, .step, .ft-felt")]
  .some((box) => box.scrollHeight > box.clientHeight || box.scrollWidth > box.clientWidth)"""


def tap(page, selector):
    page.wait_for_timeout(400)  # or it would be taken for a double tap
    page.tap(selector)


def at_step(page, name):
    expect(page.get_by_role("region")).to_have_accessible_name(name)


def take_over(table, picture):
    table.answered(table.item("!who").last.tap)
    table.page.wait_for_timeout(400)
    table.root.get_by_role("button", name=picture).first.tap()


def test_two_children_step_through_a_lesson_by_touch_in_spanish_in_the_dark(server, new_page):
    page = new_page(has_touch=True, hurry=False, guest=False)
    install_voices(page)
    page.goto(server.address)
    page.get_by_role("button", name="Español").tap()
    page.get_by_role("button", name="Oscuro").tap()
    expect(page.locator("body")).to_have_css("background-color", DARK_PAGE)
    assert serious_findings(page) == []
    page.get_by_role("link", name="3 Contar hacia arriba").tap()
    page.locator("#step-next").wait_for()
    count = page.locator("#step-dots i").count()
    at_step(page, f"Paso 1 de {count}")
    expect(page.locator("#rendered_cells")).to_have_css("background-color", DARK_PAGE)

    page.get_by_role("button", name="Léemelo").tap()
    [(speaker, words)] = page.evaluate("spoken")
    assert (speaker, "Frog" in words, "Ages" in words) == ("here", True, False)

    tap(page, "#step-next")
    tap(page, "#step-next")
    table = Driver(page, "counting_up.hop", touch=True).tap("!start", "who:fox")
    assert table.root.get_attribute("data-theme") == "dark"
    assert serious_findings(page) == []
    for width, height in ((768, 954), (1024, 690)):
        page.set_viewport_size({"width": width, "height": height})
        page.wait_for_function(f"!({OVERFLOW})()")

    # Fox leaves in the middle of the demonstration, which waits for her in silence.
    table.item("!demo").tap()
    expect(table.root).to_have_attribute("data-ticking", "true")
    tap(page, "#step-next")
    page.wait_for_timeout(300)
    waiting = table.seen["revision"], page.evaluate("spoken.length")
    page.wait_for_timeout(2000)
    assert table.seen["ticking"]
    assert (table.seen["revision"], page.evaluate("spoken.length")) == waiting

    page.reload()
    at_step(page, f"Paso 4 de {count}")
    take_over(Driver(page, "counting_up.one_more", touch=True), "Búho")
    at_step(page, f"Paso 4 de {count}")
    tap(page, "#step-back")
    table = Driver(page, "counting_up.hop", touch=True).tap("!language", "!grown_ups")
    first, _, second, *_ = table.root.get_by_text("×").inner_text().split()
    table.tap(f"!door:{int(first) * int(second)}", "!light", "!close")
    at_step(page, f"Step 3 of {count}")
    expect(page.locator("#rendered_cells")).not_to_have_css("background-color", DARK_PAGE)
    take_over(table, "Fox")
    at_step(page, f"Step 4 of {count}")
    kept = page.evaluate("JSON.stringify([localStorage, sessionStorage])").lower()
    assert "fox" not in kept
    assert "owl" not in kept

    page.get_by_role("button", name="Whole lesson").tap()
    expect(page.locator(".step:visible")).to_have_count(count)
    page.get_by_role("button", name="Step by step").tap()
    onward = turn_to(page, page.locator("#step-onward"))
    assert onward.get_attribute("href") == "04_counting_down.ipynb"
    page.get_by_role("link", name="All lessons").tap()
    expect(page.get_by_role("heading", name="Teachers and parents")).to_be_visible()
    assert json.loads((server.home / "device/settings.json").read_text())["theme"] == "light"


def test_an_unknown_theme_is_refused_and_the_settings_are_kept(server, new_page):
    page = new_page(console=False)
    page.goto(server.address)
    page.get_by_role("button", name="Dark").click()
    light = page.get_by_role("button", name="Light")
    light.evaluate("(button) => { button.value = 'plaid'; }")
    with page.expect_response("**/look") as answer:
        page.locator("[value=plaid]").click()
    assert answer.value.status == 400
    page.goto(server.address)
    expect(page.locator("html")).to_have_attribute("data-theme", "dark")
