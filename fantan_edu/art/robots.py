"""The computer players' faces: on dark tiles, so that none is taken for a learner's picture."""

from functools import cache

from fantan_edu.art.glyphs import svg

_SQUARE = "M9 13h22v21H9z"
_ROUND = "M8 23a12 12 0 1 0 24 0 12 12 0 1 0-24 0"
_PEAK = "M20 8l16 26H4z"
_DOME = "M7 34V24a13 13 0 0 1 26 0v10z"
_BUCKET = "M5 13h30l-6 21H11z"
_ONE_AERIAL, _TWO_AERIALS, _CROSSBAR = "M20 14V4", "M17 15L11 5M23 15l6-10", "M20 14V6M12 6h16"

# Names that read the same in every language. No two share both head and aerial.
_ROBOTS = {
    "Kilo": (_BUCKET, _ONE_AERIAL, "#c9d1dd"),
    "Bip": (_SQUARE, _ONE_AERIAL, "#ff7a70"),
    "Zum": (_ROUND, _TWO_AERIALS, "#6cc4ff"),
    "Tok": (_PEAK, _CROSSBAR, "#ffd84d"),
    "Nano": (_DOME, _ONE_AERIAL, "#7be08f"),
    "Volt": (_BUCKET, _TWO_AERIALS, "#c9a2ff"),
    "Chip": (_SQUARE, _CROSSBAR, "#ffab5c"),
    "Giga": (_ROUND, _ONE_AERIAL, "#ffa8d2"),
    "Flux": (_PEAK, _TWO_AERIALS, "#5fe3d6"),
    "Mega": (_DOME, _CROSSBAR, "#ffffff"),
    "Dron": (_BUCKET, _CROSSBAR, "#c6e85a"),
    "Robi": (_SQUARE, _TWO_AERIALS, "#9aa8ff"),
    "Ohm": (_ROUND, _CROSSBAR, "#d9b48f"),
    "Pix": (_PEAK, _ONE_AERIAL, "#ff8df0"),
}
ROBOTS = tuple(_ROBOTS)


@cache
def robot_svg(name: str) -> str:
    """One of ROBOTS."""
    head, aerial, colour = _ROBOTS[name]
    return svg(
        40,
        40,
        '<rect width="40" height="40" rx="5" fill="#1d2433"/>'
        f'<path d="{aerial}" fill="none" stroke="{colour}" stroke-width="3"/>'
        f'<path d="{head}" fill="{colour}"/>'
        '<path d="M14.5 21h4v4h-4zM21.5 21h4v4h-4zM15 28h10v2.5H15z" fill="#1d2433"/>',
    )
