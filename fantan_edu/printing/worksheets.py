"""Lays a worksheet or a check out on the page."""

from functools import lru_cache

from fantan_edu.art.glyphs import svg
from fantan_edu.documents import Block, figure
from fantan_edu.practice.paper import SheetItem, Worksheet
from fantan_edu.printing import pen
from fantan_edu.printing.pen import Drawing
from fantan_edu.printing.pieces import draw, picture
from fantan_edu.printing.typeset import Sheet
from fantan_edu.tutor.phrases import Phrase, Translator, say
from fantan_edu.units.sheets import VERSIONS, NamedSheet

WIDTH, HEIGHT = 188, 254  # which fits both papers
_PADDING, _MARGIN, _GAP, _RULING = 2, 8, 2, 8
_MORE_WIDTH = 5
_PENCIL_ICON = "M13 11l1.2 -3.8l7 -7l2.6 2.6l-7 7zM14.2 7.2l2.6 2.6"
_ACTIONS = {
    "ring": Drawing(
        0, 0, pen.path("M4.5 4.5h5v7h-5z") + pen.path("M13 11a6.6 6.8 0 1 1 .5 -4", 0.9, pen.PENCIL)
    ),
    "write": pen.together(
        [
            Drawing(0, 0, pen.frame(12, 13, radius=1, weight=0.5)).at(1, 1.5),
            Drawing(0, 0, pen.figures("2", 7, pen.PENCIL)).at(7.5, 7),
        ]
    ),
    "tick": Drawing(
        0, 0, pen.frame(12, 13, 1, 0.5) + pen.path("M3 7l2.4 3l4 -7", 0.9, pen.PENCIL)
    ).at(1, 1.5),
    "shade": pen.together([Drawing(0, 0, pen.frame(12, 10)), pen.scribble(12, 10)]).at(1, 3),
    "hop": Drawing(
        0, 0, pen.path("M0 14h15") + pen.path("M1 12Q4 1 7 12Q10 1 13 11", 0.8, pen.PENCIL)
    ),
}


def worksheet(named: NamedSheet, seed: int, translator: Translator) -> Sheet:
    """The page that a child is handed."""
    lesson = (
        [translator(say("Lesson {number}", number=named.lesson.number))] if named.lesson else []
    )
    footer = " · ".join(["Fan Tan", *lesson, caption(named, seed, translator)])
    return as_sheet(footer, page(named, seed, translator), translator)


def caption(named: NamedSheet, seed: int, translator: Translator) -> str:
    """What tells one sheet from all others, in its footer and on its key."""
    return f"{named.heading(translator)} · {translator(version(seed))}"


def version(seed: int) -> Phrase:
    """Version A, B or C, or else the seed's own number."""
    letters = {number: letter for letter, number in VERSIONS.items()}
    if seed in letters:
        return say("Version {letter}", letter=letters[seed])
    # Translators: A seed is the number that chooses a sheet's problems.
    return say("Seed {seed}", seed=seed)


def item_letter(index: int) -> str:
    """What an item is called, counting from 0. A numeral could be taken for part of the sum."""
    return chr(ord("a") + index)


def as_sheet(
    footer: str, drawing: Drawing, translator: Translator, landscape: bool = False
) -> Sheet:
    """A drawing's printed layer, to scale on a page of its own."""
    return Sheet(
        footer, drawing=as_figure(drawing), landscape=landscape, language=translator.language
    )


def as_figure(drawing: Drawing) -> Block:
    """A drawing's printed layer, at its own size."""
    moved = drawing.at(1, 1)  # or the outermost lines would be cut in half
    width, height = moved.width + 1, moved.height + 1
    return figure(svg(width, height, moved.ink), width, height)


@lru_cache(maxsize=512)
def designed(named: NamedSheet, seed: int) -> Worksheet:
    """What is on a sheet, kept because some play many games to find their problems."""
    return named.design(seed)


@lru_cache(maxsize=128)
def page(named: NamedSheet, seed: int, translator: Translator) -> Drawing:
    """A whole sheet. One whose words need more room is laid out on a larger page, and reduced."""
    whole = full_size_page(named, seed, translator)
    return whole if whole.width < WIDTH + 1 else whole.at(0, 0, WIDTH / whole.width)


def full_size_page(named: NamedSheet, seed: int, translator: Translator) -> Drawing:
    """A sheet on the smallest page of the paper's shape that holds it."""
    sheet = designed(named, seed)
    translator = translator._replace(faces=sheet.faces)
    page_width: float = WIDTH
    while True:
        whole = _laid_out(named, sheet, translator, page_width)
        if whole.height <= HEIGHT * page_width / WIDTH + 0.01:
            return whole
        page_width += _MORE_WIDTH


