"""A week of a unit in one file, behind a cover that says what to copy and what to gather."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from math import ceil
from typing import NamedTuple

from fantan_edu.documents import Block, Text, bullets, heading, paragraph, table
from fantan_edu.printing import forms
from fantan_edu.printing.assessment import check_key, observation_grid
from fantan_edu.printing.handouts import Handout, drawn, handouts, sheet_handout
from fantan_edu.printing.keys import Version, key_page, sharing_pages
from fantan_edu.printing.markdown import read_spans
from fantan_edu.printing.plans import plan
from fantan_edu.printing.printable import Options
from fantan_edu.printing.typeset import Sheet, page_range
from fantan_edu.printing.word_pages import words_page
from fantan_edu.tutor.phrases import english_name
from fantan_edu.units.records import CLASS_SIZES, GROUPS, Period, Unit
from fantan_edu.units.sheets import VERSIONS

_LAST_GRADE_WITH_A_LETTER = 2
_HOW_TO_COPY = "Find the size of your class at the top right. Copy on one side, in black and white."
_FOR_SEVERAL = (
    "Each child's page comes in {languages}. The numbers are for the whole class, "
    "so share them between the languages."
)


class CoverEntry(NamedTuple):
    """A line of the cover. It has a sheet for each language, or one for the teacher."""

    when: str
    title: str
    sheets: Sequence[Sheet]
    who: str = "you"
    copies: Sequence[int] = (1,) * len(CLASS_SIZES)


def week_name(unit: Unit, week: int) -> str:
    """The name of a week's PDF."""
    return f"week-{week}-{unit.name}"


def week_sheets(unit: Unit, week: int, options: Options) -> list[Sheet]:
    """The cover, and then each page once, where it is first needed."""
    title = f"{unit.title}, week {week}"
    languages = [english_name(it.language) for it in options.translators]
    several = len(languages) > 1
    rows: list[list[Text]] = []
    sheets: list[Sheet] = []
    for entry in _entries(unit, week, options):
        pages: list[Text] = []
        for sheet in entry.sheets:
            label = f"{week_name(unit, week)} {len(sheets)}"
            sheets.append(replace(sheet, label=label))
            pages.append([page_range(label)])
        pages += [""] * (len(options.translators) - len(pages))
        rows.append([*pages, entry.when, entry.title, entry.who, *map(str, entry.copies)])
    pages_head = [f"{name} page" for name in languages] if several else ["Page"]
    head = [*pages_head, "Period", "What", "One for", *map(str, CLASS_SIZES)]
    widths = [*[2.1 if several else 1.7] * len(pages_head), 1.9, 8, 2.5, *[0.95] * len(CLASS_SIZES)]
    sharing = _FOR_SEVERAL.format(languages=" and then in ".join(languages))
    cover = [
        heading(title, 1),
        heading("Copy"),
        paragraph(f"{_HOW_TO_COPY} {sharing}" if several else _HOW_TO_COPY),
        table(head, rows, widths=widths),
        heading("Gather"),
        *_to_gather(unit.weeks[week]),
        paragraph(read_spans(f"**Move on** when most can {unit.move_on[week - 1]}.")),
    ]
    label = week_name(unit, week)
    return [Sheet(f"Fan Tan · {title}", cover, one_page=True, size=9.5, label=label), *sheets]


def _entries(unit: Unit, week: int, options: Options) -> Iterator[CoverEntry]:
    periods = unit.weeks[week]
    if week == min(unit.weeks):
        if max(unit.grades) <= _LAST_GRADE_WITH_A_LETTER:
            letter = Handout("Letter home", lambda translator: forms.letter_home(translator)[0])
            yield _for_children("Before", [letter], options)
        yield from _check(unit, "A", "Before", options)
        yield CoverEntry("All", "Observation grid", [observation_grid(unit, options.english)])
    words = words_page(periods, options)
    yield CoverEntry("All", "Words and sentences", [words], "the class")
    needed = {period: handouts(period, options.seed) for period in periods}
    uses: dict[str, dict[Period, Handout]] = {}
    for period, pages in needed.items():
        for page in pages:
            uses.setdefault(page.title, {})[period] = page
    for period, pages in needed.items():
        title = f"Plan: {period.title.text}"
        yield CoverEntry(str(period.number), title, [plan(period, options)])
        for page in pages:
            if used := uses.pop(page.title, None):
                yield _for_children(_numbers(list(used)), list(used.values()), options)
    versions = list(dict.fromkeys(Version(period.sheet, options.seed) for period in periods))
    for group in sharing_pages(versions):
        served = [it for it in periods if Version(it.sheet, options.seed) in group]
        title = "Keys to the sheets" if len(group) > 1 else "Key to the sheet"
        yield CoverEntry(_numbers(served), title, [key_page(group, options.translator)])
    if week == max(unit.weeks):
        yield from _check(unit, "B", "After", options)


def _check(unit: Unit, letter: str, when: str, options: Options) -> Iterator[CoverEntry]:
    page = sheet_handout(unit.check, VERSIONS[letter])
    yield _for_children(when, [page._replace(title=f"The check, version {letter}")], options)
    key = check_key(unit, [VERSIONS[letter]], options.english)
    yield CoverEntry(when, "Directions and key for the check", [key])


def _for_children(when: str, uses: Sequence[Handout], options: Options) -> CoverEntry:
    """One page with all its uses. It is copied for each if children write on it."""
    page = min(uses, key=lambda use: use.shared_by)
    needed = [[ceil(size / use.shared_by) for use in uses] for size in CLASS_SIZES]
    copies = [sum(each) if page.written_on else max(each) for each in needed]
    who = GROUPS[page.shared_by] + (", each time" if page.written_on and uses[1:] else "")
    return CoverEntry(when, page.title, drawn([page], options), who, copies)


def _numbers(periods: Sequence[Period]) -> str:
    return ", ".join(str(period.number) for period in periods)


def _to_gather(periods: Sequence[Period]) -> list[Block]:
    lines = []
    if any(period.materials.per_deck for period in periods):
        most = {size: max(it.materials.decks(size) for it in periods) for size in CLASS_SIZES}
        decks = ", ".join(f"{count} for {size}" for size, count in most.items())
        lines.append(f"**Decks, apart from yours:** {decks} children.")
    needing: dict[str, list[Period]] = {}
    for period in periods:
        if needs := " ".join(f"For {who}: {what}." for who, what in period.to_gather):
            needing.setdefault(needs, []).append(period)
    for needs, alike in needing.items():
        lines.append(f"**{'Periods' if alike[1:] else 'Period'} {_numbers(alike)}.** {needs}")
    return [bullets(map(read_spans, lines))]
