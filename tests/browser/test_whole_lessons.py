"""Lessons 3 and 13 from start to end, by touch, on a laptop, in a live class and on the site."""

from collections.abc import Callable
from contextlib import contextmanager
from typing import NamedTuple

import pytest
from playwright.sync_api import expect

from fantan_edu.course.outline import outline
from fantan_edu.records.store import MemoryStore
from tests.support.built_site import build_with, saved_records
from tests.support.driving import Driver
from tests.support.front_page import Twin
from tests.support.lesson_steps import finish_table
from tests.support.live import teach, tiles
from tests.support.records import files_under, logged
from tests.support.servers import fantan, live_class
from tests.support.site_host import hosting


class Venue(NamedTuple):
    open_lesson: Callable  # takes the lesson's number
    records: Callable  # gives a copy of all that is saved
    check_the_end: Callable = lambda number: None


def copy_of(home):
    files = files_under(home)
    return MemoryStore(
        {key: files[key].decode() for key in files if key.startswith(("classes/", "device/"))}
    )


def from_the_front_page(page, address, number):
    page.goto(address)
    page.locator(f'a[href$="play=lesson.{number}"]').tap()


@contextmanager
def laptop(page, folder):
    def no_kernel(number):
        assert server.kernels() == []

    with fantan(folder) as server:
        yield Venue(
            lambda number: from_the_front_page(page, server.address, number),
            lambda: copy_of(folder),
            no_kernel,
        )


@contextmanager
def live(page, folder):
    def teacher_sees_it(number):
        steps = len(outline(number).steps) - 1
        assert f"Lesson {number}, at the end: {steps} of {steps} steps done" in tiles(server)["Fox"]

    with live_class(folder) as server:
        page.goto(server.address)
        Driver(page, touch=True).tap("who:fox")
        yield Venue(
            lambda number: teach(server, "send", play=f"lesson.{number}"),
            lambda: copy_of(folder),
            teacher_sees_it,
        )


@contextmanager
def site(page, folder):
    build_with(folder)
    with hosting(folder) as address:
        yield Venue(
            lambda number: from_the_front_page(page, address, number),
            lambda: MemoryStore(saved_records(page)),
        )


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


@pytest.mark.parametrize("venue", [laptop, live, site])
def test_lessons_3_and_13_from_start_to_end(venue, new_page, tmp_path):
    # A page that has lost its server, as this one does at the end, logs that.
    page = new_page(has_touch=True, guest=False, console=False, reduced_motion="reduce")
    errors = []
    page.on("pageerror", lambda error: errors.append(error))
    with venue(page, tmp_path / "venue") as here:
        for number in ("3", "13"):
            page.wait_for_timeout(400)  # or her next tap would be taken for a double tap
            here.open_lesson(number)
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
