"""The site's report: this device's records, with any files that the teacher adds in this tab."""

from fantan_edu.documents import Block, paragraph
from fantan_edu.records import keys
from fantan_edu.records.roster import Roster
from fantan_edu.records.store import Storage
from fantan_edu.report.register import Register
from fantan_edu.tutor.phrases import Translator, say
from fantan_edu.web.report_page import ReportPage


class _BrowserRegister(Register):
    """A browser has one class. A join is kept, so it cannot be of a child in an added file."""

    @property
    def title(self) -> str:
        return "this device"

    @property
    def where(self) -> str:
        return "on this device"

    @property
    def classes(self) -> dict[str, str]:
        return {self.class_id: self.title}

    def join(self, name: str, other: str) -> str:
        for each in (name, other):
            self._stored(each)
        return super().join(name, other)


class BrowserReport(ReportPage):
    """Added files are kept in memory alone, so they leave nothing on a shared device."""

    def __init__(self, storage: Storage) -> None:
        super().__init__(_BrowserRegister(Roster(storage), keys.FIRST_CLASS))

    def keep_files(self, files: list[tuple[str, bytes]]) -> str:
        self.register.added += [file for file in files if file not in self.register.added]
        return f"Read {len(files)} file{'s' * (len(files) != 1)}."

    def heading(self, translator: Translator) -> Block:
        words = say("The children on this device.")
        if self.register.added:
            words = say("The children on this device, and in the files that you added.")
        return paragraph(translator(words))
