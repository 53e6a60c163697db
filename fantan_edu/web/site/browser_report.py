"""The site's report: this device's records, with any files that the teacher adds in this tab."""

from typing import Any

from fantan_edu.documents import Block, paragraph
from fantan_edu.records import keys
from fantan_edu.records.roster import Roster
from fantan_edu.records.store import Storage
from fantan_edu.report.register import Register
from fantan_edu.web.report_page import ReportPage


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


class BrowserReport(ReportPage):
    """Added files are kept in memory alone, so they leave nothing on a shared device."""

    def __init__(self, storage: Storage) -> None:
        super().__init__(_BrowserRegister(Roster(storage), keys.FIRST_CLASS))

    def answer(self, request: dict[str, Any]) -> dict[str, Any]:
        answer = super().answer(request)
        return {**answer, "file": "" if request.get("lesson") else self.register.export()}

    def keep_files(self, files: list[tuple[str, bytes]]) -> str:
        self.register.added += [file for file in files if file not in self.register.added]
        return ""

    def heading(self) -> Block:
        added = ", and in the files that you added" * bool(self.register.added)
        return paragraph(f"The children on this device{added}.")
