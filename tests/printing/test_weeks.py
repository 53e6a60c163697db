"""A period's file, and a week's."""

import re
from dataclasses import replace
from math import ceil

import pytest

from fantan_edu.printing.bundles import period_sheets
from fantan_edu.printing.catalogue import Options, find
from fantan_edu.printing.handouts import to_copy
from fantan_edu.printing.markdown import plain, read_spans
from fantan_edu.printing.plans import plan
from fantan_edu.printing.typeset import typeset
from fantan_edu.printing.weeks import week_sheets
from fantan_edu.printing.word_pages import words_page
from fantan_edu.tutor.phrases import Translator
from fantan_edu.units.reading import every_period, find_unit, units
from fantan_edu.units.records import CLASS_SIZES
from fantan_edu.web.pages.slides import period_slides
from fantan_edu.web.pages.teaching import FIRST_STEP_SLIDE
from tests.support.paper import fits_both_papers, pages, printed_words

each_unit = pytest.mark.parametrize("unit", units(), ids=lambda unit: unit.name)


def squeezed(text):
    return re.sub(r"\s", "", text)


def cover_rows(cover):
    """Each line of a cover's table, without its page."""
    (table,) = [block for block in cover.blocks if block["kind"] == "table"]
    return [row[1:] for row in table["rows"]]


@each_unit
def test_no_plan_takes_more_than_two_sides(unit):
    def printed(period):
        sheet = plan(period, Options("letter", language="en,es"))
        return pages(typeset("Plan", [sheet], "letter", tagged=False))

    sides = {period.stem: len(printed(period)) for period in unit.periods}
    assert {stem: count for stem, count in sides.items() if count not in (1, 2)} == {}


def test_a_plan_that_is_too_long_runs_on_and_keeps_its_type_at_nine_points():
    sheet = plan(every_period()[0], Options())
    words = [block | {"picture": None} for block in sheet.blocks]
    printed = pages(typeset("Plan", [replace(sheet, blocks=words * 3, footer="")], "letter"))
    drawn = b"".join(page.get_contents().get_data() for page in printed)
    assert len(printed) > 2
    assert min(map(float, re.findall(rb"([\d.]+) Tf", drawn))) == 9


@each_unit
def test_a_plan_has_all_of_its_period_and_numbers_the_slides_as_the_projector_does(unit):
    for period in unit.periods:
        sheet = plan(period, Options())
        texts = [period.goal, period.tablets.use, period.easier.text, period.harder.text]
        texts += [period.shorter, *period.standards.values(), *dict(period.to_gather).values()]
        texts += [text for step in period.steps for text in (step.do, step.expect)]
        texts += [it.text for step in period.steps for it in (step.say, step.answer) if it]
        texts += [text for slip in period.watch for text in slip]
        printed = squeezed(printed_words(sheet))
        assert [it for it in texts if squeezed(plain(read_spans(it))) not in printed] == []
        slides = period_slides(period, "en")
        expected = [
            ("Answer" if slide.is_answer else "Say", str(number))
            for number, slide in enumerate(slides, FIRST_STEP_SLIDE)
        ]
        assert re.findall(r"(Say|Answer)\(slide(\d+)\)", printed) == expected
        pictures = [block for block in sheet.blocks if block.get("picture")]
        assert len(pictures) == sum(not slide.is_answer for slide in slides)


@each_unit
def test_the_words_of_each_period_and_week_fit_one_page_in_both_languages(unit):
    for periods in [*unit.weeks.values(), *([period] for period in unit.periods)]:
        sheet = words_page(periods, Options(language="en,es"))
        assert fits_both_papers(sheet)
        phrases = [word.word for period in periods for word in period.words]
        phrases += [period.frame for period in periods]
        texts = [Translator(code)(it) for it in phrases for code in ("en", "es")]
        printed = squeezed(printed_words(sheet)).replace("_", "")
        assert all(squeezed(text).replace("_", "") in printed for text in texts)


def test_the_words_and_the_plan_have_only_the_languages_that_were_asked_for():
    period = every_period()[0]
    english, spanish = (Translator(code)(period.frame).split("___")[0] for code in ("en", "es"))
    assert english not in printed_words(words_page([period], Options(language="es")))
    assert spanish not in printed_words([words_page([period], Options()), plan(period, Options())])
    assert spanish in printed_words(plan(period, Options(language="es")))


def test_a_periods_file_has_the_pages_that_its_page_lists():
    period = replace(every_period()[0], pages=("score-sheet",))
    heading = period.sheet.heading(Translator())
    assert to_copy(period) == [("Score sheet", period.group), (f"Sheet “{heading}”", 1)]
    marks = [period.title.text, "Our words", "Fan Tan scores", "Version A", "Answer key"]
    sheets = period_sheets(period, Options())
    assert all(mark in printed_words(sheet) for mark, sheet in zip(marks, sheets, strict=True))


