"""Reads a class list into rows that the teacher can check before anything is saved."""

import csv
import io
import re
from collections import Counter, defaultdict
from collections.abc import Collection, Sequence
from dataclasses import dataclass
from typing import NamedTuple

import charset_normalizer

from fantan_edu.class_lists import headings
from fantan_edu.class_lists.cells import split_rows, without_list_mark
from fantan_edu.class_lists.headings import EXACT_HEADING, NAME_KINDS, Cells, could_be_name
from fantan_edu.records.names import clean_name, identity, picture_name, picture_of

MAX_CHILDREN = 500
MAX_LIST_CHARACTERS = 300_000
_MOST_LIKE_NAMES = 3  # This is the best score that `_likeness_to_names` gives.


class ListRow(NamedTuple):
    """One row as it was given, and what is made of it.

    `ticked` says that it is taken as a child, and a row with no `name` never is. `picture` is one
    of PICTURES or "". `why` tells the teacher why the row is unticked or what is wrong with it.
    """

    cells: tuple[str, ...]
    name: str
    picture: str
    ticked: bool
    why: str


class ClassList(NamedTuple):
    """A label for each column, the column that gave the names, and every row that is not blank."""

    columns: list[str]
    column: int
    rows: list[ListRow]


def read_list(
    text: str, column: int | None = None, ticked: Collection[int] | None = None
) -> ClassList:
    """Reads a list. `column` and `ticked`, which are indexes, override the first guess.

    A column that the list does not have is ignored. Raises ValueError if the list is too big.
    """
    if len(text) > MAX_LIST_CHARACTERS:
        raise ValueError("This list is too long. Give just the names of one class.")
    table = _Table(split_rows(text), column)
    entries = [table.entry(at) for at in range(len(table.rows))]
    _mark_repeats(entries)
    _note_pairs(entries, table.rows)
    for at, entry in enumerate(entries):
        entry.ticked = bool(entry.name) and (not entry.excluded if ticked is None else at in ticked)
    children = [entry for entry in entries if entry.ticked]
    if len(children) > MAX_CHILDREN:
        raise ValueError(f"A class has at most {MAX_CHILDREN} children, not {len(children)}.")
    _add_initials(children)
    _note_clashes(children)
    rows = [entry.row(cells) for entry, cells in zip(entries, table.rows, strict=True)]
    return ClassList(table.labels(), table.column, rows)


def list_text(names: Sequence[str]) -> str:
    """The names, one a line, in the plainest form that `read_list` gives back unchanged."""
    for lines in (names, ["Name", *names]):
        text = _csv_lines(lines, quote_all=False)
        if [row.name for row in read_list(text).rows if row.ticked] == list(names):
            return text
    return f"{EXACT_HEADING}\n{_csv_lines(names, quote_all=True)}"


def file_text(raw: bytes) -> str:
    """The text of a file. Raises ValueError if it is a workbook or anything else but text."""
    if len(raw) > 4 * MAX_LIST_CHARACTERS:
        raise ValueError("This file is too big. Save one class as CSV, or paste the names.")
    best = charset_normalizer.from_bytes(raw, cp_isolation=["utf_8", "utf_16", "cp1252"]).best()
    if best is None or "\0" in str(best):
        raise ValueError("This file cannot be read as text. Save it as CSV, or paste the names.")
    return str(best)


def _csv_lines(names: Sequence[str], *, quote_all: bool) -> str:
    out = io.StringIO()
    writer = csv.writer(
        out, lineterminator="\n", quoting=csv.QUOTE_ALL if quote_all else csv.QUOTE_MINIMAL
    )
    writer.writerows([name] for name in names)
    return out.getvalue().removesuffix("\n")


@dataclass
class _Entry:
    """A row being read. `excluded` is why it seems to be no child, and `note` is a warning."""

    name: str = ""
    surname: str = ""
    picture: str = ""
    ids: Cells = ()
    excluded: str = ""
    note: str = ""
    ticked: bool = False

    @property
    def wanted_picture(self) -> str:
        return picture_of(self.name) or self.picture

    def row(self, cells: Cells) -> ListRow:
        why = self.note if self.ticked else self.excluded
        return ListRow(cells, self.name, self.wanted_picture, self.ticked, why)


