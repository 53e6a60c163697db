"""A lesson's page and slides follow its plan, its record and the class's work."""

import re

import pytest
from fantan_edu.web.pages.plan import lesson_plan, read_plan

from fantan_edu import Card
from fantan_edu.course.catalogue import LESSONS, find_lesson
from fantan_edu.records.folder_store import FolderStore
from fantan_edu.report.opening import open_register
from fantan_edu.table.mat.arrangement import parse
from fantan_edu.tutor.ladder import Slip
from fantan_edu.web.pages.guide import guide_pages
from fantan_edu.web.pages.slides import lesson_slides
from fantan_edu.web.pages.venue import Venue
from tests.support.attempts import Child
from tests.support.records import keep

each_lesson = pytest.mark.parametrize("lesson", LESSONS, ids=lambda lesson: lesson.stem)
THIRD = find_lesson(3)


def words(slide):
    return re.sub(r"<[^>]+>", "", " ".join(slide.lines))


@each_lesson
def test_everything_said_to_the_class_has_its_spanish_with_the_same_numbers(lesson):
    plan = lesson_plan(lesson)
    said = {cue.words for part in plan.parts for cue in part.cues if cue.words}
    assert said == set(plan.spanish), f"See teacher_guide/plans/{lesson.stem}.es.toml"
    for english, spanish in plan.spanish.items():
        numbers = [re.findall(r"\d+", text.replace(",0", "0")) for text in (english, spanish)]
        assert numbers[0] == numbers[1], english


@each_lesson
def test_every_part_has_a_slide_and_the_mat_shows_the_cards_that_the_plan_names(lesson):
    plan = lesson_plan(lesson)
    assert all(part.cues for part in plan.parts)
    for text, cards in re.findall(r'\[([^\]]*)\]\(\.\./mat\.md "([^"]*)"\)', plan.source):
        on_mat = {piece.card for piece in parse(cards).pieces}
        assert set(map(Card.parse, re.findall(r"\w+[♣♦♥♠]", text))) <= on_mat, text


@each_lesson
def test_a_lessons_slides_pose_a_problem_and_then_reveal_it(lesson):
    slides = lesson_slides(lesson, lesson_plan(lesson), "en")
    headings = [slide.heading for slide in slides]
    assert (headings[0], headings[-1]) == ("Notice and wonder", "Before you go")
    posed, solved = slides[headings.index("Think") :][:2]
    assert (posed.figure, words(posed)) != (solved.figure, words(solved))
    assert ("How to play" in headings) == (5 <= lesson.number <= 10)


def test_a_change_to_a_plan_changes_its_slides():
    plan = lesson_plan(THIRD)
    changed = plan.source.replace("Am I right?", "Is <that> so?").replace('"4H"', '"9S"')
    slides = lesson_slides(THIRD, read_plan(changed, plan.spanish), "es")
    assert any("Is &lt;that&gt; so?" in slide.lines for slide in slides)
    assert "el 9 de picas" in slides[-2].figure.lower()
    assert not [slide for slide in slides if "Frog was already there" in words(slide)]
    assert any("Frog was already there" in note for slide in slides for _, note in slide.notes)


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
