"""Pictures that a child who cannot read can choose instead of a name: one each for a class."""

from functools import cache

from fantan_edu.art.glyphs import svg

_RED, _ORANGE, _YELLOW, _GREEN = "#e0413c", "#f08a2c", "#f7c531", "#3fa34d"
_BLUE, _PURPLE, _BROWN, _GREY = "#3485d6", "#8d5bd0", "#96613a", "#9aa3b2"
_PINK, _WHITE, _LINE = "#f59ab5", "#fff", "none"


def _disc(x: float, y: float, radius: float) -> str:
    arc = f"a{radius} {radius} 0 1 0"
    return f"M{x - radius} {y}{arc} {2 * radius} 0{arc} {-2 * radius} 0"


_FACE = ("M15 21v1M25 21v1M17 27q3 2 6 0", _LINE)
# Each picture is outlined shapes with their fills, back to front, in a 40-unit square.
_SHAPES: dict[str, tuple[tuple[str, str], ...]] = {
    "fox": (("M7 7l9 6h8l9-6v14L20 34 7 21z", _ORANGE), ("M7 21l13 7 13-7-13 13z", _WHITE),
            ("M15 20v1M25 20v1M19 31h2", _LINE)),
    "owl": (("M9 7l6 4h10l6-4v17a11 11 0 0 1-22 0z", _BROWN),
            (_disc(15, 18, 4.5) + _disc(25, 18, 4.5), _WHITE), ("M18 24h4l-2 4z", _YELLOW),
            ("M15 18h.1M25 18h.1", _LINE)),
    "cat": (("M8 7l8 6h8l8-6v16a12 10 0 0 1-24 0z", _GREY), _FACE, ("M4 25h7M29 25h7", _LINE)),
    "frog": (("M8 16a5 5 0 1 1 10-3h4a5 5 0 1 1 10 3c8 21-32 21-24 0z", _GREEN),
             ("M13 13v1M27 13v1M12 23q8 6 16 0", _LINE)),
    "bear": ((_disc(10, 11, 4.5) + _disc(30, 11, 4.5), _BROWN), (_disc(20, 22, 12), _BROWN), _FACE),
    "rabbit": (("M14 17C6 0 20 0 18 16h4C20 0 34 0 26 17c14 24-26 24-12 0z", _WHITE),
               ("M16 23v1M24 23v1M18 29q2 2 4 0", _LINE)),
    "pig": (("M8 17V8l9 3h6l9-3v9c6 23-30 23-24 0z", _PINK), (_disc(20, 26, 4.5), _PINK),
            ("M14 19v1M26 19v1M18.5 26h.1M21.5 26h.1", _LINE)),
    "fish": (("M5 20q11-16 23-3l7-5v16l-7-5Q16 36 5 20z", _BLUE), ("M12 19h.1M17 15q3 5 0 10", _LINE)),
    "bird": (("M28 13l8 3-8 3z", _ORANGE), ("M5 18h11c-2-14 15-12 13 1C29 37 7 35 5 18z", _YELLOW),
             ("M24 14h.1M13 23q4 5 8 0", _LINE)),
    "snail": (("M5 32l22-6v-9h6v9q0 6-6 6z", _YELLOW), (_disc(17, 20, 9.5), _PURPLE),
              ("M17 20q3 3-1 4c-6-1-3-10 3-8M28 17l-1-6M32 17l2-6", _LINE)),
    "bee": ((_disc(16, 12, 5) + _disc(24, 12, 5), _WHITE),
            ("M7 24a13 9 0 1 0 26 0 13 9 0 1 0-26 0", _YELLOW), ("M14 17v15M20 15v18M28 23h.1", _LINE)),
    "butterfly": (("M20 20C8-4-2 16 13 21 0 32 17 39 20 22c3 17 20 10 7-1C42 16 32-4 20 20z", _PINK),
                  ("M20 12v18", _LINE)),
    "turtle": ((_disc(32, 22, 4) + "M9 25v6h4v-6M21 25v6h4v-6", _YELLOW),
               ("M5 26a12 14 0 0 1 24 0z", _GREEN), ("M12 26l2-7h6l2 7M17 19v-7", _LINE)),
    "sun": ((_disc(20, 20, 8), _YELLOW),
            ("M20 4v4M20 32v4M4 20h4M32 20h4M9 9l3 3M28 28l3 3M9 31l3-3M28 12l3-3", _LINE)),
    "moon": (("M33 25A14 14 0 1 1 17 6a11 11 0 0 0 16 19z", _YELLOW),),
    "cloud": (("M11 29a6 6 0 0 1 0-12 9 9 0 0 1 18-1 6.5 6.5 0 0 1 0 13z", _WHITE),),
    "tree": (("M17 28h6v7h-6z", _BROWN), ("M20 4l9 12h-4l8 12H7l8-12h-4z", _GREEN)),
    "flower": (("M15 13c-3-11 13-11 10 0 11-3 15 11 4 12 5 10-8 14-9 4-1 10-14 6-9-4C0 24 4 10 15 13z",
                _PINK), (_disc(20, 20, 4), _YELLOW)),
    "leaf": (("M9 30Q5 8 32 8q1 26-23 22z", _GREEN), ("M6 34l18-18", _LINE)),
    "apple": (("M20 13C2 5 4 38 20 33 36 38 38 5 20 13z", _RED), ("M20 13q0-8 7-8 0 6-7 8z", _GREEN)),
    "carrot": (("M25 15l1-10 4 5 5 4z", _GREEN), ("M6 34l12-20q11-4 8 8z", _ORANGE)),
    "mushroom": (("M16 21l-1 13h10l-1-13z", _WHITE), ("M5 22a15 15 0 0 1 30 0z", _RED),
                 (_disc(14, 16, 2.5) + _disc(25, 15, 2.5), _WHITE)),
    "boat": (("M5 26h30l-6 7H11z", _RED), ("M19 5v18H8zM22 9v14h10z", _WHITE)),
    "car": (("M4 27v-7l6-1 4-8h12l4 8 6 1v7z", _BLUE), (_disc(12, 28, 4) + _disc(28, 28, 4), _GREY)),
    "rocket": (("M14 20l-6 12 12-4 12 4-6-12z", _RED), ("M20 4q10 10 5 25H15Q10 14 20 4z", _WHITE),
               (_disc(20, 16, 3), _BLUE)),
    "house": (("M10 19h20v14H10z", _YELLOW), ("M5 19L20 6l15 13zM17 33v-9h6v9z", _RED)),
    "kite": (("M22 4l10 10-12 14-8-15z", _PURPLE), ("M22 4l-2 24q-2 9-10 4M12 13l20 1", _LINE)),
    "balloon": (("M20 27C2 17 13 4 20 4s18 13 0 23z", _RED), ("M20 27q-4 4 0 9", _LINE)),
    "umbrella": (("M5 20a15 14 0 0 1 30 0z", _PURPLE), ("M20 20v11q-3 6-6 0", _LINE)),
    "key": (("M18 17h17v10h-4v-5h-3v4h-4v-4h-6z", _YELLOW), (_disc(12, 20, 7), _YELLOW),
            ("M11 20h.1", _LINE)),
    "drum": (("M7 18v11q13 8 26 0V18z", _BLUE), ("M7 18a13 4 0 1 0 26 0 13 4 0 1 0-26 0", _WHITE),
             ("M10 7l8 10M30 7l-8 10", _LINE)),
    "hat": (("M12 26V9h16v17z", _GREEN), ("M4 26h32v5H4z", _GREEN), ("M12 21h16v5H12z", _YELLOW)),
    "sock": (("M19 5h12v20L15 35c-8 2-11-7-5-10l9-5z", _BLUE), ("M19 5h12v6H19z", _YELLOW),
             ("M19 16h12M12 24q6 3 6 9", _LINE)),
    "snowman": ((_disc(20, 27, 9), _WHITE), (_disc(20, 12, 6.5), _WHITE), ("M14 17h12v3H14z", _RED),
                ("M17.5 11h.1M22.5 11h.1M20 25h.1M20 30h.1M11 24l-6-5M29 24l6-5", _LINE)),
    "cake": (("M7 21h26v13H7z", _BROWN), ("M7 18h26v6q-3.2 4-6.5 0-3.2 4-6.5 0-3.2 4-6.5 0Q10.3 28 7 24z", _PINK),
             ("M20 18v-6", _LINE), ("M20 3q5 7 0 8-5-1 0-8z", _YELLOW)),
    "rainbow": (("M3 29a17 18 0 0 1 34 0z", _RED), ("M8 29a12 13 0 0 1 24 0z", _YELLOW),
                ("M13 29a7 8 0 0 1 14 0z", _BLUE)),
}  # fmt: skip
PICTURES = tuple(_SHAPES)  # class lists keep a picture by its place, so new ones go last


@cache
def picture_svg(name: str) -> str:
    """One of PICTURES, on a pale tile."""
    shapes = "".join(f'<path d="{path}" fill="{fill}"/>' for path, fill in _SHAPES[name])
    outline = 'stroke="#1d2433" stroke-width="1.7" stroke-linecap="round" stroke-linejoin="round"'
    tile = '<rect width="40" height="40" rx="11" fill="#e4f1fb"/>'
    return svg(40, 40, f"{tile}<g {outline}>{shapes}</g>")
