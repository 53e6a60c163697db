"""Each lesson with no code in sight, worked by taps."""

import json
import shutil

import pytest

from fantan_edu.activities.catalogue import LESSONS
from tests.support.driving import Driver
from tests.support.needs import serious_findings


def work_through(lesson, server, new_page):
    records = server.home / "records"
    shutil.rmtree(records, ignore_errors=True)
    name, page = next(iter(lesson.makers)), new_page()
    page.goto(server.url(f"/fantan/lesson/{lesson.stem}.ipynb"))
    table = Driver(page, name).tap("!start")
    page.wait_for_function("!document.querySelector('.noUi-handle:not([aria-label])')")
    assert serious_findings(page) == []
    box = table.root.bounding_box()
    assert box["height"] <= 690

    def course():
        return json.loads(next(records.glob(f"practice/*-{name}-*")).read_text())["course"]

    table.finish_sitting(name, course)
    text = page.inner_text("body")
    assert lesson.title in text
    assert not [
        w
        for w in ("Traceback", "went wrong", "model not found", "Error displaying", "import ")
        if w in text
    ]


# Two classes, so that two workers can share the lessons.
class TestFirstLessons:
    @pytest.mark.parametrize("lesson", LESSONS[:7], ids=lambda lesson: lesson.stem)
    def test_main_activity(self, lesson, server, new_page):
        work_through(lesson, server, new_page)


class TestLaterLessons:
    @pytest.mark.parametrize("lesson", LESSONS[7:], ids=lambda lesson: lesson.stem)
    def test_main_activity(self, lesson, server, new_page):
        work_through(lesson, server, new_page)
