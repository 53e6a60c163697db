"""A plain document: headings, paragraphs, lists and tables, shown as text, HTML or a PDF.

Everything in one is data, so a child's name can never become markup.
"""

from collections.abc import Iterable, Sequence
from html import escape
from textwrap import fill
from typing import Any
from unicodedata import combining, east_asian_width

Block = dict[str, Any]


def heading(text: str, level: int = 2) -> Block:
    return {"kind": "heading", "text": text, "level": level}


def paragraph(text: str) -> Block:
    return {"kind": "paragraph", "text": text}


def bullets(items: Iterable[str], numbered: bool = False) -> Block:
    return {"kind": "list", "items": list(items), "numbered": numbered}


def table(head: Sequence[str], rows: Iterable[Sequence[str]], **look: object) -> Block:
    """`look` is for PDFs: `widths` as fractions of the page, and `row_height` in millimetres."""
    return {"kind": "table", "head": list(head), "rows": [list(row) for row in rows], **look}


def box(blocks: list[Block], **data: str) -> Block:
    """Blocks kept together in a frame. On a page, each of `data` becomes a `data-` attribute."""
    return {"kind": "box", "blocks": blocks, "cut": False, "data": data}


def space(millimetres: float) -> Block:
    """Room to write in."""
    return {"kind": "space", "height": millimetres}


def as_text(blocks: Iterable[Block]) -> str:
    """For a terminal."""
    parts = []
    for block in blocks:
        if block["kind"] == "heading":
            rule = "=" if block["level"] == 1 else "-"
            parts.append(f"{block['text']}\n{rule * _width(block['text'])}")
        elif block["kind"] == "paragraph":
            parts.append(fill(block["text"], 96))
        elif block["kind"] == "list":
            parts.append("\n".join(map(_bullet, block["items"])))
        elif block["kind"] == "box":
            parts.append(as_text(block["blocks"]))
        else:
            rows = [block["head"], *block["rows"]]
            widths = [max(map(_width, column)) for column in zip(*rows, strict=True)]
            parts.append("\n".join(_padded(row, widths) for row in rows))
    return "\n\n".join(parts)


def as_html(blocks: Iterable[Block]) -> str:
    """For a notebook or the site."""
    parts = []
    for block in blocks:
        if block["kind"] == "heading":
            parts.append(_tags(f"h{block['level'] + 1}", [block["text"]]))
        elif block["kind"] == "paragraph":
            parts.append(_tags("p", [block["text"]]))
        elif block["kind"] == "list":
            parts.append(f"<ul>{_tags('li', block['items'])}</ul>")
        elif block["kind"] == "box":
            data = "".join(f' data-{name}="{escape(it)}"' for name, it in block["data"].items())
            parts.append(f'<div class="box"{data}>{as_html(block["blocks"])}</div>')
        elif block["kind"] == "space":
            parts.append(f'<div style="height:{block["height"]}mm"></div>')
        else:
            rows = "".join(f"<tr>{_tags('td', row)}</tr>" for row in block["rows"])
            parts.append(f"<table><tr>{_tags('th', block['head'])}</tr>{rows}</table>")
    return "".join(parts)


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


def _tags(tag: str, texts: Iterable[str]) -> str:
    return "".join(f"<{tag}>{escape(text)}</{tag}>" for text in texts)


def _width(text: str) -> int:
    """Columns in a terminal: none for an accent, and two for a wide character."""
    return sum(2 if east_asian_width(c) in "WF" else 1 for c in text if not combining(c))


def _padded(row: Sequence[str], widths: Sequence[int]) -> str:
    cells = (cell + " " * (width - _width(cell)) for cell, width in zip(row, widths, strict=True))
    return "  ".join(cells).rstrip()
