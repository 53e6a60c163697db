"""Every period is whole, and agrees with its unit, its tablets and its translations."""

import re
from collections import Counter

import pytest

from fantan_edu.course.catalogue import LESSON_OF, LESSONS
from fantan_edu.course.class_questions import QUESTIONS
from fantan_edu.tutor.languages import LANGUAGES
from fantan_edu.tutor.phrases import Translator
from fantan_edu.units.reading import every_period, find_unit, periods_of, shared, units
from fantan_edu.units.sheets import VERSIONS, every_sheet
from fantan_edu.web.links import Link
from fantan_edu.web.pages.slides import period_slides, word_cards
from fantan_edu.web.pages.teaching import tablets_link
from tests.support.learner import Learner

each_period = pytest.mark.parametrize("period", every_period(), ids=lambda it: it.name)
each_unit = pytest.mark.parametrize("unit", units(), ids=lambda it: it.name)
CLAIMABLE = (
    r"MP[1367]|K\.CC\.(A\.2|B\.5|B\.4c|C\.[67])|K\.MD\.B\.3|1\.OA\.(A\.1|B\.4|C\.[56]|D\.8)"
    r"|1\.MD\.C\.4|2\.OA\.A\.1|2\.NBT\.B\.[56]|2\.MD\.D\.10|3\.MD\.B\.3|4\.OA\.A\.3"
    r"|6\.SP\.(A\.[123]|B\.[45])|7\.SP\.(A\.2|C\.[5-8])|Texas K\.2A|Florida MA\.K\.NSO\.2\.1"
)
MOST_WORDS_ON_A_SLIDE = {"kindergarten": 16, "grades-1-2": 24, "grades-3-5": 30, "grades-6-8": 36}


def wordings(period):
    said = [words for step in period.steps for words in (step.say, step.answer) if words]
    return [period.title, period.frame, *said, *(word.word for word in period.words)]


@each_unit
def test_a_unit_has_eight_to_twelve_periods_numbered_from_its_own_first_week(unit):
    count = len(unit.periods)
    assert 8 <= count <= 12
    assert [period.number for period in unit.periods] == list(range(1, count + 1))
    assert [period for week in unit.weeks.values() for period in week] == list(unit.periods)
    assert list(unit.weeks) == list(range(1, len(unit.move_on) + 1))
    assert all((unit.summary, unit.ready, unit.check_directions, *unit.move_on))


@each_unit
def test_each_period_of_a_unit_has_a_goal_and_a_sheet_of_its_own(unit):
    assert len({period.goal for period in unit.periods}) == len(unit.periods)
    assert len({period.sheet.name for period in unit.periods}) == len(unit.periods)


@each_unit
def test_a_units_grid_covers_every_period_and_its_check_says_where_each_item_is_taught(unit):
    numbers = {period.number for period in unit.periods}
    assert {number for column in unit.observed for number in column.periods} == numbers
    assert len(unit.observed) <= 8
    items = unit.check.design().items
    assert [item.role for item in items] == ["to do"] * len(unit.check_items)
    assert all(item.periods and set(item.periods) <= numbers for item in unit.check_items)


@each_unit
def test_the_check_after_a_unit_repeats_no_item_of_the_check_before_it(unit):
    before, after = (unit.check.design(VERSIONS[letter]).items for letter in "AB")
    assert [item for item in after if item in before] == []


def test_no_two_sheets_have_the_same_heading():
    for language in LANGUAGES:
        headings = Counter(sheet.heading(Translator(language)) for sheet in every_sheet())
        assert [heading for heading, count in headings.items() if count > 1] == []


def test_every_lesson_is_taught_in_some_unit():
    assert [lesson.stem for lesson in LESSONS if not periods_of(lesson)] == []


def test_the_second_unit_spends_most_periods_on_the_standards_of_its_grades():
    periods = find_unit("grades-1-2").periods
    at_level = [it for it in periods if any(re.match(r"[12]\.", code) for code in it.standards)]
    assert len(at_level) >= len(periods) * 3 / 4


