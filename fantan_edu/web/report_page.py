"""What the report's page asks of Python: to add files, to change a child, and what to show."""

from base64 import b64decode, b64encode
from collections.abc import Sequence
from datetime import datetime
from hashlib import sha256
from typing import Any

from fantan_edu.course.catalogue import find_lesson
from fantan_edu.documents import Block, as_html, paragraph
from fantan_edu.files import FormatError
from fantan_edu.progress.findings import Findings
from fantan_edu.records import progress_files
from fantan_edu.records.classes import shown_title
from fantan_edu.records.names import identity
from fantan_edu.report import class_page, learner_page
from fantan_edu.report.deleting import Deletion
from fantan_edu.report.groups import GROUPS, MOST_GROUPS
from fantan_edu.report.register import Register
from fantan_edu.tutor.languages import ENGLISH
from fantan_edu.tutor.phrases import Translator, check_language

MAX_BYTES_AT_ONCE = 2 * progress_files.MAX_FILE_BYTES
_CHANGES = ("rename", "move", "join", "part", "delete")
_EXPORTS = ("save", "csv", "portfolio")

Request = dict[str, Any]
Answer = dict[str, Any]


def changes_records(request: Request) -> bool:
    """Whether answering this may write anything."""
    return bool(request.get("files")) or request.get("action") in _CHANGES


