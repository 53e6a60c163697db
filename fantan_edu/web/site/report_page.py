"""The site's report: this device's records, with any files that the teacher adds in this tab."""

from base64 import b64decode
from typing import Any

from fantan_edu.course.catalogue import find_lesson
from fantan_edu.documents import as_html, paragraph
from fantan_edu.files import FormatError
from fantan_edu.progress.attempts import identity
from fantan_edu.progress.findings import class_findings
from fantan_edu.progress.reading import Collection
from fantan_edu.progress.store import MemoryStore
from fantan_edu.report import pages, sources
from fantan_edu.report.deleting import Deletion
from fantan_edu.report.groups import GROUPS, MOST_GROUPS


class ReportPage:
    """Added files are kept in memory alone, so they leave nothing on a shared device."""

    def __init__(self, store: MemoryStore) -> None:
        self._store = store
        self._added: list[tuple[str, bytes]] = []
        self._listed: list[str] = []

    def answer(self, request: dict[str, Any]) -> dict[str, Any]:
        """Add any `files`, do any `action`, and show the class, one `learner` or one `lesson`."""
        notes = [note for file in request.get("files", ()) for note in self._add(file)]
        learner, action = request.get("learner", ""), request.get("action")
        question, message = "", ""
        if action == "list":
            plan = self._plan(learner)
            self._listed = list(plan.changes)
            words = f"Delete these records of {plan.whose} from this device? This cannot be undone."
            if not plan.changes:
                words = "There is nothing to delete on this device."
            question = as_html([*plan.listing(), paragraph(words)])
        elif action == "delete":
            try:
                message = self._delete(learner)
            except OSError as error:
                message = f"The browser could not finish deleting: {error}."
        shown = self._show(learner, request.get("groups") or GROUPS, notes, request.get("lesson"))
        return {**shown, "question": question, "deletable": bool(self._listed), "message": message}

    def _add(self, file: dict[str, Any]) -> list[str]:
        try:
            sources.check_size(file["size"])
            if file["content"] is None:
                raise FormatError("It cannot be opened. If it is a folder, zip it first.")
        except FormatError as error:
            return [f"{file['name']} was not read. {error}"]
        added = file["name"], b64decode(file["content"])
        if added not in self._added:
            self._added.append(added)
        return []

    def _show(
        self, learner: str, groups: int, notes: list[str], lesson: int | None
    ) -> dict[str, Any]:
        collection = Collection()
        collection.add_store(self._store)
        own = "".join(attempt.line() for attempt in collection.attempts)
        for name, content in self._added:
            sources.add_file(collection, name, content)
        everyone = class_findings(collection.attempts)
        chosen = [child for child in everyone if child.name == learner] or everyone
        if lesson:
            blocks = pages.lesson_report(everyone, find_lesson(lesson))
        elif len(chosen) == 1:
            blocks = pages.learner_report(chosen[0])
        else:
            blocks = pages.class_report(everyone, groups)
        return {
            "html": as_html(blocks + pages.notes_report(notes + collection.notes)),
            "file": own,
            "names": [child.name for child in everyone],
            "groups": groups,
            "most_groups": MOST_GROUPS,
            "most_bytes": sources.MAX_FILE_BYTES,
        }

    def _plan(self, learner: str) -> Deletion:
        plan = Deletion(learner, {identity(learner)}) if learner else Deletion("everyone")
        for key, text in sorted(self._store.records.items()):
            plan.consider(key, text.encode(errors="replace"))
        for name, content in self._added:
            plan.leave(name, content)
        return plan

    def _delete(self, learner: str) -> str:
        plan = self._plan(learner)
        for key in plan.changes.keys() & self._listed:
            if plan.changes[key]:
                self._store.write(key, plan.changes[key])
            else:
                self._store.delete(key)
        self._listed = []
        return plan.outcome