class _Table:
    """Rows of cells, with the kind of each column and the order in which to look for a name."""

    def __init__(self, rows: list[Cells], column: int | None) -> None:
        self.rows = rows
        at = headings.find_heading(rows)
        self.heading, self.start = ((), 0) if at is None else (rows[at], at + 1)
        width = max((i + 1 for row in rows for i, cell in enumerate(row) if cell), default=1)
        self.values: list[list[str]] = [[] for _ in range(width)]
        for row in rows[self.start :]:
            for values, cell in zip(self.values, map(without_list_mark, row), strict=False):
                values += [cell] if cell else []
        self.kinds = [self._kind(i) for i in range(width)]
        self.sources = self._name_columns()
        self.column = column if column is not None and 0 <= column < width else self.sources[0]
        self.column_holds_names = self._holds_names(self.column)
        # If most lines are like "Ana (Year 2)", they are not titles.
        reasons = [headings.label_reason(value, alone=True) for value in self.values[self.column]]
        self.has_titles = reasons.count("A title") <= max(2, len(reasons) / 2)

    def labels(self) -> list[str]:
        samples = (", ".join(value[:20] for value in values[:2]) for values in self.values)
        return [
            _cell(self.heading, i) or f"Column {i + 1}" + (f" ({sample}…)" if sample else "")
            for i, sample in enumerate(samples)
        ]

    def entry(self, at: int) -> _Entry:
        row = self.rows[at]
        if self.kinds[self.column] == "exact" and at >= self.start:
            name, _, note = _shortened(_cell(row, self.column), "")
            return _Entry(name, note=note, excluded="" if name else "No name")
        order = [
            i for i in dict.fromkeys([self.column, *self.sources]) if self.kinds[i] != "picture"
        ]
        names = [it for i in order if (it := without_list_mark(_cell(row, i)))]
        names = [name for name in names if not re.fullmatch("(?i)[-–—?.]+|#?n/a|null", name)]
        entry = _named(names[0] if names else "", self._surname(row))
        _ask_for_picture(entry, self._first(row, "picture") if at >= self.start else "")
        if self._is_side_by_side(row):
            entry.note = "This row has more than one name. Give each child a line"
        entry.ids = self._cells(row, "id", "username")
        entry.excluded = self._exclusion(at, names) or ("" if entry.name else "No name")
        return entry

    def _exclusion(self, at: int, names: list[str]) -> str:
        row = self.rows[at]
        if at < self.start - 1:
            return "A title"
        if row == self.heading or headings.is_heading(row):
            return "A heading"
        filled, words = [cell for cell in row if cell], list(filter(could_be_name, names))
        reasons = [*map(headings.value_reason, self.kinds, row)]
        alone = self.has_titles and len(filled) == 1
        if label := headings.label_reason((words or filled)[0], alone=alone):
            # With a surname beside it, even Total is a child.
            reasons.append(label if len(words) < 2 or label == "A teacher" else "")
        if names and self.column_holds_names and not could_be_name(names[0]):
            reasons.append("Not a name")
        return next(filter(None, reasons), "")

    def _is_side_by_side(self, row: Cells) -> bool:
        """Has this row two names under the same heading, as a list in two halves does?"""
        ours = _cell(self.heading, self.column)
        pairs = zip(self.heading, row, strict=False)
        return bool(ours) and sum(bool(cell) for heading, cell in pairs if heading == ours) > 1

    def _surname(self, row: Cells) -> str:
        """What could tell this child from another who has her first name."""
        if self.column != self.sources[0] and not self.heading:
            return _cell(row, self.sources[0])
        if surnames := " ".join(dict.fromkeys(filter(None, self._cells(row, "surname")))):
            return surnames
        full = self._first(row, "full") if self.kinds[self.column] != "full" else ""
        return full.partition(",")[0] if "," in full else full.partition(" ")[2]

    def _kind(self, column: int) -> str:
        if heading := _cell(self.heading, column):
            return headings.heading_kind(heading)
        return headings.kind_from_values(self.values[column]) if len(self.values) > 1 else ""

    def _name_columns(self) -> list[int]:
        """The columns that hold names, the most wanted first."""
        name_columns = [i for i in range(len(self.kinds)) if self._holds_names(i)]
        if headed := [i for kind in NAME_KINDS for i in name_columns if self.kinds[i] == kind]:
            return headed
        if headed := [i for i, kind in enumerate(self.kinds) if kind in ("exact", "first", "full")]:
            return headed
        unknown = [i for i in name_columns if not self.kinds[i]]
        best = sorted(unknown, key=lambda i: -_likeness_to_names(self.values[i]))
        if len(best) > 1 and _likeness_to_names(self.values[best[1]]) == _MOST_LIKE_NAMES:
            self.kinds[best[1]] = "surname"
        return best or name_columns or [0]

    def _holds_names(self, column: int) -> bool:
        values = self.values[column]
        return 2 * sum(map(could_be_name, values)) >= len(values) > 0

    def _cells(self, row: Cells, *kinds: str) -> Cells:
        return tuple(cell for kind, cell in zip(self.kinds, row, strict=False) if kind in kinds)

    def _first(self, row: Cells, kind: str) -> str:
        return next(filter(None, self._cells(row, kind)), "")


