"""What a child meets in the made-up language. test_made_up_language.py adds it, and runs these."""

import html
import re
from functools import cache
from random import Random

import pytest
from playwright.sync_api import expect

from fantan_edu.charts.wording import put_into
from fantan_edu.course.catalogue import LESSONS
from fantan_edu.course.next_step import STEPS
from fantan_edu.course.outline import STEMS
from fantan_edu.documents import as_html
from fantan_edu.printing.family_pages import FOR_FAMILIES
from fantan_edu.printing.typeset import typeset
from fantan_edu.printing.worksheets import WIDTH, full_size_page
from fantan_edu.progress.advice import SLIPS
from fantan_edu.report.learner_page import portfolio_page
from fantan_edu.stage.stage import SHAPES
from fantan_edu.tutor.languages import LANGUAGES
from fantan_edu.tutor.phrases import Translator, language_name
from fantan_edu.units.reading import every_period, units
from fantan_edu.units.sheets import every_sheet
from fantan_edu.web.links import GAMES, Link
from fantan_edu.web.pages.guide import guide_pages
from fantan_edu.web.pages.lesson import lesson_html
from fantan_edu.web.pages.slides import period_slides
from fantan_edu.web.pages.teaching import slides_path
from fantan_edu.web.pages.venue import Venue
from tests.browser import test_labels as bars
from tests.browser import test_slides as slides
from tests.support import sheet_texts
from tests.support.attempts import Child
from tests.support.chart_labels import drawn_texts, lesson_charts, misplaced_texts
from tests.support.driving import Driver
from tests.support.learner import Learner
from tests.support.made_up import CODE, english_in
from tests.support.stage_words import misfits
from tests.support.tour import lesson_scenes

TRANSLATOR = Translator(CODE)
# The words of some HTML, with those for screen readers. Code and other languages' names stay.
WORDS_IN = """(html) => {
  const { body } = new DOMParser().parseFromString(html, "text/html");
  const others = `[lang]:not([lang="qaa"])`;
  for (const part of body.querySelectorAll(`code, pre, script, style, ${others}`)) part.remove();
  const names = ["alt", "aria-label", "placeholder", "title"];
  return [...body.querySelectorAll("*")].flatMap((element) => [
    ...names.map((name) => element.getAttribute(name) ?? ""),
    ...(element.type === "range" ? JSON.parse(element.parentNode.dataset.choices).flat() : []),
    ...[...element.childNodes].map((node) => (node.nodeType === Node.TEXT_NODE ? node.data : "")),
  ]).map(String);
}"""
# What is on show with words that reach outside it, or outside the window.
CUT = """(root) => [...root.querySelectorAll("*")].filter((part) => {
  const [box, style] = [part.getBoundingClientRect(), getComputedStyle(part)];
  const worded = [...part.childNodes].some((it) => it instanceof Text && it.data.trim());
  if (!worded || box.width <= 1 || part.closest("pre, table, select")) return false;
  const spills = style.display !== "inline" && part.scrollWidth > part.clientWidth + 1;
  return spills || box.left < 0 || box.right > innerWidth + 1;
}).map((part) => part.textContent.trim())"""


def none(found):
    assert not found, "\n".join(found)


def table_scenes(name, shape):
    """A game's set-up, rules, play and end, by tapping at random."""
    rng, table = Random(name), Link(name).activity()
    child = Learner(type(table)(table.seats, table.rules, 1), language=CODE, shape=shape)
    for _ in range(250):
        yield child.scene
        luck, controls = rng.random(), [id for id in child.controls if "language" not in id]
        if child.scene["tick"] is not None and luck < 0.9:
            child.send(type="tick")
        else:
            child.tap(rng.choice(child.targets if child.targets and luck < 0.8 else controls))


@cache
def scenes():
    return [
        *(scene for lesson in LESSONS for scene in lesson_scenes(lesson, CODE)),
        *(scene for name in GAMES for shape in SHAPES for scene in table_scenes(name, shape)),
        *bars.all_scenes((CODE,)),
    ]


def drawn_words(markup):
    return [html.unescape(words) for words in re.findall(r">([^<]+)</text>", markup)]


def words_of(scene):
    """All that is shown, spoken, or read by a screen reader."""
    boxes = (scene.get("journal") or {}).get("boxes", [])
    for part in (scene, *scene["items"], *scene["controls"], *scene["settings"], *boxes):
        yield from (part.get(key) or "" for key in ("caption", "notice", "title", "label", "text"))
    for art in scene["art"].values():
        yield from drawn_words(art)


def test_no_screen_has_english():
    assert {scene["language"] for scene in scenes()} == {CODE}
    none(english_in({words for scene in scenes() for words in words_of(scene)}))


