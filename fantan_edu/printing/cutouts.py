"""Things to cut and fold: cards, mats and a card holder. Drawings here are in millimetres."""

from collections.abc import Sequence
from html import escape

from fantan_edu.art.cards import card_svg, suit_svg
from fantan_edu.art.glyphs import nested, svg
from fantan_edu.engine import SUITS, Card, Game, Rules
from fantan_edu.printing.typeset import Sheet, figure
from fantan_edu.tutor.phrases import Suit, Voice

FULL, MINI = (63, 81.9), (32, 41.6)
MAT_CELL = (35, 44)
_ACTUAL_SIZE = "Print at actual size (100%)."
_MARK = 4


def deck(faces: str, mini: bool) -> list[Sheet]:
    """A whole deck, with cut marks."""
    cards = Rules().deck(2)
    size, across, down = (MINI, 5, 6) if mini else (FULL, 3, 3)
    footer = f"Fan Tan · {faces} deck · Cut between the marks. {_ACTUAL_SIZE}"
    return [
        _drawn(footer, *_card_grid(cards[first : first + across * down], faces, size, across))
        for first in range(0, len(cards), across * down)
    ]


def dealt_hands(game: Game) -> list[Sheet]:
    """Each hand of a deal as mini cards, and then any face-up cards or draw pile."""
    groups = [
        (f"Player {seat + 1}" + " (goes first)" * (seat == game.turn), hand)
        for seat, hand in enumerate(game.hands)
    ]
    trumps = f"; {Voice('en', 'standard')(game.naming_card)} names trumps" if game.trump else ""
    groups += [("Face up", game.face_up), ("Draw pile, top card first", game.pile)]
    pieces = [
        (name + ", continued" * bool(first), cards[first : first + 25])
        for name, cards in groups
        for first in range(0, len(cards), 25)
    ]
    pages: list[tuple[str, float]] = []
    for name, cards in pieces:
        grid, _, height = _card_grid(cards, "learner", MINI, 5)
        body, top = pages.pop() if pages and pages[-1][1] + height <= 251 else ("", 0)
        body += f'<g transform="translate(0 {top})">{_words(name, 84, 4.5, 4.5)}</g>'
        pages.append((f'{body}<g transform="translate(0 {top + 5})">{grid}</g>', top + height + 5))
    footer = f"Fan Tan · Deal code {game.code}{trumps} · {_ACTUAL_SIZE}"
    return [_drawn(footer, body, 168, 256) for body, _ in pages]


def sorting_mats() -> list[Sheet]:
    """Mats for colours, suits, shapes and a rule of the child's own, two to a page."""
    mats = [("Red", "HD", "learner"), ("Black", "SC", "learner")]
    mats += [
        (Voice("en", faces)(Suit(suit)).capitalize(), suit, faces)
        for faces in ("learner", "shapes")
        for suit in SUITS
    ]
    mats += [("Fits my rule", "", ""), ("Does not fit my rule", "", "")]
    sheets = []
    for pair in zip(mats[::2], mats[1::2], strict=True):
        body = _line(0, 124, 186, 124, "3 2")
        for top, (name, suits, faces) in zip((0, 128), pair, strict=True):
            body += _frame(1, top + 1, 184, 118, 8) + _words(name, 93, top + 110, 9)
            for index, suit in enumerate(suits):
                body += nested(
                    suit_svg(suit, faces), 93 - 22 * len(suits) + 44 * index, top + 4, 44, 44
                )
        sheets.append(_drawn("Fan Tan · Sorting mats · Cut along the dashed line.", body, 186, 248))
    return sheets


def fan_mat() -> list[Sheet]:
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
                    body += _frame(x + 0.8, y + 0.6, width - 1.6, height - 1.2, 3)
        if not left:
            body += _line(0.1, 0, 0.1, 4 * height, "3 2")
        how = (
            "Left half" if left else "Right half: cut the dashed line, and tape it to the left half"
        )
        footer = f"Fan Tan · Fan mat for mini cards · {how}. {_ACTUAL_SIZE}"
        sheets.append(_drawn(footer, body, 7 * width, 4 * height, landscape=True))
    return sheets


def card_holder() -> list[Sheet]:
    """A tent with a pocket along its front, so that small hands need not hold a fan."""
    panels = (
        (42, "3. Base: fold away from you, and tape this edge inside the bottom of the front."),
        (57, "2. Back: fold away from you along the line below, to make a tent."),
        (57, "Front: your cards lean here."),
        (22, "1. Pocket: fold up towards you, and tape both ends."),
    )
    body, top = _frame(0.5, 0.5, 249, 178, 0), 0.5
    for height, words in panels:
        body += _words(words, 125, top + height / 2 + 2, 5)
        top += height
        body += _line(0.5, top, 249.5, top, "3 2") * (top < 178)
    footer = "Fan Tan · Card holder · Print on card. Cut the solid line and fold the dashed ones."
    return [_drawn(footer, body, 250, 179, landscape=True)]


def _card_grid(
    cards: Sequence[Card], faces: str, size: tuple[float, float], across: int
) -> tuple[str, float, float]:
    """Cards that touch, so that one cut serves two, with marks outside the grid."""
    (width, height), down = size, -(-len(cards) // across)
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


def _drawn(footer: str, body: str, width: float, height: float, landscape: bool = False) -> Sheet:
    return Sheet(
        footer, drawing=figure(svg(width, height, body), width, height), landscape=landscape
    )


def _line(x1: float, y1: float, x2: float, y2: float, dashes: str = "none") -> str:
    look = f'stroke="#1d2433" stroke-width=".25" stroke-dasharray="{dashes}"'
    return f'<path d="M{x1:.1f} {y1:.1f}L{x2:.1f} {y2:.1f}" {look}/>'


def _frame(x: float, y: float, width: float, height: float, radius: float) -> str:
    look = 'fill="none" stroke="#697386" stroke-width=".5"'
    return f'<rect x="{x}" y="{y}" width="{width}" height="{height}" rx="{radius}" {look}/>'


def _words(text: str, x: float, y: float, size: float) -> str:
    look = f'font-family="DejaVu Sans" font-size="{size}" text-anchor="middle" fill="#1d2433"'
    return f'<text x="{x}" y="{y}" {look}>{escape(text)}</text>'
