"""Frog, who hops along the counting lessons and lives in the map's pond."""

from fantan_edu.art.glyphs import svg

_OUTLINE = 'stroke="#1d2433" stroke-width="1.8" stroke-linejoin="round" stroke-linecap="round"'
FROG = svg(
    44,
    40,
    f'<g fill="#8fdc5a" {_OUTLINE}>'
    '<path d="M12 38C-3 38 0 20 12 27M32 38C47 38 44 20 32 27"/>'
    '<path d="M11 24Q8 38 16 38H28Q36 38 33 24Z"/>'
    '<path d="M17 38Q16 28 22 28T27 38Z" fill="#f3fbd0" stroke="none"/>'
    '<path d="M7 13A7 7 0 1 1 20 8H24A7 7 0 1 1 37 13C46 32-2 32 7 13Z"/>'
    '<path d="M9 9a4 4 0 1 0 8 0a4 4 0 1 0-8 0M27 9a4 4 0 1 0 8 0a4 4 0 1 0-8 0" fill="#fff" '
    'stroke="none"/><path d="M13.5 9.5h.1M30.5 9.5h.1" stroke-width="4"/>'
    '<path d="M14 18Q22 25 30 18M12 38H32" fill="none"/></g>',
)
