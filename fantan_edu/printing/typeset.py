"""From sheets of blocks and drawings to a PDF."""

import json
from collections.abc import Sequence
from dataclasses import asdict, dataclass, field
from importlib.util import find_spec
from pathlib import Path
from typing import Any, cast

from fantan_edu.documents import Block
from fantan_edu.printing.fonts import fonts

PAPERS = {"a4": "a4", "letter": "us-letter"}


@dataclass
class Sheet:
    """Blocks that begin on a new page, or one drawing to scale in the middle of a page."""

    footer: str
    blocks: list[Block] = field(default_factory=list)
    drawing: Block | None = None
    landscape: bool = False
    one_page: bool = False
    size: float = 10.5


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


def typeset(title: str, sheets: Sequence[Sheet], paper: str, any_script: bool = False) -> bytes:
    """A PDF. `any_script` lets the computer's own fonts fill in for names in other alphabets."""
    if reason := why_no_pdfs():
        raise ValueError(reason)
    import typst

    data = {"title": title, "paper": PAPERS[paper], "sheets": [asdict(sheet) for sheet in sheets]}
    files = {
        "main.typ": Path(__file__).with_name("document.typ").read_bytes(),
        "data.json": json.dumps(data, ensure_ascii=False).encode(errors="replace"),
    }
    # typst takes a dict of files, though its type hints do not say so.
    return bytes(typst.compile(cast(Any, files), font_paths=fonts(any_script), format="pdf"))