class ReportPage:
    """Answers the page. Each request says all that it means, so any number of tabs can share one.

    class, learner, groups: what is on show. With a `lesson`, that lesson's standing is instead.
    language: that of one child's page, and of portfolio pages.
    files: those to add, as report_files.js reads them.
    action: a change, an export, or "list" to ask about a deletion.
    other: the new name, the other class or child, or the `agreement` that came with a listing.
    """

    can_save = True

    def __init__(self, register: Register) -> None:
        self.register = register

    def answer(self, request: Request) -> Answer:
        """An export, or else the report, with a `message` or a `problem` about what was asked."""
        try:
            request = self._turn_to_class(request)
            if request.get("action") in _EXPORTS:
                return self._export(
                    request["action"], request.get("learner") or None, _translator(request)
                )
            files, notes = _readable(request.get("files", ()))
            try:
                done = {"message": self.keep_files(files)} if files else self._act(request)
            except (ValueError, OSError) as error:
                done = {"problem": str(error)}
            learner = done.pop("learner", request.get("learner", ""))
            return {**self._show(request, learner, notes), **done}
        except (ValueError, OSError) as error:
            return {"problem": str(error)}

    def keep_files(self, files: list[tuple[str, bytes]]) -> str:
        """Take in files, each a name and its bytes, and say what became of them."""
        notes = self.register.import_files(files)
        count = "1 file" if len(files) == 1 else f"{len(files)} files"
        return " ".join([f"Read {count} for {self.register.title}.", *notes])

    def heading(self, translator: Translator) -> Block:
        """The line that says whose report this is."""
        return class_page.class_line(
            self.register.title, self.register.classes.values(), translator
        )

    def class_report(self, everyone: Sequence[Findings], most: int) -> list[Block]:
        return class_page.class_report(everyone, most)

    def _turn_to_class(self, request: Request) -> Request:
        """If the class has gone, nothing that was meant for it may be done to another."""
        classes, asked = self.register.classes, request.get("class") or self.register.class_id
        if asked not in classes and (request.get("action") or request.get("files")):
            raise ValueError("Nothing was done, because that class has gone. Press Refresh.")
        self.register = self.register.of_class(asked if asked in classes else next(iter(classes)))
        return request if asked in classes else {**request, "learner": ""}

    def _act(self, request: Request) -> Answer:
        register, learner, other = self.register, request.get("learner", ""), request.get("other")
        match request.get("action"):
            case "list":
                plan = self._plan(learner)
                question = as_html([*plan.listing(), paragraph(plan.question)])
                agreement = self._agreement(plan) if plan.deletes_anything else ""
                return {"question": question, "agreement": agreement}
            case "delete":
                if self._agreement(plan := self._plan(learner)) != other:
                    raise ValueError(
                        "The class has changed since this was asked, so nothing was deleted. "
                        "Ask again."
                    )
                return {"message": register.delete(plan)}
            case "rename":
                before = register.names()
                message = register.rename(learner, other or "")
                renamed = next((name for name in register.names() if name not in before), learner)
                return {"message": message, "learner": renamed}
            case "move":
                return {"message": register.move(learner, other or "")}
            case "join":
                if not other:
                    raise ValueError(f"Choose who is the same child as {learner}.")
                return {"message": register.join(learner, other)}
            case "part":
                return {"message": register.part(learner)}
        return {}

    def _plan(self, learner: str) -> Deletion:
        register = self.register
        return register.plan_deletion(learner) if learner else register.plan_deleting_all()

    def _agreement(self, plan: Deletion) -> str:
        """What stands for the children and files in a plan, so that a yes covers no others."""
        touched = sorted(map(str, [*plan.ids, *plan.files.changed, *plan.files.folders]))
        return sha256(repr((self.register.class_id, plan.whose, touched)).encode()).hexdigest()

    def _export(self, kind: str, learner: str | None, translator: Translator) -> Answer:
        register = self.register
        if kind == "save":
            if not (text := register.export() if self.can_save else ""):
                raise ValueError(f"There is no work to save {register.where}.")
            return _download(f"fantan-progress-{datetime.now():%Y%m%d-%H%M%S}.jsonl", text.encode())
        shown, _ = register.read(learner)
        if kind == "csv":
            return _download("progress.csv", class_page.as_csv(shown, register.title))
        whose = paragraph(f"Fan Tan · {translator(shown_title(register.title))}")
        pages = [learner_page.portfolio_page(c, translator) for c in shown if c.attempts]
        sheets = [as_html([*page, whose]) for page in pages]
        if not sheets:
            raise ValueError("There is no work yet, so there is no portfolio page to print.")
        return {"sheets": sheets, "language": translator.language}

    def _show(self, request: Request, learner: str, notes: list[str]) -> Answer:
        register, names = self.register, self.register.names()
        learner = next(iter(names)) if len(names) == 1 else _kept_name(learner, names)
        groups = min(max(int(request.get("groups") or GROUPS), 1), MOST_GROUPS)
        everyone, file_notes = register.read(learner or None)
        translator = Translator()
        if lesson := request.get("lesson"):
            blocks = class_page.lesson_report(everyone, find_lesson(lesson), register.title)
        elif learner:
            translator = _translator(request)
            own = learner_page.learner_report(everyone[0], translator)
            blocks = [self.heading(translator), *own]
        else:
            blocks = [self.heading(translator), *self.class_report(everyone, groups)]
        return {
            "html": as_html(blocks + class_page.notes_report(notes + file_notes)),
            "language": translator.language,
            "classes": [*register.classes.items()],
            "class": register.class_id,
            "names": [*names],
            "learner": learner,
            "joined": names.get(learner, []),
            "groups": groups,
            "can_save": self.can_save,
        }


def _translator(request: Request) -> Translator:
    return Translator(check_language(request.get("language") or ENGLISH))


def _kept_name(name: str, names: dict[str, list[str]]) -> str:
    """The name that this child is shown under; none, if she is not in the class."""
    own = (
        kept for kept, joined in names.items() if identity(name) in map(identity, [kept, *joined])
    )
    return next(own, "") if name else ""


def _download(name: str, content: bytes) -> Answer:
    return {"download": {"name": name, "content": b64encode(content).decode()}}


def _readable(files: list[dict[str, Any]]) -> tuple[list[tuple[str, bytes]], list[str]]:
    """The names and bytes of the files that the page could read, and a note on each other one."""
    read, notes = [], []
    for file in files:
        try:
            progress_files.check_size(file["size"])
            if file.get("no_room"):
                most = MAX_BYTES_AT_ONCE // 10**6
                raise FormatError(f"Only {most} MB can be added at once. Add it again.")
            if file["content"] is None:
                raise FormatError("It cannot be opened. If it is a folder, zip it first.")
            read.append((file["name"], b64decode(file["content"])))
        except FormatError as error:
            notes.append(f"{file['name']} was not read. {error}")
    return read, notes