@each_period
def test_a_period_is_whole_and_its_minutes_add_up(period):
    assert period.minutes == find_unit(period.unit).minutes
    kinds = [part.kind for part in period.parts]
    assert (kinds[0], kinds[-1]) == ("notice", "exit")
    assert {"practice", "talk"} <= set(kinds)
    for part in period.parts:
        assert any(step.say for step in part.steps), part.kind
        assert part.kind == "practice" or any(step.expect for step in part.steps), part.kind
    assert all(step.expect and step.answer for step in period.parts[-1].steps if step.say)
    assert 2 <= len(period.words) <= 4
    assert len(period.watch) >= 2
    assert "___" in period.frame.text
    assert all((period.easier.text, period.harder.text, period.shorter, period.tablets.use))
    assert period.standards
    assert [code for code in period.standards if not re.fullmatch(CLAIMABLE, code)] == []
    assert period.experiment in ("", *QUESTIONS)


@each_period
def test_what_children_read_is_short_and_has_the_same_numbers_in_every_language(period):
    for wording in wordings(period):
        texts = (Translator(language)(wording) for language in LANGUAGES)
        plain = (re.sub(r"(?<=\d)[,.\s](?=\d{3}\b)", "", text) for text in texts)
        english, *others = (sorted(re.findall(r"\d+[♣♦♥♠]?|___", text)) for text in plain)
        assert all(other == english for other in others), wording
        assert len(wording.text.split()) <= MOST_WORDS_ON_A_SLIDE[period.unit], wording


@each_period
def test_every_slide_has_a_described_picture_and_an_answer_waits_for_its_own_slide(period):
    for step in period.steps:
        assert bool(step.say) == bool(step.show), step
        assert step.say or (step.do and not step.answer), step
        assert step.answer or not step.reveal, step
    for language in LANGUAGES:
        slides = period_slides(period, language)
        assert all(it.picture.description for it in [*slides, *word_cards(period, language)])
    for slide in slides:
        assert slide.step.answer or not slide.picture.drawing.pencil, slide.step


@each_period
def test_the_tablets_open_what_the_period_names(period):
    link = Link.parse(tablets_link(period).fragment())
    link.check_code()
    assert link.activity()
    if link.play in LESSON_OF:
        assert (period.lesson, link.top) == (LESSON_OF[link.play], link.level)


@pytest.mark.parametrize(("link", "reached"), [("level=2", 3), ("level=2&top=2", 2)])
def test_a_child_who_gets_everything_right_stays_at_or_below_a_links_top_level(link, reached):
    child = Learner(Link.parse(f"play=order.stairs&{link}").activity()).start()
    levels = set()
    for _ in range(7):
        levels.add(child.wait().task.level)
        child.solve().tap("!next")
        if "!again" in child.targets:
            child.tap("!again")
    assert max(levels) == reached


def test_periods_share_their_text_rather_than_copy_it():
    shared_steps = [step.get("do") for step in shared("steps").values()]
    done = Counter(
        step.do
        for period in every_period()
        for step in period.steps
        if step.do not in shared_steps and len(step.do.split()) > 12
    )
    assert [text for text, count in done.items() if count > 1] == []
    for kind, field in (("words", "word"), ("watch", "sign")):
        texts = Counter(entry[field] for entry in shared(kind).values())
        assert [text for text, count in texts.items() if count > 1] == []


def test_all_the_shared_text_is_used():
    periods = every_period()
    used = {
        "words": {word.word for period in periods for word in period.words},
        "watch": {slip.sign for period in periods for slip in period.watch},
        "steps": {step.do for period in periods for step in period.steps},
    }
    for kind, field in (("words", "word"), ("watch", "sign"), ("steps", "do")):
        assert [name for name, it in shared(kind).items() if it[field] not in used[kind]] == []
