"""Reading a worksheet's pieces, and a PDF's pages."""

import io
import re

from pypdf import PdfReader

from fantan_edu.practice.paper import Row, Stack, Table
from fantan_edu.tutor.phrases import Voice


def leaves(piece):
    """Whatever is in a piece's rows, stacks and tables, in reading order."""
    if isinstance(piece, Row | Stack):
        piece = piece.pieces
    elif isinstance(piece, Table):
        piece = [piece.head, *piece.rows]
    if isinstance(piece, list | tuple):
        return [leaf for inner in piece for leaf in leaves(inner)]
    return [piece]


def every(kind, piece):
    if kind is Table and isinstance(piece, Row | Stack):
        return [table for inner in piece.pieces for table in every(kind, inner)]
    return [it for it in ([piece] if kind is Table else leaves(piece)) if isinstance(it, kind)]


def numbers(words):
    return [int(number) for number in re.findall(r"\d+", Voice()(words))]


def pages(pdf):
    return PdfReader(io.BytesIO(pdf) if isinstance(pdf, bytes) else pdf).pages
