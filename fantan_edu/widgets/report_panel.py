"""The teacher's report, with no command line."""

from collections.abc import Callable
from pathlib import Path

from ipywidgets import HTML, Accordion, Button, Dropdown, FileUpload, VBox

from fantan_edu.documents import Block, as_html, paragraph
from fantan_edu.progress.findings import Findings
from fantan_edu.report import pages
from fantan_edu.report.class_register import open_register
from fantan_edu.report.deleting import Deletion
from fantan_edu.report.groups import GROUPS, MOST_GROUPS
from fantan_edu.report.register import Register
from fantan_edu.widgets.panel import PAPERS, Message, Panel, download_link, labelled, wrapped

_CLASS = "\nthe whole class"  # no name can hold a line break
_STYLE = """<style>.fantan-report{line-height:1.45;overflow-x:auto}
.fantan-report table{border-collapse:collapse}
.fantan-report :is(td,th){border:1px solid #b9c0cc;padding:4px 10px;text-align:left}</style>"""


class ReportPanel(Panel):
    """The class or one child, with exports and the changes that a teacher may make."""

    def __init__(self, register: Register) -> None:
        self._register = register
        self._who = Dropdown(**labelled("Show", 280))
        self._other = Dropdown(**labelled("is the same child as", 330))
        self._paper = Dropdown(options=PAPERS, **labelled("Paper", 160))
        sizes = range(1, MOST_GROUPS + 1)
        self._groups = Dropdown(options=sizes, value=GROUPS, **labelled("Groups", 130))
        self._question = VBox()
        self._body, self._links, self._message = HTML(), HTML(), Message()
        size = {"width": "fit-content", "height": "44px"}
        self._upload = FileUpload(multiple=True, description="Add files", layout=size)
        self._upload.observe(lambda _change: self._attempt(self._take_in), "value")
        changes = VBox(
            [
                HTML("These apply to the child chosen under <b>Show</b>."),
                wrapped(
                    self._other,
                    self._button("Join", self._join),
                    self._button("Undo join", self._part),
                ),
                wrapped(
                    self._button("Delete this child", lambda: self._ask(self._child())),
                    self._button("Delete everyone", lambda: self._ask(None)),
                ),
                self._question,
            ]
        )
        super().__init__(
            "Progress report",
            wrapped(self._who, self._groups, self._button("Refresh", lambda: ""), self._upload),
            self._message,
            self._body,
            wrapped(self._button("Make portfolio pages and CSV", self._export), self._paper),
            self._links,
            Accordion([changes], titles=("Join two names, or delete records",)),
        )
        self._reload()
        self._who.observe(lambda _change: self._show(), "value")
        self._groups.observe(lambda _change: self._show(), "value")

    def _button(self, words: str, action: Callable[[], str]) -> Button:
        button = Button(description=words, layout={"width": "fit-content", "height": "44px"})
        button.on_click(lambda _button: self._attempt(action))
        return button

    def _attempt(self, action: Callable[[], str]) -> None:
        self._links.value = ""
        self._question.children = []
        try:
            self._message.show(action())
        except (OSError, ValueError) as error:
            self._message.show(str(error))
        self._reload()

    def _reload(self) -> None:
        self._everyone, self._notes = self._register.read()
        names, chosen = [learner.name for learner in self._everyone], self._who.value
        self._other.options = names
        self._who.options = [("The whole class", _CLASS), *zip(names, names, strict=True)]
        self._who.value = chosen if chosen in names else _CLASS
        self._show()

    def _shown(self) -> list[Findings]:
        return [child for child in self._everyone if self._who.value in (_CLASS, child.name)]

    def _show(self) -> None:
        if self._who.value != _CLASS and (shown := self._shown()):
            blocks = pages.learner_report(shown[0])
        else:
            blocks = pages.class_report(self._everyone, self._groups.value)
        self._body.value = _html(blocks + pages.notes_report(self._notes))

    def _child(self) -> str:
        if self._who.value == _CLASS:
            raise ValueError("First choose a child under Show.")
        return str(self._who.value)

    def _take_in(self) -> str:
        files = self._upload.value
        notes = [note for f in files for note in self._register.take_in(f.name, bytes(f.content))]
        return " ".join([f"Read {len(files)} file(s).", *notes])

    def _export(self) -> str:
        from fantan_edu.printing.portfolio import font_warning, portfolio_pdf

        pdf = portfolio_pdf(self._shown(), self._paper.value)
        links = download_link("portfolio.pdf", "Portfolio pages (PDF)", pdf)
        links += download_link("progress.csv", "Skills grid (CSV)", pages.as_csv(self._shown()))
        self._links.value = f"<ul>{links}</ul>"
        return font_warning(self._shown())

    def _join(self) -> str:
        self._register.join(self._child(), self._other.value or "")
        return "They now count as one child."

    def _part(self) -> str:
        self._register.part(self._child())
        return "The names are separate again."

    def _ask(self, name: str | None) -> str:
        plan = self._register.plan_deletion(name)
        if plan.changes:
            question = f"Delete these records of {plan.whose}? This cannot be undone."
            yes = self._button("Yes, delete", lambda: self._delete(plan))
            answers = [wrapped(yes, self._button("Keep them", lambda: ""))]
        else:
            question, answers = "There is nothing that Fan Tan can delete.", []
        self._question.children = [HTML(_html([*plan.listing(), paragraph(question)])), *answers]
        return ""

    def _delete(self, plan: Deletion) -> str:
        self._register.delete(plan)
        return plan.outcome


def _html(blocks: list[Block]) -> str:
    return (
        f'{_STYLE}<div class="fantan-report tex2jax_ignore mathjax_ignore">{as_html(blocks)}</div>'
    )


def progress_report(folder: str | Path | None = None) -> ReportPanel:
    """What each child understands, from this device's records or from a folder or zip of files."""
    return ReportPanel(open_register([Path(folder).expanduser()] if folder else ()))
