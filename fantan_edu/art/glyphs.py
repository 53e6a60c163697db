"""Suit symbols and numerals as paths, so that no font or emoji can change them."""

# Each suit fills a 100-unit square centred on the origin.
_SUIT_PATHS = {
    "C": "M-7 10A23 23 0 1 1-19-14A24 24 0 1 1 19-14A23 23 0 1 1 7 10Q7 38 20 50H-20Q-7 38-7 10Z",
    "D": "M0-52Q18-22 41 0Q18 22 0 52Q-18 22-41 0Q-18-22 0-52Z",
    "H": "M0 48C-14 27-48 8-48-20C-48-50-10-56 0-24C10-56 48-50 48-20C48 8 14 27 0 48Z",
    "S": "M0-52C14-30 45-14 45 10C45 35 14 39 5 20Q7 40 19 50H-19Q-7 40-5 20"
    "C-14 39-45 35-45 10C-45-14-14-30 0-52Z",
}
_SHAPE_PATHS = {
    "C": "M0-46L50 42H-50Z",
    "D": "M-41-41H41V41H-41Z",
    "H": "M-46 0A46 46 0 1 0 46 0A46 46 0 1 0-46 0Z",
    "S": "M0-50L15-18L51-13L25 12L31 47L0 30L-31 47L-25 12L-51-13L-15-18Z",
}
# Each character is a stroke in a box 20 wide and 32 high.
_STROKES = {
    "0": "M10 2C4 2 2 8 2 16S4 30 10 30 18 24 18 16 16 2 10 2Z",
    "1": "M5 7L12 2V30",
    "2": "M3 8C4 0 17 0 17 9C17 16 8 21 3 30H18",
    "3": "M3 5C7 0 17 1 17 8C17 13 13 15 9 15C14 15 18 17 18 23C18 31 7 33 2 27",
    "4": "M14 30V2L1 22H19",
    "5": "M17 2H5L4 14C10 10 18 13 18 21C18 31 7 33 2 27",
    "6": "M15 2C7 3 2 11 2 21A8 9 0 0 0 18 22A8 8.5 0 0 0 2 21",
    "7": "M2 2H18L8 30",
    "8": "M10 15A7 6.5 0 1 1 10.01 15A8 7.5 0 1 1 10 15",
    "9": "M5 30C13 29 18 21 18 11A8 9 0 0 0 2 10A8 8.5 0 0 0 18 11",
    "A": "M0 30L10 2L20 30M4 21H16",
    "J": "M15 2V22C15 32 3 32 2 24",
    "Q": "M10 2A10 14 0 1 0 10.01 2M12 22L21 32",
    "K": "M3 2V30M18 2L3 18M8 13L19 30",
}
LETTERS = {1: "A", 11: "J", 12: "Q", 13: "K"}
# For matplotlib, PDFs and the teacher's report; on a card, browsers would turn these into emoji.
SYMBOLS = {"C": "♣", "D": "♦", "H": "♥", "S": "♠"}


def svg(width: float, height: float, body: str) -> str:
    """Wrap drawing commands as a picture of this size."""
    box = f"0 0 {width:g} {height:g}"
    return f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="{box}">{body}</svg>'


def nested(picture: str, x: float, y: float, width: float, height: float) -> str:
    """A whole picture placed inside another."""
    where = f'x="{x:.1f}" y="{y:.1f}" width="{width:.1f}" height="{height:.1f}"'
    return picture.replace("<svg ", f"<svg {where} ", 1)


def pip(
    suit: str, x: float, y: float, size: float, colour: str, shape: bool = False, flip: bool = False
) -> str:
    """One suit symbol centred on (x, y)."""
    scale = size / 100
    move = f"translate({x:.4g} {y:.4g})scale({scale:.2f} {-scale if flip else scale:.2f})"
    path = (_SHAPE_PATHS if shape else _SUIT_PATHS)[suit]
    return f'<path transform="{move}" fill="{colour}" d="{path}"/>'


def numeral(text: str, x: float, y: float, height: float, colour: str) -> str:
    """Digits or card letters centred on (x, y). A lone 6 or 9 is underlined."""
    strokes = [_STROKES[character] for character in text]
    if text in ("6", "9"):
        strokes[0] += "M2 38H18"
    advances = [19 if character == "1" else 25 for character in text[:-1]]
    left = -(sum(advances) + (22 if text.startswith("1") else 20)) / 2
    paths = "".join(
        f'<path transform="translate({left + sum(advances[:index]):g} -16)" d="{stroke}"/>'
        for index, stroke in enumerate(strokes)
    )
    return (
        f'<g transform="translate({x:.4g} {y:.4g})scale({height / 32:.3g})" fill="none" '
        f'stroke="{colour}" stroke-width="5" stroke-linecap="round" stroke-linejoin="round">'
        f"{paths}</g>"
    )
