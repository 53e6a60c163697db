"""A lesson's page leads to its periods, and to how the class stands in it."""

import re

from fantan_edu.course.catalogue import LESSONS
from fantan_edu.records.folder_store import FolderStore
from fantan_edu.report.opening import open_register
from fantan_edu.tutor.ladder import Slip
from fantan_edu.units.reading import every_period
from fantan_edu.web.pages.guide import guide_pages
from fantan_edu.web.pages.teaching import period_path
from fantan_edu.web.pages.venue import Venue
from tests.support.attempts import Child
from tests.support.records import keep


def test_a_lessons_page_links_to_each_period_that_teaches_it():
    pages = guide_pages(Venue())
    for lesson in LESSONS:
        page = pages[f"plans/{lesson.stem}.html"]().decode()
        linked = re.findall(r'href="../(units/[^"]+)"', page)
        assert linked == [period_path(it) for it in every_period() if it.lesson == lesson]


def test_a_page_of_its_own_says_where_each_child_stands_on_that_lesson_alone():
    secure = Child("Ana <b>").problems(8, "counting_up.hop", 2)
    slipping = Child("Ben").problems(6, "counting_up.hidden", 2, [Slip.COUNTS_START] * 3)
    elsewhere = Child("Cy").problems(8, "sorting.mats", 2)
    for child in (secure, slipping, elsewhere):
        keep(FolderStore(), child.name, child.attempts)
    pages = guide_pages(Venue(register=open_register))
    page = pages["standing/03_counting_up.html"]().decode()
    headings = re.findall('<th scope="col">(.*?)</th>', page)
    assert headings == ["Activity", "secure", "needs help", "not tried yet"]
    assert "“Hop up”, level 2</th><td>Ana &lt;b&gt;</td><td></td><td>Ben, Cy</td>" in page
    assert "<li>Ben. " in page
    assert "Where the class stands: My class" in page
    assert "<li>Ben. " not in pages["standing/01_sorting_by_suit.html"]().decode()
    assert b"class stands" not in guide_pages(Venue())["plans/03_counting_up.html"]()
