"""Reading a worksheet's pieces, and a PDF's pages."""

import html
import io
import re

from pypdf import PdfReader

from fantan_edu.practice.paper import Picture, PieceRow, PieceTable, Stack, Tally
from fantan_edu.tutor.phrases import Translator


def leaves(piece):
    """Whatever is in a piece's rows, stacks and tables, in reading order."""
    if isinstance(piece, PieceRow | Stack):
        piece = piece.pieces
    elif isinstance(piece, PieceTable):
        piece = [piece.head, *piece.rows]
    if isinstance(piece, list | tuple):
        return [leaf for inner in piece for leaf in leaves(inner)]
    return [piece]


def every(kind, piece):
    if kind is PieceTable and isinstance(piece, PieceRow | Stack):
        return [table for inner in piece.pieces for table in every(kind, inner)]
    return [it for it in ([piece] if kind is PieceTable else leaves(piece)) if isinstance(it, kind)]


def cards_shown(piece):
    """How many cards a piece stands for, as backs or as tally marks."""
    backs = [picture for picture in every(Picture, piece) if picture.name == "back"]
    return len(backs) + sum(tally.count for tally in every(Tally, piece))


def numbers(words):
    return [int(number) for number in re.findall(r"\d+", Translator()(words))]


def pages(pdf):
    return PdfReader(io.BytesIO(pdf) if isinstance(pdf, bytes) else pdf).pages


def printed_words(thing):
    """All the text in some sheets, blocks or drawings."""
    if isinstance(thing, dict):
        if "svg" in thing:
            return html.unescape(" ".join(re.findall(r">([^<]+)</text>", thing["svg"])))
        return printed_words(
            [thing.get(key) for key in ("text", "items", "head", "rows", "blocks")]
        )
    if isinstance(thing, list):
        return " ".join(map(printed_words, thing))
    if hasattr(thing, "footer"):
        return printed_words([thing.footer, thing.blocks, thing.drawing])
    return thing or ""


def fits_both_papers(sheet):
    """Does a sheet's drawing leave a margin on A4, the narrower, and Letter, the shorter?"""
    if not sheet.drawing:
        return True
    width, height = (268, 190) if sheet.landscape else (200, 259)
    return sheet.drawing["width"] <= width and sheet.drawing["height"] <= height
