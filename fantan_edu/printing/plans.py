"""A period's plan on two sides of paper, with small pictures of its slides."""

from collections.abc import Iterable, Iterator
from functools import lru_cache
from itertools import count

from fantan_edu.documents import Block, Span, heading, paragraph, span
from fantan_edu.printing import pen
from fantan_edu.printing.handouts import to_copy
from fantan_edu.printing.illustrations.kinds import illustrate
from fantan_edu.printing.markdown import read_spans
from fantan_edu.printing.pen import Drawing
from fantan_edu.printing.printable import Options
from fantan_edu.printing.typeset import Sheet, illustrated
from fantan_edu.printing.worksheets import as_figure
from fantan_edu.tutor.languages import ENGLISH
from fantan_edu.tutor.phrases import Translator
from fantan_edu.units.reading import find_unit
from fantan_edu.units.records import (
    CLASS_SIZES,
    FIRST_STEP_SLIDE,
    GROUPS,
    Period,
    PeriodStep,
    Variation,
)

_PICTURES_ROOM = 74, 34
_MOST_SCALE = 0.6
_PADDING = 1.2


@lru_cache(maxsize=128)
def plan(period: Period, options: Options) -> Sheet:
    """All that the period's page says, so that it can be taught with no screen.

    Its words and its sentence are also in each language of the children's pages.
    """
    english = options.english
    others = [it for it in options.translators if it.language != ENGLISH]
    unit = find_unit(period.unit)
    place = f"{unit.title} · Week {period.week} · Period {period.number} of {len(unit.periods)}"
    glosses = {it.word.text: [other(it.word) for other in others] for it in period.words}
    words = "; ".join(f"{word} ({' / '.join(it)})" if it else word for word, it in glosses.items())
    frames = [other(period.frame) for other in others]
    blocks = [
        heading(period.title.text, 1),
        paragraph(f"{place} · {period.minutes} minutes · Lesson {period.lesson.number}"),
        _paragraph("Goal.", period.goal),
        *_materials(period),
        _paragraph("Words.", f"{words}."),
        _paragraph("A sentence for the talk.", " / ".join([period.frame.text, *frames])),
        *_parts(period, english),
        illustrated([heading("Watch for, and ask"), *_slips(period)], None),
        illustrated([heading("Easier, harder, shorter"), *_variations(period)], None),
        illustrated([heading("Standards"), _run_on(period.standards.items())], None),
    ]
    not_english = (*frames, *(f"({' / '.join(it)})" for it in glosses.values()))
    return Sheet(f"Fan Tan · {place}", blocks, two_pages=True, as_typed=not_english)


def _paragraph(label: str, text: str) -> Block:
    """A paragraph of a period's text, after a few words in bold."""
    return paragraph(_labelled(label, text))


def _labelled(label: str, text: str) -> list[Span]:
    return [span(f"{label} ") | {"bold": True}, *read_spans(text)]


def _run_on(entries: Iterable[tuple[str, str]]) -> Block:
    """Several labelled phrases as one paragraph, which takes less room than a list."""
    sentences = (_labelled(f"{label}:", f"{text.rstrip('.')}.") for label, text in entries)
    return paragraph([it for sentence in sentences for it in (*sentence, span(" "))])


def _materials(period: Period) -> list[Block]:
    needs = [(f"For {who}", what) for who, what in period.to_gather]
    if period.materials.per_deck:
        decks = ", ".join(f"{period.materials.decks(size)} for {size}" for size in CLASS_SIZES)
        needs.insert(0, ("Decks", f"{decks} children"))
    needs += [(f"Copy for {GROUPS[shared_by]}", title) for title, shared_by in to_copy(period)]
    tablets = f"{period.tablets.title}. {period.tablets.use}"
    return [_run_on(needs), _paragraph("Tablets, if you have them:", tablets)]


def _parts(period: Period, english: Translator) -> Iterator[Block]:
    slides, start = count(FIRST_STEP_SLIDE), 0
    for part in period.parts:
        title = "Exit question" if part.kind == "exit" else part.title
        above = [heading(f"{title} · {part.minutes} min ({start}–{start + part.minutes})")]
        for step in part.steps:
            yield illustrated([*above, *_step(step, slides)], _pictures(step, english))
            above = []
        start += part.minutes


def _step(step: PeriodStep, slides: Iterator[int]) -> Iterator[Block]:
    if step.do:
        yield paragraph(read_spans(step.do))
    if step.say:
        yield _paragraph(f"Say (slide {next(slides)}).", f"“{step.say.text}”")
    if step.expect:
        yield _paragraph("Expect.", step.expect)
    if step.answer:
        yield _paragraph(f"Answer (slide {next(slides)}).", step.answer.text)


def _pictures(step: PeriodStep, english: Translator) -> Block | None:
    """The step's picture with its answer, or both its pictures, as large as they can be."""
    if step.show is None:
        return None
    specs = filter(None, (step.show, step.reveal))
    *pictures, last = (illustrate(spec, english).drawing for spec in specs)
    pictures.append(last.filled_in())
    width, height = _PICTURES_ROOM
    ways = [
        pen.across([_framed(it, width / len(pictures), height * 0.8) for it in pictures], 1),
        pen.down([_framed(it, width, height * 0.8 / len(pictures) ** 0.6) for it in pictures], 1),
    ]
    return as_figure(max(ways, key=lambda way: way.width * way.height))


def _framed(picture: Drawing, width: float, height: float) -> Drawing:
    small = pen.fitted(picture, width - 2 * _PADDING, height - 2 * _PADDING, _MOST_SCALE)
    size = small.width + 2 * _PADDING, small.height + 2 * _PADDING
    return pen.together([Drawing(*size, pen.frame(*size, 1, 0.1)), small.at(_PADDING, _PADDING)])


def _slips(period: Period) -> list[Block]:
    return [paragraph(read_spans(f"If a child {it.sign}: {it.ask}")) for it in period.watch]


def _variations(period: Period) -> list[Block]:
    def with_sheet(way: Variation) -> str:
        if way.sheet is None:
            return way.text
        return f"{way.text} Sheet: “{way.sheet.heading(Translator())}”."

    return [
        _paragraph("Easier.", with_sheet(period.easier)),
        _paragraph("Harder.", with_sheet(period.harder)),
        _paragraph("In 15 minutes.", period.shorter),
    ]
