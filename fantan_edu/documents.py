"""A plain document: headings, paragraphs, lists, tables and pictures, as text, HTML or a PDF.

Everything in one is data, so a child's name can never become markup.
"""

import re
from collections.abc import Iterable, Sequence
from html import escape
from textwrap import fill
from typing import Any
from unicodedata import combining, east_asian_width

TEXT_WIDTH = 174  # millimetres that fit inside a box on A4 or Letter paper
Block = dict[str, Any]
Span = dict[str, Any]
Text = str | list[Span]


def span(text: str, **look: str) -> Span:
    """Words within a line.

    With `svg`, a small picture stands for them. With `learner`, a page makes them a button that
    shows the child of that name.
    """
    return {"text": text, "bold": False, "italic": False, **look}


def heading(text: Text, level: int = 2) -> Block:
    return {"kind": "heading", "text": text, "level": level}


def paragraph(text: Text) -> Block:
    return {"kind": "paragraph", "text": text}


def bullets(items: Iterable[Text], numbered: bool = False) -> Block:
    return {"kind": "list", "items": list(items), "numbered": numbered}


def table(head: Sequence[Text], rows: Iterable[Sequence[Text]], **look: object) -> Block:
    """`look` is for PDFs: `widths` as fractions of the page, and `row_height` in millimetres."""
    return {"kind": "table", "head": list(head), "rows": [list(row) for row in rows], **look}


def figure(
    picture: str, width: float = TEXT_WIDTH, tallest: float = 250, description: str = ""
) -> Block:
    """An SVG picture `width` millimetres wide, or narrower if it would be too tall.

    A screen reader says its `description`. A terminal leaves it out.
    """
    found = re.search(r'viewBox="[-\d.]+ [-\d.]+ ([\d.]+) ([\d.]+)"', picture)
    assert found, "a picture needs a viewBox"
    shape = float(found[2]) / float(found[1])
    width = min(width, tallest / shape)
    size = {"width": width, "height": width * shape}
    return {"kind": "figure", "svg": picture, "description": description, **size}


def boxed(blocks: list[Block], cut: bool = False, **data: str) -> Block:
    """Blocks kept together in a frame; with `cut`, a dashed one to cut round.

    On a page, each of `data` becomes a `data-` attribute.
    """
    return {"kind": "box", "blocks": blocks, "cut": cut, "data": data}


def space(millimetres: float) -> Block:
    """Room to write in."""
    return {"kind": "space", "height": millimetres}


def as_text(blocks: Iterable[Block]) -> str:
    """For a terminal."""
    return "\n\n".join(filter(None, map(_block_text, blocks)))


def as_html(blocks: Iterable[Block]) -> str:
    """For a page."""
    return "".join(map(_block_html, blocks))


def _block_text(block: Block) -> str:
    match block["kind"]:
        case "heading":
            words = _plain(block["text"])
            return f"{words}\n{('=' if block['level'] == 1 else '-') * _width(words)}"
        case "paragraph":
            return fill(_plain(block["text"]), 96)
        case "list":
            return "\n".join(_bullet(_plain(item)) for item in block["items"])
        case "box":
            return as_text(block["blocks"])
        case "table":
            rows = [[*map(_plain, row)] for row in (block["head"], *block["rows"])]
            widths = [max(map(_width, column)) for column in zip(*rows, strict=True)]
            return "\n".join(_padded(row, widths) for row in rows)
    return ""


def _block_html(block: Block) -> str:
    match block["kind"]:
        case "heading":
            return _tags(f"h{block['level'] + 1}", [block["text"]])
        case "paragraph":
            return _tags("p", [block["text"]])
        case "list":
            return f"<ul>{_tags('li', block['items'])}</ul>"
        case "box":
            data = "".join(f' data-{name}="{escape(it)}"' for name, it in block["data"].items())
            return f'<div class="box"{data}>{as_html(block["blocks"])}</div>'
        case "space":
            return f'<div style="height:{block["height"]}mm"></div>'
        case "figure":
            label, size = escape(block["description"]), f"max-width:{block['width']:.0f}mm"
            role = f'role="img" aria-label="{label}"' if label else 'aria-hidden="true"'
            return f'<div class="figure" {role} style="{size}">{block["svg"]}</div>'
    rows = "".join(
        f"<tr>{_tags('th', row[:1], scope='row')}{_tags('td', row[1:])}</tr>"
        for row in block["rows"]
    )
    return f"<table><tr>{_tags('th', block['head'], scope='col')}</tr>{rows}</table>"


def _tags(tag: str, texts: Iterable[Text], scope: str = "") -> str:
    opening = f'{tag} scope="{scope}"' if scope else tag
    inside = (escape(it) if isinstance(it, str) else "".join(map(_span_html, it)) for it in texts)
    return "".join(f"<{opening}>{html}</{tag}>" for html in inside)


def _span_html(part: Span) -> str:
    words = escape(part["text"])
    if "svg" in part:
        role = f'role="img" aria-label="{words}" title="{words}"' if words else 'aria-hidden="true"'
        return f'<span class="symbol" {role}>{part["svg"]}</span>'
    if "learner" in part:
        return f'<button data-learner="{escape(part["learner"])}"><bdi>{words}</bdi></button>'
    return words


def _plain(text: Text) -> str:
    return text if isinstance(text, str) else "".join(part["text"] for part in text)


def _bullet(text: str) -> str:
    # A file's path stays on one line, to be copied.
    return fill(
        text,
        96,
        initial_indent="- ",
        subsequent_indent="  ",
        break_long_words=False,
        break_on_hyphens=False,
    )


def _width(text: str) -> int:
    """Columns in a terminal: none for an accent, and two for a wide character."""
    return sum(2 if east_asian_width(c) in "WF" else 1 for c in text if not combining(c))


def _padded(row: Sequence[str], widths: Sequence[int]) -> str:
    cells = (cell + " " * (width - _width(cell)) for cell, width in zip(row, widths, strict=True))
    return "  ".join(cells).rstrip()
