"""The site's report: this device's records, with any files that the teacher adds in this tab."""

from base64 import b64decode
from typing import Any

from fantan_edu.course.catalogue import find_lesson
from fantan_edu.documents import Block, as_html, paragraph
from fantan_edu.files import FormatError
from fantan_edu.records import keys, progress_files
from fantan_edu.records.roster import Roster
from fantan_edu.records.store import Storage
from fantan_edu.report import pages
from fantan_edu.report.deleting import Deletion
from fantan_edu.report.groups import GROUPS, MOST_GROUPS
from fantan_edu.report.register import Register


class _BrowserRegister(Register):
    """A browser has one class. A join is kept, so it cannot be of a child in an added file."""

    @property
    def title(self) -> str:
        return "this device"

    @property
    def where(self) -> str:
        return "on this device"

    def join(self, name: str, other: str) -> str:
        for each in (name, other):
            self._stored(each)
        return super().join(name, other)


class ReportPage:
    """Added files are kept in memory alone, so they leave nothing on a shared device."""

    def __init__(self, storage: Storage) -> None:
        self._register = _BrowserRegister(Roster(storage), keys.FIRST_CLASS)
        self._asked: Deletion | None = None

    def answer(self, request: dict[str, Any]) -> dict[str, Any]:
        """Add any `files`, do any `action`, and show the class, one `learner` or one `lesson`."""
        notes = [note for file in request.get("files", ()) for note in self._add(file)]
        learner, agreed, self._asked = request.get("learner", ""), self._asked, None
        try:
            message = self._act(request.get("action"), learner, request.get("other", ""), agreed)
        except ValueError as error:
            message = str(error)
        shown = self._show(learner, request.get("groups") or GROUPS, notes, request.get("lesson"))
        return {**shown, **self._question(), "message": message}

    def _act(self, action: object, learner: str, other: str, agreed: Deletion | None) -> str:
        register = self._register
        match action:
            case "list":
                self._asked = (
                    register.plan_deletion(learner) if learner else register.plan_deleting_all()
                )
            case "delete" if agreed:
                return register.delete(agreed)
            case "rename":
                return register.rename(learner, other)
            case "join":
                return register.join(learner, other)
            case "part":
                return register.part(learner)
        return ""

    def _whose(self) -> list[Block]:
        added = ", and in the files that you added" * bool(self._register.added)
        return [paragraph(f"The children on this device{added}.")]

    def _question(self) -> dict[str, Any]:
        plan = self._asked
        blocks = [*plan.listing(), paragraph(plan.question)] if plan else []
        return {"question": as_html(blocks), "deletable": bool(plan and plan.deletes_anything)}

    def _add(self, file: dict[str, Any]) -> list[str]:
        try:
            progress_files.check_size(file["size"])
            if file["content"] is None:
                raise FormatError("It cannot be opened. If it is a folder, zip it first.")
        except FormatError as error:
            return [f"{file['name']} was not read. {error}"]
        added = file["name"], b64decode(file["content"])
        if added not in self._register.added:
            self._register.added.append(added)
        return []

    def _show(
        self, learner: str, groups: int, notes: list[str], lesson: int | None
    ) -> dict[str, Any]:
        register = self._register
        names = register.names()
        everyone, file_notes = register.read(learner if learner in names else None)
        if lesson:
            blocks = pages.lesson_report(everyone, find_lesson(lesson), register.title)
        elif len(everyone) == 1:
            blocks = [*self._whose(), *pages.learner_report(everyone[0])]
        else:
            blocks = [*self._whose(), *pages.class_report(everyone, groups)]
        return {
            "html": as_html(blocks + pages.notes_report(notes + file_notes)),
            "file": "" if lesson else register.export(),
            "names": [*names],
            "joined": names.get(learner, []),
            "groups": groups,
            "most_groups": MOST_GROUPS,
            "most_bytes": progress_files.MAX_FILE_BYTES,
        }