@pytest.mark.parametrize("name", ["score-pad", "rules: Snap", "rules:", "rules: Fan Tan, Snap"])
def test_an_unknown_page_is_refused_with_the_names_that_there_are(name):
    with pytest.raises(ValueError, match=rf"\.toml asks for a page called '{name}'.*score-sheet"):
        to_copy(replace(every_period()[0], pages=(name,)))


def test_a_weeks_cover_gives_the_right_page_for_each_thing_in_each_language():
    unit = find_unit("kindergarten")
    unit = replace(unit, periods=(unit.periods[0], unit.periods[-1]))
    sheets = week_sheets(unit, 1, Options("letter", language="en,es"))
    printed = pages(typeset("Week", sheets, "letter", tagged=False))
    cover = " ".join(printed[0].extract_text().split())

    def listed(title):
        line_before = r"(?:(?:you|class|child|pair)(?: \d+){4}|24 30)"
        row = rf"{line_before} (\d+)(?:–\d+)? (?:(\d+) )?(?:Before|All|1) {re.escape(title)}"
        numbers = [int(number) for number in re.search(row, cover).groups() if number]
        return [squeezed(printed[number - 1].extract_text()) for number in numbers]

    expected = {
        "Letter home": ["Dear family", "familia"],
        "The check, version A": ["Version A", "Versión A"],
        "Directions and key": ["Taught in periods"],
        "Observation grid": ["Observation grid"],
        "Words and sentences": ["Nuestras palabras"],
        "Sorting mat": ["Hearts", "Corazones"],
        "Key to the sheet": ["Answer key"],
    }
    for period in unit.weeks[1]:
        expected[f"Plan: {period.title.text.split()[0]}"] = ["Goal."]
        headings = [period.sheet.heading(it) for it in Options("letter", 1, "en,es").translators]
        expected[f"Sheet “{headings[0]}” each"] = [f"{it} · Versi" for it in headings]
    for title, marks in expected.items():
        assert all(squeezed(m) in page for m, page in zip(marks, listed(title), strict=True)), title
    assert f" {len(printed)} 1 Key" in cover


@each_unit
def test_each_week_has_its_periods_pages_once_and_the_ends_have_the_check(unit):
    for week, periods in unit.weeks.items():
        cover, *sheets = week_sheets(unit, week, Options())
        titles = [row[1] for row in cover_rows(cover)]
        assert len(titles) == len(sheets)
        assert all(map(fits_both_papers, sheets))
        assert all(titles.count(title) == 1 for it in periods for title, _ in to_copy(it))
        keys = printed_words([it for it in sheets if it.footer == "Fan Tan · Answer key"])
        assert all(f"{it.sheet.heading(Translator())} · Version A" in keys for it in periods)
        assert ("The check, version A" in titles) == ("Observation grid" in titles) == (week == 1)
        assert ("The check, version B" in titles) == (week == len(unit.weeks))
        assert ("Letter home" in titles) == (week == 1 and unit in units()[:2])


def test_a_page_used_twice_is_copied_twice_only_if_children_write_on_it():
    unit, pages = find_unit("kindergarten"), ("score-sheet", "rules: Fan Tan")
    periods = tuple(replace(it, pages=pages, group=4) for it in unit.weeks[1][:2])
    cover, *_ = week_sheets(replace(unit, periods=periods), 1, Options())
    rows = {title: [when, *rest] for when, title, *rest in cover_rows(cover)}
    tables = [ceil(size / 4) for size in CLASS_SIZES]
    assert rows["Rules: Fan Tan"] == ["1, 2", "each four", *map(str, tables)]
    assert rows["Score sheet"] == ["1, 2", "each four, each time", *(str(2 * n) for n in tables)]
    assert rows["Letter home"] == ["Before", "each child", *map(str, CLASS_SIZES)]


@each_unit
def test_an_observation_grid_has_each_skill_and_its_periods(unit):
    (grid,) = find([f"observation-grid-{unit.name}"])[0].sheets(Options())
    assert fits_both_papers(grid)
    assert unit.observed
    for skill, periods in unit.observed:
        assert squeezed(plain(read_spans(skill)) + ", ".join(map(str, periods))) in squeezed(
            printed_words(grid)
        )


@each_unit
def test_a_first_week_has_nothing_to_cut_out_and_needs_no_printed_deck(unit):
    printed = printed_words(week_sheets(unit, 1, Options()))
    assert not re.search(r"\bcut out\b|learner deck|learner cards|\bmini\b", printed, re.I)