def _likeness_to_names(values: list[str]) -> int:
    """Names differ from row to row, are longer than a letter, and seldom have digits."""
    counts = (
        len(set(values)),
        sum(len(value) > 1 or not value.isascii() for value in values),
        sum(not re.search(r"\d", value) for value in values),
    )
    return sum(2 * count > len(values) for count in counts)


def _cell(row: Cells, column: int) -> str:
    return row[column] if column < len(row) else ""


def _named(given: str, surname: str) -> _Entry:
    """The entry for a name. "Moss, Ivy" gives Ivy, but "Lee, J" and "Al Lee, Jr." stay whole."""
    parts = [part.strip() for part in given.split(",") if part.strip()]
    rest = [part for part in parts[1:] if not re.fullmatch(r"([A-Z]|[JS]r|II+|IV)\.?", part)]
    if rest:
        given, surname = re.sub(r" [A-Z]\.?$", "", rest[0]), parts[0]
    if given.count('"') == 1:
        given = given.strip('"')
    name, surname, note = _shortened(given, "" if surname == given else surname)
    picture = picture_of(name)
    return _Entry(picture_name(picture) if picture else name, surname, note=note)


def _shortened(name: str, surname: str) -> tuple[str, str, str]:
    """A name that is short enough to save, its surname, and a warning if it had to be cut."""
    try:
        return clean_name(name), surname, ""
    except ValueError:
        first, _, rest = name.partition(" ")
        return _shortened(first[:20], "")[0], surname or rest, "Shortened, as the name is too long"


def _ask_for_picture(entry: _Entry, word: str) -> None:
    entry.picture = headings.picture_called(word)
    if entry.picture:
        entry.name = entry.name or picture_name(entry.picture)
    elif word and not re.search(r"[/\\]|\.\w{3,4}$", word):  # A photograph is not asked for.
        entry.note = f"There is no picture “{word[:30]}”"


def _mark_repeats(entries: list[_Entry]) -> None:
    """Excludes a row that has both the name and the ID or address of an earlier one."""
    first_rows: dict[tuple[str, str, str], int] = {}
    for at, entry in enumerate(entries):
        if (child_id := next(filter(None, entry.ids), "")) and not entry.excluded:
            first = first_rows.setdefault((identity(entry.name), entry.surname, child_id), at)
            entry.excluded = f"The same as row {first + 1}" if first < at else ""


def _note_pairs(entries: list[_Entry], rows: list[Cells]) -> None:
    """Warns that "Ana, Ben" is read as one child, unless most of the list has that form."""
    lines = [(it, row) for it, row in zip(entries, rows, strict=True) if not it.excluded]
    pairs = [it for it, row in lines if row == (f"{it.surname}, {it.name}",)]
    if len(pairs) == 1 or 2 * len(pairs) <= len(lines):
        for entry in pairs:
            entry.note = "If these are two children, give each a line"


def _add_initials(children: list[_Entry]) -> None:
    surnames = defaultdict(set)
    for child in children:
        surnames[identity(child.name)].add(identity(child.surname))
    for child in children:
        others = surnames[identity(child.name)] - {identity(child.surname)}
        if others and child.surname:
            longer = f"{child.name} {_initials(child.surname, others)}"
            name, _, too_long = _shortened(longer, "")
            child.name = child.name if too_long else name


def _initials(surname: str, others: Collection[str]) -> str:
    """As little of a surname as tells it from the others."""
    for length in range(1, min(len(surname), 40)):
        start = identity(surname[:length])
        within_word = surname[length - 1].isalpha() and surname[length] != " "
        if within_word and not any(other.startswith(start) for other in others):
            return f"{surname[:length]}."
    return surname


def _note_clashes(children: list[_Entry]) -> None:
    names = Counter(identity(child.name) for child in children)
    pictures = Counter(child.wanted_picture for child in children)
    for child in children:
        if names[identity(child.name)] > 1:
            child.note = "Another child has this name. Add an initial"
        elif child.wanted_picture and pictures[child.wanted_picture] > 1:
            child.note = "Another child has this picture"
