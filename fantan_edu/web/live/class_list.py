"""A class list, as a teacher types it or pastes it from a spreadsheet."""

import csv
import re
from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import Any

from fantan_edu.art.cards import FACES
from fantan_edu.art.pictures import PICTURES
from fantan_edu.engine.rules import check_choice, check_number
from fantan_edu.progress.attempts import clean_name, identity, picture_name, picture_of
from fantan_edu.table.seating import HELP_LEVELS
from fantan_edu.tutor.phrases import LANGUAGES, section
from fantan_edu.web.live.limits import MAX_CHILDREN

# The headings of a column of names, the most wanted first.
_NAME_HEADINGS = (
    *("nickname", "apodo", "preferredname", "firstname", "forename", "givenname", "first"),
    *("nombre", "name", "studentname", "pupilname", "childname", "fullname"),
    *("student", "pupil", "child", "learner", "alumno", "alumna", "estudiante"),
)
_PICTURE_HEADINGS = ("picture", "dibujo")
_LIST_MARK = re.compile(r"^(\d+[.)]|[-•*])\s+")


@dataclass
class Child:
    """`name` is the one in her records, and `picture` is a place in PICTURES.

    `sent` is a link that she has in place of the class's. `device` is the one that she is on.
    """

    name: str
    picture: int
    language: str = ""  # until she or the teacher chooses, that of her device
    cards: str = FACES[0]
    help: str = "ask"
    muted: bool = False
    sent: str = ""
    device: str = ""

    @staticmethod
    def from_record(record: dict[str, Any]) -> "Child":
        return Child(
            clean_name(record["name"]),
            check_number("picture", record["picture"], 0, len(PICTURES) - 1),
            check_choice("language", record["language"], ("", *LANGUAGES)),
            check_choice("cards", record["cards"], FACES),
            check_choice("help", record["help"], HELP_LEVELS),
            bool(record["muted"]),
            str(record["sent"]),
            str(record["device"]),
        )

    @property
    def picture_name(self) -> str:
        return PICTURES[self.picture]


def picture_children(count: int = len(PICTURES)) -> list[Child]:
    """Children who are known by their pictures alone."""
    return [Child(picture_name(picture), at) for at, picture in enumerate(PICTURES[:count])]


def list_text(children: Sequence[Child]) -> str:
    """The names, one a line, as `read_list` takes them."""
    lines = []
    for child in children:
        plain = not re.search('[,;"]', child.name)
        lines.append(child.name if plain else '"{}"'.format(child.name.replace('"', '""')))
    return "\n".join(lines)


def read_list(text: str, before: Sequence[Child] = ()) -> list[Child]:
    """The children in a list. Those who were there `before` keep their pictures and settings."""
    entries = _entries(_rows(text))
    if len(entries) > MAX_CHILDREN:
        raise ValueError(f"A class has at most {MAX_CHILDREN} children, not {len(entries)}.")
    names = Counter(identity(name) for name, _ in entries)
    if twice := [name for name, _ in entries if names[identity(name)] > 1]:
        raise ValueError(f"Two children are called {twice[0]}. Add an initial to one of them.")
    known = {identity(child.name): child for child in before}
    asked = {name: PICTURES.index(p) for name, word in entries if (p := picture_of(name) or word)}
    uses = Counter(asked.values())
    if shared := [name for name, picture in asked.items() if uses[picture] > 1]:
        raise ValueError(f"{' and '.join(shared[:2])} each need a picture of their own.")
    kept = {
        name: child.picture
        for name, _ in entries
        if name not in asked and (child := known.get(identity(name))) and not uses[child.picture]
    }
    pictures = asked | kept
    uses.update(kept.values())
    children = []
    for name, _ in entries:
        if name not in pictures:
            pictures[name] = min(range(len(PICTURES)), key=uses.__getitem__)
            uses[pictures[name]] += 1
        child = known.get(identity(name), Child(name, 0))
        children.append(replace(child, name=name, picture=pictures[name]))
    return children


def _rows(text: str) -> list[list[str]]:
    unquoted = re.sub(r'"[^"]*"', "", text)
    delimiter = next((mark for mark in "\t;" if mark in unquoted), ",")
    lines = text.removeprefix("\ufeff").splitlines()
    try:
        rows = [*csv.reader(lines, delimiter=delimiter, skipinitialspace=True, strict=False)]
    except csv.Error as error:
        raise ValueError(f"This list cannot be read: {error}.") from None
    return [[_LIST_MARK.sub("", cell.strip()) for cell in row] for row in rows if any(row)]


def _entries(rows: list[list[str]]) -> list[tuple[str, str]]:
    """Each child's name, and the picture that the list gives her if it does."""
    for at, row in enumerate(rows):
        names, pictures = _column(row, _NAME_HEADINGS), _column(row, _PICTURE_HEADINGS)
        if (names, pictures) != (None, None):
            below = [other for other in rows[at + 1 :] if other != row]
            pairs = [(_cell(other, names), _picture(_cell(other, pictures))) for other in below]
            break
    else:
        # With no heading, numbers are taken to count the children and not to name them.
        worded = [[cell for cell in row if cell and not cell.isdecimal()] or row for row in rows]
        if len(worded) == 1:
            worded = [[cell] for cell in worded[0]]
        pairs = [_unheaded(row) for row in worded]
    named = [(_name(name) or (word and picture_name(word)), word) for name, word in pairs]
    return [(name, word) for name, word in named if name]


def _unheaded(row: list[str]) -> tuple[str, str]:
    name, *rest = [cell for cell in row if cell] or [""]
    if not rest:
        return name, ""
    if len(rest) == 1 and identity(rest[0]) in _picture_words():
        return name, _picture(rest[0])
    raise ValueError(
        f"Which part of “{', '.join(row)[:80]}” is the name? Give one name a line, "
        "or put the heading Name above the column to use."
    )


def _column(row: list[str], headings: Sequence[str]) -> int | None:
    words = [re.sub(r"[\W_]", "", identity(cell).replace("'s", "")) for cell in row]
    found = (at for it in headings for at, word in enumerate(words) if word in (it, f"{it}s"))
    return next(found, None)


def _cell(row: list[str], column: int | None) -> str:
    return row[column] if column is not None and column < len(row) else ""


def _name(cell: str) -> str:
    try:
        name = clean_name(cell)
    except ValueError as error:
        raise ValueError(f"“{cell[:30]}…” is too long. {error}") from None
    picture = picture_of(name)
    return picture_name(picture) if picture else name


def _picture(cell: str) -> str:
    if cell and identity(cell) not in _picture_words():
        raise ValueError(f"There is no picture “{cell[:30]}”. Use one of: {', '.join(PICTURES)}.")
    return _picture_words().get(identity(cell), "")


def _picture_words() -> dict[str, str]:
    words = section("picture")
    return {identity(word): picture for picture in PICTURES for word in words[picture].values()}
