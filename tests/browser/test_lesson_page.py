"""A lesson's page in a browser, and the language and theme of the pages round it."""

import json

import pytest
from playwright.sync_api import expect

from fantan_edu.course.outline import STEMS, outline
from tests.support.driving import Driver
from tests.support.lesson_steps import right_answer
from tests.support.needs import serious_findings
from tests.support.sweeps import as_sweep, rest_as_sweeps
from tests.support.voices import Ears, install_voices

DARK_PAGE = "rgb(17, 22, 31)"
TOO_WIDE = "(steps) => steps.scrollWidth > steps.clientWidth"
OUT_OF_SIGHT = """async () => {
  while (document.querySelector("[aria-busy]")) await new Promise(requestAnimationFrame);
  const steps = document.querySelector(".ft-steps");
  await Promise.all([...steps.querySelectorAll("[data-here] img")].map((it) => it.decode()));
  const room = steps.getBoundingClientRect();
  return [...steps.querySelectorAll(".ft-picture, .ft-frames, .ft-setting, .ft-gold")]
    .filter((part) => part.offsetParent && part.getBoundingClientRect().bottom > room.bottom + 1)
    .map((part) => part.className);
}"""


def open_lesson(server, page, name):
    page.goto(f"{server.url('/fantan/play')}&play=lesson.{name}")
    page.locator(".ft-lesson").wait_for()
    return Driver(page)


def at_step(page, name):
    expect(page.locator(".ft-lesson section:visible")).to_have_attribute("data-step", name)


def test_two_children_step_through_a_lesson_by_touch_in_spanish_in_the_dark(server, new_page):
    page = new_page(has_touch=True, guest=False)
    ears = Ears(page)
    page.goto(server.address)
    page.get_by_role("button", name="Español").tap()
    page.get_by_role("button", name="Oscuro").tap()
    expect(page.locator("body")).to_have_css("background-color", DARK_PAGE)
    assert serious_findings(page) == []
    page.get_by_role("link", name="3 Contar hacia adelante").tap()
    table = Driver(page, touch=True).tap("!onward:0", "who:fox", "!onward:1")
    at_step(page, "counting_up_hop")
    ears.hear()
    assert table.caption.endswith("Toca el botón grande y redondo.")
    assert table.root.get_attribute("data-theme") == "dark"
    assert serious_findings(page) == []
    table.answered(page.locator(".ft-picture:visible").tap)
    assert table.seen["hand"], "the picture of an activity starts it"

    table.tap("!who", "who:owl")
    page.reload()
    at_step(page, "start")
    table = Driver(page, touch=True).tap("!language", "!who", "who:fox")
    page.reload()
    at_step(page, "counting_up_hop")
    kept = page.evaluate("JSON.stringify([localStorage, sessionStorage])").lower()
    assert "fox" not in kept
    assert "owl" not in kept

    table.tap("!whole")
    expect(page.locator(".ft-lesson section:visible")).to_have_count(len(outline("3").steps))
    expect(page.locator(".ft-tick:visible")).to_have_count(2)
    table.tap("step:10", "lesson:4")
    expect(page.get_by_role("heading", name="4 · Counting down")).to_be_visible()
    assert "play=lesson.4" in page.url
    page.get_by_role("link", name="All lessons").tap()
    expect(page.get_by_role("heading", name="Teachers and parents")).to_be_visible()
    assert json.loads((server.home / "device/settings.json").read_text())["theme"] == "dark"


def test_a_chart_and_a_question_are_worked_by_keyboard(server, new_page):
    page, steps = new_page(), outline("12").steps
    table = open_lesson(server, page, "12").go_to(steps[1].name)
    expect(page.locator(".ft-lesson section:visible")).to_be_focused()
    picture = page.locator(".ft-frames:visible")
    expect(picture.locator("img")).to_be_visible()
    before = picture.get_attribute("aria-label")
    for key in ("Tab", "Tab", "ArrowRight"):
        page.keyboard.press(key)
    expect(page.get_by_role("slider", name="Deal")).to_have_attribute("aria-valuetext", "2")
    expect(picture).not_to_have_attribute("aria-label", before)

    step = next(step for step in steps if step.question)
    table.go_to(step.name)
    box, verdict = page.get_by_role("textbox"), page.locator(".ft-verdict:visible")
    box.fill("<b>half")
    box.press("Enter")
    expect(verdict).not_to_contain_text("Yes")
    expect(box).to_have_value("<b>half")
    box.fill(right_answer(step))
    expect(verdict).to_have_count(0)
    box.press("Enter")
    expect(verdict).to_contain_text("✓ Yes")
    assert serious_findings(page) == []


def test_a_change_of_language_keeps_her_work_and_is_read_aloud(server, new_page):
    page = new_page()
    install_voices(page)
    table = open_lesson(server, page, "12").go_to("four_hands")
    page.locator('[data-by="1"]:visible').click()
    table.go_to("red_sevens")
    page.get_by_text("Hint 1").locator("visible=true").click()
    page.get_by_role("textbox").fill("una de cada diecisiete")
    table.tap("!language")
    expect(page.locator(".ft-steps")).to_have_attribute("lang", "es")
    expect(page.get_by_text("Los sietes negros pueden caer")).to_be_visible()
    page.get_by_role("textbox").press("Enter")
    expect(page.locator(".ft-verdict:visible")).to_contain_text("✓ Sí: 1/17")
    page.locator('[data-id="!repeat"]').click()
    page.wait_for_function("spoken.at(-1)?.[1].startsWith('Los sietes rojos. Tienes 13 de l')")
    assert page.evaluate("spoken.at(-1)[0]") == "aquí"
    table.go_to("four_hands").tap("!language")
    expect(page.get_by_role("slider", name="Deal")).to_have_attribute("aria-valuetext", "2")


