"""Things to cut and fold: cards, mats and a card holder. Drawings here are in millimetres."""

from collections.abc import Sequence
from html import escape
from math import ceil

from fantan_edu.art.cards import card_svg, suit_svg
from fantan_edu.art.glyphs import nested, svg
from fantan_edu.documents import figure
from fantan_edu.engine import SUITS, Card, Game, Rules
from fantan_edu.printing import pen
from fantan_edu.printing.typeset import Sheet
from fantan_edu.tutor.phrases import Phrase, Translator, say, say_in_context

FULL, MINI = (63, 81.9), (32, 41.6)
MAT_CELL = (35, 44)
_ACTUAL_SIZE = say("Print at actual size (100%).")
_MARK = 4
_SUIT_LABELS = {"C": say("Clubs"), "D": say("Diamonds"), "H": say("Hearts"), "S": say("Spades")}
_SHAPE_LABELS = {"C": say("Triangles"), "D": say("Squares"), "H": say("Circles"), "S": say("Stars")}


def deck(faces: str, mini: bool, translator: Translator) -> list[Sheet]:
    """A whole deck, with cut marks."""
    cards = Rules().deck(2)
    size, across, down = (MINI, 5, 6) if mini else (FULL, 3, 3)
    footer = translator(say("Cut between the marks.") + _ACTUAL_SIZE)
    return [
        _drawn(
            footer,
            translator,
            *_card_grid(cards[first : first + across * down], faces, size, across),
        )
        for first in range(0, len(cards), across * down)
    ]


def dealt_hands(game: Game, translator: Translator) -> list[Sheet]:
    """Each hand of a deal as mini cards, and then any face-up cards or draw pile."""
    names = [say("Player {number}", number=seat + 1) for seat in range(game.players)]
    names[game.turn] = say("Player {number} (goes first)", number=game.turn + 1)
    groups: list[tuple[Phrase, Sequence[Card]]] = [*zip(names, game.hands, strict=True)]
    groups += [(say("Face up"), game.face_up), (say("Draw pile, top card first"), game.pile)]
    pieces = [
        (
            # Translators: {name} is the heading of some cards that go on from the page before.
            translator(say("{name}, continued", name=name) if first else name),
            cards[first : first + 25],
        )
        for name, cards in groups
        for first in range(0, len(cards), 25)
    ]
    pages: list[tuple[str, float]] = []
    for name, cards in pieces:
        grid, _, height = _card_grid(cards, "learner", MINI, across=5)
        body, top = pages.pop() if pages and pages[-1][1] + height <= 251 else ("", 0)
        body += (
            f'<g transform="translate(0 {top})">{_words(name, x=84, y=4.5, size=4.5, room=164)}</g>'
        )
        pages.append((f'{body}<g transform="translate(0 {top + 5})">{grid}</g>', top + height + 5))
    notes = [say("Deal code {code}", code=game.code), _ACTUAL_SIZE]
    if game.trump:
        notes.insert(1, say("{card} names trumps", card=game.naming_card))
    footer = " · ".join(translator._replace(faces="standard")(note) for note in notes)
    return [_drawn(footer, translator, body, width=168, height=256) for body, _ in pages]


