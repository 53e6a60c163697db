"""A page for the class, with the words and the sentence frame of one period or of a week."""

from collections.abc import Sequence
from math import ceil

from fantan_edu.printing import pen
from fantan_edu.printing.illustrations.kinds import illustrate
from fantan_edu.printing.pen import Drawing
from fantan_edu.printing.printable import Options
from fantan_edu.printing.typeset import Sheet
from fantan_edu.printing.worksheets import HEIGHT, WIDTH, as_sheet
from fantan_edu.tutor.phrases import Phrase, Translator, say
from fantan_edu.units.records import Period, Word

_GAP = 3


def words_page(periods: Sequence[Period], options: Options) -> Sheet:
    """Each word once, with its picture, and then each frame, in every language asked for."""
    translators = options.translators
    words = list({it.word: it for one in periods for it in one.words}.values())
    title = " · ".join(translator(say("Our words")) for translator in translators)
    heading = pen.fitted(pen.text(title, size=7), WIDTH, HEIGHT)
    size = 7 if len(periods) == 1 else 4.6
    frames = pen.down([_frame(period.frame, translators, size) for period in periods], _GAP)
    frames = pen.fitted(frames, WIDTH, HEIGHT / 2)
    columns = 2 if len(words) <= 4 else 3 if len(words) <= 9 else 4
    rows = ceil(len(words) / columns)
    width = (WIDTH + _GAP) / columns
    height = min(1.3 * width, (HEIGHT - heading.height - frames.height - _GAP) / rows)
    cards = [
        _card(word, translators, width - _GAP, height - _GAP).at(
            n % columns * width, n // columns * height
        )
        for n, word in enumerate(words)
    ]
    whole = pen.down([heading, pen.together(cards), frames], _GAP)
    return as_sheet(f"Fan Tan · {title}", whole, translators[0])


def _card(word: Word, translators: Sequence[Translator], width: float, height: float) -> Drawing:
    size = min(width, height) / 9.5
    lines = [
        pen.text(translator(word.word), width - 4, size * (0.9 if place else 1.1), centred=True)
        for place, translator in enumerate(translators)
    ]
    names = pen.fitted(pen.down(lines, 0), width - 4, height / 2)
    room = height - names.height - 6
    picture = pen.fitted(
        illustrate(word.show, translators[0]).drawing.filled_in(), width - 6, room, 2.5
    )
    return pen.together(
        [
            Drawing(width, height, pen.frame(width, height, 3)),
            picture.centred(width / 2, 3 + room / 2),
            names.centred(width / 2, height - 2 - names.height / 2),
        ]
    )


def _frame(frame: Phrase, translators: Sequence[Translator], size: float) -> Drawing:
    # A gap is long enough to write in, and never begins a line.
    texts = (translator(frame).replace(" ___", "\u00a0___") for translator in translators)
    sentences = [text.replace("___", "_____") for text in texts]
    lines = pen.down(
        [pen.text(text, WIDTH - 8, size, centred=True) for text in sentences], size / 4
    )
    height = lines.height + size
    outline = Drawing(WIDTH, height, pen.frame(WIDTH, height, 3, 0.6))
    return pen.together([outline, lines.centred(WIDTH / 2, height / 2)])
