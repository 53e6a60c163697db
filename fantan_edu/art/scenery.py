"""Things that stand in a landscape. Each is drawn about the middle of its foot."""

from fantan_edu.art.frog import FROG
from fantan_edu.art.glyphs import nested, pip

_SCENERY = {
    "pine": '<path d="M-3-8h6v8h-6z" fill="#96613a"/>'
    '<path d="M0-44l10 14H6l9 11H9l9 12h-36l9-12h-6l9-11h-4z" fill="#23824a"/>',
    "apple tree": '<path d="M-3-16h6L4 0h-8z" fill="#96613a"/>'
    '<path d="M-10-13c-13 0-13-17-3-18 0-14 26-14 26 0 10 1 10 18-3 18z" fill="#3fa34d"/>'
    '<path d="M-9-22h.1M1-32h.1M9-21h.1" stroke="#f0524a" stroke-width="6"/>',
    "mushroom": '<path d="M-2-8l-1 8h6L2-8z" fill="#fff"/>'
    '<path d="M-9-7a9 9 0 0 1 18 0z" fill="#e0413c"/>'
    '<path d="M-4-10h.1M3-12h.1" stroke="#fff" stroke-width="3"/>',
    "tulip": '<path d="M0 0v-10M0 0l-5-5M0 0l5-5" stroke="#23824a"/>'
    '<path d="M-5-18l3 2 2-3 2 3 3-2c2 12-12 12-10 0z" fill="#f56f9b"/>',
    "daisy": '<path d="M0 0v-9" stroke="#23824a"/>'
    '<path d="M0-17h.1M4-14h.1M2.5-9.5h.1M-2.5-9.5h.1M-4-14h.1" stroke="#fff" stroke-width="5"/>'
    '<circle cy="-13" r="2.6" fill="#f7b521" stroke="none"/>',
    "grass": '<path d="M-3 0l-3-5M0 0v-7M3 0l3-5" stroke="#4a9c48"/>',
    "rock": '<path d="M-12 0l3-9 8-4 8 4 5 9z" fill="#9aa3b2"/>',
    "house": '<path d="M8-40h6v14H8z" fill="#96613a"/><path d="M-17-23h34V0h-34z" fill="#f7c531"/>'
    '<path d="M-22-22L0-42l22 20zM2 0v-15h10V0z" fill="#e0413c"/>'
    '<path d="M-12-16h9v9h-9z" fill="#e4f1fb"/>',
    "tent": '<path d="M-20 0L0-28 20 0z" fill="#f08a2c"/>'
    '<path d="M-7 0l7-16L7 0z" fill="#5b3a22"/>',
    "flag": '<path d="M0 0v-34" stroke-width="2.4"/><path d="M0-34h26l-5 9 5 9H0z" fill="#fff"/>'
    f'<g stroke="none">{pip("H", x=11, y=-25, size=12, colour="#d42a35")}</g>',
    "cloud": '<path d="M-18 0a7 7 0 0 1 0-14 11 11 0 0 1 21-4 8 8 0 0 1 13 5A6.5 6.5 0 0 1 17 0z" '
    'fill="#fff" stroke="none"/>',
    "pond": '<path d="M-52-16c-2-20 34-22 54-19s52-2 51 18C52 2 16 1-4 0s-46 2-48-16z" '
    'fill="#5db7f0"/><path d="M-41-17q4 3 8 0t8 0M26-11q4 3 8 0t8 0" stroke="#fff"/>'
    '<path d="M43-26v-16M49-23l3-14" stroke="#23824a"/>'
    '<path d="M43-42v-6M52-37l1-5" stroke="#7a4a28" stroke-width="4.5"/>'
    '<ellipse cy="-13" rx="22" ry="7" fill="#3fa34d"/>'
    + nested(FROG, x=-19, y=-46, width=38, height=35),
    # These two follow the theme, so that only one of them shows at a time.
    "sun": '<g stroke="var(--ft-sunshine)" stroke-width="3.5">'
    '<circle cy="-22" r="11" fill="var(--ft-sunshine)"/>'
    '<path d="M0-45v5M0-4v5M-23-22h5M18-22h5M-16-38l3 3M13-9l3 3M16-38l-3 3M-13-9l-3 3"/></g>',
    "moon": '<path d="M14-17A15 15 0 1 1-3-37a12 12 0 0 0 17 20z" fill="var(--ft-moonlight)" '
    'stroke="none"/><path d="M24-36h.1M-28-28h.1M40-22h.1M62-38h.1" stroke="var(--ft-moonlight)" '
    'stroke-width="3.5"/>',
}


def scenery(name: str, *, x: float, y: float, scale: float = 1) -> str:
    """One thing, with its foot at (x, y)."""
    return (
        f'<g transform="translate({x:g} {y:g})scale({scale:g})" fill="none" stroke="#1d2433" '
        f'stroke-width="1.5" stroke-linecap="round" stroke-linejoin="round">{_SCENERY[name]}</g>'
    )