def _laid_out(
    named: NamedSheet, sheet: Worksheet, translator: Translator, page_width: float
) -> Drawing:
    """Spare height becomes more lines to write on, and then room round each item."""
    head = _head(named, sheet, translator, page_width)
    width = (page_width + _GAP) / sheet.columns - _GAP
    inside = width - _MARGIN - _PADDING
    lines = [_lines_needed(item, translator, inside) for item in sheet.items]
    bodies = [_body(item, translator, inside) for item in sheet.items]

    def heights() -> list[float]:
        each = [b.height + n * _RULING + 2 * _PADDING for b, n in zip(bodies, lines, strict=True)]
        return [max(each[n : n + sheet.columns]) for n in range(0, len(each), sheet.columns)]

    def spare() -> float:
        return (
            HEIGHT * page_width / WIDTH - head.height - sum(height + _GAP for height in heights())
        )

    ruled = [
        index for index, count in enumerate(lines) if count and sheet.items[index].role != "worked"
    ]
    while ruled and spare() > _RULING + len(bodies):
        lines[min(ruled, key=lines.__getitem__)] += 1
    extra, top, parts, number = max(spare(), 0) / len(heights()), head.height + _GAP, [head], 0
    for index, item in enumerate(sheet.items):
        row, column = divmod(index, sheet.columns)
        height = heights()[row] + extra
        number += item.role == "to do"
        framed = _framed(item, number, bodies[index], lines[index], translator, (width, height))
        parts.append(framed.at(column * (width + _GAP), top))
        if column == sheet.columns - 1:
            top += height + _GAP
    return pen.together(parts)


def _head(named: NamedSheet, sheet: Worksheet, translator: Translator, width: float) -> Drawing:
    name = say("Name")
    spans = {name: (width - 80, width)}
    if not named.lesson:
        spans = {name: (width - 106, width - 42), say("Date"): (width - 40, width)}
    blanks = [_blank(translator(label), *span) for label, span in spans.items()]
    title, room = named.heading(translator), spans[name][0] - 3
    heading = pen.text(title, size=5).at(0, 3)
    if heading.width > room:
        heading = pen.fitted(pen.text(title, room, 4.2), room, 10.5)
    pencil = Drawing(25, 15, pen.path(_PENCIL_ICON, 0.5))
    action = pen.together([_ACTIONS[sheet.action], pencil]).filled_in()
    how = pen.across([action, pen.text(translator(sheet.instruction), width - 29)], 3)
    return pen.together([heading, *blanks, how.at(0, 11)])


def _blank(label: str, left: float, right: float) -> Drawing:
    words = pen.text(label).at(left, 5)
    return pen.together([words, Drawing(right, 10, pen.path(f"M{words.width + 2:.1f} 9H{right}"))])


def _body(item: SheetItem, translator: Translator, width: float) -> Drawing:
    parts = [pen.text(translator(item.ask), width)._replace(width=width)] if item.ask else []
    if item.body:
        body = draw(item.body, translator, width)
        parts.append(body if body.width <= width else pen.fitted(body, width, body.height))
    return pen.down(parts, 2)


def _lines_needed(item: SheetItem, translator: Translator, width: float) -> int:
    if item.reason is None:
        return 0
    needed = len(pen.wrapped(translator(item.reason), width / pen.TEXT_SIZE))
    return needed if item.role == "worked" else max(2, needed)


def _framed(
    item: SheetItem,
    number: int,
    body: Drawing,
    lines: int,
    translator: Translator,
    size: tuple[float, float],
) -> Drawing:
    width, height = size
    inside, worked = width - _MARGIN - _PADDING, item.role == "worked"
    if item.role == "to do":
        mark = pen.text(item_letter(number - 1))
    else:
        mark = picture("eye" if worked else "hint", 5.5)
    outline = pen.frame(
        *size, 3, 0.9 if worked else 0.25, dashes="2 1.5" if item.role == "own" else "none"
    )
    top = (height - body.height - lines * _RULING) / 2
    parts = [
        Drawing(*size, outline),
        mark.centred(4.2, 5),
        body.at(_MARGIN + (inside - body.width) / 2, top),
    ]
    top += body.height
    if lines:
        rules = "".join(
            f"M{_MARGIN} {top + n * _RULING - 1:.1f}h{inside}" for n in range(1, lines + 1)
        )
        reason = pen.text(translator(item.reason), inside, pencilled=True, leading=_RULING)
        parts += [Drawing(0, 0, pen.path(rules, 0.2)), reason.at(_MARGIN, top + 0.8)]
    whole = pen.together(parts)
    return whole.filled_in() if worked else whole
