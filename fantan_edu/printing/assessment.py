"""The teacher's pages for assessing a unit: the key to its check, and its observation grid."""

from collections.abc import Sequence

from fantan_edu.documents import Text, heading, paragraph, table
from fantan_edu.printing import pen
from fantan_edu.printing.keys import Version, key_tile
from fantan_edu.printing.markdown import plain, read_spans
from fantan_edu.printing.pen import Drawing
from fantan_edu.printing.typeset import Sheet
from fantan_edu.printing.worksheets import HEIGHT, WIDTH, as_figure, as_sheet, item_letter
from fantan_edu.tutor.phrases import Translator
from fantan_edu.units.records import Observed, Unit

_KEYS_WIDTH = 250  # across either paper
_CHILDREN, _ROW = 30, 6
_NAME_WIDTH, _MOST_SKILL_WIDTH, _SKILL_HEIGHT, _PERIODS_HEIGHT = 36, 19, 44, 10


def check_key(unit: Unit, seeds: Sequence[int], english: Translator) -> Sheet:
    """One page: how to give the check, what each item shows and where it is taught, and keys."""
    rows: list[list[Text]] = [
        [item_letter(index), read_spans(item.skill), _periods(item)]
        for index, item in enumerate(unit.check_items)
    ]
    head = ["Item", "It shows whether a child…", "Taught in periods"]
    notes = [
        heading(f"{unit.title}: the check", 1),
        paragraph(read_spans(unit.check_directions)),
        table(head, rows, widths=[1, 10, 3.4]),
    ]
    scale = 0.64 if len(seeds) == 1 else (_KEYS_WIDTH / len(seeds) - 3) / WIDTH
    keys = pen.across([key_tile(Version(unit.check, seed), english, scale) for seed in seeds], 4)
    footer = f"Fan Tan · {unit.title} · Answer key"
    return Sheet(footer, [*notes, as_figure(keys)], one_page=True, landscape=len(seeds) > 1, size=9)


def observation_grid(unit: Unit, english: Translator) -> Sheet:
    """A class list to mark while watching children play with real cards."""
    width = min(_MOST_SKILL_WIDTH, (WIDTH - _NAME_WIDTH) / max(1, len(unit.observed)))
    top = HEIGHT - _CHILDREN * _ROW
    middle, head = top - _PERIODS_HEIGHT, top - _PERIODS_HEIGHT - _SKILL_HEIGHT
    edges = [_NAME_WIDTH + n * width for n in range(len(unit.observed) + 1)]
    levels = [head, middle, *(top + n * _ROW for n in range(_CHILDREN + 1))]
    lines = "".join(f"M0 {y}H{WIDTH}" for y in levels)
    lines += "".join(f"M{x:.1f} {head}V{HEIGHT}" for x in (0, *edges, WIDTH))
    how = "Dates: ______________________    Mark ● alone, ◐ after a question, ○ not yet."
    parts = [
        Drawing(WIDTH, HEIGHT, pen.path(lines, 0.2)),
        pen.text(f"Observation grid: {unit.title}", size=6),
        pen.text(how, size=3.6).at(0, 11),
        pen.text("Name", size=3.6).at(2, middle - 7),
        pen.text("Look in periods", size=3.4).at(2, middle + 3),
    ]
    if WIDTH - edges[-1] > _MOST_SKILL_WIDTH:
        parts.append(pen.text("Notes", size=3.6).at(edges[-1] + 2, middle - 7))
    for left, column in zip(edges, unit.observed, strict=False):
        skill = pen.text(english(plain(read_spans(column.skill))), _SKILL_HEIGHT - 3, 3.3)
        skill = pen.fitted(skill, _SKILL_HEIGHT - 3, width - 1)
        upright = Drawing(0, 0, f'<g transform="rotate(-90)">{skill.ink}</g>')
        periods = pen.text(_periods(column), width - 1, 3.3, centred=True)
        parts += [
            upright.at(left + (width - skill.height) / 2, middle - 1.5),
            pen.fitted(periods, width, _PERIODS_HEIGHT).centred(
                left + width / 2, (middle + top) / 2
            ),
        ]
    footer = "Fan Tan · One slip is a guess; look for it again another day."
    return as_sheet(footer, pen.together(parts), english)


def _periods(item: Observed) -> str:
    return ", ".join(map(str, item.periods))