def test_words_on_the_stage_fit(new_page):
    none(misfits(new_page(), scenes(), may_shrink=True))


@pytest.mark.parametrize(("width", "height"), bars.SCREENS)
def test_the_bars_labels_and_the_longest_caption_are_whole(new_page, width, height):
    longest = max((scene["caption"] for scene in scenes()), key=len)
    shown = bars.bar_scenes((CODE,))
    results = bars.measured(new_page(width, height), [*shown, {**shown[-1], "caption": longest}])
    assert not bars.all_of("faults", results)


def test_the_language_button_is_a_choice_on_the_front_page_and_at_the_table(server, new_page):
    page = new_page(360, 640, has_touch=True)
    page.goto(server.address)
    page.locator(".languages summary").tap()
    page.get_by_role("button", name=language_name(CODE)).tap()
    expect(page.locator("html")).to_have_attribute("lang", CODE)
    none(english_in(page.evaluate(WORDS_IN, page.content().replace(str(server.home), ""))))
    none(page.locator("body").evaluate(CUT))
    page.locator("#today").tap()
    table = Driver(page, touch=True).tap("!language")
    assert table.root.locator(".ft-item").all_inner_texts() == [*map(language_name, LANGUAGES)]
    table.tap("!language:es")
    expect(page.locator("html")).to_have_attribute("lang", "es")


def test_no_lessons_page_has_english(new_page):
    page = new_page()
    none(
        english_in(it for name in STEMS for it in page.evaluate(WORDS_IN, lesson_html(name, CODE)))
    )


def test_no_lessons_page_has_a_cut_label_on_a_phone(server, new_page):
    page, cut = new_page(360, 640, console=False), []
    # The charts have a check of their own, and are slow to draw.
    page.route("**/frame-*", lambda route: route.abort())
    for name in STEMS:
        page.goto(f"{server.url('/fantan/play')}&play=lesson.{name}&lang={CODE}")
        expect(page.locator(".ft-steps")).to_have_attribute("lang", CODE)
        Driver(page).tap("!whole")
        page.evaluate("for (const it of document.querySelectorAll('details')) it.open = true")
        cut += page.locator(".ft-steps").evaluate(CUT)
    none(cut)


def test_no_chart_has_english_or_a_cut_label():
    found = []
    for _, ax in lesson_charts():
        figure = put_into(CODE, ax).figure
        found += english_in([ax.get_label(), *(it.get_text() for it in drawn_texts(figure))])
        found += misplaced_texts(figure)
    none(found)


def test_no_sheet_has_english_or_a_cut_label():
    sheets = [*sheet_texts.childrens_sheets(CODE).values()]
    none(english_in(text for sheet in sheets for text in sheet_texts.sheet_texts(sheet)))
    none([line for sheet in sheets for line in sheet_texts.misfits(sheet)])
    assert typeset("Every sheet", sheets, "letter", tagged=False).startswith(b"%PDF")


def test_a_sheet_is_reduced_only_a_little_to_fit():
    sheets = [*every_sheet(), *(unit.check for unit in units())]
    assert 0.8 <= WIDTH / max(full_size_page(it, 1, TRANSLATOR).width for it in sheets) < 1


def test_no_slide_has_english_or_a_cut_label(new_page):
    page, pages, found = new_page(1024, 600), guide_pages(Venue()), []
    for period in every_period():
        for slide in period_slides(period, CODE):
            shown = f"<p>{slide.heading}<p>{slide.words}{slide.picture.svg}"
            found += english_in([slide.picture.description, *page.evaluate(WORDS_IN, shown)])
            found += sheet_texts.drawing_misfits(slide.picture.svg)
        page.goto("about:blank")
        page.set_content(pages[slides_path(period, CODE)]().decode())
        found += [f"{period.name} spills" for spill, *_ in page.evaluate(slides.MEASURE) if spill]
    none(found)


def test_the_pages_for_families_have_no_english(new_page):
    page, pages = new_page(), guide_pages(Venue())
    for name in FOR_FAMILIES:
        none(english_in(page.evaluate(WORDS_IN, pages[f"{CODE}/{name[:-3]}.html"]().decode())))


def test_a_childs_page_of_the_report_has_no_english(new_page):
    page, child = new_page(), Child("Zoë")
    for step in STEPS:
        child.sit().problems(5, step.activity, step.level or 1)
    for slip, remedy in SLIPS.items():
        child.sit().problems(6, remedy.activity, remedy.level, [slip] * 3)
    findings = child.findings
    findings.patterns = [it._replace(cards=["passed while 5♣ fitted"]) for it in findings.patterns]
    assert len(findings.slips) > 5
    none(english_in(page.evaluate(WORDS_IN, as_html(portfolio_page(findings, TRANSLATOR)))))
