"""Each lesson with no code in sight, worked by taps."""

import json
import shutil

import pytest

from fantan_edu.course.catalogue import LESSONS
from tests.support.driving import Driver, turn_to
from tests.support.needs import serious_findings


def work_through(lesson, server, new_page):
    records = server.home / "classes"
    shutil.rmtree(records, ignore_errors=True)
    name, page = next(iter(lesson.makers)), new_page()
    page.goto(server.url(f"/fantan/lesson/{lesson.stem}.ipynb"))
    turn_to(page, page.locator(f'.ft-table[data-activity="{name}"]').first)
    table = Driver(page, name).tap("!start")
    page.wait_for_function("!document.querySelector('.noUi-handle:not([aria-label])')")
    assert serious_findings(page) == []
    box = table.root.bounding_box()
    assert 0 <= box["y"] <= 690 - box["height"]

    def course():
        saved = [json.loads(path.read_text()) for path in records.glob(f"1/guest/{name}-*")]
        return next(record["course"] for record in saved if record["format"] == "fantan-practice")

    # A sitting ends in the same way in every lesson.
    table.finish_sitting(name, course, whole=lesson is LESSONS[0])
    page.get_by_role("button", name="Whole lesson").click()
    text = page.inner_text("body")
    assert lesson.title in text
    assert not [
        w
        for w in (
            "Traceback",
            "went wrong",
            "model not found",
            "Error displaying",
            "import ",
            "error when executing",
        )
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
