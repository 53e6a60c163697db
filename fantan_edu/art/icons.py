"""Line icons for controls, drawn in the colour of the text around them."""

from functools import cache

from fantan_edu.art.glyphs import svg

_SPEAKER = "M3 9h4l5-4v14l-5-4H3z"
ICONS = {
    "play": "M8 5l11 7-11 7z",
    "next": "M4 12h15M13 6l6 6-6 6",
    "back": "M20 12H5M11 6l-6 6 6 6",
    "home": "M3 12l9-8 9 8M6 10v10h4v-6h4v6h4V10",
    "first": "M6 5v14M19 6l-8 6 8 6z",
    "last": "M18 5v14M5 6l8 6-8 6z",
    "up": "M12 20V5M6 11l6-6 6 6",
    "down": "M12 4v15M6 13l6 6 6-6",
    "check": "M4 13l5 5L20 6",
    "close": "M6 6l12 12M18 6L6 18",
    "plus": "M12 5v14M5 12h14",
    "minus": "M5 12h14",
    "stop": "M6 6h12v12H6z",
    "erase": "M9 5h12v14H9l-6-7zM12 9l6 6M18 9l-6 6",
    "undo": "M8 4L3 9l5 5M3 9h11a5.5 5.5 0 0 1 0 11H9",
    "again": "M20 4v5h-5M19.5 9A8 8 0 1 0 20 14",
    "hint": "M9 17c0-3-3-4-3-8a6 6 0 0 1 12 0c0 4-3 5-3 8zM10 21h4",
    "eye": "M2 12q10-13 20 0-10 13-20 0zM9 12a3 3 0 1 0 6 0 3 3 0 1 0-6 0",
    "pass": "M3 17Q9 3 20 12M19 6l2 7-7 1",
    "draw": "M4 7h10v14H4zM8 7V3h10v7M19 14v6M16 17h6",
    "suits": "M7 12C-1 6 5 1 7 5c2-4 8 1 0 7zM17 11l4.5 5.5L17 22l-4.5-5.5z",
    "numbers": "M3 20v-5h6v5M9 15v-5h6v10M15 10V4h6v16H3",
    "stack": "M5 8h10v13H5zM8 8V5h10v13h-3M11 5V2h10v13h-3",
    "spread": "M1.5 7h5v10h-5zM9.5 7h5v10h-5zM17.5 7h5v10h-5z",
    "scores": "M5 3h14v18H5zM9 8h6M9 12h6M9 16h3",
    "speak": _SPEAKER + "M16 9q2 3 0 6M19 6q4 6 0 12",
    "mute": _SPEAKER + "M16 9l6 6M22 9l-6 6",
    "repeat": "M3 4h18v13H11l-5 4v-4H3zM10 8l5 2.5-5 2.5z",
    "language": "M3 12a9 9 0 1 0 18 0 9 9 0 1 0-18 0h18M12 3q-8 9 0 18 8-9 0-18",
    "theme": "M20 14A8.5 8.5 0 1 1 10 4a7 7 0 0 0 10 10z",
    "projector": "M2 4h20M4 4v11h16V4M12 15v3l-4 3M12 18l4 3",
    "hand": "M8 14V5.5a1.5 1.5 0 0 1 3 0V11M11 5.5V3.5a1.5 1.5 0 0 1 3 0V11"
    "M14 5a1.5 1.5 0 0 1 3 0v6"
    "M17 8a1.5 1.5 0 0 1 3 0v7q0 7-7 7-4 0-6-3l-3.5-5.5a1.5 1.5 0 0 1 2.4-1.8L8 14",
    "person": "M8 8a4 4 0 1 0 8 0 4 4 0 1 0-8 0M4 21q1-7 8-7t8 7",
    "group": "M5 8a3 3 0 1 0 6 0 3 3 0 1 0-6 0M14 8a3 3 0 1 0 6 0 3 3 0 1 0-6 0"
    "M2 20q0-6 6-6t6 6M15 14q7-1 7 6",
    "computer": "M4 8h16v12H4zM12 8V4M9 13v1M15 13v1M10 17h4M1 12v4M23 12v4",
    "crown": "M4 19L3 7l5 5 4-8 4 8 5-5-1 12z",
    "star": "M12 3l2.7 6 6.3.6-4.8 4.3 1.5 6.4-5.7-3.4-5.7 3.4 1.5-6.4L3 9.6 9.3 9z",
    "map": "M3 6l6-2 6 2 6-2v14l-6 2-6-2-6 2zM9 4v14M15 6v14",
    "sliders": "M4 7h16M4 17h16M9 4v6M15 14v6",
    "fan": "M9 4h6v14H9zM9 6L3 8l4 12 4-2M15 6l6 2-4 12-4-2",
    "grid": "M4 4h16v16H4zM4 12h16M12 4v16",
    "book": "M12 6Q8 3 2 5v14q6-2 10 1 4-3 10-1V5q-6-2-10 1v14",
    "move": "M12 2v20M2 12h20M9 5l3-3 3 3M9 19l3 3 3-3M5 9l-3 3 3 3M19 9l3 3-3 3",
    "cup": "M8 4h8l3 16H5zM3 20h18",
    "ring": "M2 12a10 8 0 1 0 20 0 10 8 0 1 0-20 0M9.5 8.5h5v7h-5z",
    "more": "M5 11v2M12 11v2M19 11v2",
    "print": "M7 8V3h10v5M7 17H3V8h18v9h-4M7 13h10v8H7z",
    "flag": "M5 22V3M5 4h14l-4 5 4 5H5",
    "list": "M3 6h2M9 6h12M3 12h2M9 12h12M3 18h2M9 18h12",
    "watch": "M3 5h18v14H3zM10 9l5 3-5 3z",
}


@cache
def icon_svg(name: str) -> str:
    """One of ICONS."""
    style = 'fill="none" stroke="currentColor" stroke-linecap="round" stroke-linejoin="round"'
    return svg(24, 24, f'<path d="{ICONS[name]}" {style} stroke-width="2"/>')


POINTING_HAND = svg(
    40,
    48,
    '<path d="M10 5a4 4 0 0 1 8 0v13q6-3 7 2 6-2 6 3 7-1 7 5v7q0 11-12 11h-5q-6 0-10-6L3 29'
    'q-2-6 4-4l3 4z" fill="#ffd166" stroke="#1d2433" stroke-width="2.4" stroke-linejoin="round"/>',
)
