"""The menus' pictures and marks, and the Python that the site ships."""

from xml.etree import ElementTree

from fantan_edu.course.catalogue import LESSONS
from fantan_edu.trail.marks import menu_marks
from fantan_edu.web.pages.menus import activity_titles, age_groups
from fantan_edu.web.pages.pictures import activity_picture
from fantan_edu.web.site.python_files import code_alone
from tests.support.learner import Learner


def test_every_lesson_is_in_one_group_that_its_ages_suit():
    groups = age_groups()
    assert tuple(lesson for group in groups for lesson in group.lessons) == LESSONS
    youngest = [[int(one.ages.split("–")[0].strip("+")) for one in g.lessons] for g in groups]
    assert [min(ages) for ages in youngest] == [4, 6, 9]


def test_every_activity_has_a_picture_of_its_own_with_no_words():
    pictures = [activity_picture(name) for name in activity_titles()]
    assert len(set(pictures)) == len(pictures)
    for picture in pictures:
        assert not any(map(str.isalpha, "".join(ElementTree.fromstring(picture).itertext())))
        assert "var(--" not in picture


def test_marks_are_each_childs_own():
    child = Learner("counting_up.hop")
    assert menu_marks(child.page) == {}
    child.choose("fox").start().solve().tap("!next")
    marks = menu_marks(child.page)
    assert {"lesson.3", "counting_up.hop"} <= set(marks)
    assert "lesson.9" not in marks
    assert menu_marks(child.choose("owl").page) == {}


def test_shipped_code_loses_its_comments_and_docstrings_and_nothing_else():
    lines = ['"Gone."', "class A:", '  "Gone."', "def f():", '  "Gone."', '  return "# ♥"  # gone']
    source = "\n".join(lines)
    shipped = code_alone(source.encode())
    exec(shipped, names := {})
    assert b"one" not in shipped
    assert (names["A"].__doc__, names["f"]()) == (None, "# ♥")
