"""The one drawing of a card, for the screen, the notebook and the printer."""

from functools import cache

from fantan_edu.art.glyphs import LETTERS, numeral, pip, svg

WIDTH, HEIGHT = 100, 130
FACES = ("learner", "standard", "shapes", "learner-four-colour", "standard-four-colour")

_TWO_COLOURS = {"C": "#1d2433", "D": "#cf2233", "H": "#cf2233", "S": "#1d2433"}
_FOUR_COLOURS = {"C": "#12753c", "D": "#1560c4", "H": "#cf2233", "S": "#1d2433"}
# For each rank from 1, how many pips are in each row of a learner's card.
_LEARNER_ROWS = ("1", "2", "3", "22", "32", "33", "43", "44", "333", "343", "434", "444", "454")
# The traditional layouts: heights of the side pairs, then of the middle pips, from 0 to 1.
_STANDARD_PIPS: dict[int, tuple[tuple[float, ...], tuple[float, ...]]] = {
    1: ((), (0.5,)),
    2: ((), (0, 1)),
    3: ((), (0, 0.5, 1)),
    4: ((0, 1), ()),
    5: ((0, 1), (0.5,)),
    6: ((0, 0.5, 1), ()),
    7: ((0, 0.5, 1), (0.25,)),
    8: ((0, 0.5, 1), (0.25, 0.75)),
    9: ((0, 1 / 3, 2 / 3, 1), (0.5,)),
    10: ((0, 1 / 3, 2 / 3, 1), (1 / 6, 5 / 6)),
}
_LEAVES = {-40: "#8fd3f4", 40: "#8fd3f4", -20: "#fff", 20: "#fff", 0: "#ffd166"}  # by angle
_HEADWEAR = {
    11: '<path d="M37 49Q36 34 52 35Q67 37 64 47Z" fill="{ink}"/>'
    '<path d="M55 38Q58 25 69 25Q68 36 55 38Z" fill="#f2b632"/>',
    12: '<path d="M38 48Q31 62 33 74H42L40 50H60L58 74H67Q69 62 62 48Z" fill="#7a4a24"/>'
    '<path d="M38 48L35 35L44 41L50 31L56 41L65 35L62 48Z" fill="#f2b632"/>'
    '<circle cx="50" cy="29" r="3" fill="{ink}"/>',
    13: '<path d="M38 59Q50 72 62 59Q62 78 50 82Q38 78 38 59Z" fill="#b9bfca"/>'
    '<path d="M37 48V30L44 38L50 27L56 38L63 30V48Z" fill="#f2b632"/>',
}


def has_two_colours(faces: str) -> bool:
    """Are these cards just red and black?"""
    return faces in ("learner", "standard")


def suit_colour(suit: str, faces: str = "learner") -> str:
    """The ink that a suit is printed in."""
    return (_TWO_COLOURS if has_two_colours(faces) else _FOUR_COLOURS)[suit]


def rank_symbol(rank: int, faces: str) -> str:
    """What is printed large on a card: letters on a standard deck, numbers on the others."""
    return LETTERS.get(rank, str(rank)) if faces.startswith("standard") else str(rank)


def pip_layout(
    rank: int, faces: str = "learner", numbered: bool = True
) -> list[tuple[float, float, float]]:
    """The centre and size of each pip on a 100 by 130 card, in reading order."""
    if faces.startswith("standard"):
        sides, middle = _STANDARD_PIPS.get(rank, ((), ()))
        spots = [(y, x) for y in sides for x in (36, 64)] + [(y, 50) for y in middle]
        size = 46 if rank == 1 else 21 if rank < 9 else 18
        return [(x, 27 + 76 * y, size) for y, x in sorted(spots)]
    rows = [int(count) for count in _LEARNER_ROWS[rank - 1]]
    middle_y = 92 if numbered else 65
    pitch = min(90 / max(rows), 66 / len(rows), 42)
    pips = []
    for down, count in enumerate(rows):
        y = middle_y + (down - (len(rows) - 1) / 2) * pitch
        pips += [(50 + (n - (count - 1) / 2) * pitch, y, pitch * 0.82) for n in range(count)]
    return pips


