"""The slides, the units and the finder of periods, which need no server."""

import pytest

from fantan_edu.tutor.languages import LANGUAGES
from fantan_edu.units.reading import every_period
from fantan_edu.web.pages.guide import guide_pages
from fantan_edu.web.pages.teaching import slides_path
from fantan_edu.web.pages.venue import Venue
from tests.support.needs import serious_findings

# Each slide's overflow, and its letters' and its picture's heights as shares of the window.
MEASURE = """() => [...document.querySelectorAll(".slide:not(.title)")].map((slide) => {
  for (const other of document.querySelectorAll(".slide")) other.hidden = other !== slide;
  const words = slide.querySelector(".words, figure + div");
  const letters = parseFloat(getComputedStyle(words).fontSize);
  const picture = slide.querySelector("figure").clientHeight;
  const spill = slide.scrollHeight - slide.clientHeight + slide.scrollWidth - slide.clientWidth;
  return [spill, letters / innerHeight, picture / innerHeight];
})"""


@pytest.fixture(scope="module")
def guide(tmp_path_factory):
    folder = tmp_path_factory.mktemp("guide")
    for name, make in guide_pages(Venue()).items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_bytes(make())
    return folder.as_uri()


def test_slides_run_by_tap_keys_and_clicker_and_keep_the_notes_out_of_sight(guide, new_page):
    page = new_page(has_touch=True)
    page.goto(f"{guide}/slides/kindergarten/06_frog_hops_up.en.html")
    slide = page.locator(".slide:visible")
    page.touchscreen.tap(700, 300)
    page.wait_for_function("document.fullscreenElement")
    assert "el salto" not in slide.inner_text()
    page.get_by_label("Also in").select_option(label="Español")
    assert "hop\nel salto" in slide.inner_text()
    assert not serious_findings(page)
    page.keyboard.press("PageDown")
    assert "Frog is on 4" in slide.inner_text()
    assert "Expect" not in slide.inner_text()
    page.keyboard.press("n")
    assert "Notice who has to count from the beginning" in slide.inner_text()
    assert not serious_findings(page)
    assert "play=mat&lang=en&cards=3H+4H+_" in page.get_attribute("#mat", "href")
    page.keyboard.press("PageDown")
    assert "Frog lands on 5" in slide.inner_text()
    assert "Expect" not in slide.inner_text()
    page.click("#language")
    assert "Rana cae en el 5" in slide.inner_text()
    page.keyboard.press("ArrowLeft")
    page.reload()
    assert "Rana está en el 4" in slide.inner_text()


@pytest.mark.sweep
def test_every_slide_fits_a_projector_in_letters_for_the_back_of_the_room(guide, new_page):
    page = new_page(1024, 600)
    cramped = []
    for period in every_period():
        for language in LANGUAGES:
            page.goto(f"{guide}/{slides_path(period, language)}")
            for number, (spill, letters, picture) in enumerate(page.evaluate(MEASURE), start=2):
                if spill or letters <= 0.05 or picture <= 0.4:
                    cramped.append((period.name, language, number, spill, letters, picture))
    assert cramped == []


def test_a_teacher_finds_a_period_by_its_skill_or_standard(guide, new_page):
    page = new_page()
    page.goto(f"{guide}/plans/index.html")

    def found(**chosen):
        for name, value in chosen.items():
            page.select_option(f"[name={name}]", label=value)
        return page.locator("[data-tags]:visible .tile-title").all_text_contents()

    assert (found(), page.is_visible("#none-found")) == ([], False)
    assert found(standard="K.CC.B.4c") == ["5 Build the stairs", "7 One more"]
    assert found(skill="Remainders") == []
    assert page.is_visible("#none-found")
    ninth = [it for it in every_period() if it.lesson.number == 9]
    assert found(standard="Any") == [f"{it.number} {it.title.text}" for it in ninth]
    assert not serious_findings(page)


def test_a_teacher_picks_her_grade_and_her_paper_and_language_follow_her(guide, new_page):
    page = new_page(360, 700, locale="en-US")

    def pdf(name):
        return page.get_by_role("link", name=name).get_attribute("href").partition("print/")[2]

    page.goto(f"{guide}/plans/index.html")
    page.get_by_role("link", name="Grades 1–2").click()
    assert pdf("Print week 1") == "letter/week-1-grades-1-2.pdf"
    page.get_by_label("Children's pages").select_option(label="English + Español")
    assert pdf("Print week 4") == "letter/en-es/week-4-grades-1-2.pdf"
    page.get_by_label("Children's pages").select_option(label="Español")
    page.get_by_label("Paper").select_option(label="A4")
    assert not serious_findings(page)
    page.locator(".tile-main").first.click()
    page.get_by_role("link", name="Next:").click()
    assert "Week 1 · Period 2 of 12" in page.inner_text("main")
    assert pdf("Print") == "a4/es/period-2-grades-1-2.pdf"
    assert page.evaluate("document.documentElement.scrollWidth <= innerWidth")
    assert not serious_findings(page)
