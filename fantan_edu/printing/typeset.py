"""From sheets of blocks and drawings to a PDF."""

import json
from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from importlib.util import find_spec
from pathlib import Path
from typing import Any, cast

from fantan_edu.documents import Block, Span, span
from fantan_edu.printing.american import american, american_blocks
from fantan_edu.printing.fonts import fonts
from fantan_edu.tutor.languages import ENGLISH

PAPERS = {"a4": "a4", "letter": "us-letter"}


@dataclass
class Sheet:
    """Blocks that begin on a new page, or one drawing to scale in the middle of a page.

    The type shrinks from `size` to fit `one_page`; type and pictures shrink a little to fit
    `two_pages`. On Letter paper, blocks whose `language` is English get American words, but for
    the texts in `as_typed`. A sheet with a `label` has page numbers, which `page_range` can cite.
    """

    footer: str
    blocks: list[Block] = field(default_factory=list)
    drawing: Block | None = None
    landscape: bool = False
    one_page: bool = False
    two_pages: bool = False
    size: float = 10.5
    language: str = ENGLISH
    as_typed: tuple[str, ...] = ()
    label: str = ""


def page_range(first: str, last: str = "", in_words: bool = False) -> Span:
    """The pages from one labelled sheet to the end of another: "2–5", or "pages 2 to 5"."""
    return {**span(""), "first": first, "last": last or first, "in_words": in_words}


def illustrated(blocks: list[Block], picture: Block | None) -> Block:
    """Blocks kept together under a thin line, with any picture at their right."""
    return {"kind": "illustrated", "blocks": blocks, "picture": picture}


def ruled(count: int) -> Block:
    """Lines to write on."""
    return {"kind": "ruled", "count": count}


def why_no_pdfs() -> str:
    """Why this computer cannot make PDFs; nothing, if it can."""
    if find_spec("typst"):
        return ""
    return (
        "This computer cannot make PDFs: they need typst, which is not installed, and has no build "
        "for Windows on ARM. The teacher guide's starter pack comes ready-made; print the rest "
        "from another computer."
    )


def typeset(
    title: str, sheets: Sequence[Sheet], paper: str, any_script: bool = False, tagged: bool = True
) -> bytes:
    """A PDF. `any_script` lets the computer's own fonts fill in for names in other alphabets.

    One that is `tagged` has its structure marked for screen readers.
    """
    if reason := why_no_pdfs():
        raise ValueError(reason)
    import typst

    if paper == "letter":
        title, sheets = american(title), [_in_american(sheet) for sheet in sheets]
    data = {
        "title": title,
        "paper": PAPERS[paper],
        "tagged": tagged,
        "sheets": [*map(vars, sheets)],
    }
    files = {
        "main.typ": Path(__file__).with_name("document.typ").read_bytes(),
        "data.json": json.dumps(data, ensure_ascii=False).encode(errors="replace"),
    }
    # typst takes a dict of files, though its type hints do not say so.
    return bytes(typst.compile(cast(Any, files), font_paths=fonts(any_script), format="pdf"))


def _in_american(sheet: Sheet) -> Sheet:
    if sheet.language != ENGLISH:
        return sheet
    footer, blocks = sheet.footer, american_blocks(sheet.blocks, sheet.as_typed)
    return replace(sheet, footer=american(footer, sheet.as_typed), blocks=blocks)
