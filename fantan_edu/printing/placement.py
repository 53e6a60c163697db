"""The placement check on paper: the trail's own riddles, asked in the trail's own order."""

from random import Random

from fantan_edu.art.glyphs import SYMBOLS
from fantan_edu.documents import heading, paragraph, table
from fantan_edu.engine import Card
from fantan_edu.practice.paper import Face, Gap, Numeral, Piece, PieceRow
from fantan_edu.printing import pen
from fantan_edu.printing.pen import Drawing
from fantan_edu.printing.pieces import draw
from fantan_edu.printing.typeset import Sheet
from fantan_edu.printing.worksheets import WIDTH, as_sheet
from fantan_edu.trail.placement import RUNGS, TO_SETTLE, Riddle, Shown, climb
from fantan_edu.tutor.phrases import Translator, say

_TRIES = 2 * TO_SETTLE - 1
_STEPS_ON_A_PAGE = 2
_CARD = 12


def riddles(step: int, seed: int) -> list[Riddle]:
    """As many different riddles as it can take to pass or fail a step."""
    rng = Random(seed * 100 + step)
    found: dict[int, Riddle] = {}
    while len(found) < _TRIES:
        riddle = RUNGS[step](rng)
        found[riddle.answer.rank if isinstance(riddle.answer, Card) else riddle.answer] = riddle
    return list(found.values())


def routes(answers: tuple[bool, ...] = ()) -> dict[int, list[tuple[int, bool]]]:
    """For each step, where a pass and a fail lead: to another step, or (True) to a lesson."""
    step, finished = climb(answers)
    if finished:
        return {}
    passed, failed = ((*answers, *[right] * TO_SETTLE) for right in (True, False))
    return {step: [climb(passed), climb(failed)], **routes(passed), **routes(failed)}


def placement_check(seed: int, translator: Translator) -> list[Sheet]:
    """A record to keep for each child, and the pages that she points at."""
    steps = list(RUNGS)
    pages = [steps[n : n + _STEPS_ON_A_PAGE] for n in range(0, len(steps), _STEPS_ON_A_PAGE)]
    # Translators: A seed is the number that chooses a sheet's problems.
    footer = translator(say("Fan Tan · Where to start · Seed {seed}", seed=seed))
    shown = [pen.down([_step(step, seed, translator) for step in page], 3) for page in pages]
    return [_record(seed), *(as_sheet(footer, page, translator) for page in shown)]


def _record(seed: int) -> Sheet:
    def leads(place: int, finished: bool) -> str:
        return f"Start at lesson {place}" if finished else f"Go to step {place}"

    def answer(riddle: Riddle) -> str:
        right = riddle.answer
        return f"☐ {right.rank}{SYMBOLS[right.suit]}" if isinstance(right, Card) else f"☐ {right}"

    rows = [
        [str(step), *map(answer, riddles(step, seed)), leads(*passed), leads(*failed)]
        for step, (passed, failed) in sorted(routes().items())
    ]
    head = ["Step", *"abcde"[:_TRIES], f"{TO_SETTLE} right", f"{TO_SETTLE} wrong"]
    blocks = [
        heading("The placement check", 1),
        paragraph("Name ______________________   Date ____________   Start at lesson ______"),
        paragraph(
            f"Sit with one child, and begin at step {climb([])[0]} of the pages that follow. Read "
            "each question aloud, and let her point at one answer on the right. Give no hints, and "
            "thank her whatever she picks. Tick a right answer below, and cross a wrong one."
        ),
        table(head, rows, widths=[1, *[1.4] * _TRIES, 3, 3], row_height=16),
        paragraph("These are the riddles that Frog asks on a child's first visit to Today."),
    ]
    return Sheet(f"Fan Tan · Copy this page for each child · Seed {seed}", blocks, size=12)


def _step(step: int, seed: int, translator: Translator) -> Drawing:
    rows = []
    for letter, riddle in zip("abcde", riddles(step, seed), strict=False):
        row = draw(
            PieceRow([_piece(thing, riddle.numbered) for thing in riddle.row], 0), translator
        )
        choices = draw(PieceRow([_piece(thing) for thing in riddle.choices], 1.5), translator)
        outline = pen.frame(WIDTH, 38, radius=3) + pen.path("M78 11v23", 0.5)
        asked = f"{step}{letter}  ·  {translator(riddle.prompt)}"
        words = pen.text(asked, size=pen.size_to_fit(asked, WIDTH - 6, pen.TEXT_SIZE))
        parts = [words.at(3, 2), row.centred(39, 23), choices.centred(133, 23)]
        rows.append(pen.together([Drawing(WIDTH, 38, outline), *parts]))
    return pen.down(rows, 1.5)


def _piece(thing: Shown, numbered: bool = True) -> Piece:
    if isinstance(thing, Card):
        return Face(thing, width=_CARD) if numbered else Face(thing, width=19, numbered=False)
    return Gap("", _CARD, "card") if thing is None else Numeral(thing)
