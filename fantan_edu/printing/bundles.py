"""The pages in the file of a period, a lesson, a worksheet, a check and the starter pack."""

from collections.abc import Sequence
from dataclasses import replace

from fantan_edu.course.lesson import Lesson
from fantan_edu.documents import Text, heading, paragraph, span, table
from fantan_edu.printing.assessment import check_key
from fantan_edu.printing.handouts import drawn, handouts, sheet_handout, table_pages
from fantan_edu.printing.keys import Version, key_pages
from fantan_edu.printing.placement import placement_check
from fantan_edu.printing.plans import plan
from fantan_edu.printing.printable import Options, Printable
from fantan_edu.printing.typeset import Sheet, page_range
from fantan_edu.printing.word_pages import words_page
from fantan_edu.units.reading import periods_of
from fantan_edu.units.records import Period, Unit
from fantan_edu.units.sheets import VERSIONS, NamedSheet, lesson_sheets


def period_sheets(period: Period, options: Options) -> list[Sheet]:
    """The plan, the words, what children get, and the key."""
    return [
        plan(period, options),
        words_page([period], options),
        *drawn(handouts(period, options.seed), options),
        *key_pages([Version(period.sheet, options.seed)], options.translator),
    ]


def lesson_plans(lesson: Lesson, options: Options) -> list[Sheet]:
    """The plan of each period that teaches a lesson, in any unit."""
    if periods := periods_of(lesson):
        return [plan(period, options) for period in periods]
    title = heading(f"Lesson {lesson.number}: {lesson.title}", 1)
    return [Sheet("Fan Tan", [title, paragraph("No unit has a period for this lesson.")])]


def lesson_worksheets(lesson: Lesson, options: Options) -> list[Sheet]:
    """Every worksheet of a lesson, and their keys."""
    return _with_keys([Version(sheet, options.seed) for sheet in lesson_sheets(lesson)], options)


def whole_lesson(lesson: Lesson, options: Options) -> list[Sheet]:
    """A lesson's plans, what they put on the tables, and its worksheets."""
    pages = {page.title: page for period in periods_of(lesson) for page in table_pages(period)}
    for_tables = drawn(pages.values(), options)
    return [*lesson_plans(lesson, options), *for_tables, *lesson_worksheets(lesson, options)]


def sheet_versions(sheet: NamedSheet, options: Options) -> list[Sheet]:
    """Three versions of a worksheet, and their keys."""
    return _with_keys([Version(sheet, seed) for seed in _seeds(options)], options)


def check_versions(unit: Unit, options: Options) -> list[Sheet]:
    """Three versions of a unit's check, and a page with its directions and keys.

    Where there are reasons to read, the last two keys have a second page.
    """
    seeds, english = _seeds(options), options.english
    versions = [Version(unit.check, seed) for seed in seeds]
    pages = drawn((sheet_handout(*version) for version in versions), options)
    if not versions[0].has_reasons:
        return [*pages, check_key(unit, seeds, english)]
    return [*pages, check_key(unit, seeds[:1], english), *key_pages(versions[1:], english)]


def placement_sheets(options: Options) -> list[Sheet]:
    """The placement check's record, and the child's pages in each language."""
    checks = [placement_check(options.seed, translator) for translator in options.translators]
    return [checks[0][0], *(sheet for check in checks for sheet in check[1:])]


def starter_pack(title: str, parts: Sequence[Printable], options: Options) -> list[Sheet]:
    """Some printables, behind a page that says where each is."""
    rows: list[list[Text]] = []
    sheets: list[Sheet] = []
    for part in parts:
        own = [
            replace(sheet, label=sheet.label or f"{part.name} {number}")
            for number, sheet in enumerate(part.sheets(options))
        ]
        pages = page_range(own[0].label, own[-1].label, in_words=True)
        rows.append([part.title, [span("Print "), pages]])
        sheets += own
    contents = [
        heading(title, 1),
        paragraph(
            "Print your own grade's first week. Its first page says how many of each page to copy, "
            "and what to gather. It needs only ordinary cards, and nothing has to be cut out."
        ),
        table(["What", "Where"], rows, widths=[3, 2]),
        paragraph(
            "Everything after the four weeks is optional. Print the mini cards and their mat at "
            "actual size, or they will not fit each other."
        ),
    ]
    return [Sheet("Fan Tan", contents, size=12), *sheets]


def _seeds(options: Options) -> range:
    """Versions A, B and C, unless another seed was chosen to start from."""
    return range(options.seed, options.seed + len(VERSIONS))


def _with_keys(versions: Sequence[Version], options: Options) -> list[Sheet]:
    pages = drawn((sheet_handout(*version) for version in versions), options)
    return [*pages, *key_pages(versions, options.translator)]
