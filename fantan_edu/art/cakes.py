"""A birthday cake, by which a child who knows no numerals can tell her age."""

from functools import cache

from fantan_edu.art.glyphs import svg

_CANDLES = ("#3485d6", "#3fa34d", "#e0413c", "#8d5bd0")
_IN_A_ROW = 6


@cache
def cake_svg(candles: int) -> str:
    """A cake with up to twelve candles. Past six, the rest stand on a second tier."""
    upper = max(candles - _IN_A_ROW, 0)
    body = '<path d="M3 95h94" stroke-width="4"/>'
    if upper:
        body += _tier(top=32, bottom=70, count=upper, width=14 * upper + 10, fill="#fff4d6")
        body += _tier(top=70, bottom=93, count=_IN_A_ROW, width=88, fill="#96613a")
    else:
        body += _tier(top=56, bottom=93, count=candles, width=13 * candles + 12, fill="#96613a")
    outline = 'stroke="#1d2433" stroke-width="1.6" stroke-linecap="round" stroke-linejoin="round"'
    return svg(100, 100, f"<g {outline}>{body}</g>")


def _tier(top: int, bottom: int, count: int, width: int, fill: str) -> str:
    left, drip = 50 - width / 2, width / (count + 1)
    icing = f"q{-drip / 2:.1f} 7 {-drip:.1f} 0" * (count + 1)
    body = f'<path d="M{left} {top}h{width}V{bottom}H{left}z" fill="{fill}"/>'
    body += f'<path d="M{left} {top}h{width}v7{icing}z" fill="#f59ab5"/>'
    for index in range(count):
        x, colour = 50 + 14 * (index - (count - 1) / 2), _CANDLES[index % len(_CANDLES)]
        body += f'<path d="M{x - 3} {top}v-14h6v14z" fill="{colour}"/>'
        body += f'<path d="M{x} {top - 28}q8 11 0 13q-8-2 0-13z" fill="#f7c531"/>'
    return body
