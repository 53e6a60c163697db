"""From sheets of blocks and drawings to a PDF."""

import json
import re
from collections.abc import Sequence
from dataclasses import asdict, dataclass, field
from functools import cache
from pathlib import Path
from typing import Any, cast

import matplotlib
import typst

from fantan_edu.documents import Block

PAPERS = {"a4": "a4", "letter": "us-letter"}
TEXT_WIDTH = 174  # millimetres that fit inside a box on either paper


@dataclass
class Sheet:
    """Blocks that begin on a new page, or one drawing to scale in the middle of a page."""

    footer: str
    blocks: list[Block] = field(default_factory=list)
    drawing: Block | None = None
    landscape: bool = False
    one_page: bool = False
    size: float = 10.5


def figure(picture: str, width: float = TEXT_WIDTH, tallest: float = 250) -> Block:
    """An SVG picture `width` millimetres wide, or narrower if it would be too tall."""
    found = re.search(r'viewBox="[-\d.]+ [-\d.]+ ([\d.]+) ([\d.]+)"', picture)
    assert found, "a picture needs a viewBox"
    shape = float(found[2]) / float(found[1])
    width = min(width, tallest / shape)
    return {"kind": "figure", "svg": picture, "width": width, "height": width * shape}


def boxed(blocks: list[Block], cut: bool = False) -> Block:
    """Blocks kept together in a frame; with `cut`, a dashed one to cut round."""
    return {"kind": "box", "blocks": blocks, "cut": cut}


def space(millimetres: float) -> Block:
    """Room to write in."""
    return {"kind": "space", "height": millimetres}


def typeset(title: str, sheets: Sequence[Sheet], paper: str, any_script: bool = False) -> bytes:
    """A PDF. `any_script` lets the computer's own fonts fill in for names in other alphabets."""
    files = {"main.typ": Path(__file__).with_name("document.typ").read_bytes()}

    def with_pictures_as_files(value: Any) -> Any:
        if isinstance(value, list):
            return [with_pictures_as_files(inner) for inner in value]
        if not isinstance(value, dict):
            return value
        found = {key: with_pictures_as_files(inner) for key, inner in value.items()}
        if "svg" in found:
            found["file"] = f"picture-{len(files)}.svg"
            files[found["file"]] = found.pop("svg").encode()
        return found

    pages = with_pictures_as_files([asdict(sheet) for sheet in sheets])
    data = {"title": title, "paper": PAPERS[paper], "sheets": pages}
    files["data.json"] = json.dumps(data, ensure_ascii=False).encode(errors="replace")
    # typst takes a dict of files, though its type hints do not say so.
    return bytes(typst.compile(cast(Any, files), font_paths=_fonts(any_script), format="pdf"))


@cache
def _fonts(any_script: bool) -> typst.Fonts:
    # Matplotlib brings DejaVu Sans with it, so every computer prints the same pages.
    folder = Path(matplotlib.get_data_path()) / "fonts" / "ttf"
    return typst.Fonts(include_system_fonts=any_script, font_paths=[str(folder)])
