"""The pages that a lesson needs, and who gets each. None of them has to be cut out."""

from collections.abc import Sequence
from typing import NamedTuple

from fantan_edu.course.lesson import Lesson
from fantan_edu.printing import cutouts, forms, worksheets
from fantan_edu.printing.printable import Options
from fantan_edu.printing.rule_cards import HOUSE_RULES, my_game_page, rules_page
from fantan_edu.printing.typeset import Sheet
from fantan_edu.tutor.phrases import Translator
from fantan_edu.units.records import Period
from fantan_edu.units.sheets import lesson_sheets

TEACHER, CHILD, PAIR, GROUP = 0, 1, 2, 4
_RULES = {
    5: ["Little Fan Tan"],
    6: ["Fan Tan"],
    8: ["Fan Tan", "Domino Tan"],
    9: ["Fan Tan", "Fan Tan Trumps"],
    10: ["Crazy Tan"],
    16: list(HOUSE_RULES.values()),
}


class Handout(NamedTuple):
    """One page, and how many children share a copy of it."""

    title: str
    sheet: Sheet
    shared_by: int


def to_copy(period: Period) -> list[tuple[str, int]]:
    """The title of each page that children get in a period, and how many share a copy."""
    tables = [(name.replace("-", " ").capitalize(), period.group) for name in period.pages]
    return [*tables, (period.sheet.heading(Translator()), CHILD)]


def handouts(lesson: Lesson, levels: Sequence[int], options: Options) -> list[Handout]:
    """In order of use: the plan, what goes on the tables, the worksheets and their key."""
    number, translator, seed = lesson.number, options.translator, options.seed
    (plan,) = forms.guide_page(f"plans/{lesson.stem}")
    pages = [Handout(f"Plan for lesson {number}", plan, TEACHER)]
    if number == 1:
        pages.append(Handout("Sorting mat", cutouts.sorting_mats(translator)[0], PAIR))
    if games := _RULES.get(number):
        pages.append(Handout(f"Rules: {', '.join(games)}", rules_page(games, translator), GROUP))
    if number == 7:
        pages.append(Handout("Score sheet", forms.score_sheet(translator)[0], GROUP))
    if number == 16:
        pages.append(Handout("My game", my_game_page(translator), PAIR))
    for level in levels:
        sheet = worksheets.worksheet(lesson_sheets(lesson)[level - 1], seed, translator.language)
        pages.append(Handout(f"Worksheet {number} {'●' * level}", sheet, CHILD))
    title = f"Key to worksheet {number} {', '.join('●' * level for level in levels)}"
    keys = worksheets.key(lesson, seed, translator.language, levels)
    return pages + [Handout(title, key, TEACHER) for key in keys]
