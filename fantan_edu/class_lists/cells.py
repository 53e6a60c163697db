"""The text of a class list as rows of cells."""

import csv
import re
from collections.abc import Iterator
from contextlib import suppress

from fantan_edu.class_lists.headings import (
    Cells,
    are_pictures,
    could_be_name,
    find_heading,
    kind_from_values,
    label_reason,
)

MAX_ROWS = 2000
MAX_COLUMNS = 600
_MAX_LINES_IN_ROW = 20
_LIST_MARK = re.compile(
    r"^(\d+(\.[-)]?|\)| ?[-–:] | (?=[A-ZÁÉÍÓÚÑ]))|[-–—*] |[•·◦▪●○☐\uf0b7])\s*(?!\d)"
)


def split_rows(text: str) -> list[Cells]:
    """The rows that are not blank. Names that share a line get a row each."""
    lines = re.sub("[\ufeff\u200b\0\x1a]", "", text).splitlines()
    lines = [line for line in lines if line.strip(",;\t ")]
    _check_size(len(lines), 0)
    delimiter = _delimiter(lines)
    rows = [row for row in _records(lines, delimiter) if any(row)]
    _check_size(0, max(map(len, rows), default=0))
    heading = find_heading(rows)
    if heading is None or not any(rows[heading][1:]):
        typed = delimiter == "," and text.count(", ") > len(re.findall(r",[^\s,]", text))
        rows = _one_child_a_row(rows, typed=typed, headed=heading is not None)
    _check_size(len(rows), 0)
    return rows


def without_list_mark(cell: str) -> str:
    """A cell without the number or bullet that it starts with."""
    return _LIST_MARK.sub("", cell)


def _check_size(rows: int, columns: int) -> None:
    if rows > MAX_ROWS or columns > MAX_COLUMNS:
        raise ValueError(
            f"This list has more than {MAX_ROWS:,} rows or {MAX_COLUMNS} columns. "
            "Give just the names of one class."
        )


def _delimiter(lines: list[str]) -> str:
    """The mark that parts the most lines. A comma and a space may be within "Moss, Ivy"."""
    if lines and (declared := re.match(r'"?sep=([,;|\t])', lines[0])):
        return declared[1]
    unquoted = [re.sub(r'"[^"]*"', "_", line).strip() for line in lines]
    marks = {"\t": "\t", ";": ";", ",": r",(?!\s|$)", "|": r"\|"}
    counts = {mark: sum(bool(re.search(it, u)) for u in unquoted) for mark, it in marks.items()}
    return max(counts, key=counts.__getitem__) if any(counts.values()) else ","


def _records(lines: list[str], delimiter: str) -> Iterator[Cells]:
    at = 0
    while at < len(lines):
        cells, used = _record(lines[at : at + _MAX_LINES_IN_ROW], delimiter)
        yield tuple(" ".join(cell.split()) for cell in cells)
        at += used


def _record(lines: list[str], delimiter: str) -> tuple[list[str], int]:
    """The first row, and how many lines it takes. Only a table's cell may run over a line."""
    reader = csv.reader(
        (f"{line.strip(' ')}\n" for line in lines),
        delimiter=delimiter,
        skipinitialspace=True,
        strict=True,
    )
    with suppress(csv.Error):
        cells = next(reader)
        if reader.line_num == 1 or len(cells) > 1:
            return cells, reader.line_num
    # The quotation marks do not pair up, or a cell is longer than the `csv` module will read.
    return [cell.strip(' "') for cell in lines[0].split(delimiter)], 1


def _one_child_a_row(rows: list[Cells], *, typed: bool, headed: bool) -> list[Cells]:
    """Tells "Ana, José, Eva" and "Moss, Ivy" from a table whose columns have no headings.

    A `typed` list has a space after its commas, and a `headed` one has a heading of one cell.
    """
    filled = [tuple(cell for cell in row if cell) for row in rows]
    parted = [row for row in filled if len(row) > 1 and not label_reason(row[0], alone=True)]
    named = [row for row in parted if _are_all_names(row)]
    if 2 * len(named) <= len(parted):
        return rows
    if len(parted) == 1:
        names = (*named[0][:-1], *re.split(r"(?:^| )(?:and|y|&) ", named[0][-1]))
        if len(names) > 2 or (len(rows) == 1 and not typed and not are_pictures(names[1:])):
            return [it for row in filled for it in (_a_row_each(names) if row in named else [row])]
    if not (typed or headed) or kind_from_values([row[-1] for row in parted]):
        return rows
    if 2 * sum(len(row) == 2 for row in named) > len(named):
        return [(", ".join(row),) for row in filled]
    if typed:
        return [it for row in filled for it in (_a_row_each(row) if row in named else [row])]
    return rows


def _are_all_names(row: Cells) -> bool:
    """Are these all names? In "Ana, 3B" and "Ana, absent" the rest only describes the child."""
    first, *rest = map(without_list_mark, row)
    return could_be_name(first) and all(
        could_be_name(cell)
        and not (len(rest) > 1 and re.fullmatch("[A-Z]", cell))
        and (first[-1].isdigit() or not re.search(r"\d", cell))
        and (first.islower() or not cell.islower() or len(rest) > 1)
        for cell in rest
    )


def _a_row_each(names: Cells) -> list[Cells]:
    return [(name,) for name in names if name]
