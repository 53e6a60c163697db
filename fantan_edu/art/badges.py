"""The badges that say how far a child has come in a lesson, on the map and the front pages."""

from functools import cache
from math import cos, sin, tau

from fantan_edu.art.glyphs import svg


def star_path(*, x: float, y: float, points: int, outer: float, inner: float) -> str:
    """The outline of a star about (x, y), with one point straight up."""
    corners = []
    for index in range(2 * points):
        radius, angle = inner if index % 2 else outer, tau * index / (2 * points)
        corners.append(f"{x + radius * sin(angle):.1f} {y - radius * cos(angle):.1f}")
    return f"M{' '.join(corners)}z"


# Each has an outline, a fill and a sign of its own, so that none depends on its colour.
_BADGES = {
    "done": (
        star_path(x=16, y=16, points=10, outer=14, inner=11.8),
        "#12753c",
        '<path d="M10 16.5l4.2 4.5 8-9.5" stroke="#fff" stroke-width="3.6"/>',
    ),
    "skipped": (
        "M4 5h24v22H4z",
        "#9bdcff",
        '<path d="M8 22C8 7 21 7 22.5 17" stroke-width="2.4"/>'
        '<path d="M19 17.5l7-1-2.5 6.5z" fill="#1d2433"/><path d="M14.5 22h.1" stroke-width="4"/>',
    ),
    "visited": (
        "M16 4a12 12 0 0 0 0 24 12 12 0 0 0 0-24z",
        "#fff",
        '<path d="M16 4a12 12 0 0 0 0 24z" fill="#7440c0"/>',
    ),
    "next": (star_path(x=16, y=17, points=5, outer=14.5, inner=7.5), "#ffd166", ""),
}
BADGES = tuple(_BADGES)


@cache
def badge_svg(mark: str) -> str:
    """One of BADGES, with a white rim that sets it off from any background."""
    outline, fill, sign = _BADGES[mark]
    return svg(
        32,
        32,
        '<g fill="none" stroke="#1d2433" stroke-width="1.6" stroke-linecap="round" '
        f'stroke-linejoin="round"><path d="{outline}" stroke="#fff" stroke-width="4"/>'
        f'<path d="{outline}" fill="{fill}"/>{sign}</g>',
    )
