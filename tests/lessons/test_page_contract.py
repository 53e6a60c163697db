"""What must hold of the page of each of the 16 lessons, and of the rules."""

import json
import re
from html import unescape

import pytest

from fantan_edu.course.catalogue import LESSONS
from fantan_edu.course.outline import LAST_STEP, RULES, STEMS, outline, page_cells
from fantan_edu.course.parts import PART_TYPE, Part, PartKind
from fantan_edu.shipped import NOTEBOOKS
from fantan_edu.stage.stage import SHAPES
from fantan_edu.trail.journal_boxes import box_name
from fantan_edu.tutor.languages import LANGUAGES
from fantan_edu.tutor.phrases import Translator
from fantan_edu.web.pages.lesson import lesson_html
from fantan_edu.web.pages.lesson_charts import page_charts
from tests.support.lesson_steps import do_step
from tests.support.offers import check_offers
from tests.support.trail import Walker

every_page = pytest.mark.parametrize("name", STEMS)
first_six = pytest.mark.parametrize("name", "123456")


def cells_of(name):
    return page_cells(json.loads((NOTEBOOKS / f"{STEMS[name]}.ipynb").read_text(encoding="utf-8")))


def sections(name):
    """The HTML of each step, by its name."""
    return dict(re.findall(r'<section data-step="(\w+)"(.*?)</section>', lesson_html(name), re.S))


def letters(text):
    """The letters and digits of HTML or Markdown, without its tags, links or list numbers."""
    markup = r"</?[a-z][^>]*>|(?<=\])\([^)]*\)|^\d+\. "
    return re.sub(r"[\W_]", "", unescape(re.sub(markup, "", text, flags=re.M)))


@every_page
def test_every_line_of_the_notebooks_prose_is_on_the_page(name):
    page = letters(lesson_html(name))
    for cell in cells_of(name):
        text = "".join(cell["source"]) if cell["cell_type"] == "markdown" else ""
        lines = re.sub('<span class="notebook-only">.*?</span>', "", text).splitlines()
        assert [
            line for line in lines if letters(line) not in page and "**Next:**" not in line
        ] == []


@every_page
def test_everything_that_the_notebook_shows_is_in_a_step_in_the_same_order(name):
    outputs = [output["data"] for cell in cells_of(name) for output in cell.get("outputs", ())]
    shown = [it for step in outline(name).steps for it in (*step.lead, *step.parts, *step.after)]
    parts = [part for part in shown if isinstance(part, Part)]
    for data, part in zip(outputs, parts, strict=True):
        if part.kind is PartKind.HTML:
            assert not [kind for kind in data if "widget" in kind], "a panel with no equivalent"
        else:
            assert part == Part.from_data(data[PART_TYPE])
    marks = {
        PartKind.CHART: 'class="ft-chart"',
        PartKind.HTML: 'class="ft-output"',
    }
    html = sections(name)
    assert list(html) == [step.name for step in outline(name).steps]
    for step in outline(name).steps:
        kinds = [part.kind for part in step.parts]
        for kind, mark in marks.items():
            assert html[step.name].count(mark) == kinds.count(kind), step.name
        assert re.findall(r'data-box="(.*?)"', html[step.name]) == [*map(box_name, step.boxes)]
        assert (".pdf" in html[step.name]) == bool(
            {PartKind.PRINTABLES, PartKind.RULE_CARDS} & {*kinds}
        )


@pytest.mark.parametrize("lesson", LESSONS, ids=lambda lesson: lesson.topic)
def test_every_activity_that_the_course_lists_for_a_lesson_is_on_its_page(lesson):
    page = outline(str(lesson.number))
    steps = page.steps + (outline(RULES).steps if RULES in page.links else [])
    tables = [step.table for step in steps if step.table]
    assert {step.activity for step in lesson.steps} <= {table.name for table in tables}


@every_page
def test_each_step_has_one_way_forward_and_is_ticked_when_it_is_done(name):
    number = list(STEMS).index(name)
    child = Walker(f"lesson.{name}", shape=SHAPES[number % 2], language=LANGUAGES[number // 2 % 2])
    steps = child.outer.outline.steps
    for at, step in enumerate(steps[:-1]):
        assert (child.scene["lesson"]["step"], child.scene["lesson"]["done"]) == (at, (*range(at),))
        in_the_text = [id for id in child.targets if not id.startswith("lesson:")]
        in_the_text += [box for box in child.boxes if box["question"]]
        assert len(child.gold + in_the_text[:1]) == 1, step.name
        check_offers(child.scene)
        check_offers(do_step(child).scene)
        assert [id for id, icon in child.icons.items() if icon == "next"] == child.gold
        child.tap(*child.gold)
    assert child.reloaded().scene["lesson"]["done"] == (*range(len(steps) - 1),)
    assert child.tap(*child.gold).scene["lesson"]["name"] == outline(name).following


@first_six
def test_no_step_for_the_youngest_is_text_alone(name):
    for step, html in sections(name).items():
        shown = re.sub(r"<details.*</details>", "", html, flags=re.S)
        assert re.search(r'class="ft-(picture|chart|output)"', shown), step


@first_six
@pytest.mark.parametrize("language", LANGUAGES)
def test_each_step_for_the_youngest_has_a_short_sentence_that_is_spoken(name, language):
    child, page = Walker(f"lesson.{name}", language=language), outline(name)
    assert {*page.lesson.spoken, LAST_STEP} == {step.name for step in page.steps}
    for step in (step for step in page.steps if step.name != LAST_STEP):
        said, sentence = child.scene["said"], Translator(language)(page.sentence(step))
        assert child.go_to(step.name).caption.startswith(sentence)
        assert child.scene["said"] > said
        assert len(sentence.split()) <= 25, step.name


@every_page
def test_no_text_names_a_button_that_is_not_there(name):
    assert "three dots" not in lesson_html(name)


@every_page
def test_the_site_has_each_charts_first_frame_and_both_ends_of_each_control(name):
    for chart in page_charts(name).values():
        assert {*chart.first_frames()} <= {*chart.frames_drawn_ahead()}
        for control, offered in zip(chart.controls, chart.positions(drawn_ahead=True), strict=True):
            assert len(offered) >= min(2, len(control.choices))
            if control.setting not in chart.step.settings.get("site_choices", {}):
                assert (offered[0], offered[-1]) == (0, len(control.choices) - 1)
