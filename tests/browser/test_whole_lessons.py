"""Lessons 3 and 13 from start to end, by touch, on a laptop, in a live class and on the site."""

import pytest
from playwright.sync_api import expect

from fantan_edu.course.outline import outline
from tests.support.driving import Driver
from tests.support.front_page import Twin
from tests.support.lesson_steps import finish_table
from tests.support.records import logged
from tests.support.sweeps import as_sweep
from tests.support.venues import laptop, live, site


def try_each_chart(step):
    """Each has a picture and a description, and its first slider changes both."""
    for chart in step.locator(".ft-chart").all():
        picture = chart.locator(".ft-frames img")
        expect(picture).to_be_visible()
        assert picture.evaluate("(image) => image.decode().then(() => image.naturalWidth)") > 500
        assert len(chart.get_by_role("img").get_attribute("aria-label")) > 20
        if chart.locator("[data-by]").count():
            before = picture.get_attribute("src")
            chart.locator('[data-by="1"]').first.tap()
            expect(picture).not_to_have_attribute("src", before)


@pytest.mark.parametrize("venue", [laptop, as_sweep(live), as_sweep(site)])
def test_lessons_3_and_13_from_start_to_end(venue, new_page, tmp_path):
    # A page that has lost its server, as this one does at the end, logs that.
    page = new_page(has_touch=True, guest=False, console=False, reduced_motion="reduce")
    errors = []
    page.on("pageerror", lambda error: errors.append(error))
    with venue(page, tmp_path / "venue") as here:
        for number in ("3", "13"):
            page.wait_for_timeout(400)  # or her next tap would be taken for a double tap
            here.open(f"lesson.{number}")
            table, steps = Driver(page, f"lesson.{number}", touch=True), outline(number).steps
            assert table.root.bounding_box() == {"x": 0, "y": 0, "width": 1024, "height": 690}
            for at, step in enumerate(steps[:-1]):
                shown = page.locator(".ft-lesson section:visible")
                expect(shown).to_have_attribute("data-step", step.name)
                expect(page.locator(".ft-dots [data-done]")).to_have_count(at)
                table.tap(*(f"reveal:{at}:{part}" for part in step.to_reveal))
                try_each_chart(shown)
                if step.table:
                    table.tap("!start")
                    finish_table(Twin(here.records(), table, True, f"lesson.{number}"))
                table.tap(f"!onward:{at}")
                if "who:fox" in table.seen["ids"]:  # she is asked at her first tap
                    table.tap("who:fox")
            assert table.caption.startswith("That is the end of this lesson.")
            expect(page.locator(".ft-dots [data-done]")).to_have_count(len(steps) - 1)
            here.check_the_end(number)
        worked = {(attempt.learner, attempt.activity) for attempt in logged(here.records())}
    assert {("Fox", "counting_up.check"), ("Fox", "fair.judge")} <= worked
    assert errors == []
