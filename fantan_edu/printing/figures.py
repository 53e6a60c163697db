"""A stage as one SVG picture for white paper."""

from html import escape
from textwrap import wrap

from fantan_edu.art.colours import for_paper, paint
from fantan_edu.art.glyphs import nested, svg
from fantan_edu.stage.stage import Box, Item, Stage

_LETTER_WIDTH = 0.58  # of the font size, on average, in DejaVu Sans


def figure_bounds(stage: Stage) -> Box:
    """The part of the stage that has something to print."""
    boxes = [item.box for item in _printed(stage)]
    left, top = min(box.x for box in boxes), min(box.y for box in boxes)
    right, bottom = max(box.right for box in boxes), max(box.bottom for box in boxes)
    return Box(left, top, right - left, bottom - top).inset(-4)


def figure_svg(stage: Stage) -> str:
    """Everything on the stage but its buttons, cropped."""
    bounds = figure_bounds(stage)
    body = "".join(map(_item_svg, _printed(stage)))
    moved = f'<g transform="translate({-bounds.x:.1f} {-bounds.y:.1f})">{body}</g>'
    return for_paper(svg(bounds.w, bounds.h, moved))


def _printed(stage: Stage) -> list[Item]:
    return [item for item in stage.items if item.kind != "button"]


def _item_svg(item: Item) -> str:
    box = item.box.inset(2) if item.kind == "place" else item.box
    body = ""
    if item.fill or item.edge:
        body += (
            f'<rect x="{box.x:.1f}" y="{box.y:.1f}" width="{box.w:.1f}" height="{box.h:.1f}" '
            f'rx="{min(item.radius, box.h / 2, box.w / 2):.1f}" fill="{paint(item.fill)}" '
            f'stroke="{paint(item.edge or "line")}" stroke-width="1.2"/>'
        )
    if item.art:
        body += nested(item.art, *box)
    lines = wrap(
        item.text, max(3, int(box.w / (item.size * _LETTER_WIDTH))), break_long_words=False
    )
    anchor, x = {
        "left": ("start", box.x),
        "center": ("middle", box.cx),
        "right": ("end", box.right),
    }[item.align]
    for index, line in enumerate(lines):
        y = box.cy + item.size * (1.15 * (index - (len(lines) - 1) / 2) + 0.36)
        body += (
            f'<text x="{x:.1f}" y="{y:.1f}" font-family="DejaVu Sans" font-size="{item.size:g}" '
            f'text-anchor="{anchor}" fill="currentColor">{escape(line)}</text>'
        )
    # White is for dark felt; on paper it would vanish.
    ink = "ink" if item.ink == "white" else item.ink
    return f'<g color="{paint(ink)}">{body}</g>'
