"""The slides and the lesson finder, which need no server."""

import pytest

from fantan_edu.course.catalogue import LESSONS
from fantan_edu.web.pages.guide import guide_pages
from fantan_edu.web.pages.venue import Venue
from tests.support.needs import serious_findings

# Each slide's overflow, and its letters' and its picture's heights as shares of the window.
MEASURE = """() => [...document.querySelectorAll(".slide:not(.title)")].map((slide) => {
  for (const other of document.querySelectorAll(".slide")) other.hidden = other !== slide;
  const letters = parseFloat(getComputedStyle(slide.querySelector(".words")).fontSize);
  const picture = slide.querySelector("figure")?.clientHeight ?? innerHeight;
  const spill = slide.scrollHeight - slide.clientHeight + slide.scrollWidth - slide.clientWidth;
  return [spill, letters / innerHeight, picture / innerHeight];
})"""


@pytest.fixture(scope="module")
def guide(tmp_path_factory):
    folder = tmp_path_factory.mktemp("guide")
    for name, make in guide_pages(Venue()).items():
        (folder / name).parent.mkdir(exist_ok=True)
        (folder / name).write_bytes(make())
    return folder.as_uri()


def test_slides_run_by_tap_keys_and_clicker_and_keep_the_notes_out_of_sight(guide, new_page):
    page = new_page(has_touch=True)
    page.goto(f"{guide}/slides/03_counting_up.en.html")
    slide = page.locator(".slide:visible")
    page.touchscreen.tap(700, 300)
    page.wait_for_function("document.fullscreenElement")
    assert "How many now?" in slide.inner_text()
    assert "Eight" not in slide.inner_text()
    page.keyboard.press("n")
    assert "Eight: it comes after seven" in slide.inner_text()
    assert not serious_findings(page)
    page.keyboard.press("PageDown")
    assert "Frog hops up" in slide.inner_text()
    assert "Expect" not in slide.inner_text()
    assert "play=mat&cards=7H" in page.get_attribute("#mat", "href")
    page.click("#language")
    assert "Rana salta" in slide.inner_text()
    page.keyboard.press("ArrowLeft")
    page.reload()
    assert "¿Cuántos hay ahora?" in slide.inner_text()


def test_every_slide_fits_a_projector_in_letters_for_the_back_of_the_room(guide, new_page):
    page = new_page(1024, 600)
    for lesson in LESSONS:
        for language in ("en", "es"):
            page.goto(f"{guide}/slides/{lesson.stem}.{language}.html")
            for number, (spill, letters, picture) in enumerate(page.evaluate(MEASURE), start=2):
                assert (spill, letters > 0.05, picture > 0.4) == (0, True, True), (page.url, number)


def test_a_teacher_finds_a_lesson_by_grade_skill_or_standard(guide, new_page):
    page = new_page()
    page.goto(f"{guide}/plans/index.html")

    def found(**chosen):
        for name, value in chosen.items():
            page.select_option(f"[name={name}]", label=value)
        return list(map(int, page.locator(".number:visible").all_inner_texts()))

    assert found(grade="Kindergarten") == [1, 2, 3, 4, 5]
    assert found(standard="K.CC.B.4c") == [2, 3]
    assert found(skill="Remainders") == []
    assert page.is_visible("#none-found")
    assert found(grade="Any", standard="Any") == [9]
