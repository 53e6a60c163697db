"""The teacher guide's Markdown as blocks, so that page and paper have one source."""

from functools import cache
from typing import Any

from markdown_it import MarkdownIt
from markdown_it.tree import SyntaxTreeNode

from fantan_edu.documents import Block, figure
from fantan_edu.printing.family_pages import guide_picture, guide_text
from fantan_edu.tutor.phrases import Translator

Spans = list[dict[str, Any]]

_INLINE = MarkdownIt("zero", {"typographer": True}).enable(["emphasis", "backticks", "smartquotes"])


def read_blocks(name: str, translator: Translator, picture_height: float = 24) -> list[Block]:
    """The headings, paragraphs, lists, tables and pictures of a page of the guide."""
    page = _parsed(guide_text(name, translator))
    return [_block(node, translator, picture_height) for node in page.children]


@cache
def _parsed(text: str) -> SyntaxTreeNode:
    return SyntaxTreeNode(MarkdownIt("commonmark").enable("table").parse(text))


def read_spans(text: str) -> Spans:
    """A line of a period's text for the teacher, with its emphasis."""
    return _spans(SyntaxTreeNode(_INLINE.parseInline(text)))


def plain(spans: Spans) -> str:
    """Text without its emphasis."""
    return "".join(span["text"] for span in spans)


def _block(node: SyntaxTreeNode, translator: Translator, picture_height: float) -> Block:
    if node.type == "heading":
        return {"kind": "heading", "level": int(node.tag[1]), "text": _spans(node)}
    if node.type in ("bullet_list", "ordered_list"):
        items = [_spans(item) for item in node.children]
        return {"kind": "list", "items": items, "numbered": node.type == "ordered_list"}
    if node.type == "table":
        head, *rows = [
            [_spans(cell) for cell in row.children] for row in node.walk() if row.type == "tr"
        ]
        columns = zip(head, *rows, strict=True)
        # Wider for wordier columns, but not in proportion, or short ones would be crushed.
        widths = [max(len(plain(cell)) for cell in column) ** 0.65 + 1 for column in columns]
        return {"kind": "table", "head": head, "rows": rows, "widths": widths}
    if image := next((inner for inner in node.walk() if inner.type == "image"), None):
        picture = guide_picture(str(image.attrs["src"]), translator)
        return figure(picture, tallest=picture_height)
    return {"kind": "paragraph", "text": _spans(node)}


def _spans(node: SyntaxTreeNode, bold: bool = False, italic: bool = False) -> Spans:
    if node.type in ("text", "code_inline", "fence", "softbreak"):
        text = " " if node.type == "softbreak" else node.content
        return [{"text": text, "bold": bold, "italic": italic}]
    bold, italic = bold or node.type == "strong", italic or node.type == "em"
    return [span for child in node.children for span in _spans(child, bold, italic)]
