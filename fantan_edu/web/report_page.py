"""What the report's page asks of Python: to add files, to change a child, and what to show."""

from base64 import b64decode
from typing import Any

from fantan_edu.course.catalogue import find_lesson
from fantan_edu.documents import Block, as_html, paragraph
from fantan_edu.files import FormatError
from fantan_edu.records import progress_files
from fantan_edu.report import pages
from fantan_edu.report.deleting import Deletion
from fantan_edu.report.groups import GROUPS, MOST_GROUPS
from fantan_edu.report.register import Register


class ReportPage:
    """One tab's report. Each place that has one says what becomes of the files that are added."""

    def __init__(self, register: Register) -> None:
        self.register = register
        self._asked: Deletion | None = None

    def keep_files(self, files: list[tuple[str, bytes]]) -> str:
        """Take in files, each a name and its bytes, and give any message about them."""
        raise NotImplementedError

    def heading(self) -> Block:
        """The line that says whose report this is."""
        return pages.class_line(self.register.title, self.register.classes.values())

    def answer(self, request: dict[str, Any]) -> dict[str, Any]:
        """Add any `files`, do any `action`, and show the class, one `learner` or one `lesson`."""
        files, notes = _readable(request.get("files", ()))
        learner, agreed, self._asked = request.get("learner", ""), self._asked, None
        try:
            message = self.keep_files(files) if files else ""
            message += self.act(request.get("action"), learner, request.get("other", ""), agreed)
        except (ValueError, OSError) as error:
            message = str(error)
        shown = self._show(learner, request.get("groups") or GROUPS, notes, request.get("lesson"))
        return {**shown, **self._question(), "message": message}

    def act(self, action: object, learner: str, other: str, agreed: Deletion | None) -> str:
        """Do what a button asks, and give the message that says what was done."""
        register = self.register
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

    def _question(self) -> dict[str, Any]:
        plan = self._asked
        blocks = [*plan.listing(), paragraph(plan.question)] if plan else []
        return {"question": as_html(blocks), "deletable": bool(plan and plan.deletes_anything)}

    def _show(
        self, learner: str, groups: int, notes: list[str], lesson: int | None
    ) -> dict[str, Any]:
        register = self.register
        names = register.names()
        everyone, file_notes = register.read(learner if learner in names else None)
        if lesson:
            blocks = pages.lesson_report(everyone, find_lesson(lesson), register.title)
        elif len(everyone) == 1:
            blocks = [self.heading(), *pages.learner_report(everyone[0])]
        else:
            blocks = [self.heading(), *pages.class_report(everyone, groups)]
        return {
            "html": as_html(blocks + pages.notes_report(notes + file_notes)),
            "names": [*names],
            "joined": names.get(learner, []),
            "groups": groups,
            "most_groups": MOST_GROUPS,
            "most_bytes": progress_files.MAX_FILE_BYTES,
        }


def _readable(files: list[dict[str, Any]]) -> tuple[list[tuple[str, bytes]], list[str]]:
    """The names and bytes of the files that the page could read, and a note on each other one."""
    read, notes = [], []
    for file in files:
        try:
            progress_files.check_size(file["size"])
            if file["content"] is None:
                raise FormatError("It cannot be opened. If it is a folder, zip it first.")
            read.append((file["name"], b64decode(file["content"])))
        except FormatError as error:
            notes.append(f"{file['name']} was not read. {error}")
    return read, notes