def sorting_mats(translator: Translator) -> list[Sheet]:
    """Three mats of four places, used whole: suits, colours and a child's own rule, and shapes."""
    suits = [(translator(name), suit, "learner") for suit, name in _SUIT_LABELS.items()]
    shapes = [(translator(name), suit, "shapes") for suit, name in _SHAPE_LABELS.items()]
    others = [
        (say_in_context("cards, on a sorting mat", "Red"), "HD"),
        (say_in_context("cards, on a sorting mat", "Black"), "SC"),
        (say("Fits my rule"), ""),
        (say("Does not fit my rule"), ""),
    ]
    rules = [(translator(name), symbols, "learner") for name, symbols in others]
    sheets = []
    for mat in (suits, rules, shapes):
        body = ""
        for place, (name, symbols, faces) in enumerate(mat):
            left, top = 94 * (place % 2), 125 * (place // 2)
            body += _frame(left + 1, top + 1, 90, 121, radius=8)
            body += _words(name, left + 46, top + 116, size=7, room=84)
            for index, suit in enumerate(symbols):
                x = left + 46 - 17 * len(symbols) + 34 * index
                body += nested(suit_svg(suit, faces), x, top + 2, 34, 34)
        sheets.append(
            _drawn(translator(say("Sorting mat")), translator, body, width=186, height=248)
        )
    return sheets


def fan_mat(translator: Translator) -> list[Sheet]:
    """Four rows of thirteen places for the mini cards, on two pages to tape together."""
    (width, height), sheets = MAT_CELL, []
    for left in (True, False):
        body = ""
        for row, suit in enumerate(SUITS):
            for column in range(7):
                x, y = column * width, row * height
                if left and column == 0:
                    body += nested(suit_svg(suit), x + 10, y + 2, 24, 24)
                    body += nested(suit_svg(suit, "shapes"), x + 14, y + 26, 16, 16)
                else:
                    body += _frame(x + 0.8, y + 0.6, width - 1.6, height - 1.2, radius=3)
        if not left:
            body += _line(0.1, 0, 0.1, 4 * height, dashes="3 2")
        footer = translator(
            (
                say("Fan mat for mini cards · Left half.")
                if left
                else say(
                    "Fan mat for mini cards · Right half: "
                    "cut the dashed line, and tape it to the left half."
                )
            )
            + _ACTUAL_SIZE
        )
        sheets.append(_drawn(footer, translator, body, 7 * width, 4 * height, landscape=True))
    return sheets


def card_holder(translator: Translator) -> list[Sheet]:
    """A tent with a pocket along its front, so that small hands need not hold a fan."""
    panels = {
        say("3. Base: fold away from you, and tape this edge inside the bottom of the front."): 42,
        say("2. Back: fold away from you along the line below, to make a tent."): 57,
        say("Front: your cards lean here."): 57,
        say("1. Pocket: fold up towards you, and tape both ends."): 22,
    }
    body, top = _frame(0.5, 0.5, 249, 178, radius=0), 0.5
    for panel, height in panels.items():
        body += _words(translator(panel), 125, top + height / 2 + 2, size=5, room=240)
        top += height
        if top < 178:
            body += _line(0.5, top, 249.5, top, dashes="3 2")
    return [
        _drawn(
            translator(
                say("Card holder · Print on card. Cut the solid line and fold the dashed ones.")
            ),
            translator,
            body,
            width=250,
            height=179,
            landscape=True,
        )
    ]


def _card_grid(
    cards: Sequence[Card], faces: str, size: tuple[float, float], across: int
) -> tuple[str, float, float]:
    """Cards that touch, so that one cut serves two, with marks outside the grid."""
    (width, height), down = size, ceil(len(cards) / across)
    right, bottom = _MARK + across * width, _MARK + down * height
    body = "".join(
        nested(
            card_svg(*card, faces), _MARK + n % across * width, _MARK + n // across * height, *size
        )
        for n, card in enumerate(cards)
    )
    for x in (_MARK + column * width for column in range(across + 1)):
        body += _line(x, 1.5, x, _MARK - 0.5) + _line(x, bottom + 0.5, x, bottom + _MARK - 1.5)
    for y in (_MARK + row * height for row in range(down + 1)):
        body += _line(0, y, _MARK - 0.5, y) + _line(right + 0.5, y, right + _MARK, y)
    return body, right + _MARK, bottom + _MARK


def _drawn(
    footer: str,
    translator: Translator,
    body: str,
    width: float,
    height: float,
    landscape: bool = False,
) -> Sheet:
    drawing = figure(svg(width, height, body), width, height)
    return Sheet(
        f"Fan Tan · {footer}", drawing=drawing, landscape=landscape, language=translator.language
    )


def _line(x1: float, y1: float, x2: float, y2: float, dashes: str = "none") -> str:
    look = f'stroke="#1d2433" stroke-width=".25" stroke-dasharray="{dashes}"'
    return f'<path d="M{x1:.1f} {y1:.1f}L{x2:.1f} {y2:.1f}" {look}/>'


def _frame(x: float, y: float, width: float, height: float, radius: float) -> str:
    look = 'fill="none" stroke="#697386" stroke-width=".5"'
    return f'<rect x="{x}" y="{y}" width="{width}" height="{height}" rx="{radius}" {look}/>'


def _words(text: str, x: float, y: float, size: float, room: float) -> str:
    size = pen.size_to_fit(text, room, size)
    look = f'font-family="DejaVu Sans" font-size="{size}" text-anchor="middle" fill="#1d2433"'
    return f'<text x="{x}" y="{y}" {look}>{escape(text)}</text>'