def test_the_next_child_finds_nothing_typed_unfolded_or_moved(server, new_page):
    page, question = new_page(), next(step for step in outline("12").steps if step.question)
    table = open_lesson(server, page, "12").tap("!who", "who:cat").go_to("four_hands")
    page.locator('[data-by="1"]:visible').click()
    table.go_to(question.name)
    page.get_by_role("textbox").fill("70%")
    page.get_by_text("Show the solution").locator("visible=true").click()
    table.tap("!who", "who:cat")
    expect(page.get_by_role("textbox")).to_have_value("70%")

    table.tap("!who", "who:frog").go_to(question.name)
    expect(page.get_by_role("textbox")).to_have_value("")
    expect(page.locator("details[open]")).to_have_count(0)
    table.go_to("four_hands")
    expect(page.get_by_role("slider", name="Deal")).to_have_attribute("aria-valuetext", "1")


def test_the_keyboard_keeps_its_place_when_a_button_gives_way(server, new_page):
    page = new_page()
    table = open_lesson(server, page, "3").go_to("counting_up_hop")
    table.answered(lambda: table.item("!start").press("Enter"))
    expect(page.locator(".ft-stage :focus")).to_have_count(1)
    table.tap("!previous").go_to("hops_up_2")
    table.answered(lambda: page.get_by_role("button", name="Show the hops").press("Enter"))
    expect(page.locator(".ft-frames:visible")).to_be_focused()


def test_there_is_no_way_forward_until_the_text_has_come(server, new_page):
    page = new_page(console=False)
    page.route("**/4.html", lambda route: route.abort())
    page.goto(f"{server.url('/fantan/play')}&play=lesson.4")
    table, notice = Driver(page), page.locator(".ft-notice")
    expect(notice).to_contain_text("has not arrived")
    table.tap("!language")
    expect(notice).to_contain_text("no llegó")
    table.tap("!language")
    expect(page.locator(".ft-primary")).to_be_hidden()
    page.unroute("**/4.html")
    expect(page.locator(".ft-primary")).to_be_visible()
    expect(notice).to_be_empty()


@pytest.mark.parametrize("size", [(640, 360), as_sweep((360, 640)), as_sweep((960, 500))], ids=str)
def test_on_a_small_screen_a_child_who_cannot_read_need_not_scroll(size, server, new_page):
    page, cut = new_page(*size), []
    for name in "123456":
        table = open_lesson(server, page, name)
        for at, step in enumerate(outline(name).steps):
            table.tap("!whole", f"step:{at}")
            cut += [(name, step.name, it) for it in page.evaluate(OUT_OF_SIGHT)]
            if step.to_reveal:
                table.tap(f"reveal:{at}:{step.to_reveal[0]}")
                cut += [(name, step.name, it) for it in page.evaluate(OUT_OF_SIGHT)]
    assert cut == []


def test_a_chart_that_does_not_arrive_says_so_and_comes_at_the_next_try(server, new_page):
    page = new_page(console=False)
    page.route("**/frame*.json", lambda route: route.abort())
    open_lesson(server, page, "3").go_to("hops_up")
    expect(page.get_by_text("This picture did not arrive").first).to_be_visible()
    page.unroute("**/frame*.json")
    page.locator('[data-by="1"]:visible').first.click()
    expect(page.locator(".ft-frames img:visible")).to_have_count(1)
    expect(page.locator(".ft-failed:visible")).to_have_count(0)


def test_a_print_button_gives_a_pdf(server, new_page):
    page = new_page()
    open_lesson(server, page, "3").go_to("printables")
    page.get_by_text("Pages to print").click()
    address = page.get_by_role("link", name="A4").first.evaluate("(link) => link.href")
    assert page.request.get(address).body().startswith(b"%PDF")


@pytest.mark.parametrize("name", rest_as_sweeps(STEMS, every=4))
def test_a_whole_lesson_fits_a_phone_and_suits_a_screen_reader(name, server, new_page):
    page = new_page(360, 640, console=False)
    page.route("**/frame*.json", lambda route: route.abort())  # they are slow, and have one width
    open_lesson(server, page, name).tap("!whole")
    page.locator("details").evaluate_all("(notes) => notes.forEach((note) => { note.open = true })")
    assert not page.locator(".ft-steps").evaluate(TOO_WIDE)
    assert serious_findings(page) == []


def test_an_unknown_theme_is_refused_and_the_settings_are_kept(server, new_page):
    page = new_page(console=False)
    page.goto(server.address)
    page.locator("[value=dark]").dispatch_event("click")
    expect(page.locator("html")).to_have_attribute("data-theme", "dark")
    light = page.locator("[value=light]")
    light.evaluate("(button) => { button.value = 'plaid'; }")
    with page.expect_response("**/look") as answer:
        page.locator("[value=plaid]").click()
    assert answer.value.status == 400
    page.goto(server.address)
    expect(page.locator("html")).to_have_attribute("data-theme", "dark")


def test_a_chart_follows_a_change_of_language_and_its_controls_stay_where_they_were(
    server, new_page
):
    page, frames = new_page(), []
    page.on("request", lambda request: "/frame-" in request.url and frames.append(request.url))
    table = open_lesson(server, page, "1").tap("!whole")
    chart = page.locator('[data-step="tidy_up"] .ft-chart')
    chart.get_by_label("Step", exact=True).press("End")
    chart.get_by_label("Sort by").select_option("colour")
    expect(chart.get_by_role("img", name="The group “red” has 5 cards")).to_be_visible()
    assert not [address for address in frames if "/es/" in address]
    table.tap("!language")
    expect(chart.get_by_role("img", name="En filas. El grupo")).to_be_visible()
    expect(chart.get_by_label("Clasificar por")).to_have_value("color")