@cache
def card_svg(
    rank: int, suit: str, faces: str = "learner", numbered: bool = True, number: int = 0
) -> str:
    """A card's face. With `numbered=False` it has pips alone; `number` replaces its numeral."""
    ink, standard = suit_colour(suit, faces), faces.startswith("standard")
    body = _blank(WIDTH, HEIGHT) + "".join(
        pip(suit, x, y, size, ink, faces == "shapes", flip=standard and y > 66)
        for x, y, size in pip_layout(rank, faces, numbered)
    )
    if standard and rank > 10:
        body += _court(rank, suit, ink)
    if numbered and standard:
        corner = numeral(rank_symbol(rank, faces), 14, 17, 18 if rank == 10 else 21, ink)
        corner += pip(suit, 13, 43, size=15, colour=ink)
        body += f'{corner}<g transform="rotate(180 50 65)">{corner}</g>'
    elif numbered:
        body += numeral(str(number or rank), 50, 26, height=36, colour=ink)
        if rank in LETTERS and faces != "shapes":
            body += numeral(LETTERS[rank], 12, 14, height=13, colour="#5b6474")
    return svg(WIDTH, HEIGHT, body)


@cache
def tile_svg(rank: int, suit: str, faces: str = "learner", height: int = 56) -> str:
    """A card cut down to its rank and one symbol, for where a whole card would be too small."""
    ink, size = suit_colour(suit, faces), min(height * 0.62, 38)
    lift = 2 if rank in (6, 9) else 0  # to make room for the underline
    body = numeral(rank_symbol(rank, faces), 31, height / 2 - lift, size, ink)
    body += pip(suit, 76, height / 2, min(35, height * 0.75), ink, faces == "shapes")
    return svg(WIDTH, height, _blank(WIDTH, height) + body)


@cache
def back_svg() -> str:
    """The back of a card: a fan."""
    leaves = "".join(
        f'<rect x="41" y="36" width="18" height="46" rx="5" fill="{colour}" stroke="#27408b" '
        f'stroke-width="2" transform="rotate({angle} 50 86)"/>'
        for angle, colour in _LEAVES.items()
    )
    field = '<rect x="7" y="7" width="86" height="116" rx="6" fill="#27408b"/>'
    return svg(WIDTH, HEIGHT, _blank(WIDTH, HEIGHT) + field + leaves)


def cup_svg() -> str:
    """An upturned cup, the size of a card."""
    return svg(
        WIDTH,
        HEIGHT,
        '<g stroke="#1d2433" stroke-width="2.5" stroke-linejoin="round">'
        '<path d="M22 12Q50 2 78 12L92 114H8Z" fill="#f08a4b"/>'
        '<path d="M17.5 45H82.5L85 64H15Z" fill="#fff4d6"/>'
        '<rect x="2" y="112" width="96" height="15" rx="7" fill="#ffd166"/></g>',
    )


def gap_svg() -> str:
    """The outline of a missing card, in a grey that shows on paper and on felt."""
    return svg(
        WIDTH,
        HEIGHT,
        '<g fill="none" stroke="#9aa3b2" stroke-linecap="round">'
        '<rect x="3" y="3" width="94" height="124" rx="10" stroke-width="3" '
        'stroke-dasharray="9 8"/><path d="M35 50C35 30 66 30 66 50C66 63 50 62 50 77M50 93v1" '
        'stroke-width="8"/></g>',
    )


@cache
def suit_svg(suit: str, faces: str = "learner") -> str:
    """A suit's symbol on a white disc, so that it shows on any background."""
    symbol = pip(suit, 50, 50, size=64, colour=suit_colour(suit, faces), shape=faces == "shapes")
    return svg(100, 100, f'<circle cx="50" cy="50" r="49" fill="#fff"/>{symbol}')


def _blank(width: int, height: int) -> str:
    return (
        f'<rect x="1" y="1" width="{width - 2}" height="{height - 2}" rx="10" fill="#fff" '
        'stroke="#8b94a3" stroke-width="1.5"/>'
    )


def _court(rank: int, suit: str, ink: str) -> str:
    return (
        '<rect x="27" y="19" width="46" height="92" rx="5" fill="#fff4d6"/>'
        f'<path d="M28 110V92Q30 72 50 71Q70 72 72 92V110Z" fill="{ink}"/>'
        '<circle cx="50" cy="56" r="13" fill="#dba273"/>'
        + _HEADWEAR[rank].format(ink=ink)
        + '<path d="M45 55v1M55 55v1M46 62Q50 65 54 62" fill="none" stroke="#1d2433" '
        'stroke-width="2.2" stroke-linecap="round"/>' + pip(suit, 50, 96, 20, "#fff")
    )
