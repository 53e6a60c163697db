"""Reading a worksheet's pieces, and a PDF's pages."""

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
