"""The class list's form: the text that a teacher gave, and what she has changed in its preview."""

import zlib
from base64 import b64decode
from collections.abc import Callable
from typing import NamedTuple

from fantan_edu.art.pictures import PICTURES
from fantan_edu.class_lists.reading import ListRow, file_text, list_text, read_list
from fantan_edu.class_lists.saving import Comparison, ListEntry
from fantan_edu.engine.rules import check_number
from fantan_edu.records.names import picture_name
from fantan_edu.records.profiles import Profile
from fantan_edu.web.live.classroom import Classroom


class PreviewRow(NamedTuple):
    """A row of the preview.

    name: the row's name, or what the teacher typed over it.
    learner: the child who has that name already.
    likely: someone leaving the list, whose name this may only correct.
    was: the teacher's answer to that: an id, "new", or nothing yet.
    """

    at: int
    row: ListRow
    name: str
    learner: Profile | None
    likely: Profile | None
    was: str


class ListForm:
    """The form on which the teacher checks a class list before it is saved.

    `fields` gives all the values that the form has under a name.
    """

    def __init__(self, room: Classroom, fields: Callable[[str], list[str]]) -> None:
        self._fields = fields
        self.text = self._text()
        column, shown = self._field("column"), self._field("shown_column")
        self._previewed = shown == column != ""  # choosing another column starts the rows afresh
        ticked = {int(at) for at in fields("row") if at.isdecimal()} if self._previewed else None
        self.found = read_list(self.text, int(column) if column.isdecimal() else None, ticked)
        names = [self._name(at, row) for at, row in enumerate(self.found.rows)]
        chosen = [name for name, row in zip(names, self.found.rows, strict=True) if row.ticked]
        self._before = {child.id for child in room.members.children}
        groups = room.roster.groups(room.class_id)
        compared = Comparison(groups, self._before, chosen)
        # The preview carries this, so that saving can tell if the class has changed under it.
        self.fingerprint = f"{zlib.crc32(repr((groups, sorted(self._before))).encode()):x}"
        self.is_out_of_date = self._field("fingerprint") not in ("", self.fingerprint)
        self.may_be_renamed = compared.leaving
        self.lines = [
            PreviewRow(
                at, row, name, compared.learner(name), compared.likely_before(name), self._was(at)
            )
            for at, (row, name) in enumerate(zip(self.found.rows, names, strict=True))
        ]

    @property
    def children(self) -> list[PreviewRow]:
        return [line for line in self.lines if line.row.ticked]

    @property
    def leaving(self) -> list[Profile]:
        renamed = {line.was for line in self.children if not line.learner}
        return [learner for learner in self.may_be_renamed if learner.id not in renamed]

    def stays(self, line: PreviewRow) -> bool:
        return line.learner is not None and line.learner.id in self._before

    def entries(self) -> list[ListEntry]:
        """The new list. With no preview to ask in, a name that looks like a correction is one."""
        entries = []
        for line in self.children:
            if line.likely and not line.was and self._previewed:
                raise ValueError(
                    f"Say whether {line.name} is a new child, or is {line.likely.name}."
                )
            was = line.was or (line.likely.id if line.likely else "")
            may_be = {learner.id for learner in self.may_be_renamed}
            entries.append(ListEntry(line.name, line.row.picture, was if was in may_be else ""))
        return entries

    def _field(self, name: str) -> str:
        return next(iter(self._fields(name)), "")

    def _text(self) -> str:
        if count := self._field("pictures"):
            typed = int(count) if count.isdecimal() else count
            pictures = PICTURES[: check_number("pictures", typed, 1, len(PICTURES))]
            return list_text([picture_name(picture) for picture in pictures])
        if file := self._field("file"):
            return file_text(b64decode(file))
        return self._field("names")

    def _name(self, at: int, row: ListRow) -> str:
        typed = self._field(f"name-{at}")
        edited = (
            self._previewed and self._fields(f"name-{at}") and typed != self._field(f"guess-{at}")
        )
        return typed if edited else row.name

    def _was(self, at: int) -> str:
        was = self._field(f"was-{at}") if self._previewed else ""
        return "" if was == "unasked" else was
